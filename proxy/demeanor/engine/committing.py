"""The listener that stores a turn once the model has accepted its request."""

import asyncio
import logging
from collections.abc import Awaitable

from demeanor.engine.deadline import Deadline
from demeanor.errors import Unavailable
from demeanor.plan import Caller, Plan
from demeanor.signals.events import Accepted, Listener
from demeanor.signals.metrics import Metrics
from demeanor.store import Store

log = logging.getLogger(__name__)

COMMIT_SECONDS = 5


class Committing(Listener):
    def __init__(self, store: Store, metrics: Metrics) -> None:
        self._store, self._metrics = store, metrics
        self._under_way: set[asyncio.Task[None]] = set()

    def accepted(self, event: Accepted) -> asyncio.Task[None] | None:
        """The task runs to its end even if the client hangs up, and never raises."""
        caller, plan = event.request.caller, event.plan
        changes = plan.revises or not plan.replay
        if not (changes and caller and plan.turn and (caller.session or plan.impressions)):
            return None
        task = asyncio.create_task(self._commit(caller, plan))
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        return task

    def _write(self, caller: Caller, plan: Plan) -> Awaitable[None]:
        assert plan.turn
        if plan.revises:
            return self._store.revise(caller.key, plan.turn, plan.webhooks)
        return self._store.commit(
            caller.key,
            plan.turn,
            plan.impressions,
            plan.excerpt,
            plan.origin,
            plan.mark or 0,
            # With everybody held out, there is no experiment to count the session in.
            group=caller.group if caller.character.persona.holdout < 1 else None,
            webhooks=plan.webhooks,
        )

    async def _commit(self, caller: Caller, plan: Plan) -> None:
        wait = Deadline(COMMIT_SECONDS)
        try:
            await wait("store", self._write(caller, plan))
            self._metrics.stages("commit").observe(wait.waited["store"])
        except Unavailable as fault:
            self._metrics.commit_failures.inc()
            log.error("A turn was answered but not stored (%s): %s", fault.reason, fault)

    async def drain(self) -> None:
        await asyncio.gather(*self._under_way)
