"""OpenAI's chat completions, which most other providers speak too."""

import json
import re
import secrets
import time
from collections.abc import Sequence
from typing import Any

from demeanor.dialects.base import Body, ChatRequest, Dialect, appended
from demeanor.errors import ApiError
from demeanor.text.conversation import SYSTEM, kind_of, text_of

REASONING = "reasoning_content"
MAX_CHOICES = 128

_NO_WORDS = {"role": "assistant", "content": ""}
_NO_USAGE = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}


def is_json_format(shape: Any) -> bool:
    return isinstance(shape, dict) and shape.get("type") in ("json_object", "json_schema")


def forces_a_tool(choice: Any) -> bool:
    if not isinstance(choice, dict):
        return choice in ("required", "any")
    allowed = choice.get("allowed_tools", choice)
    mode = allowed.get("mode") if isinstance(allowed, dict) else None
    return (mode or choice.get("type")) not in ("auto", "none")


def _choice_key(body: Body) -> str:
    return "tool_choice" if body.get("tools") else "function_call"


def _reply_head(body: Body, kind: str) -> dict[str, Any]:
    return {
        "id": f"chatcmpl-{secrets.token_hex(12)}",
        "object": kind,
        "created": int(time.time()),
        "model": body.get("model", ""),
    }


def _choice_indices(body: Body) -> range:
    count = body.get("n")
    return range(count if isinstance(count, int) and 0 < count <= MAX_CHOICES else 1)


def _event(data: Body) -> bytes:
    return f"data: {json.dumps(data)}\n\n".encode()


class Chat(Dialect):
    name, path = "chat", "chat/completions"
    stream_end = re.compile(rb'\[DONE\]|"finish_reason"\s*:\s*"|"error"\s*:\s*\{')
    tool_call = re.compile(rb'"tool_calls"\s*:\s*\[\s*\{|"function_call"\s*:\s*\{')
    first_words = re.compile(rb'"content"\s*:\s*"[^"]')

    def wants_data(self, body: Body) -> bool:
        choice = body.get("tool_choice") or body.get("function_call")
        return is_json_format(body.get("response_format")) or forces_a_tool(choice)

    def with_system_text(self, request: ChatRequest, text: str) -> ChatRequest:
        """Join the first system message if there is one: some chat templates take only one."""
        first, *rest = request.messages
        opening: list[Body]
        if kind_of(first) == SYSTEM:
            opening = [{**first, "content": appended(first.get("content"), text)}]
        else:
            opening = [{"role": "system", "content": text}, first]
        return self.read({**request.body, "messages": [*opening, *rest]})

    def hidden_messages(
        self, request: ChatRequest, block: Sequence[dict[str, str]]
    ) -> Sequence[dict[str, str]]:
        """With tools, DeepSeek refuses an earlier reply that lacks its reasoning field."""
        deepseek = request.conversation.offers_tools and "deepseek" in request.model.lower()
        if not (deepseek or any(isinstance(m.get(REASONING), str) for m in request.messages)):
            return block
        return [{**line, REASONING: ""} if line["role"] == "assistant" else line for line in block]

    def forbids_tool_calls(self, body: Body) -> bool:
        return body.get(_choice_key(body)) == "none"

    def forbidding_tool_calls(self, body: Body) -> Body:
        return {**body, _choice_key(body): "none"}

    def words_in(self, event: Any) -> str:
        choice = event["choices"][0]
        return "" if choice.get("index") else text_of(choice.get("delta") or choice["message"])

    def closing(self, event: dict[str, Any]) -> Any:
        match event:
            case {"choices": [{"finish_reason": str(reason)} as choice, *_]} if reason:
                return None if choice.get("index") else event

    def empty_reply(self, body: Body) -> Body:
        choices = [
            {"index": index, "message": _NO_WORDS, "finish_reason": "stop"}
            for index in _choice_indices(body)
        ]
        return {**_reply_head(body, "chat.completion"), "choices": choices, "usage": _NO_USAGE}

    def empty_stream(self, body: Body) -> bytes:
        head, options = _reply_head(body, "chat.completion.chunk"), body.get("stream_options")
        chunks: list[Body] = [
            {"choices": [{"index": index, "delta": delta, "finish_reason": finish}]}
            for delta, finish in ((_NO_WORDS, None), ({}, "stop"))
            for index in _choice_indices(body)
        ]
        if isinstance(options, dict) and options.get("include_usage"):
            chunks.append({"choices": [], "usage": _NO_USAGE})
        return b"".join(_event({**head, **chunk}) for chunk in chunks) + b"data: [DONE]\n\n"

    def error_event(self, error: ApiError, last_sent: bytes) -> bytes:
        return _event(error.body())


CHAT = Chat()
