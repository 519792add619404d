"""A chat request in either of OpenAI's two shapes, and the request that is sent in its place."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from demeanor.dialects import caching
from demeanor.errors import ApiError
from demeanor.text.conversation import (
    SYSTEM,
    USER,
    Answered,
    Conversation,
    Message,
    kind_of,
    read_conversation,
    text_of,
)


@dataclass(frozen=True, slots=True)
class Dialect:
    path: str
    key: str
    text_type: str


CHAT = Dialect("chat/completions", "messages", "text")
RESPONSES = Dialect("responses", "input", "input_text")


@dataclass(frozen=True, slots=True)
class ChatRequest:
    dialect: Dialect
    body: Mapping[str, Any]
    messages: Sequence[Message]
    conversation: Conversation

    @property
    def history_is_remote(self) -> bool:
        """The provider keeps this conversation, and would keep the block with it."""
        keys = ("previous_response_id", "conversation")
        return self.dialect is RESPONSES and any(self.body.get(key) for key in keys)

    @property
    def loop_has_thinking(self) -> bool:
        """Whether the turn that is under way holds thinking, which Claude signs."""
        loop = self.messages[self.conversation.openings[-1] :]
        return any(caching.without_thinking(message) is not message for message in loop)

    @property
    def tool_choice_key(self) -> str:
        return "tool_choice" if self.body.get("tools") else "function_call"

    @property
    def mentions_json(self) -> bool:
        """Whether the system prompt does. The word is the same in every language."""
        prompts = [text_of(m) for m in self.messages if kind_of(m) == SYSTEM]
        return any(
            "json" in str(text).lower() for text in (*prompts, self.body.get("instructions"))
        )


def _wrong(param: str, expected: str) -> ApiError:
    return ApiError(f"`{param}` must be {expected}.", param=param)


def _check_message(message: Any, where: str, dialect: Dialect) -> None:
    if not isinstance(message, dict):
        raise _wrong(where, 'an object, such as {"role": "user", "content": "Hello"}')
    role, content = message.get("role"), message.get("content")
    if role is None and dialect is RESPONSES:
        return
    if not isinstance(role, str) or not role:
        raise _wrong(f"{where}.role", "a string, such as 'user'")
    parts = isinstance(content, list) and all(isinstance(part, dict) for part in content)
    if not (content is None or isinstance(content, str) or parts):
        raise _wrong(f"{where}.content", "a string, a list of objects or null")


def read_request(dialect: Dialect, body: Mapping[str, Any]) -> ChatRequest:
    """Checks only what Demeanor itself reads. The rest is the provider's to judge."""
    if not isinstance(body.get("model", ""), str):
        raise _wrong("model", "a string")
    messages = body.get(dialect.key)
    if dialect is RESPONSES and not isinstance(messages, list):
        if messages is not None and not isinstance(messages, str):
            raise _wrong("input", "a string or a list of items")
        messages = [] if messages is None else [{"role": "user", "content": messages}]
    if not isinstance(messages, list) or (dialect is CHAT and not messages):
        raise _wrong("messages", "a list of at least one message")
    for index, message in enumerate(messages):
        _check_message(message, f"{dialect.key}[{index}]", dialect)
    conversation = read_conversation(messages)
    # Whatever `tool_choice` says: it may change within a tool loop, and the block must not.
    if body.get("tools") or body.get("functions"):
        conversation = replace(conversation, offers_tools=True)
    return ChatRequest(dialect, body, messages, conversation)


def in_room(request: ChatRequest) -> ChatRequest:
    """There each message is a turn of its own, however many come in a row."""
    conversation, messages = request.conversation, request.messages
    if not conversation.openings:
        return request
    spoken = [n for n, message in enumerate(messages) if kind_of(message) == USER]
    # Unless the last message follows the persona's reply, it is not an answer to it.
    follows = spoken[-1] == conversation.openings[-1]
    answered = [*conversation.answered, *([] if follows else [Answered("", "")])]
    return replace(request, conversation=replace(conversation, openings=spoken, answered=answered))


def with_sheet(request: ChatRequest, sheet: str) -> ChatRequest:
    """Add a character sheet to the system prompt. Some chat templates take only one of those."""
    if not sheet:
        return request
    if request.dialect is RESPONSES:
        given = request.body.get("instructions")
        if not isinstance(given, str | None):
            raise _wrong("instructions", "a string")
        instructions = f"{given}\n\n{sheet}" if given else sheet
        return replace(request, body={**request.body, "instructions": instructions})
    first, *rest = request.messages
    content = first.get("content")
    if kind_of(first) != SYSTEM:
        opening = [{"role": "system", "content": sheet}, first]
    elif isinstance(content, list):
        opening = [{**first, "content": [*content, {"type": "text", "text": sheet}]}]
    else:
        opening = [{**first, "content": f"{content}\n\n{sheet}" if content else sheet}]
    return read_request(CHAT, {**request.body, "messages": [*opening, *rest]})


def outgoing(
    request: ChatRequest, block: Sequence[Message], *, claude: bool, cache: bool
) -> Mapping[str, Any]:
    """The body with the block in place, and the fix-ups that the block makes necessary."""
    body, messages, conversation = request.body, list(request.messages), request.conversation
    if not conversation.openings or request.history_is_remote:
        return body
    start, text_type = conversation.openings[-1], request.dialect.text_type
    if cache:
        body, messages = caching.move_markers(body, messages, conversation, text_type)
        if caching.takes_breakpoints(body):
            messages = caching.add_breakpoints(messages, start, text_type)
    history = messages[:start]
    if claude:
        history = [kept for kept in map(caching.without_thinking, history) if kept is not None]
    messages = [*history, *block, *messages[start:]]
    return body if messages == request.messages else {**body, request.dialect.key: messages}
