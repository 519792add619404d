"""Follow one styled reply: commit its turn, and account for it in metrics, the log and a trace."""

import random
import re
import time
from collections.abc import Awaitable, Callable
from typing import Any

from starlette.requests import Request

from demeanor.engine.values import Caller, Plan
from demeanor.http.deciding import SECOND_CALL_FAILED
from demeanor.http.guard import context
from demeanor.http.headers import describing
from demeanor.http.passthrough import Watcher
from demeanor.http.usage import inflated, reply_text, token_counts
from demeanor.personas.library import OFF
from demeanor.signals import logs
from demeanor.signals.traces import Trace
from demeanor.upstreams.base import Headers, Reply, header

MAX_TRACED_BYTES = 2**18

_ID = re.compile(r"[\w.:-]{1,128}", re.ASCII)
_TRACEPARENT = re.compile(r"[0-9a-f]{2}-([0-9a-f]{32})-")


def name_request(request: Request) -> None:
    """The client's own id if it is a plain one. Every log line of this request will carry it."""
    given = request.headers.get("x-request-id", "")
    logs.request_id.set(given if _ID.fullmatch(given) else f"{random.getrandbits(64):016x}")


class ReplyRecord(Watcher):
    def __init__(
        self,
        request: Request,
        upstream: str,
        caller: Caller | None,
        plan: Plan,
        explain: Callable[[Plan], dict[str, Any]],
        planning_seconds: float,
    ) -> None:
        self._explain, self._planning_seconds = explain, planning_seconds
        self._request_id = logs.request_id.get() or ""
        self._first_tokens: dict[str, int] = {}
        self._asked_twice = False
        self._services, self._tenant = context(request)
        self._upstream, self._caller, self._plan = upstream, caller, plan
        self._traceparent = request.headers.get("traceparent", "")
        self._sent_at = time.perf_counter()
        self._waited: float | None = None
        self._upstream_id = self._encoding = ""
        self._tokens: dict[str, int] = {}
        self._body = bytearray()
        self._trace: Trace | None = None
        if caller and self._services.traces.enabled:
            # Filed now, so that an erasure during the reply takes it too.
            user = plan.turn.user if plan.turn else caller.user
            session = None if caller.room else caller.session
            self._trace = self._services.traces.add(
                caller.tenant, session, caller.room, user, explain(plan)
            )

    def first_reply_used(self, reason: str) -> None:
        """Under `decide-first`, the client gets the reply to the request with no block."""
        self._plan = self._plan.without_block(reason)
        self._asked_twice = reason == SECOND_CALL_FAILED
        if self._trace:
            self._trace.shown |= self._explain(self._plan)

    def first_reply_replaced(self, body: bytes) -> None:
        """Under `decide-first`, the client never sees this reply, but it has been paid for."""
        self._first_tokens, self._asked_twice = token_counts(body), True

    def headers(self) -> Headers:
        return describing(self._request_id, self._caller, self._plan, self._planning_seconds)

    def _count_block(self) -> None:
        if self._caller:
            self._services.engine.count_block(self._caller, self._plan)

    def answered(self, reply: Reply) -> Awaitable[None] | None:
        self._waited = time.perf_counter() - self._sent_at
        self._count_block()
        self._upstream_id = header(reply.headers, "x-request-id")[:128]
        self._encoding = header(reply.headers, "content-encoding")
        if self._caller and 200 <= reply.status < 300:
            return self._services.engine.commit(self._caller, self._plan)
        return None

    def passed(self, piece: bytes) -> None:
        piece = inflated(piece, self._encoding)
        self._tokens |= token_counts(piece)
        if self._trace and len(self._body) < MAX_TRACED_BYTES:
            self._body += piece

    def ended(self, status: int) -> None:
        metrics, caller, plan = self._services.engine.metrics, self._caller, self._plan
        metrics.replies(self._upstream, f"{status // 100}xx").inc()
        tokens = self._tokens | ({"hidden": plan.block.tokens} if plan.block.tokens else {})
        for kind, count in self._first_tokens.items():
            tokens[kind] = tokens.get(kind, 0) + count
        for kind, count in tokens.items():
            metrics.tokens(self._upstream, kind).inc(count)
        if self._asked_twice:
            metrics.second_calls(self._upstream).inc()
        if self._waited is None:
            self._count_block()
        else:
            metrics.stages("upstream").observe(self._waited)
        if self._trace:
            self._trace.finish(status, reply_text(bytes(self._body)))
        if not self._services.config.logs.replies:
            return
        turn, traced = plan.turn, _TRACEPARENT.match(self._traceparent)
        fields = {
            "trace_id": traced[1] if traced else None,
            "tenant": self._tenant.name or None,
            "persona": caller.character.name if caller else OFF,
            "persona_hash": caller.character.digest if caller else None,
            "group": caller and caller.group,
            "act": plan.act,
            "turn": turn and turn.depth,
            "replay": plan.replay or None,
            "language": turn and turn.language,
            "field": turn and turn.reaction.field,
            "pairs": turn and turn.pair_ids,
            "skipped": plan.skipped,
            "upstream": self._upstream,
            "asked_twice": self._asked_twice or None,
            "upstream_request_id": self._upstream_id or None,
            "upstream_ms": self._waited and round(self._waited * 1000, 1),
            "status": status,
            "tokens": tokens,
        }
        logs.reply(fields)
