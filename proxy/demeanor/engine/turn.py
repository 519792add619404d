"""One turn: read, recall, mix, filter, choose, show, learn. It reads the store and never writes."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from demeanor.affect import memory
from demeanor.affect.apology import allowing_for_apology
from demeanor.affect.emotions import NEUTRAL, Emotions, sparse
from demeanor.affect.mood import mood_of
from demeanor.affect.reaction import GENTLE, gentlest, in_distress, react
from demeanor.affect.state import Heard, after_pause, after_turn, appraise, blend
from demeanor.classifier.model import Reading, bounded
from demeanor.classifier.service import Classifier
from demeanor.config import Config
from demeanor.dialects.request import ChatRequest
from demeanor.engine.deadline import Deadline
from demeanor.engine.staging import scene_of, with_block, with_readings
from demeanor.engine.subjects import INTRODUCED, Subjects, introduced_user, subjects_of
from demeanor.engine.values import BACKGROUND, Caller, Plan
from demeanor.recall import journal
from demeanor.store import Store
from demeanor.store.keys import Owner
from demeanor.store.memory import Impressions
from demeanor.text.language import detect_language
from demeanor.text.prose import is_chore, own_words
from demeanor.turns.holdout import HOLDOUT
from demeanor.turns.lineage import Branches, Fingerprint, Turn, fingerprints, keyed_hash, place

# With no session, the state is rebuilt from this many earlier turns of the request.
REBUILT_TURNS = 8
# So little text is stemmed in less time than a trip to a thread takes.
QUICK_CHARACTERS = 400


@dataclass(frozen=True, slots=True)
class _Start:
    """Where the conversation stands before this turn."""

    state: Emotions
    depth: int = 0
    language: str | None = None
    introduced: str | None = None
    parent: int | None = None


def _heard(reading: Reading, voice: Emotions | None = None) -> Heard:
    emotions = allowing_for_apology(reading.text, reading.emotions)
    emotions = blend(emotions, voice) if voice else emotions
    return Heard(emotions, reading.aimed > 0.5, reading.advance > 0.5)


def _introduced(turn: Turn) -> str | None:
    return turn.user if (turn.user or "").startswith(INTRODUCED) else None


@dataclass
class TurnPlanner:
    config: Config
    classifier: Classifier
    store: Store
    caller: Caller
    request: ChatRequest
    words: str
    _wait: Deadline

    def __post_init__(self) -> None:
        self._persona = self.caller.character.persona
        self._now = time.time()
        self.conversation = self.request.conversation

    async def plan(self, *, only_replay: bool) -> Plan:
        caller, key = self.caller, self.store.hash_key
        # It reads while the store is asked. A step of a tool loop has nearly always been read.
        if self.words and not self.conversation.in_tool_loop:
            self.classifier.begin(self.words, caller.tenant)
        prints = fingerprints(key, self.conversation.said)
        name = keyed_hash(key, caller.turn_name) if caller.turn_name else None
        branches = Branches()
        if caller.session:
            branches = await self._wait(
                "store", self.store.sessions.branches(caller.key, prints, name)
            )
        placement = place(prints, name, branches)
        if placement.replay:
            return await self._replay(placement.replay)
        if only_replay:
            return Plan(skipped=BACKGROUND)
        return await self._new_turn(await self._start(placement.parent), prints, name)

    async def _new_turn(
        self, start: _Start, prints: Sequence[Fingerprint], name: bytes | None
    ) -> Plan:
        caller, persona, now = self.caller, self._persona, self._now
        text = bounded(self.words)
        language, user = detect_language(text, start.language), await self._speaker(start)
        origins = [p.history for p in prints[:-1]] + [name or prints[-1].history]
        subjects, impressions = await self._recall(text, language, user, start, origins)
        memories = memory.recall(persona, impressions, subjects.presets, now)
        recalled = memory.combine(persona, memories, impressions, now)
        [reading] = await self._read([self.words])
        heard = _heard(reading, caller.voice)
        stimulus = appraise(persona, heard)
        turn = Turn(
            parent=start.parent,
            depth=start.depth + 1,
            fingerprint=prints[-1],
            name=name,
            user=user,
            at=now,
            language=language,
            user_emotion=sparse(heard.emotions),
            state_before=sparse(start.state),
            memories=memories,
            reaction=react(persona, heard.emotions, stimulus, start.state, recalled),
            pair_ids=(),
            state=after_turn(persona, start.state, stimulus),
        )
        entries = await self._journal(turn)
        if entries and self.words:
            entries = journal.best_entries(entries, reading.embedding, mood_of(turn.state))
        plan = await self._show(turn, entries if self.words else [])
        if not (user and caller.remembers):
            return plan
        about, before = subjects.about(reading, language), self.conversation.previous_reply
        return replace(
            plan,
            impressions=memory.learn(persona, heard, stimulus, about, impressions, now),
            excerpt=journal.excerpt(before, text) if caller.journals else None,
        )

    async def _replay(self, turn: Turn) -> Plan:
        # The notes are the speaker's alone, whoever else may send the same words to this session.
        theirs = turn.user == (self.caller.user or _introduced(turn) or self.config.users.default)
        entries = {e.pair_id: e for e in await self._journal(turn)} if theirs else {}
        shown = [entries[pair_id] for pair_id in turn.pair_ids if pair_id in entries]
        return replace(await self._show(turn, shown), replay=True)

    async def _read(self, texts: Sequence[str]) -> list[Reading]:
        reading = self.classifier.read([text for text in texts if text], self.caller.tenant)
        readings = iter(await self._wait("classifier", reading))
        return [next(readings) if text else Reading("", {NEUTRAL: 1.0}) for text in texts]

    async def _start(self, parent: Turn | None) -> _Start:
        persona = self._persona
        if parent:
            state = after_pause(persona, parent.state, self._now - parent.at)
            return _Start(state, parent.depth, parent.language, _introduced(parent), parent.id)

        recent = self.conversation.said[-REBUILT_TURNS - 1 : -1]
        earlier = [words for said in recent if not is_chore([said]) and (words := own_words(said))]
        language = None
        for words in earlier:
            language = detect_language(words, language)
        if self.caller.session:
            return _Start(persona.resting, language=language)
        state = persona.resting
        introduced = None
        for reading in await self._read(earlier):
            state = after_turn(persona, state, appraise(persona, _heard(reading)))
            introduced = introduced_user(reading) or introduced
        return _Start(state, len(self.conversation.said) - 1, language, introduced)

    async def _speaker(self, start: _Start) -> str | None:
        users = self.config.users
        if self.caller.room:
            return self.caller.user  # no default can stand for all of a group
        if self.caller.user or not users.introductions:
            return self.caller.user or users.default
        [reading] = await self._read([self.words])
        return introduced_user(reading) or start.introduced or users.default

    async def _recall(
        self,
        text: str,
        language: str,
        user: str | None,
        start: _Start,
        origins: Sequence[bytes],
    ) -> tuple[Subjects, Impressions]:
        caller, persona = self.caller, self._persona
        stored = caller.remembers and bool(user or persona.memory.shared)
        if not (stored or persona.feelings):
            return Subjects(), {}
        if text.isascii() and len(text) <= QUICK_CHARACTERS:
            subjects = subjects_of(persona, text, language)
        else:
            lemmatising = asyncio.to_thread(subjects_of, persona, text, language)
            subjects = await self._wait("classifier", lemmatising)
        if not stored:
            return subjects, {}
        reading_store = self.store.memory.about(
            Owner(caller.tenant, user or "", caller.character.name),
            subjects.mentioned,
            shared=persona.memory.shared,
            session=caller.session,
            tip=start.parent,
            origins=() if caller.session else origins,
        )
        return subjects, await self._wait("store", reading_store)

    async def _journal(self, turn: Turn) -> list[journal.Entry]:
        caller = self.caller
        if not (turn.user and caller.remembers and caller.journals):
            return []
        owner = Owner(caller.tenant, turn.user, caller.character.name)
        return await self._wait(
            "store", self.store.journal.entries(owner, caller.session, turn.parent)
        )

    async def _field(self, turn: Turn) -> str:
        """A turn keeps its field, unless the user turns out to be in distress during it."""
        field = turn.reaction.field
        if field in GENTLE or not (self.conversation.interjection or self.caller.voice):
            return field
        [reading] = await self._read([own_words(self.conversation.interjection)])
        if in_distress(self._persona, _heard(reading, self.caller.voice).emotions):
            return gentlest(self._persona, turn.reaction.weighted)
        return field

    async def _show(self, turn: Turn, entries: Sequence[journal.Entry]) -> Plan:
        caller = self.caller
        field = await self._field(turn)
        if field != turn.reaction.field:
            turn = replace(turn, reaction=replace(turn.reaction, field=field))
        if caller.room:
            return Plan(turn=turn)  # the room chooses the block, if it speaks at all
        if caller.group == HOLDOUT:
            return Plan(HOLDOUT, replace(turn, pair_ids=()))
        scene = scene_of(caller, self.request, turn, self.config.personas.token_budget)
        scene = await with_readings(replace(scene, notes=entries), turn, self._read)
        return with_block(Plan(), turn, scene)
