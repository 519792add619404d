"""OpenAI's Responses API, where the provider may hold the history."""

import re
import secrets
import time
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from demeanor.dialects.base import Body, ChatRequest, Dialect, check_message, named_event, wrong
from demeanor.dialects.chat import forces_a_tool, is_json_format
from demeanor.dialects.thinking import without
from demeanor.errors import ApiError
from demeanor.text.conversation import USER, Message, kind_of, text_of

_SEQUENCE_NUMBER = re.compile(rb'"sequence_number"\s*:\s*(\d{1,9})')
_SILENT_ID = "resp_silent_"
_NO_USAGE = {
    "input_tokens": 0,
    "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
    "output_tokens": 0,
    "output_tokens_details": {"reasoning_tokens": 0},
    "total_tokens": 0,
}


def is_reference(item: Message) -> bool:
    """Whether an input item only names one that the provider has stored."""
    only_an_id = item.get("id") and not any(map(item.get, item.keys() - {"id"}))
    return item.get("type") == "item_reference" or bool(only_an_id)


class Responses(Dialect):
    name = path = "responses"
    messages_key, system_key = "input", "instructions"
    stream_end = re.compile(
        rb'"response\.(?:completed|incomplete|failed)"|"error"\s*:\s*\{|"type"\s*:\s*"error"'
    )
    tool_call = re.compile(rb'"type"\s*:\s*"(?:\w{1,40}_call|mcp_approval_request)"')
    first_words = re.compile(rb'"response\.output_text\.delta"')

    def read(self, body: Body) -> ChatRequest:
        """A chain that began with a silent reply has not begun at the provider."""
        unbegun = (self.previous_reply_id(body) or "").startswith(_SILENT_ID)
        return super().read(without(body, "previous_response_id") if unbegun else body)

    def checked_messages(self, body: Body) -> Sequence[Message]:
        items = body.get("input")
        if items is None or isinstance(items, str):
            return [] if items is None else [{"role": "user", "content": items}]
        if not isinstance(items, list):
            raise wrong("input", "a string or a list of items")
        for index, item in enumerate(items):
            check_message(item, f"input[{index}]", needs_role=False)
        return items

    def wants_data(self, body: Body) -> bool:
        text = body.get("text")
        shape = text.get("format") if isinstance(text, dict) else None
        return is_json_format(shape) or forces_a_tool(body.get("tool_choice"))

    def is_housekeeping(self, request: ChatRequest) -> bool:
        since_user = takewhile(lambda item: kind_of(item) != USER, reversed(request.messages))
        return any(item.get("type") == "compaction_trigger" for item in since_user)

    def previous_reply_id(self, body: Body) -> str | None:
        given = body.get("previous_response_id")
        return str(given) if given else None

    def conversation_id(self, body: Body) -> str | None:
        given = body.get("conversation")
        given = given.get("id") if isinstance(given, dict) else given
        return str(given) if given else None

    def history_is_remote(self, request: ChatRequest) -> bool:
        """A client may also send its history with each reply as a reference."""
        conversation = request.conversation
        if super().history_is_remote(request):
            return True
        if conversation.previous_reply or not conversation.openings:
            return False
        return any(map(is_reference, request.messages[: conversation.openings[-1]]))

    def may_be_stored(self, body: Body) -> bool:
        return body.get("store") is not False

    def with_system_text(self, request: ChatRequest, text: str) -> ChatRequest:
        if not isinstance(request.body.get("instructions"), str | None):
            raise wrong("instructions", "a string")
        return super().with_system_text(request, text)

    def text_part(self, role: str, text: str) -> dict[str, Any]:
        return {"type": "output_text" if role == "assistant" else "input_text", "text": text}

    def words_in(self, event: Any) -> str:
        if event.get("type") == "response.output_text.delta":
            return str(event["delta"])
        return "".join(text_of(item) for item in event["output"] if item["type"] == "message")

    def closing(self, event: dict[str, Any]) -> Any:
        ends = event.get("type") in ("response.completed", "response.incomplete")
        return event.get("response") if ends else None

    def ids_in(self, event: Any) -> list[str]:
        if event.get("type") == "response.output_item.added":
            return [event["item"]["id"]]
        response = event.get("response", event)
        return [response["id"], *(item["id"] for item in response["output"] if item.get("id"))]

    def empty_reply(self, body: Body) -> Body:
        return {
            # The provider never saw this reply, so a chain has to go on from the one before.
            "id": self.previous_reply_id(body) or _SILENT_ID + secrets.token_hex(12),
            "object": "response",
            "created_at": int(time.time()),
            "model": body.get("model", ""),
            "status": "completed",
            "output": [],
            "parallel_tool_calls": True,
            "tool_choice": "auto",
            "tools": [],
            "usage": _NO_USAGE,
        }

    def empty_stream(self, body: Body) -> bytes:
        done = self.empty_reply(body)
        steps = {"response.created": {**done, "status": "in_progress"}, "response.completed": done}
        return b"".join(
            named_event({"type": kind, "sequence_number": number, "response": response})
            for number, (kind, response) in enumerate(steps.items())
        )

    def error_event(self, error: ApiError, last_sent: bytes) -> bytes:
        """The event's own fields are at the top. The SDK raises only on the nested `error`."""
        number = max(map(int, _SEQUENCE_NUMBER.findall(last_sent)), default=-1) + 1
        body = error.body()
        return named_event({**body["error"], "type": "error", "sequence_number": number, **body})


RESPONSES = Responses()
