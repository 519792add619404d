"""`with_tools: decide-first`: let the model decide on tools with no block, then ask again with it.

A tool call only ever comes from a request with no block, so a feeling cannot change a decision.
"""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace

from demeanor.dialects import Dialect
from demeanor.errors import ApiError
from demeanor.upstreams.base import MAX_JSON_BYTES, Call, Reply, Upstream, header

log = logging.getLogger(__name__)

# Values of `X-Persona-Skipped`: why the client got the first reply, which had no block.
TOOL_CALL, FIRST_CALL_FAILED, SECOND_CALL_FAILED = (
    "tool-call",
    "first-call-failed",
    "second-call-failed",
)

# Bytes searched again with each chunk, so that a match split between two chunks is found. It is
# longer than any match of a dialect's patterns.
_OVERLAP = 256


@dataclass(frozen=True, slots=True)
class _BufferedReply:
    # The same reply, to be read again from its first byte.
    reply: Reply
    # The bytes that were read ahead.
    start: bytes
    may_call_tools: bool


async def _read_ahead(
    dialect: Dialect, reply: Reply, *, until_words: bool = False
) -> _BufferedReply:
    """Buffer a reply until it shows a tool call or ends; with `until_words`, until text begins."""
    held = bytearray()
    # A compressed reply cannot be searched, so assume that it calls a tool.
    calls = header(reply.headers, "content-encoding") not in ("", "identity")
    while not calls and (chunk := await anext(reply.chunks, None)) is not None:
        since = max(len(held) - _OVERLAP, 0)
        held += chunk
        calls = len(held) > MAX_JSON_BYTES or bool(dialect.tool_call.search(held, since))
        if until_words and dialect.first_words.search(held, since):
            break
    start = bytes(held)

    async def chunks() -> AsyncIterator[bytes]:
        yield start
        async for chunk in reply.chunks:
            yield chunk

    return _BufferedReply(replace(reply, chunks=chunks()), start, calls)


class DecideFirst:
    """Wraps an upstream for one request. `open` is given the call that has the block."""

    def __init__(
        self,
        upstream: Upstream,
        dialect: Dialect,
        without_block: Call,
        on_first_used: Callable[[str], None],
        on_first_replaced: Callable[[bytes], None],
    ) -> None:
        self.name, self.config = upstream.name, upstream.config
        self._upstream, self._dialect, self._without_block = upstream, dialect, without_block
        self._on_first_used, self._on_first_replaced = on_first_used, on_first_replaced

    async def _second_reply(self, call: Call, stack: AsyncExitStack) -> Reply | None:
        """Send the call with the block. Return None if it fails, or calls a tool regardless."""
        try:
            reply = await stack.enter_async_context(self._upstream.open(call))
            if reply.status == 200:
                held = await _read_ahead(
                    self._dialect, reply, until_words=bool((call.fields or {}).get("stream"))
                )
                if not held.may_call_tools:
                    return held.reply
            fault = "a tool call" if reply.status == 200 else reply.status
        except ApiError as error:
            fault = error.status
        log.warning("Answered with no persona (%s): it gave %s", SECOND_CALL_FAILED, fault)
        await stack.aclose()
        return None

    @asynccontextmanager
    async def open(self, call: Call) -> AsyncIterator[Reply]:
        async with AsyncExitStack() as stack:
            try:
                reply = await stack.enter_async_context(self._upstream.open(self._without_block))
                first = await _read_ahead(self._dialect, reply) if reply.status == 200 else None
            except ApiError:
                self._on_first_used(FIRST_CALL_FAILED)
                raise
            if first is None:
                self._on_first_used(FIRST_CALL_FAILED)
            elif first.may_call_tools:
                self._on_first_used(TOOL_CALL)
                reply = first.reply
            else:
                await stack.aclose()
                if second := await self._second_reply(call, stack):
                    self._on_first_replaced(first.start)
                else:
                    self._on_first_used(SECOND_CALL_FAILED)
                reply = second or first.reply
            yield reply

    async def close(self) -> None:
        """Do nothing: the wrapped upstream is shared, and stays open."""
