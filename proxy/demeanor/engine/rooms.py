"""One message in a room: count it, decide whether to speak, and choose the block if so."""

import logging
import time
from dataclasses import dataclass, replace

from demeanor.affect.emotions import Emotions
from demeanor.affect.reaction import Reaction, gentlest, in_distress, react
from demeanor.affect.state import Stimulus, after_pause
from demeanor.classifier.model import Reading
from demeanor.dialects.request import ChatRequest
from demeanor.engine.analyst import Analyst
from demeanor.engine.deadline import Deadline
from demeanor.engine.service import Engine
from demeanor.engine.staging import scene_of, with_block
from demeanor.engine.subjects import Subjects
from demeanor.engine.triage import not_a_person
from demeanor.engine.turn import TurnPlanner
from demeanor.engine.values import Caller, Plan
from demeanor.errors import Unavailable
from demeanor.rooms import briefs, policy
from demeanor.rooms.posts import read_posts
from demeanor.rooms.room import Decision, Room
from demeanor.store.keys import RoomKey
from demeanor.text.conversation import Conversation
from demeanor.text.language import detect_language
from demeanor.text.prose import own_words
from demeanor.turns.lineage import Turn, keyed_hash

log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, engine: Engine, analyst: Analyst | None) -> None:
        self._engine, self._analyst = engine, analyst

    def forget(self, tenant: str, room: str | None = None) -> None:
        if self._analyst:
            self._analyst.forget(tenant, room)

    async def plan(
        self, caller: Caller, request: ChatRequest, *, trial: bool
    ) -> tuple[Caller, Plan]:
        """The turn is to be committed as the caller that is returned. A trial changes nothing."""
        if reason := not_a_person(caller, request):
            plan = Plan(skipped=reason)
        else:
            analyst = self._analyst if caller.analyses and not trial else None
            message = _Message(self._engine, analyst, caller, request, trial)
            try:
                caller, plan = await message.plan()
            except Unavailable as fault:
                # Failing open must not turn it into a bot that answers everything.
                log.warning("A room gets answers to mentions alone (%s): %s", fault.reason, fault)
                mentioned = message.last.mentions(caller.character.name)
                plan = Plan(skipped=fault.reason, act="reply" if mentioned else "silent")
        if not trial:
            self._engine.count(caller, plan)
        return caller, plan


@dataclass
class _Message:
    engine: Engine
    analyst: Analyst | None
    caller: Caller
    request: ChatRequest
    trial: bool

    def __post_init__(self) -> None:
        self._key = RoomKey(self.caller.tenant, self.caller.room or "")
        self._posts = read_posts(self.engine.store.hash_key, self.request.messages)
        self.last = self._posts[-1]
        self._words = own_words(self.last.text)
        self._wait = Deadline(self.engine.config.server.deadline_seconds)

    async def plan(self) -> tuple[Caller, Plan]:
        room, number, decision = await self._count(await self._read())
        if not number:
            return self.caller, Plan(act="silent")
        speaker, engine = self._speaker(number, decision), self.engine
        alone = replace(self.request, conversation=Conversation([0], [self.last.text]))
        plan = await TurnPlanner(
            engine.config, engine.classifier, engine.store, speaker, alone, self._words, self._wait
        ).plan(only_replay=False)
        if decision.act == "silent" or not plan.turn:
            return speaker, replace(plan, act="silent")

        reaction = await self._toward(decision, plan.turn)
        turn = replace(plan.turn, reaction=reaction, language=room.language or plan.turn.language)
        member = room.members.get(decision.addressee or "")
        addressee = member.name if member else None
        brief = briefs.as_pair(
            decision.act, decision.brief or briefs.reply(addressee or self.last.name)
        )
        scene = scene_of(self.caller, self.request, turn, engine.config.personas.token_budget)
        plan = replace(plan, act=decision.act, addressee=addressee)
        return speaker, with_block(plan, turn, replace(scene, rotation=number, brief=brief))

    async def _read(self) -> Reading:
        if not self._words:
            return Reading("", {})
        reading = self.engine.classifier.read([self._words], self.caller.tenant)
        return (await self._wait("classifier", reading))[0]

    async def _count(self, reading: Reading) -> tuple[Room, int, Decision]:
        caller, key, store, analyst = self.caller, self._key, self.engine.store, self.analyst
        settings, persona = self.engine.config.rooms, caller.character.name
        name = keyed_hash(store.hash_key, caller.turn_name).hex() if caller.turn_name else None
        heat, language = policy.heat_of(reading.emotions), detect_language(reading.text, None)
        interests = Subjects().about(reading, language) if caller.remembers else []
        may_analyse = bool(analyst and analyst.is_free(key))

        def hear(room: Room) -> tuple[Room, int, Decision, bool]:
            before = room.count
            heard = policy.hear(room, persona, self._posts, name, heat, interests, settings)
            if room.count > before:
                room.language = detect_language(reading.text, room.language)
            return room, *heard, may_analyse and policy.take_analysis(room, settings)

        if self.trial:
            stored = await self._wait("store", store.rooms.get(key))
            return hear(stored or Room())[:3]
        room, number, decision, due = await self._wait("store", store.rooms.change(key, hear))
        if analyst and number:
            analyst.overhear(key, number, self.last)
        if analyst and due:
            analyst.begin(key, room, self._posts, self.request.messages)
        return room, number, decision

    def _speaker(self, number: int, decision: Decision) -> Caller:
        """Each member has a session of their own with the persona. Memory learns only from what is
        said to it, and the journal's private notes are not for a group to hear."""
        caller, last = self.caller, self.last
        addressed = decision.act == "reply" and decision.addressee == last.speaker
        return replace(
            caller,
            session=self._key.session_of(last.speaker),
            turn_name=f"{number} {last.digest}",
            remembers=caller.remembers and addressed and bool(caller.user),
            journals=False,
        )

    async def _toward(self, decision: Decision, turn: Turn) -> Reaction:
        """What it feels toward whoever it is about to address, who need not be the last speaker."""
        if decision.addressee == self.last.speaker:
            return turn.reaction
        persona = self.caller.character.persona
        state: Emotions = persona.resting
        if decision.addressee:
            theirs = self.caller.key._replace(session=self._key.session_of(decision.addressee))
            if head := await self._wait("store", self.engine.store.sessions.head(theirs)):
                state = after_pause(persona, head.state, time.time() - head.at)
        reaction = react(persona, {}, Stimulus({}, {}), state, {})
        if decision.act == "resolve" or in_distress(persona, turn.user_emotion):
            return replace(reaction, field=gentlest(persona, {}), faint=False)
        return reaction
