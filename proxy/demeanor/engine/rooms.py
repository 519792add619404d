"""One message in a room: count it, decide whether to speak, and choose the block if so."""

import logging
import time
from collections.abc import Sequence
from dataclasses import replace

from demeanor.classifier.language import detect_language
from demeanor.classifier.model import Reading
from demeanor.core.block import build_block, tail_of
from demeanor.core.conversation import Conversation
from demeanor.core.lineage import Turn, keyed_hash
from demeanor.core.reaction import Reaction, gentlest, in_distress, react
from demeanor.core.request import ChatRequest
from demeanor.core.rooms import briefs, policy
from demeanor.core.rooms.posts import Post, read_posts
from demeanor.core.rooms.room import Decision, Room
from demeanor.core.state import Stimulus, after_pause
from demeanor.core.style import Pair
from demeanor.core.voice import own_words
from demeanor.engine.analyst import Analyst
from demeanor.engine.guard import Deadline
from demeanor.engine.service import Engine
from demeanor.engine.subjects import Subjects
from demeanor.engine.triage import not_a_person
from demeanor.engine.turn import TurnPlanner
from demeanor.engine.values import Caller, Plan
from demeanor.errors import Unavailable
from demeanor.store.keys import RoomKey
from demeanor.tokens import count_tokens

log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, engine: Engine, analyst: Analyst | None) -> None:
        self._engine, self._analyst = engine, analyst
        self._settings = engine.config.rooms

    def forget(self, tenant: str, room: str | None = None) -> None:
        if self._analyst:
            self._analyst.forget(tenant, room)

    async def plan(
        self, caller: Caller, request: ChatRequest, *, trial: bool
    ) -> tuple[Caller, Plan]:
        """The turn is to be committed as the caller that is returned. A trial changes nothing."""
        engine = self._engine
        if reason := not_a_person(caller, request):
            plan = Plan(skipped=reason)
        else:
            posts = read_posts(engine.store.hash_key, request.messages)
            try:
                caller, plan = await self._plan(caller, request, posts, trial)
            except Unavailable as fault:
                # Failing open must not turn it into a bot that answers everything.
                log.warning("A room gets answers to mentions alone (%s): %s", fault.reason, fault)
                mentioned = posts[-1].mentions(caller.character.name)
                plan = Plan(skipped=fault.reason, act="reply" if mentioned else "silent")
        if not trial:
            engine.count(caller, plan)
        return caller, plan

    async def _plan(
        self, caller: Caller, request: ChatRequest, posts: Sequence[Post], trial: bool
    ) -> tuple[Caller, Plan]:
        engine, key, last = self._engine, RoomKey(caller.tenant, caller.room or ""), posts[-1]
        wait = Deadline(engine.config.server.deadline_seconds)
        reading = Reading("", {})
        if words := own_words(last.text):
            [reading] = await wait("classifier", engine.classifier.read([words], caller.tenant))
        analyst = self._analyst if caller.analyses and not trial else None
        free = bool(analyst and analyst.is_free(key))
        name = (
            keyed_hash(engine.store.hash_key, caller.turn_name).hex() if caller.turn_name else None
        )
        language = detect_language(reading.text, None)
        interests = Subjects().about(reading, language) if caller.remembers else []

        def hear(room: Room) -> tuple[Room, int, Decision, bool]:
            heat, before = policy.heat_of(reading.emotions), room.count
            heard = policy.hear(
                room, caller.character.name, posts, name, heat, interests, self._settings
            )
            if room.count > before:
                room.language = detect_language(reading.text, room.language)
            return room, *heard, free and policy.take_analysis(room, self._settings)

        if trial:
            room, number, decision, due = hear(
                await wait("store", engine.store.rooms.get(key)) or Room()
            )
        else:
            room, number, decision, due = await wait("store", engine.store.rooms.change(key, hear))
        if not number:
            return caller, Plan(act="silent")
        if analyst:
            analyst.overhear(key, number, last)
            if due:
                analyst.begin(key, room, posts, request.messages)

        # Each speaker has a session of their own with the persona. Memory learns only from what is
        # said to it, and the journal's private notes are not for a group to hear.
        addressed = decision.act == "reply" and decision.addressee == last.speaker
        speaker = replace(
            caller,
            session=key.session_of(last.speaker),
            turn_name=f"{number} {last.digest}",
            remembers=caller.remembers and addressed and bool(caller.user),
            journals=False,
        )
        alone = Conversation([0], [last.text])
        planner = TurnPlanner(
            engine.config, engine.classifier, engine.store, speaker, alone, words, wait
        )
        plan = await planner.plan(only_replay=False)
        if decision.act == "silent" or not plan.turn:
            return speaker, replace(plan, act="silent")
        reaction = await self._toward(key, speaker, plan.turn, decision, last, wait)
        turn = replace(plan.turn, reaction=reaction, language=room.language or plan.turn.language)
        member = room.members.get(decision.addressee or "")
        addressee = member.name if member else None
        brief = decision.brief or briefs.reply(addressee or last.name)
        shown = self._show(speaker, request, turn, briefs.as_pair(decision.act, brief), number)
        return speaker, replace(
            plan, turn=shown.turn, block=shown.block, act=decision.act, addressee=addressee
        )

    async def _toward(
        self,
        key: RoomKey,
        caller: Caller,
        turn: Turn,
        decision: Decision,
        last: Post,
        wait: Deadline,
    ) -> Reaction:
        """What it feels toward whoever it is about to address, who need not be the last speaker."""
        persona = caller.character.persona
        if decision.addressee == last.speaker:
            return turn.reaction
        state = persona.resting
        if decision.addressee:
            theirs = caller.key._replace(session=key.session_of(decision.addressee))
            if head := await wait("store", self._engine.store.sessions.head(theirs)):
                state = after_pause(persona, head.state, time.time() - head.at)
        reaction = react(persona, {}, Stimulus({}, {}), state, {})
        if decision.act == "resolve" or in_distress(persona, turn.user_emotion):
            return replace(reaction, field=gentlest(persona, {}), faint=False)
        return reaction

    def _show(
        self, caller: Caller, request: ChatRequest, turn: Turn, brief: Pair, rotation: int
    ) -> Plan:
        """The brief goes in even where the style has nothing to show."""
        pairs, motivation, closing = caller.pairs_for(turn, rotation) or ([], None, "")
        tail = tail_of(request.conversation.previous_reply, count_tokens)
        budget = self._engine.config.personas.token_budget
        block = build_block([], pairs, motivation, tail, closing, budget, count_tokens, brief)
        return Plan(turn=replace(turn, pair_ids=block.pair_ids), block=block)
