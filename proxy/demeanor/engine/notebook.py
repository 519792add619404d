"""Search one owner's facts and journal entries: by meaning and keywords, and then by mood."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

from demeanor.affect.mood import Mood
from demeanor.classifier.model import Reading
from demeanor.engine.asking import as_question
from demeanor.engine.shelves import Shelves
from demeanor.recall.facts import FACT_MOOD_WEIGHT, MAX_PINNED, RECALLED_FACTS, Fact, profile
from demeanor.recall.index import NEAREST, Vector, mood_penalty
from demeanor.recall.journal import ENTRY_MOOD_WEIGHT, RECALLED_ENTRIES, Entry
from demeanor.store import Store
from demeanor.store.keys import Owner
from demeanor.store.notes import Marks, NoteStore, View
from demeanor.text.language import detect_language

Note = TypeVar("Note", Fact, Entry)

# So little text is stemmed in less time than a trip to a thread takes.
QUICK_CHARACTERS = 400


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    language: str
    # None where the notes are too few to be worth an embedding. Keywords alone rank them then.
    meaning: Vector | None

    @classmethod
    def of(cls, reading: Reading, language: str | None = None) -> Self:
        meaning = as_question(reading.embedding) if reading.embedding.size else None
        return cls(reading.text, language or detect_language(reading.text, None), meaning)


def by_mood(scored: Sequence[tuple[Note, float]], mood: Mood, weight: float) -> list[Note]:
    """Among the nearest, a like mood brings a memory closer."""
    nearest = scored[:NEAREST]
    ranked = sorted(nearest, key=lambda pair: mood_penalty(pair[0].mood, mood, weight) - pair[1])
    return [note for note, _ in ranked]


def is_current(fact: Fact) -> bool:
    return not fact.superseded_by


@dataclass(frozen=True, slots=True)
class Notebook:
    store: Store
    shelves: Shelves = field(default_factory=Shelves)

    @property
    def _stores(self) -> Sequence[NoteStore[Any]]:
        """In the order of `Marks`."""
        return self.store.facts, self.store.journal

    def needs_meaning(self, owner: Owner) -> bool:
        """Whether this owner has so many notes, as far as is known here, that they need ranking."""
        facts = self.shelves.peek(self.store.facts, owner)
        entries = self.shelves.peek(self.store.journal, owner)
        return bool((facts and len(facts.index) > RECALLED_FACTS) or (entries and entries.index))

    def drop(self, owner: Owner) -> None:
        for store in self._stores:
            self.shelves.drop(store, owner)

    async def catch_up(self, owner: Owner, marks: Marks, seconds: float | None = None) -> None:
        """After `seconds` the indexes go on filling, and are searched as far as they have got."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                for store, mark in zip(self._stores, marks, strict=True):
                    if mark is None:
                        self.shelves.drop(store, owner)
                    else:
                        await self.shelves.open(store, owner).catch_up(mark)

    async def _search(
        self,
        store: NoteStore[Note],
        owner: Owner,
        view: View,
        question: Question,
        count: int,
        wanted: Callable[[Note], bool],
    ) -> tuple[list[tuple[Note, float]], list[Note]]:
        """The best `count` wanted notes or more, with their scores, and all that the store gave."""
        shelf, text = self.shelves.open(store, owner), question.text
        if text.isascii() and len(text) <= QUICK_CHARACTERS:
            words = shelf.question(text, question.language)
        else:
            words = await asyncio.to_thread(shelf.question, text, question.language)
        asked = max(2 * count, NEAREST)
        while True:
            index = shelf.index
            matches = index.best(shelf.scores(words, question.meaning), asked) if index else []
            held, notes = await store.find(owner, view, [match.id for match in matches])
            index.remove(match.id for match in matches if match.id not in held)
            by_id = {note.id: note for note in notes if wanted(note)}
            scored = [(by_id[note], score) for note, score in matches if note in by_id]
            if len(scored) >= count or len(matches) < asked:
                break
            asked *= 4  # the best ones were deleted, superseded, or on another branch
        if index.size > 2 * len(index) + NEAREST:
            self.shelves.drop(store, owner)  # mostly empty rows: cheaper to build again
        return scored, notes

    async def search_facts(
        self, owner: Owner, question: Question, count: int, *, history: bool = False
    ) -> list[Fact]:
        if (mark := (await self.store.facts.marks(owner)).facts) is None:
            return []
        await self.shelves.open(self.store.facts, owner).catch_up(mark)
        scored, _ = await self._search(
            self.store.facts, owner, View(), question, count, lambda f: history or is_current(f)
        )
        return [fact for fact, _ in scored[:count]]

    async def recall_facts(
        self, owner: Owner, view: View, question: Question, mood: Mood
    ) -> tuple[list[Fact], list[Fact]]:
        """The profile, and the other facts that bear most on the question."""
        count = RECALLED_FACTS + MAX_PINNED
        scored, notes = await self._search(
            self.store.facts, owner, view, question, count, is_current
        )
        pinned = profile(filter(is_current, notes))
        others = [(fact, score) for fact, score in scored if fact not in pinned]
        return pinned, by_mood(others, mood, FACT_MOOD_WEIGHT)[:RECALLED_FACTS]

    async def recall_entries(
        self, owner: Owner, view: View, question: Question, mood: Mood
    ) -> list[Entry]:
        scored, _ = await self._search(
            self.store.journal, owner, view, question, RECALLED_ENTRIES, lambda _: True
        )
        return by_mood(scored, mood, ENTRY_MOOD_WEIGHT)[:RECALLED_ENTRIES]
