"""A prepared request: the body to send, and the way back in for its reply."""

import asyncio
import logging
from collections.abc import Awaitable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from demeanor.affect.expression import Expression
from demeanor.block import Block
from demeanor.dialects import ChatRequest
from demeanor.dialects.base import Body
from demeanor.dialects.insertion import Provider, outgoing
from demeanor.dialects.replies import plain_data, tokens_of, words_of
from demeanor.dialects.thinking import loop_has_thinking
from demeanor.engine import report
from demeanor.engine.expressions import Expressions
from demeanor.personas.library import OFF
from demeanor.plan import BACKGROUND, Plan
from demeanor.signals.events import Accepted, Finished, Listener, Prepared, Reply, Request
from demeanor.text.conversation import as_group_chat

log = logging.getLogger(__name__)


def in_room(request: ChatRequest) -> ChatRequest:
    return replace(request, conversation=as_group_chat(request.conversation, request.messages))


class Turn:
    """One request on its way to a model. Send `body`, and then call `finish` with the reply.

    The members down to `expression` are public. The rest serve Demeanor's own front doors.
    """

    def __init__(
        self,
        request: Request,
        chat: ChatRequest,
        plan: Plan,
        provider: Provider,
        seconds: Mapping[str, float],
        listeners: Sequence[Listener],
        expressions: Expressions,
    ) -> None:
        self._request, self._chat, self._provider = request, chat, provider
        self._seconds, self._listeners = seconds, listeners
        self._expressions, self._reply_text = expressions, ""
        self._accepted = self._finished = False
        caller = request.caller
        asks_twice = bool(plan.block.tokens and caller and caller.decides_first)
        if asks_twice and provider.signs_thinking and chat.conversation.openings:
            # Such a loop's thinking was signed with no block before it.
            plan = plan.without_block("signed-thinking") if loop_has_thinking(chat) else plan
        self.plan = plan
        # A client that forbids tool calls has left nothing to decide.
        self.decides_first = (
            asks_twice and not plan.skipped and not chat.dialect.forbids_tool_calls(chat.body)
        )

    @cached_property
    def body(self) -> dict[str, Any]:
        """The request to send, with the hidden block in it. Do not keep it as the history."""
        return dict(self.outgoing())

    @property
    def headers(self) -> dict[str, str]:
        """What the proxy would say of this turn in its response headers, in lower case."""
        return report.headers(self._request, self.plan, self._seconds.get("plan", 0.0))

    @property
    def skipped(self) -> str | None:
        """Why `body` has no block, as in X-Persona-Skipped."""
        return self.plan.skipped

    @property
    def emotion(self) -> str | None:
        """The feeling that the reply is to show, as in X-Persona-Emotion."""
        return self.plan.turn.reaction.field if self.plan.turn else None

    @property
    def flags(self) -> tuple[str, ...]:
        return tuple(self.plan.turn.flags) if self.plan.turn else ()

    @property
    def alerts(self) -> tuple[str, ...]:
        """The rules that fired on this turn, as in X-Persona-Alerts."""
        return self.plan.turn.alerts.fired if self.plan.turn else ()

    @property
    def silent(self) -> bool:
        """In a room: the persona has nothing to say. Call no model, and finish with no reply."""
        return self.plan.act == "silent"

    def explain(self) -> dict[str, Any]:
        """Every step of the turn, as `POST /api/preview` gives them."""
        caller = self._request.caller
        persona = caller.character.name if caller else OFF
        steps = report.explained(persona, self.plan, self.outgoing(), self._chat.dialect)
        return {**steps, "decides_first": self.decides_first}

    async def finish(self, reply: object = "") -> None:
        """Count the turn. `reply` is the model's reply, the list of its chunks, or its text.

        The turn is stored when this returns. A second call does nothing.
        """
        if isinstance(reply, str):
            ended = Reply(text=reply)
        else:
            data = plain_data(reply)
            events = data if isinstance(data, list) else [data]
            if not all(isinstance(event, dict) for event in events):
                raise TypeError(
                    "finish() takes the reply, a list of its chunks, or its text, and not "
                    f"{type(reply).__name__}. Read a stream to its end first."
                )
            ended = Reply(text=words_of(events), tokens=tokens_of(self._chat.dialect, events))
        for storing in self.accept():
            await asyncio.shield(storing)
        self.end(ended)

    async def expression(self) -> Expression | None:
        """After `finish`, with `read_replies`: the reply's `emotion` and its `strength`."""
        if not self._finished:
            raise RuntimeError("Call finish() with the reply first.")
        return await self.expression_of(self._reply_text)

    async def expression_of(self, text: str) -> Expression | None:
        return await self._expressions.wait_for(self._request, self.plan, text)

    def outgoing(self, *, with_block: bool = True) -> Body:
        """`body`, but the same object as came in if nothing has to change."""
        caller, chat = self._request.caller, self._chat
        if caller is None:
            return chat.body
        block, chore = self.plan.block if with_block else Block(), self.skipped == BACKGROUND
        sheet = caller.character.short_sheet if chore else caller.character.sheet
        for text in filter(None, (sheet, block.instructions)):
            chat = chat.dialect.with_system_text(chat, text)
        provider = self._provider._replace(moves_markers=False) if chore else self._provider
        changed = self.plan.changed_in_loop and bool(block.messages)
        request = in_room(chat) if caller.room else chat
        body = outgoing(request, block.messages, provider, changed_in_loop=changed)
        return (
            chat.dialect.forbidding_tool_calls(body) if with_block and self.decides_first else body
        )

    @property
    def needs_reply_text(self) -> bool:
        return any(listener.needs_reply_text(self._request) for listener in self._listeners)

    def drop_block(self, reason: str) -> None:
        """The reply comes from a call that had no block. The turn still counts."""
        self.plan, self.decides_first = self.plan.without_block(reason), False

    def announce(self) -> None:
        self._tell("prepared", Prepared(self._request, self.plan, self._seconds, self.explain))

    def accept(self) -> list[Awaitable[object]]:
        """The first half of `finish`, for a reply that has only begun. Gives what to wait for."""
        if self._accepted or self._finished:
            return []
        self._accepted = True
        return list(filter(None, self._tell("accepted", Accepted(self._request, self.plan))))

    def end(self, reply: Reply) -> None:
        """The second half of `finish`. Alone, it reports a request that the model refused."""
        if not self._finished:
            self._finished, self._reply_text = True, reply.text
            self._tell("finished", Finished(self._request, self.plan, reply, self.explain))

    def _tell(self, hook: str, event: Prepared | Accepted | Finished) -> list[Any]:
        results = []
        for listener in self._listeners:
            try:
                results.append(getattr(listener, hook)(event))
            except Exception:
                log.exception("%s failed, and the request goes on", type(listener).__name__)
        return results
