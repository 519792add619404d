"""The listener that reads a persona's own replies, and gives each turn its expression."""

import asyncio
import logging
from collections import Counter
from weakref import WeakKeyDictionary

from demeanor.affect.expression import Expression, expression_of
from demeanor.classifier.model import bounded
from demeanor.engine.parts import Parts
from demeanor.errors import Unavailable
from demeanor.plan import Caller, Plan
from demeanor.signals.events import Finished, Listener, Request
from demeanor.text.clues.authorship import has_prose
from demeanor.text.envelopes.pastes import without_inline_code
from demeanor.text.reasoning import spoken

log = logging.getLogger(__name__)

# For each tenant. Beyond this, replies go unread.
MAX_WAITING = 256
CLOSING_SECONDS = 5


def _prose(reply: str) -> str:
    """What was spoken, without its code."""
    return without_inline_code(bounded("\n".join(spoken(reply).split("```")[::2])))


class Expressions(Listener):
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._readings = WeakKeyDictionary[Request, asyncio.Task[Expression | None]]()
        self._recording: set[asyncio.Task[None]] = set()
        self._waiting = Counter[str]()

    def needs_reply_text(self, request: Request) -> bool:
        return bool(request.caller and request.caller.character.persona.read_replies)

    async def wait_for(self, request: Request, plan: Plan, reply: str) -> Expression | None:
        """For a caller who is waiting. None if the classifier fails or is late."""
        if not (plan.turn and self.needs_reply_text(request)):
            return None
        try:
            async with asyncio.timeout(self._parts.config.server.deadline_seconds):
                return await asyncio.shield(self._reading(request, reply, awaited=True))
        except TimeoutError:
            return None

    def finished(self, event: Finished) -> None:
        request, plan, reply = event.request, event.plan, event.reply
        has_words = plan.turn and reply.text and 200 <= reply.status < 300
        if not (has_words and request.caller and self.needs_reply_text(request)):
            return
        if self._waiting[request.tenant] >= MAX_WAITING:
            self._parts.metrics.unread_replies("classifier-busy").inc()
            return
        self._waiting[request.tenant] += 1
        task = asyncio.create_task(self._record(request, request.caller, plan, reply.text))
        self._recording.add(task)
        task.add_done_callback(self._recording.discard)

    def _reading(
        self, request: Request, reply: str, *, awaited: bool
    ) -> asyncio.Task[Expression | None]:
        """A reply is read once, whoever asks first."""
        if request not in self._readings:
            reading = self._read(reply, request.tenant, awaited)
            self._readings[request] = asyncio.create_task(reading)
        return self._readings[request]

    async def _read(self, reply: str, tenant: str, awaited: bool) -> Expression | None:
        if not has_prose(words := _prose(reply)):
            return None
        classifier = self._parts.classifier
        try:
            if awaited:
                [reading] = await classifier.read([words], tenant, whole=False)
            else:
                [reading] = await classifier.read_in_bulk([words], tenant)
        except Unavailable as fault:
            self._parts.metrics.unread_replies(fault.reason).inc()
            return None
        except Exception:
            log.exception("A reply could not be read")
            self._parts.metrics.unread_replies("internal-error").inc()
            return None
        return None if reading.unread else expression_of(reading.emotions)

    async def _record(self, request: Request, caller: Caller, plan: Plan, reply: str) -> None:
        assert plan.turn
        try:
            if not (expression := await self._reading(request, reply, awaited=False)):
                return
            field, shown = plan.turn.reaction.field, None
            if plan.block.tokens:
                shown = expression.shows(field)
                self._parts.metrics.shown(caller.character.name, field, str(shown).lower()).inc()
            if caller.session:
                insights = self._parts.store.insights
                await insights.set_expression(caller.key, plan.turn, expression, shown)
        except Unavailable as fault:
            log.warning("A reply's expression was not stored (%s): %s", fault.reason, fault)
        finally:
            self._waiting[request.tenant] -= 1

    async def drain(self) -> None:
        if self._recording:
            await asyncio.wait(self._recording, timeout=CLOSING_SECONDS)
        for task in self._recording:
            task.cancel()
