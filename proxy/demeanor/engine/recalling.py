"""Fetch what a persona remembers that bears on one turn: feelings, facts and journal entries."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace

from demeanor.affect.mood import mood_of
from demeanor.classifier.model import Reading
from demeanor.engine.hearing import Hearing
from demeanor.engine.notebook import QUICK_CHARACTERS, Question, is_current
from demeanor.engine.subjects import Subjects, subjects_of
from demeanor.plan import Caller
from demeanor.recall.facts import profile, quoted_ids
from demeanor.recall.journal import JOURNAL_PAIR
from demeanor.recall.notes import Notes
from demeanor.store.keys import Owner
from demeanor.store.memory import Impressions
from demeanor.store.notes import Marks, View
from demeanor.turns.holdout import HOLDOUT
from demeanor.turns.lineage import Turn


@dataclass
class Recalling:
    hearing: Hearing
    caller: Caller
    # Learnt along with the impressions.
    _marks: Marks = Marks()  # noqa: RUF009 (a tuple)

    def _notes_owner(self, user: str | None) -> Owner | None:
        """None where no note may be shown: to a room, or in a hold-out."""
        caller = self.caller
        if not (user and caller.remembers) or caller.room or caller.group == HOLDOUT:
            return None
        return Owner(caller.tenant, user, caller.character.name)

    def ask_for_meaning(self) -> None:
        """Have the embedding read with the emotions, if this user's notes are known to need it."""
        parts = self.hearing.parts
        if owner := self._notes_owner(self.caller.user or parts.config.users.default):
            self.hearing.whole |= parts.notebook.needs_meaning(owner)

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
        impressions, marks = await wait("store", fetching)
        self._marks = marks if caller.journals else marks._replace(entries=None)
        return subjects, impressions

    async def _question(self, owner: Owner, turn: Turn, reading: Reading) -> Question:
        parts = self.hearing.parts
        if reading.text and not reading.embedding.size and parts.notebook.needs_meaning(owner):
            whole = parts.classifier.read([reading.text], owner.tenant, whole=True)
            [reading] = await self.hearing.wait("classifier", whole)
        return Question.of(reading, turn.language)

    async def notes(self, turn: Turn, reading: Reading) -> Notes:
        """Call `impressions` first."""
        parts, wait, marks = self.hearing.parts, self.hearing.wait, self._marks
        notes, notebook = Notes(at=turn.at), parts.notebook
        if not (owner := self._notes_owner(turn.user)):
            return notes
        if marks == Marks():
            notebook.drop(owner)
            return notes
        patience = parts.config.server.deadline_seconds / 2
        await wait("store", notebook.catch_up(owner, marks, patience))
        question = await self._question(owner, turn, reading)
        asked = owner, View(self.caller.session, turn.parent), question, mood_of(turn.state)
        if marks.facts:
            pinned, facts = await wait("store", notebook.recall_facts(*asked))
            notes = replace(notes, pinned=pinned, facts=facts)
        if marks.entries:
            notes = replace(notes, entries=await wait("store", notebook.recall_entries(*asked)))
        return notes

    async def notes_shown(self, turn: Turn, *, in_tool_loop: bool) -> tuple[Notes, bool]:
        """What a stored turn's block quoted, for its replay, and whether any of that has changed.

        A note that has been deleted or superseded since is left out. A fact that has been pinned
        since is added, but not if that alone would change the block in the middle of a tool loop.
        """
        store, wait, notes = self.hearing.parts.store, self.hearing.wait, Notes(at=turn.at)
        if not (owner := self._notes_owner(turn.user)):
            return notes, False
        view, changed = View(self.caller.session, turn.parent), False
        if (ids := quoted_ids(turn.pair_ids)) or not in_tool_loop:
            _, found = await wait("store", store.facts.find(owner, view, ids))
            current = list(filter(is_current, found))
            quoted = [fact for fact in current if fact.id in ids]
            changed = len(quoted) < len(ids)
            pinned = profile(quoted if in_tool_loop and not changed else current)
            changed |= any(fact.id not in ids for fact in pinned)
            notes = replace(notes, pinned=pinned, facts=[f for f in quoted if f not in pinned])
        if self.caller.journals and (ids := quoted_ids(turn.pair_ids, JOURNAL_PAIR)):
            _, entries = await wait("store", store.journal.find(owner, view, ids))
            notes = replace(notes, entries=sorted(entries, key=lambda entry: ids.index(entry.id)))
            changed |= len(entries) < len(ids)
        return notes, changed
