"""Whether a real model uses a recalled fact, ignores a superseded one, and can draw facts.

    python -m demeanor.tools.fact_trials 3B

It needs the `demo` extra, and prints each reply with a verdict that only looks for words.
"""

import asyncio
import re
import sys
import time
from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import httpx

from demeanor import Demeanor
from demeanor.recall.dates import with_dates
from demeanor.recall.drawing import drawing_prompt, parse_facts
from demeanor.recall.facts import Fact, day_of
from demeanor.recall.transcript import excerpt_text
from demeanor.tools.demo.models import local_model

OTHER_FACTS = (
    "Plays the cello.",
    "Dislikes horror films.",
    "Has a sister called Elin.",
    "Runs along the canal.",
    "Is learning Portuguese.",
    "Collects postcards.",
)


class Use(NamedTuple):
    message: str
    fact: str
    # Patterns that the reply must and must not hold.
    wanted: str
    superseded: str = ""
    unwanted: str = "$^"
    pinned: bool = False


class Telling(NamedTuple):
    message: str
    # A pattern for one of the facts, or nothing if none is to be drawn.
    wanted: str
    pinned: bool = False
    supersedes: str = ""


USES = (
    Use("Recipe for satay sauce? Keep it short.", "Is allergic to peanuts.", "allerg", pinned=True),
    Use("What's my dog's name?", "Has a greyhound called Biscuit.", "Biscuit"),
    Use("When is my interview?", "Has a job interview on 2031-03-14.", r"\b14"),
    Use("What should I drink tonight?", "Gave up alcohol last year.", "alcohol|sober|mocktail"),
    Use("Which city do I live in?", "Moved to Bergen.", "Bergen", "Lives in Leeds.", "Leeds"),
    Use("What's my job?", "Now works as a baker.", "bak", "Works as a nurse.", "nurs"),
    Use("What car do I drive?", "Drives a Volvo.", "Volvo", "Drives a Skoda.", "Skoda"),
    Use(
        "Should I plan a romantic weekend with Tom?",
        "Broke up with Tom.",
        "broke|break|split",
        "Is happily dating Tom.",
        "happily",
    ),
)
TELLINGS = (
    Telling("Remember this: I'm diabetic.", "diabet", pinned=True),
    Telling("I have a job interview tomorrow.", "{tomorrow}"),
    Telling("Tom and I broke up.", "Tom", supersedes="Is dating Tom."),
    Telling("What's the capital of France?", ""),
)


async def _reply(llm: httpx.AsyncClient, body: dict[str, Any], tokens: int) -> str:
    sent = {**body, "model": "local", "temperature": 0, "max_tokens": tokens}
    answer = (await llm.post("chat/completions", json=sent)).raise_for_status()
    return str(answer.json()["choices"][0]["message"]["content"])


async def _use(llm: httpx.AsyncClient, demeanor: Demeanor, user: str, case: Use) -> bool:
    owner, facts = (demeanor.services.tenants[""], user, "companion"), demeanor.services.facts
    older = [await facts.add(*owner, text, None, None, ()) for text in [case.superseded] if text]
    for text in OTHER_FACTS:
        await facts.add(*owner, text, None, None, ())
    await facts.add(*owner, case.fact, case.pinned, None, [fact["id"] for fact in older])
    body = {"messages": [{"role": "user", "content": case.message}]}
    turn = await demeanor.prepare(body, persona="companion", user=user)
    reply = await _reply(llm, turn.body, 60)
    right = bool(re.search(case.wanted, reply, re.I)) and not re.search(case.unwanted, reply, re.I)
    print(f"{'right' if right else 'WRONG'}: {case.message} -> {reply!r}", flush=True)
    return right


async def _tell(llm: httpx.AsyncClient, case: Telling) -> bool:
    now = time.time()
    known = [Fact(now, text) for text in (OTHER_FACTS[0], case.supersedes) if text]
    prompt = drawing_prompt(known, [excerpt_text("", case.message)], now)
    answer = await _reply(llm, {"messages": prompt}, 120)
    wanted = case.wanted.format(tomorrow=day_of(now) + timedelta(1))
    try:
        drawn = parse_facts(answer, known)
        right = any(
            re.search(wanted, with_dates(fact.text, day_of(now)), re.I)
            and (fact.pinned or not case.pinned)
            and list(fact.replaces) == known[1:]
            for fact in drawn
        )
        right = right if wanted else not drawn
    except ValueError:
        right = False
    print(f"{'right' if right else 'WRONG'}: {case.message} -> {answer!r}", flush=True)
    return right


def _tally(name: str, verdicts: Sequence[bool]) -> None:
    print(f"{name}: {sum(verdicts)} of {len(verdicts)}", flush=True)


async def run(url: str, folder: Path) -> None:
    config = {"server": {"deadline_seconds": 60}}
    async with (
        httpx.AsyncClient(base_url=url, timeout=600, trust_env=False) as llm,
        Demeanor.open(config, store=folder / "trials.db") as demeanor,
    ):
        used = [(case, await _use(llm, demeanor, f"u{n}", case)) for n, case in enumerate(USES)]
        _tally("a recalled fact is used", [right for case, right in used if not case.superseded])
        _tally("the newer fact is used", [right for case, right in used if case.superseded])
        _tally("facts are drawn rightly", [await _tell(llm, case) for case in TELLINGS])


if __name__ == "__main__":
    from demeanor.tools.demo.llm import local_llm

    with (
        local_llm(local_model([*sys.argv[1:], "3B"][0])) as served,
        TemporaryDirectory() as scratch,
    ):
        asyncio.run(run(served, Path(scratch)))
