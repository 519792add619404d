"""Anthropic's Messages API."""

import re
import secrets
from collections.abc import Sequence
from typing import Any

from demeanor.dialects.base import Body, ChatRequest, Dialect, named_event, usage_numbers, wrong
from demeanor.errors import ApiError
from demeanor.text.conversation import Message, text_of

COUNT_TOKENS = "messages/count_tokens"

_ERROR_TYPES = {
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    504: "timeout_error",
    529: "overloaded_error",
}
# `input_tokens` leaves out what was read from the cache or written to it.
_PROMPT_PARTS = (b"input_tokens", b"cache_read_input_tokens", b"cache_creation_input_tokens")


def _inside(body: Body, field: str, key: str = "type") -> Any:
    value = body.get(field)
    return value.get(key) if isinstance(value, dict) else None


class Messages(Dialect):
    name = path = "messages"
    system_key = "system"
    stream_end = re.compile(rb'"message_stop"|"stop_reason"\s*:\s*"|"error"\s*:\s*\{')
    tool_call = re.compile(rb'"type"\s*:\s*"\w{0,40}tool_use"')
    first_words = re.compile(rb'"text_delta"')

    def checked_messages(self, body: Body) -> Sequence[Message]:
        if not isinstance(body.get("system"), str | list | None):
            raise wrong("system", "a string or a list of text blocks")
        return super().checked_messages(body)

    def wants_data(self, body: Body) -> bool:
        shape = _inside(body, "output_config", "format") or body.get("output_format")
        return bool(shape) or _inside(body, "tool_choice") in ("any", "tool")

    def is_housekeeping(self, request: ChatRequest) -> bool:
        return request.body.get("max_tokens") == 0 or bool(request.body.get("compaction"))

    def previous_reply_id(self, body: Body) -> str | None:
        given = _inside(body, "thread", "previous_message_id")
        return str(given) if given else None

    def may_be_stored(self, body: Body) -> bool:
        return bool(body.get("thread"))

    def forbids_tool_calls(self, body: Body) -> bool:
        return bool(_inside(body, "tool_choice") == "none")

    def forbidding_tool_calls(self, body: Body) -> Body:
        return {**body, "tool_choice": {"type": "none"}}

    def words_in(self, event: Any) -> str:
        return str(event["delta"]["text"]) if "delta" in event else text_of(event)

    def closing(self, event: dict[str, Any]) -> Any:
        return event if _inside(event, "delta", "stop_reason") else None

    def token_counts(self, reply: bytes) -> dict[str, int]:
        """A stream gives them in its first event, and may give some again in its last."""
        first = reply.find(b'"usage"')
        numbers = usage_numbers(reply[first : first + 1000].partition(b"\n\n")[0]) | usage_numbers(
            reply
        )
        if not (prompt := sum(numbers.get(name, 0) for name in _PROMPT_PARTS)):
            return {}
        return {"prompt": prompt, "cached": numbers.get(b"cache_read_input_tokens", 0)}

    def empty_reply(self, body: Body) -> Body:
        return {
            "id": self.previous_reply_id(body) or f"msg_{secrets.token_hex(12)}",
            "type": "message",
            "role": "assistant",
            "model": body.get("model", ""),
            "content": [],
            "stop_reason": "end_turn",
            "stop_sequence": None,
            "usage": {"input_tokens": 0, "output_tokens": 0},
        }

    def empty_stream(self, body: Body) -> bytes:
        ending = {"stop_reason": "end_turn", "stop_sequence": None}
        events: list[Body] = [
            {"type": "message_start", "message": {**self.empty_reply(body), "stop_reason": None}},
            {"type": "message_delta", "delta": ending, "usage": {"output_tokens": 0}},
            {"type": "message_stop"},
        ]
        return b"".join(map(named_event, events))

    def error_body(self, error: ApiError) -> Body:
        otherwise = "api_error" if error.status >= 500 else "invalid_request_error"
        kind = _ERROR_TYPES.get(error.status, otherwise)
        return {"type": "error", "error": {"type": kind, "message": str(error)}}

    def error_event(self, error: ApiError, last_sent: bytes) -> bytes:
        return named_event(self.error_body(error))


MESSAGES = Messages()
