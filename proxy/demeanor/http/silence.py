"""A persona that keeps silent: a valid and empty reply, in place of the upstream's."""

import json
import secrets
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

from demeanor.config import UpstreamConfig
from demeanor.dialects.request import RESPONSES
from demeanor.upstreams.base import Call, Reply, json_reply


def _stream(*events: str) -> Reply:
    async def chunks() -> AsyncIterator[bytes]:
        yield "".join(f"{event}\n\n" for event in events).encode()

    return Reply(200, [("content-type", "text/event-stream")], chunks())


def _completion(fields: Mapping[str, Any]) -> Reply:
    head = {"id": f"chatcmpl-{secrets.token_hex(12)}", "created": int(time.time())}
    head |= {"model": fields.get("model", "")}
    usage = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}
    nothing = {"role": "assistant", "content": ""}
    many = fields.get("n")
    indices = range(many if isinstance(many, int) and 0 < many <= 128 else 1)
    if not fields.get("stream"):
        choices = [{"index": n, "message": nothing, "finish_reason": "stop"} for n in indices]
        return json_reply(
            200, {**head, "object": "chat.completion", "choices": choices, "usage": usage}
        )
    chunks: list[dict[str, Any]] = [
        {"choices": [{"index": n, "delta": delta, "finish_reason": finish}]}
        for delta, finish in ((nothing, None), ({}, "stop"))
        for n in indices
    ]
    if isinstance(options := fields.get("stream_options"), dict) and options.get("include_usage"):
        chunks.append({"choices": [], "usage": usage})
    events = (json.dumps({**head, "object": "chat.completion.chunk", **chunk}) for chunk in chunks)
    return _stream(*(f"data: {event}" for event in (*events, "[DONE]")))


def _response(fields: Mapping[str, Any]) -> Reply:
    usage = {
        "input_tokens": 0,
        "input_tokens_details": {"cached_tokens": 0},
        "output_tokens": 0,
        "output_tokens_details": {"reasoning_tokens": 0},
        "total_tokens": 0,
    }
    response = {
        "id": f"resp_{secrets.token_hex(12)}",
        "object": "response",
        "created_at": int(time.time()),
        "model": fields.get("model", ""),
        "status": "completed",
        "output": [],
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": usage,
    }
    if not fields.get("stream"):
        return json_reply(200, response)
    steps = {
        "response.created": {**response, "status": "in_progress"},
        "response.completed": response,
    }
    events = (
        {"type": k, "sequence_number": n, "response": r} for n, (k, r) in enumerate(steps.items())
    )
    return _stream(*(f"event: {event['type']}\ndata: {json.dumps(event)}" for event in events))


class Silence:
    name = "none"
    config = UpstreamConfig.model_construct()

    @asynccontextmanager
    async def open(self, call: Call) -> AsyncIterator[Reply]:
        yield (_response if call.path == RESPONSES.path else _completion)(call.fields or {})

    async def close(self) -> None:
        pass
