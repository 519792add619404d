"""litellm's streams as server-sent events, valid under the providers' own SDKs."""

import json
from collections.abc import AsyncIterator, Callable, Mapping
from typing import Any

from demeanor.dialects.base import named_event


class BrokenStream(Exception):
    """The provider's stream stopped early, or sent an error."""


def _refuse_made_up_ending(stream: Any) -> None:
    """litellm makes up a normal ending for a stream that stops early."""
    source = getattr(stream, "litellm_custom_stream_wrapper", stream)
    reasons = ("received_finish_reason", "intermittent_finish_reason")
    if not any(getattr(source, name, True) for name in reasons):
        raise ConnectionError


def _dumped(chunk: Any) -> dict[str, Any]:
    return dict(chunk.model_dump(mode="json", exclude_none=True, warnings=False))


async def _chat(stream: Any) -> AsyncIterator[bytes]:
    async for chunk in stream:
        data = _dumped(chunk)
        if any(choice.get("finish_reason") for choice in data.get("choices", ())):
            _refuse_made_up_ending(stream)
        yield f"data: {json.dumps(data)}\n\n".encode()
    yield b"data: [DONE]\n\n"


async def _responses(stream: Any) -> AsyncIterator[bytes]:
    number = 0
    async for chunk in stream:
        data = _dumped(chunk) | {"sequence_number": number}
        if data["type"] == "response.completed":
            _refuse_made_up_ending(stream)
        if data["type"] in ("response.output_text.delta", "response.output_text.done"):
            data.setdefault("logprobs", [])
        number += 1
        yield named_event(data)


async def _messages(stream: Any) -> AsyncIterator[bytes]:
    async for chunk in stream:
        event = named_event(chunk) if isinstance(chunk, dict) else bytes(chunk)
        if event.startswith(b"event: error"):
            raise BrokenStream(json.loads(event.partition(b"data:")[2])["error"]["message"])
        yield event


EVENTS: Mapping[str, Callable[[Any], AsyncIterator[bytes]]] = {
    "chat/completions": _chat,
    "responses": _responses,
    "messages": _messages,
}
