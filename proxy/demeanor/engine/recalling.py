"""Fetch what a persona remembers that bears on one turn: its feelings, and its notes."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from demeanor.affect.mood import mood_of
from demeanor.classifier.model import Reading
from demeanor.engine.hearing import Hearing
from demeanor.engine.subjects import Subjects, subjects_of
from demeanor.plan import Caller
from demeanor.recall import journal
from demeanor.store.keys import Owner
from demeanor.store.memory import Impressions
from demeanor.turns.lineage import Turn

# So little text is stemmed in less time than a trip to a thread takes.
QUICK_CHARACTERS = 400


@dataclass(frozen=True, slots=True)
class Recalling:
    hearing: Hearing
    caller: Caller

    async def impressions(
        self, text: str, language: str, user: str | None, tip: int | None, origins: Sequence[bytes]
    ) -> tuple[Subjects, Impressions]:
        """What the text mentions, and the impressions of those things and of the speaker."""
        caller, persona, wait = self.caller, self.caller.character.persona, self.hearing.wait
        stored = caller.remembers and bool(user or persona.memory.shared)
        if not (stored or persona.feelings):
            return Subjects(), {}
        if text.isascii() and len(text) <= QUICK_CHARACTERS:
            subjects = subjects_of(persona, text, language)
        else:
            stemming = asyncio.to_thread(subjects_of, persona, text, language)
            subjects = await wait("classifier", stemming)
        if not stored:
            return subjects, {}
        fetching = self.hearing.parts.store.memory.about(
            Owner(caller.tenant, user or "", caller.character.name),
            subjects.mentioned,
            shared=persona.memory.shared,
            session=caller.session,
            tip=tip,
            origins=origins,
        )
        return subjects, await wait("store", fetching)

    async def _journal(self, turn: Turn) -> list[journal.Entry]:
        caller = self.caller
        if not (turn.user and caller.remembers and caller.journals):
            return []
        owner = Owner(caller.tenant, turn.user, caller.character.name)
        fetching = self.hearing.parts.store.journal.entries(owner, caller.session, turn.parent)
        return await self.hearing.wait("store", fetching)

    async def notes(self, turn: Turn, reading: Reading) -> Sequence[journal.Entry]:
        entries = await self._journal(turn) if reading.embedding.size else []
        return entries and journal.best_entries(entries, reading.embedding, mood_of(turn.state))

    async def notes_shown(self, turn: Turn) -> Sequence[journal.Entry]:
        """The notes that a stored turn's block quoted, so that its replay quotes the same."""
        entries = {entry.pair_id: entry for entry in await self._journal(turn)}
        return [entries[pair_id] for pair_id in turn.pair_ids if pair_id in entries]
