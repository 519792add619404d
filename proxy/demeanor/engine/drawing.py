"""Draw facts from a paused conversation, and file them beside those that are known."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, takewhile, zip_longest
from weakref import WeakValueDictionary

from demeanor.affect.mood import mood_of
from demeanor.engine.keywords import keywords
from demeanor.engine.notebook import Question, is_current
from demeanor.engine.parts import Parts
from demeanor.personas.library import Character
from demeanor.recall.dates import with_dates
from demeanor.recall.drawing import KNOWN_SHOWN, TURNS_AT_ONCE, Drawn, drawing_prompt, parse_facts
from demeanor.recall.facts import Fact, day_of, fits_profile
from demeanor.recall.index import Vector
from demeanor.recall.transcript import lines_of
from demeanor.store.drafts import Draft, DraftTurn
from demeanor.store.facts import OwnFacts
from demeanor.store.keys import Owner
from demeanor.text.language import detect_language

Ask = Callable[[Sequence[Mapping[str, str]]], Awaitable[str]]

# How many known facts are looked up for each message, as those that it might supersede.
KNOWN_PER_TURN = 10


def _words(turn: DraftTurn) -> str:
    return lines_of(turn.excerpt).get("them", "")


def _sources(drawn: Sequence[Drawn], turns: Sequence[DraftTurn]) -> list[DraftTurn]:
    """The turn that told each fact: the last of those that share most keywords with it.

    A fact goes with that turn alone, so editing a later message does not take it back.
    """

    def stems(text: str) -> set[str]:
        return set(keywords(text, detect_language(text, None), ["en"]))

    told = [(stems(_words(turn)), turn) for turn in turns]
    return [
        max((len(words & fact), turn) for words, turn in told)[1]
        for fact in (stems(fact.text) for fact in drawn)
    ]


async def _file(own: OwnFacts, drawn: Drawn, turn: DraftTurn, embedding: Vector) -> None:
    named = await own.with_ids([fact.id for fact in drawn.replaces])
    # An old conversation may be written up late. What was said since then stays on top.
    older = [fact for fact in named if fact.at <= turn.at]
    newer = [fact for fact in named if fact.at > turn.at]
    staying = [fact.text for fact in await own.pinned() if fact not in older]
    wants_pin = drawn.pinned or any(fact.pinned for fact in filter(is_current, older))
    pinned = wants_pin and fits_profile([*staying, drawn.text])
    fact = Fact(turn.at, drawn.text, pinned, mood_of(turn.state))
    added = await own.add(fact, embedding, turn.id)
    if newer:
        await own.supersede([added], newer[0].id)
    elif older:
        await own.supersede([fact.id for fact in older], added)


class FactDrawing:
    def __init__(self, parts: Parts, asking: Ask) -> None:
        self._parts, self._asking = parts, asking
        self._owners: WeakValueDictionary[Owner, asyncio.Lock] = WeakValueDictionary()

    async def draw(self, draft: Draft, _: Character) -> None:
        """One person's conversations take turns, so that each sees the facts of the one before."""
        async with self._owners.setdefault(draft.owner, asyncio.Lock()):
            # A few turns of one day, which has one "tomorrow". The rest fall due again at once.
            day = day_of(draft.turns[0].at)
            turns = takewhile(lambda turn: day_of(turn.at) == day, draft.turns[:TURNS_AT_ONCE])
            await self._draw(draft, list(turns))

    async def _known(self, owner: Owner, turns: Sequence[DraftTurn]) -> list[Fact]:
        parts, nearest = self._parts, []
        if (await parts.store.facts.marks(owner)).facts is None:
            return []
        for reading in await parts.classifier.read_in_bulk(list(map(_words, turns)), owner.tenant):
            question = Question.of(reading)
            nearest.append(await parts.notebook.search_facts(owner, question, KNOWN_PER_TURN))
        best_first = filter(None, chain.from_iterable(zip_longest(*nearest)))
        known = dict.fromkeys([*await parts.store.facts.of(owner).pinned(), *best_first])
        return list(known)[:KNOWN_SHOWN]

    async def _draw(self, draft: Draft, turns: Sequence[DraftTurn]) -> None:
        known, at = await self._known(draft.owner, turns), turns[0].at
        answer = await self._asking(drawing_prompt(known, [turn.excerpt for turn in turns], at))
        drawn = parse_facts(answer, known)
        sources = await asyncio.to_thread(_sources, drawn, turns)
        drawn = [replace(fact, text=with_dates(fact.text, day_of(at))) for fact in drawn]
        texts = [fact.text for fact in drawn]
        readings = await self._parts.classifier.read_in_bulk(texts, draft.owner.tenant)

        async def file_all(own: OwnFacts) -> None:
            for fact, turn, reading in zip(drawn, sources, readings, strict=True):
                await _file(own, fact, turn, reading.embedding)

        await self._parts.store.facts.settle(draft, turns, file_all)
