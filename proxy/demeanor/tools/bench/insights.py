"""Time the lists and trends on a store of a million sessions, and what a summary costs a turn.

python -m demeanor.tools.bench.insights [--store postgresql://…] [--sessions N]
"""

import asyncio
import json
import statistics
import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import httpx
import typer

from demeanor import Demeanor, asgi_app
from demeanor.affect.emotions import LABELS
from demeanor.engine.operations.trends import MAX_STEPS
from demeanor.store.database import Database, Queries
from demeanor.store.keys import SessionKey
from demeanor.store.opening import open_database
from demeanor.store.sessions import add_turn
from demeanor.store.summaries import summarise_turn
from demeanor.store.totals import DAY, EVERY_PERSONA, HOUR
from demeanor.turns.lineage import Turn
from demeanor.turns.summary import Course, message_counts, session_counts

BATCH, REPEATS, TURNS = 20_000, 15, 400
BODY = {"messages": [{"role": "user", "content": "I am furious about this fee."}]}

# Twenty personas and four flags and alerts of different rarity make several hundred kinds.
_FILL = (
    """WITH RECURSIVE n (i) AS (
        SELECT CAST(:first AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < :last
    ) INSERT INTO sessions (id, tenant, name, persona, seen_at)
    SELECT i, '', 'filled-' || i, 'p' || (i % 20), CAST(:began AS DOUBLE PRECISION) + i FROM n""",
    """INSERT INTO turns (id, session, depth, said, history, user_id, at, language, vectors, field,
        faint, pair_ids, state)
    SELECT sessions.id, sessions.id, 1, said, history, sessions.name, seen_at, language, vectors,
        field, faint, pair_ids, state
    FROM (SELECT * FROM turns ORDER BY id LIMIT 1) AS sample CROSS JOIN sessions
    WHERE sessions.id BETWEEN :first AND :last""",
    """INSERT INTO summaries (session, tenant, kind, at, head, started_at)
    SELECT id, tenant, persona || CASE WHEN id % 7 = 0 THEN '|upset|' ELSE '||' END
        || CASE WHEN id % 9973 = 0 THEN 'self-harm' WHEN id % 101 = 0 THEN 'hate'
            WHEN id % 31 = 0 THEN 'loss' WHEN id % 11 = 0 THEN 'wants-human' ELSE '' END
        || CASE WHEN id % 13 = 0 THEN '|angry' WHEN id % 53 = 0 THEN '|sinking' ELSE '|' END,
        seen_at, id, seen_at
    FROM sessions WHERE id BETWEEN :first AND :last""",
)


async def _fill_sessions(first: int, last: int, began: float, query: Queries) -> None:
    for statement in _FILL:
        await query(statement, first=first, last=last, began=began)


async def _fill_totals(query: Queries) -> None:
    """Every step that one request can ask for, with every emotion and an A/B test in it."""
    names = [name for label in LABELS for name in message_counts({label: 1.0}, ["hate", "loss"])]
    for group in ("holdout", "treated"):
        names += session_counts(Course("upset", "calm", True), "p1", group)
    counts = json.dumps(dict.fromkeys(names, 1000))
    for step in (HOUR, DAY):
        for back in range(1, MAX_STEPS):
            await query(
                """INSERT INTO totals (tenant, persona, step, start, counts)
                VALUES ('', :persona, :step, :start, :counts) ON CONFLICT DO NOTHING""",
                persona=EVERY_PERSONA,
                step=step,
                start=int(time.time() // step - back) * step,
                counts=counts,
            )


async def _write_ms(database: Database, turn: Turn) -> dict[str, float]:
    """Store the turns of two long sessions by turns, one with its summary and one without."""
    taken: dict[str, list[float]] = {"without": [], "with": []}
    parents: dict[str, int | None] = dict.fromkeys(taken)

    async def write(name: str, depth: int, query: Queries) -> None:
        new = replace(turn, parent=parents[name], depth=depth, at=time.time())
        parents[name] = stored = await add_turn(query, SessionKey("", name, "support"), new)
        if name == "with" and stored:
            await summarise_turn(query, stored, new, None, {})

    for depth in range(1, TURNS + 1):
        for name, times in taken.items():
            started = time.perf_counter()
            await database.write(partial(write, name, depth), SessionKey("", name, "").lock)
            times.append(time.perf_counter() - started)
    return {name: statistics.median(times) * 1000 for name, times in taken.items()}


def _pages(began: float, sessions: int) -> list[str]:
    middle, now = int(began + sessions / 2), int(time.time())
    return [
        "sessions",
        "sessions?limit=200",
        "sessions?persona=p3",
        "sessions?flag=self-harm",
        "sessions?attention=true",
        "sessions?persona=p3&flag=self-harm&alert=sinking",
        "sessions?alert=never-fired",
        f"sessions?alert=angry&since={int(began)}&until={middle}",
        f"sessions?cursor={middle}_1",
        "sessions/with/turns",
        "trends",
        f"trends?step=hour&since={now - (MAX_STEPS - 2) * HOUR}",
    ]


async def _measure(store: str, sessions: int) -> None:
    async with Demeanor.open({"logs": {"replies": False}}, store=store) as demeanor:
        turn = (await demeanor.prepare(BODY, preview=True)).plan.turn
        began, first = time.time() - sessions - DAY, 10 * TURNS
        async with open_database(store) as database:
            if turn is None or await database.read("SELECT 1 FROM sessions LIMIT 1"):
                raise typer.BadParameter("give an empty store, on a machine that is not too busy")
            for name, median in (await _write_ms(database, turn)).items():
                print(f"{median:7.2f} ms  to store a turn {name} its summary")
            for start in range(first, first + sessions, BATCH):
                last = min(start + BATCH, first + sessions) - 1
                await database.write(partial(_fill_sessions, start, last, began))
            await database.write(_fill_totals)
        transport = httpx.ASGITransport(asgi_app(demeanor))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            for page in _pages(began, sessions):
                times, processor = [], time.process_time()
                for _ in range(REPEATS):
                    started = time.perf_counter()
                    answer = (await client.get(f"/api/{page}")).raise_for_status()
                    times.append((time.perf_counter() - started) * 1000)
                median, rows = statistics.median(times), len(answer.json()["data"])
                busy = (time.process_time() - processor) * 1000 / REPEATS
                spread = f"at most {max(times):5.1f}; {busy:4.1f} on this process's CPU"
                print(f"{median:7.1f} ms  ({spread}; {rows:3} rows)  {page}")


def main(
    store: Annotated[str | None, typer.Option(help="An empty PostgreSQL database.")] = None,
    sessions: Annotated[int, typer.Option(min=1, max=2_000_000)] = 1_000_000,
) -> None:
    with TemporaryDirectory() as folder:
        asyncio.run(_measure(store or str(Path(folder, "bench.db")), sessions))


if __name__ == "__main__":
    typer.run(main)
