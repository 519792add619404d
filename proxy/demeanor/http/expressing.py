"""`X-Persona-Include: expression`: add the reply's expression to the reply itself."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from starlette.requests import Request

from demeanor.affect.expression import Expression
from demeanor.dialects import Dialect
from demeanor.dialects.replies import MAX_KEPT_BYTES, ReplyReader
from demeanor.engine.options import bad_value
from demeanor.http.headers import own_header
from demeanor.http.passthrough import whole_lines
from demeanor.upstreams.base import Call, Reply, Upstream, header

HEADER = "X-Persona-Include"
# The field that the reply gains.
FIELD = "demeanor"


def asks_for_expression(request: Request) -> bool:
    wanted = own_header(request, HEADER)
    if wanted and wanted.lower() != "expression":
        raise bad_value(HEADER, wanted, "`expression`")
    return bool(wanted)


def _parsed(text: bytes) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


class WithExpression:
    """Wraps an upstream for one request. A reply with no expression passes unchanged."""

    def __init__(
        self,
        upstream: Upstream,
        dialect: Dialect,
        expression_of: Callable[[str], Awaitable[Expression | None]],
    ) -> None:
        self.name, self.config = upstream.name, upstream.config
        self._upstream, self._dialect, self._expression_of = upstream, dialect, expression_of
        self._reader = ReplyReader(dialect, keep=True)

    @asynccontextmanager
    async def open(self, call: Call) -> AsyncIterator[Reply]:
        async with self._upstream.open(call) as reply:
            if reply.status != 200 or header(reply.headers, "content-encoding") not in (
                "",
                "identity",
            ):
                yield reply
            elif header(reply.headers, "content-type").lower().startswith("text/event-stream"):
                yield replace(reply, chunks=self._events(reply.chunks))
            else:
                yield await self._whole(reply)

    async def _added_to(self, target: Any) -> bool:
        if isinstance(target, dict) and (found := await self._expression_of(self._reader.words())):
            target[FIELD] = found.as_fields()
            return True
        return False

    async def _whole(self, reply: Reply) -> Reply:
        held = bytearray()
        while (
            len(held) <= MAX_KEPT_BYTES and (chunk := await anext(reply.chunks, None)) is not None
        ):
            held += chunk
        body, headers = bytes(held), reply.headers
        self._reader.feed(body)
        if len(body) <= MAX_KEPT_BYTES and await self._added_to(data := _parsed(body)):
            body = json.dumps(data).encode()
            others = [pair for pair in headers if pair[0] not in ("content-length", "etag")]
            headers = [*others, ("content-length", str(len(body)))]

        async def chunks() -> AsyncIterator[bytes]:
            yield body
            async for rest in reply.chunks:
                yield rest

        return replace(reply, headers=headers, chunks=chunks())

    async def _events(self, chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
        """The words go on at once. Only the event that closes them waits for the classifier."""
        async for lines in whole_lines(chunks):
            if not self._dialect.stream_end.search(lines):
                self._reader.feed(lines)
                yield lines
                continue
            for line in lines.splitlines(keepends=True):
                self._reader.feed(line)
                event = _parsed(line[5:]) if line.startswith(b"data:") else None
                if isinstance(event, dict) and await self._added_to(self._dialect.closing(event)):
                    ending = line[len(line.rstrip(b"\r\n")) :]
                    line = b"data: " + json.dumps(event).encode() + ending
                yield line

    async def close(self) -> None:
        """The wrapped upstream is shared, and stays open."""
