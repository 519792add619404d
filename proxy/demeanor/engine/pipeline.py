"""The one way that a turn is planned, for a chat or a room, and the one guard that fails open."""

import logging
import time
from dataclasses import dataclass, replace

from demeanor.block import NoBlock
from demeanor.dialects import ChatRequest
from demeanor.engine.analyst import Analyst
from demeanor.engine.deadline import Deadline
from demeanor.engine.hearing import Hearing
from demeanor.engine.parts import Parts
from demeanor.engine.planner import TurnPlanner
from demeanor.engine.rooms import RoomMessage
from demeanor.engine.staging import with_block
from demeanor.engine.triage import Triage, reason_to_skip
from demeanor.errors import Unavailable
from demeanor.plan import CHAT, NO_PROSE, Caller, Plan
from demeanor.recall.notes import Notes
from demeanor.text.reader import UserWords

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Planned:
    # In a room, this has the speaker's own session.
    caller: Caller
    plan: Plan
    # The time spent on each stage.
    seconds: dict[str, float]


class Pipeline:
    def __init__(self, parts: Parts, analyst: Analyst | None) -> None:
        self._parts, self._analyst = parts, analyst
        self._triage = Triage()
        self._missing_tables: set[tuple[str, str]] = set()

    async def plan(self, caller: Caller, request: ChatRequest, *, preview: bool) -> Planned:
        """Never raises: whatever goes wrong, the request goes on without a block."""
        config, started = self._parts.config, time.perf_counter()
        wait = Deadline(config.server.deadline_seconds)
        whole = bool(caller.room or config.users.introductions)
        hearing = Hearing(self._parts, caller.tenant, wait, whole)
        room = None
        try:
            if reason := reason_to_skip(self._parts.reader, caller, request):
                plan = Plan(skipped=reason)
            elif caller.room:
                analyst = self._analyst if caller.analyses and not preview else None
                room = RoomMessage(hearing, analyst, caller, request)
                caller, plan = await self._in_room(hearing, room, request, preview)
            else:
                plan = await self._in_chat(hearing, caller, request, preview)
        except Exception as error:
            reason = error.reason if isinstance(error, Unavailable) else "internal-error"
            if isinstance(error, Unavailable):
                log.warning("Sent with no persona (%s): %s", reason, error)
            else:
                log.exception("Sent with no persona (%s)", reason)
            plan = Plan(skipped=reason, act=room.act_without_room if room else None)
            if not (preview or room):
                self._triage.remember(caller, request, reason)
        if plan.turn and plan.skipped == NoBlock.NO_TABLE and not preview:
            self._warn_of_missing_table(caller.character.persona.style, plan.turn.language)
        return Planned(caller, plan, {**wait.waited, "plan": time.perf_counter() - started})

    async def _in_chat(
        self, hearing: Hearing, caller: Caller, request: ChatRequest, preview: bool
    ) -> Plan:
        words = UserWords("")
        if request.conversation.turns:
            owner = (caller.tenant, caller.session, caller.user)
            words = self._parts.reader.newest_words(request.conversation, owner, preview=preview)
        decision = self._triage.decision(caller, request, words.text)
        # Somebody at risk may answer with only "..." or a picture, and must still get care.
        wordless = decision == NO_PROSE and not request.dialect.wants_data(request.body)
        if wordless or decision in (CHAT, None):
            planner = TurnPlanner(hearing, caller, request, words)
            plan, notes = await planner.plan(only_replay=decision is None, only_in_care=wordless)
            plan = await with_block(hearing, caller, request, plan, notes, None)
        else:
            plan = Plan(skipped=decision)
        if not preview:
            self._triage.remember(caller, request, CHAT if plan.turn else str(plan.skipped))
        return replace(plan, words=words)

    async def _in_room(
        self, hearing: Hearing, room: RoomMessage, request: ChatRequest, preview: bool
    ) -> tuple[Caller, Plan]:
        decision = await room.decide(preview=preview)
        speaker = decision.speaker
        if not decision.number:
            return speaker, Plan(act="silent")
        plan, _ = await TurnPlanner(hearing, speaker, decision.request, decision.words).plan()
        plan = replace(plan, words=decision.words, act=decision.act, addressee=decision.addressee)
        plan = replace(plan, mark=decision.mark)
        if decision.act == "silent" or not plan.turn:
            return speaker, plan
        plan = replace(plan, turn=await room.toward_addressee(decision, plan.turn))
        return speaker, await with_block(hearing, speaker, request, plan, Notes(), decision)

    def _warn_of_missing_table(self, style: str, language: str) -> None:
        if (style, language) not in self._missing_tables:
            self._missing_tables.add((style, language))
            log.warning(
                "Nothing is inserted for users who write in '%s'. Add styles/%s/%s.yaml to a "
                "folder in personas.paths, or set `fallback_language: en` in the persona.",
                *(language, style, language),
            )
