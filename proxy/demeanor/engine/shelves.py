"""The search indexes that this process keeps, for the people it has lately talked to.

An index only ranks. The notes themselves are always read from the store, so what another replica
has erased is never shown, and what it has added is taken in by revision.
"""

import asyncio
import time
from collections.abc import Sequence
from typing import Any

from demeanor.engine.keywords import keywords
from demeanor.recall.index import Index, Vector
from demeanor.store.keys import Owner
from demeanor.store.notes import NoteStore, Written
from demeanor.text.language import detect_language

# Each note takes about 2 KB. The last two shelves, one person's, are kept however large they are.
MAX_NOTES, MAX_SHELVES, SPARED = 60_000, 4096, 2
IDLE_SECONDS = 1800
# Read in pages, so that neither the store's reader nor the event loop is held for long.
PAGE = 200
# So few notes are stemmed in less time than a trip to a thread takes.
QUICK_NOTES = 4


def _analysed(page: Sequence[Written]) -> list[tuple[str, list[str]]]:
    languages = (detect_language(note.text, None) for note in page)
    return [(code, keywords(note.text, code)) for note, code in zip(page, languages, strict=True)]


class Shelf:
    """One owner's facts, or their journal entries."""

    def __init__(self, store: NoteStore[Any], owner: Owner) -> None:
        self._store, self._owner = store, owner
        self.index, self.used_at = Index(), time.monotonic()
        self._languages = frozenset[str]()
        # The revision and id of the last note that was read.
        self._read_to = (0, 0)
        self._reading: asyncio.Task[None] | None = None

    async def _read_on(self) -> None:
        while page := await self._store.written_after(self._owner, *self._read_to, PAGE):
            quick = len(page) <= QUICK_NOTES and all(note.text.isascii() for note in page)
            analysed = _analysed(page) if quick else await asyncio.to_thread(_analysed, page)
            for note, (language, words) in zip(page, analysed, strict=True):
                self.index.add(note.id, note.embedding, words)
                self._languages |= {language}
            self._read_to = page[-1].revision, page[-1].id
            if len(page) < PAGE:
                break

    async def catch_up(self, revision: int) -> None:
        """Take in the notes up to this revision. If the caller gives up, the reading goes on."""
        if self._reading and not self._reading.done():
            await asyncio.wait([self._reading])
        if self._read_to[0] < revision or (self._reading and not _succeeded(self._reading)):
            if not self._reading or self._reading.done():
                self._reading = asyncio.create_task(self._read_on())
                self._reading.add_done_callback(_succeeded)
            await asyncio.wait([reading := self._reading])
            if not reading.cancelled():
                reading.result()

    def question(self, text: str, language: str) -> list[str]:
        return keywords(text, language, self._languages)

    def scores(self, words: Sequence[str], meaning: Vector | None) -> Vector:
        index = self.index
        return index.by_keywords(words) if meaning is None else index.by_both(meaning, words)

    def close(self) -> None:
        if self._reading:
            self._reading.cancel()


def _succeeded(task: asyncio.Task[None]) -> bool:
    """This also marks a failure as seen, for a task that nobody waits for any more."""
    return task.done() and not task.cancelled() and task.exception() is None


class Shelves:
    def __init__(self) -> None:
        # The least recently used comes first.
        self._open: dict[tuple[NoteStore[Any], Owner], Shelf] = {}

    def peek(self, store: NoteStore[Any], owner: Owner) -> Shelf | None:
        return self._open.get((store, owner))

    def open(self, store: NoteStore[Any], owner: Owner) -> Shelf:
        if not (shelf := self._open.pop((store, owner), None)):
            shelf = Shelf(store, owner)
            self._trim()
        self._open[store, owner], shelf.used_at = shelf, time.monotonic()
        return shelf

    def _trim(self) -> None:
        notes = sum(shelf.index.size for shelf in self._open.values())
        while len(self._open) > SPARED and (notes > MAX_NOTES or len(self._open) >= MAX_SHELVES):
            oldest = next(iter(self._open))
            notes -= self._open[oldest].index.size
            self.drop(*oldest)

    def drop(self, store: NoteStore[Any], owner: Owner) -> None:
        if shelf := self._open.pop((store, owner), None):
            shelf.close()

    def forget(self, tenant: str, user: str | None) -> None:
        """With no user, the whole tenant."""
        for store, owner in list(self._open):
            if owner.tenant == tenant and user in (None, owner.user):
                self.drop(store, owner)

    async def expire(self) -> None:
        idle_before = time.monotonic() - IDLE_SECONDS
        for key in [key for key, shelf in self._open.items() if shelf.used_at < idle_before]:
            self.drop(*key)
        self._trim()

    def close(self) -> None:
        for key in list(self._open):
            self.drop(*key)
