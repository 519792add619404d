"""Plan turns, failing open, and commit them."""

import asyncio
import logging
import time

from demeanor.affect.emotions import strongest
from demeanor.block import NoBlock
from demeanor.classifier.service import Classifier
from demeanor.config import Config
from demeanor.dialects.request import ChatRequest
from demeanor.engine.deadline import Deadline
from demeanor.engine.triage import Triage
from demeanor.engine.turn import TurnPlanner
from demeanor.engine.values import CHAT, Caller, Plan
from demeanor.errors import Unavailable
from demeanor.signals.metrics import Metrics
from demeanor.store import Store
from demeanor.text.prose import own_words

log = logging.getLogger(__name__)

COMMIT_SECONDS = 5


class Engine:
    def __init__(self, config: Config, classifier: Classifier, store: Store) -> None:
        self.config, self.classifier, self.store = config, classifier, store
        self.metrics = Metrics()
        self._triage = Triage()
        self._commits: set[asyncio.Task[None]] = set()
        self._missing_tables: set[tuple[str, str]] = set()

    async def preview(self, caller: Caller, request: ChatRequest) -> Plan:
        """What `plan` would give. Leaves no trace."""
        return await self._plan(caller, request, Deadline(self.config.server.deadline_seconds))

    async def _plan(self, caller: Caller, request: ChatRequest, wait: Deadline) -> Plan:
        conversation = request.conversation
        words = own_words(conversation.said[-1]) if conversation.said else ""
        decision = self._triage.decision(caller, request, words)
        if decision not in (CHAT, None):
            return Plan(skipped=decision)
        planner = TurnPlanner(
            self.config, self.classifier, self.store, caller, request, words, wait
        )
        try:
            return await planner.plan(only_replay=decision is None)
        except Unavailable as fault:
            log.warning("Sent with no persona (%s): %s", fault.reason, fault)
            return Plan(skipped=fault.reason)
        except Exception:
            log.exception("Sent with no persona (internal-error)")
            return Plan(skipped="internal-error")

    async def plan(self, caller: Caller, request: ChatRequest) -> Plan:
        started, wait = time.perf_counter(), Deadline(self.config.server.deadline_seconds)
        plan = await self._plan(caller, request, wait)
        for stage, seconds in {**wait.waited, "plan": time.perf_counter() - started}.items():
            self.metrics.stages(stage).observe(seconds)
        self._triage.remember(caller, request, CHAT if plan.turn else str(plan.skipped))
        self.count(caller, plan)
        return plan

    def count(self, caller: Caller, plan: Plan) -> None:
        if plan.act:
            self.metrics.room_acts(plan.act).inc()
        if plan.turn and not plan.replay and (group := caller.group):
            felt = strongest(plan.turn.user_emotion)
            self.metrics.group_turns(caller.character.name, group, felt).inc()
        if plan.turn and plan.skipped == NoBlock.NO_TABLE:
            self._note_missing_table(caller.character.persona.style, plan.turn.language)

    def count_block(self, caller: Caller, plan: Plan) -> None:
        """Called once it is known whether the reply came from a request with the block."""
        if plan.skipped:
            self.metrics.skipped(plan.skipped).inc()
        elif plan.turn and plan.block.messages:
            self.metrics.styled(caller.character.name, plan.turn.reaction.field).inc()

    def _note_missing_table(self, style: str, language: str) -> None:
        if (style, language) not in self._missing_tables:
            self._missing_tables.add((style, language))
            log.warning(
                "Nothing is inserted for users who write in '%s'. Add styles/%s/%s.yaml to a "
                "folder in personas.paths, or set `fallback_language: en` in the persona.",
                *(language, style, language),
            )

    def commit(self, caller: Caller, plan: Plan) -> asyncio.Task[None] | None:
        """Runs to its end even if the client hangs up, and never raises."""
        if plan.replay or not (plan.turn and (caller.session or plan.impressions)):
            return None
        writing = self.store.commit(caller.key, plan.turn, plan.impressions, plan.excerpt)

        async def run() -> None:
            wait = Deadline(COMMIT_SECONDS)
            try:
                await wait("store", writing)
                self.metrics.stages("commit").observe(wait.waited["store"])
            except Unavailable as fault:
                self.metrics.commit_failures.inc()
                log.error("A turn was answered but not stored (%s): %s", fault.reason, fault)

        task = asyncio.create_task(run())
        self._commits.add(task)
        task.add_done_callback(self._commits.discard)
        return task

    async def finish(self) -> None:
        await asyncio.gather(*self._commits)
