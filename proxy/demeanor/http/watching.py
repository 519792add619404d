"""Follow a reply on its way to the client, and finish its turn."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable

from starlette.requests import Request

from demeanor.dialects import ChatRequest
from demeanor.dialects.replies import ReplyReader
from demeanor.engine.turn import Turn
from demeanor.http.context import tenant_of
from demeanor.http.deciding import SECOND_CALL_FAILED
from demeanor.http.isolation import IssuedIds
from demeanor.http.passthrough import Watcher
from demeanor.signals import events
from demeanor.upstreams.base import Headers, Reply, header


class TurnWatcher(Watcher):
    """`Turn.finish` in its two halves, since the reply passes through here as it arrives."""

    def __init__(self, request: Request, turn: Turn, chat: ChatRequest, upstream: str) -> None:
        self._turn, self._dialect, self._upstream = turn, chat.dialect, upstream
        self._tenant = tenant_of(request)
        self._issued: IssuedIds = request.app.state.issued_ids
        self._notes_ids = upstream in self._tenant.shared and chat.dialect.may_be_stored(chat.body)
        self._needs_text = turn.needs_reply_text
        self.reads_reply = self._needs_text or self._notes_ids
        self._reader = ReplyReader(self._dialect)
        self._sent_at = time.perf_counter()
        self._waited: float | None = None
        self._upstream_id: str | None = None
        self._first_tokens: dict[str, int] = {}
        self._asked_twice = False

    def first_reply_used(self, reason: str) -> None:
        """Under `decide-first`, the client gets the reply to the request with no block."""
        self._turn.drop_block(reason)
        self._asked_twice = reason == SECOND_CALL_FAILED

    def first_reply_replaced(self, body: bytes) -> None:
        """Under `decide-first`, the client never sees this reply, but it has been paid for."""
        self._first_tokens, self._asked_twice = self._dialect.token_counts(body), True

    def headers(self) -> Headers:
        return list(self._turn.headers.items())

    def answered(self, reply: Reply) -> Awaitable[object] | None:
        self._waited = time.perf_counter() - self._sent_at
        given = header(reply.headers, "x-request-id") or header(reply.headers, "request-id")
        self._upstream_id = given[:128] or None
        encoding = header(reply.headers, "content-encoding")
        self._reader = ReplyReader(self._dialect, encoding, keep=self.reads_reply)
        storing = self._turn.accept() if 200 <= reply.status < 300 else []
        return asyncio.gather(*storing) if len(storing) > 1 else next(iter(storing), None)

    def passed(self, piece: bytes) -> None:
        self._reader.feed(piece)

    def ended(self, status: int) -> None:
        if self._notes_ids and status < 300:
            self._issued.add(self._tenant.name, self._reader.ids())
        tokens = Counter(self._reader.tokens)
        tokens.update(self._first_tokens)
        reply = events.Reply(
            status,
            self._reader.words() if self._needs_text else "",
            tokens,
            self._upstream,
            self._upstream_id,
            self._waited,
            self._asked_twice,
        )
        self._turn.end(reply)
