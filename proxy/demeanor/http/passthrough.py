"""Pass an upstream's answer to the client as it arrives, and stop it if the client leaves."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from urllib.parse import quote

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from demeanor.dialects import dialect_of_path
from demeanor.errors import ApiError
from demeanor.http.bodies import json_response
from demeanor.http.headers import coming_down
from demeanor.upstreams.base import Call, Headers, Reply, Upstream, header, unreachable

log = logging.getLogger(__name__)

# Beyond these, bytes go on at once, and a break can no longer be turned into a tidy error.
MAX_HELD_BODY = 2**20
MAX_HELD_LINE = 4 * 2**20
# For the log, as nginx has it.
CLIENT_LEFT = 499

# The routes whose streams have an event that marks their end.
_HAS_ENDING = ("completions", "responses", "messages")


@asynccontextmanager
async def while_connected(receive: Receive) -> AsyncIterator[None]:
    """Cancel the block, without an error, if the client hangs up. Its body must have been read."""

    async def hang_up() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        limit.reschedule(0)

    try:
        async with asyncio.timeout(None) as limit:
            watching = asyncio.create_task(hang_up())
            try:
                yield
            finally:
                watching.cancel()
    except TimeoutError:
        if not limit.expired():
            raise


async def whole_lines(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """No client can use half a line, and an error event could not follow one."""
    held = bytearray()
    async for chunk in chunks:
        end = max(chunk.rfind(b"\n"), chunk.rfind(b"\r")) + 1
        if len(held) > MAX_HELD_LINE or (not held and chunk.startswith(b":") and not end):
            end = len(chunk)
        if end:
            yield bytes(held) + chunk[:end]
            held.clear()
        held += chunk[end:]
    if held:
        yield bytes(held)


def _is_remnant(lines: bytes) -> bool:
    """Whether this is half a line that `whole_lines` gave up only because the stream ended."""
    early = len(lines) > MAX_HELD_LINE or lines.startswith(b":")
    return not (early or lines.endswith((b"\n", b"\r")))


class Watcher:
    """The hooks by which a reply is followed. These do nothing; a subclass overrides them."""

    def headers(self) -> Headers:
        """To be added to the reply's own, once the upstream has answered or failed."""
        return ()

    def answered(self, reply: Reply) -> Awaitable[object] | None:
        """The reply does not end before what this returns has finished."""
        return None

    def passed(self, piece: bytes) -> None:
        """These bytes have gone to the client."""

    def ended(self, status: int) -> None:
        """Called once, however it ends."""


class Passthrough(Response):
    def __init__(self, upstream: Upstream, call: Call, watcher: Watcher | None = None) -> None:
        self._upstream, self._call = upstream, call
        self._dialect = dialect_of_path(call.path)
        self._watcher = watcher or Watcher()
        self._status = CLIENT_LEFT
        self._pending: Awaitable[object] | None = None
        self._started = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._send = send
        try:
            async with while_connected(receive):
                await self._relay(scope, receive)
        finally:
            self._watcher.ended(self._status)

    async def _relay(self, scope: Scope, receive: Receive) -> None:
        try:
            async with self._upstream.open(self._call) as reply:
                self._status, self._pending = reply.status, self._watcher.answered(reply)
                is_sse = (
                    header(reply.headers, "content-type").lower().startswith("text/event-stream")
                )
                packed = header(reply.headers, "content-encoding") not in ("", "identity")
                await (self._events(reply) if is_sse and not packed else self._bytes(reply))
        except ApiError as error:
            # Not the message, which for a provider's own refusal may quote the conversation.
            log.warning("Upstream '%s': %d %s", self._upstream.name, error.status, error.code)
            self._status = error.status
            if not self._started:
                headers = {**dict(self._watcher.headers()), **error.headers}
                answer = json_response(self._dialect.error_body(error), error.status, headers)
                await answer(scope, receive, self._send)
            # Otherwise the server drops the connection, which is how the client learns of the cut.
            return
        await self._write(b"", last=True)

    async def _start(self, reply: Reply, headers: Headers) -> None:
        status, pairs = reply.status, [*coming_down(headers), *self._watcher.headers()]
        if reply.dropped:
            pairs.append(
                (
                    "x-persona-dropped",
                    ",".join(quote(name[:64], errors="replace") for name in reply.dropped[:32]),
                )
            )
        raw = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in pairs]
        self._started = True
        await self._send({"type": "http.response.start", "status": status, "headers": raw})

    async def _write(self, body: bytes, *, last: bool = False) -> None:
        await self._send({"type": "http.response.body", "body": body, "more_body": not last})
        if body:
            self._watcher.passed(body)

    async def _settle(self) -> None:
        if pending := self._pending:
            self._pending = None
            await asyncio.shield(pending)

    async def _bytes(self, reply: Reply) -> None:
        length = header(reply.headers, "content-length")
        small = length.isdecimal() and int(length) <= MAX_HELD_BODY
        whole = b"".join([chunk async for chunk in reply.chunks]) if small else b""
        await self._settle()
        await self._start(reply, reply.headers)
        if whole:
            await self._write(whole)
        async for chunk in reply.chunks:
            await self._write(chunk)

    async def _events(self, reply: Reply) -> None:
        await self._start(reply, [h for h in reply.headers if h[0] != "content-length"])
        ended, last = False, b"\n\n"
        try:
            async for lines in whole_lines(reply.chunks):
                if self._dialect.stream_end.search(lines):
                    ended = True
                    await self._settle()
                elif not (reply.framed or ended) and _is_remnant(lines):
                    continue
                await self._write(last := lines)
            if not (reply.framed or ended) and self._call.path.endswith(_HAS_ENDING):
                raise unreachable(self._upstream.name, EOFError())
        except ApiError as error:
            log.warning("Upstream '%s' in mid-stream: %s", self._upstream.name, error.code)
            self._status = error.status
            await self._settle()
            gap = b"" if last.endswith((b"\n\n", b"\r\n\r\n")) else b"\n\n"
            await self._write(gap + self._dialect.error_event(error, last))
        await self._settle()
