"""What every adapter provides, and a request as an adapter has read it."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from demeanor.errors import ApiError
from demeanor.text.conversation import (
    SYSTEM,
    Conversation,
    Message,
    kind_of,
    read_conversation,
    text_of,
)

Body = Mapping[str, Any]

# Inside a JSON string the quotes would be escaped, so a model's own words cannot match.
_COUNT = re.compile(rb'"(\w+)"\s*:\s*(\d{1,9})\b')


@dataclass(frozen=True, slots=True)
class ChatRequest:
    dialect: "Dialect"
    body: Body
    messages: Sequence[Message]
    conversation: Conversation

    @property
    def model(self) -> str:
        return str(self.body.get("model", ""))

    @property
    def system_prompt(self) -> str:
        """All the system text, wherever in the request it stands."""
        texts = [text_of(message) for message in self.messages if kind_of(message) == SYSTEM]
        if key := self.dialect.system_key:
            texts.insert(0, text_of({"content": self.body.get(key)}))
        return "\n\n".join(filter(None, texts))


def wrong(param: str, expected: str) -> ApiError:
    return ApiError(f"`{param}` must be {expected}.", param=param)


def check_message(message: Any, where: str, *, needs_role: bool = True) -> None:
    if not isinstance(message, dict):
        raise wrong(where, 'an object, such as {"role": "user", "content": "Hello"}')
    role, content = message.get("role"), message.get("content")
    if role is None and not needs_role:
        return
    if not isinstance(role, str) or not role:
        raise wrong(f"{where}.role", "a string, such as 'user'")
    parts = isinstance(content, list) and all(isinstance(part, dict) for part in content)
    if not (content is None or isinstance(content, str) or parts):
        raise wrong(f"{where}.content", "a string, a list of objects or null")


def appended(content: Any, text: str) -> Any:
    """A system prompt, given as a string or as text parts, with more text at its end."""
    if isinstance(content, list):
        return [*content, {"type": "text", "text": text}]
    return f"{content}\n\n{text}" if content else text


def named_event(data: Body) -> bytes:
    return f"event: {data['type']}\ndata: {json.dumps(data)}\n\n".encode()


def usage_numbers(reply: bytes) -> dict[bytes, int]:
    """The numbers in a reply's last `usage` object, by name, found without parsing the reply."""
    start = reply.rfind(b'"usage"')
    found = _COUNT.findall(reply, start, start + 2000) if start >= 0 else []
    return {name: int(count) for name, count in reversed(found)}


class Dialect(ABC):
    """The defaults are what OpenAI's two formats have in common."""

    # For the library's `api` argument.
    name: str
    # Its route, below /v1/.
    path: str
    # The fields that hold the messages and, where it is not a message, the system prompt.
    messages_key = "messages"
    system_key = ""
    # What these look like in a reply's bytes: the event that a client takes for the end of a
    # stream, a tool call (even one that the provider runs itself), and the first words.
    stream_end: re.Pattern[bytes]
    tool_call: re.Pattern[bytes]
    first_words: re.Pattern[bytes]

    def read(self, body: Body) -> ChatRequest:
        """Check only what Demeanor itself reads. The rest is for the provider to judge."""
        if not isinstance(body.get("model", ""), str):
            raise wrong("model", "a string")
        messages = self.checked_messages(body)
        conversation = read_conversation(messages)
        # Whatever `tool_choice` says: it may change within a tool loop, and the block must not.
        if body.get("tools") or body.get("functions"):
            conversation = replace(conversation, offers_tools=True)
        return ChatRequest(self, body, messages, conversation)

    def checked_messages(self, body: Body) -> Sequence[Message]:
        messages = body.get("messages")
        if not isinstance(messages, list) or not messages:
            raise wrong("messages", "a list of at least one message")
        for index, message in enumerate(messages):
            check_message(message, f"messages[{index}]")
        return messages

    @abstractmethod
    def wants_data(self, body: Body) -> bool:
        """Whether the request's options rule out an answer in prose."""

    def is_housekeeping(self, request: ChatRequest) -> bool:
        """Whether the request only asks the provider to compact the history or warm its cache."""
        return False

    def previous_reply_id(self, body: Body) -> str | None:
        """The stored reply that this request goes on from, in place of sending a history."""
        return None

    def conversation_id(self, body: Body) -> str | None:
        """The stored conversation that this request adds to, in place of sending a history."""
        return None

    def history_is_remote(self, request: ChatRequest) -> bool:
        """Whether only the provider has the reply that the user is answering."""
        return bool(self.previous_reply_id(request.body) or self.conversation_id(request.body))

    def may_be_stored(self, body: Body) -> bool:
        """Whether the provider may keep this request as the history of later ones."""
        return False

    def with_system_text(self, request: ChatRequest, text: str) -> ChatRequest:
        given = request.body.get(self.system_key)
        return replace(request, body={**request.body, self.system_key: appended(given, text)})

    def text_part(self, role: str, text: str) -> dict[str, Any]:
        """String content as a part, which can bear a cache marker."""
        return {"type": "text", "text": text}

    def hidden_messages(
        self, request: ChatRequest, block: Sequence[dict[str, str]]
    ) -> Sequence[dict[str, str]]:
        """The block's messages, with whatever the provider demands of them."""
        return block

    def forbids_tool_calls(self, body: Body) -> bool:
        return body.get("tool_choice") == "none"

    def forbidding_tool_calls(self, body: Body) -> Body:
        """The tools stay listed, since they are part of the cached prefix."""
        return {**body, "tool_choice": "none"}

    @abstractmethod
    def words_in(self, event: Any) -> str:
        """The assistant's words in a whole reply or in one streamed event.

        Raises LookupError, TypeError or AttributeError for anything of another shape.
        """

    @abstractmethod
    def closing(self, event: dict[str, Any]) -> Any:
        """The object to add a field to, if this streamed event closes the reply's words."""

    def ids_in(self, event: Any) -> list[str]:
        """The ids by which a later request could refer to this reply or to its parts."""
        return []

    def token_counts(self, reply: bytes) -> dict[str, int]:
        """The prompt's tokens, and how many of them were cached, as far as these bytes say."""
        kinds = {
            b"prompt_tokens": "prompt",
            b"input_tokens": "prompt",
            b"cached_tokens": "cached",
            b"prompt_cache_hit_tokens": "cached",  # DeepSeek
            b"cache_n": "cached",  # llama.cpp
        }
        return {kinds[name]: count for name, count in usage_numbers(reply).items() if name in kinds}

    @abstractmethod
    def empty_reply(self, body: Body) -> Body:
        """A valid reply with no words, for a persona that keeps silent."""

    @abstractmethod
    def empty_stream(self, body: Body) -> bytes:
        """The same, as server-sent events."""

    def error_body(self, error: ApiError) -> Body:
        return error.body()

    @abstractmethod
    def error_event(self, error: ApiError, last_sent: bytes) -> bytes:
        """Ends a stream that has broken off after the events `last_sent`."""
