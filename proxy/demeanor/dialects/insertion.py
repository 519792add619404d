"""Put the block into a request, with the changes that a provider then needs."""

from collections.abc import Sequence
from typing import NamedTuple

from demeanor.dialects import breakpoints, caching
from demeanor.dialects.base import Body, ChatRequest
from demeanor.dialects.thinking import without_thinking
from demeanor.text.conversation import Message


class Provider(NamedTuple):
    """What is known of the model that a request is bound for."""

    signs_thinking: bool = False
    # Whether the client's cache markers may be moved, and OpenAI's breakpoints be added.
    moves_markers: bool = True
    takes_breakpoints: bool = False


def _unsigned(messages: Sequence[Message]) -> list[Message]:
    return [kept for kept in map(without_thinking, messages) if kept is not None]


def outgoing(
    request: ChatRequest,
    block: Sequence[Message],
    provider: Provider,
    *,
    changed_in_loop: bool = False,
) -> Body:
    """The same object as the request's body, if nothing has to change.

    `changed_in_loop` says that this tool loop's thinking was signed after another block.
    """
    body, messages, dialect = request.body, list(request.messages), request.dialect
    if dialect.history_is_remote(request):
        return body
    if not request.conversation.openings:
        speaks_first = block and block[-1]["role"] == "user"
        return {**body, dialect.messages_key: [*messages, *block]} if speaks_first else body
    start = request.conversation.openings[-1]
    if provider.moves_markers:
        body, messages = caching.move_markers(request)
        messages = breakpoints.place_breakpoints(request, messages, provider.takes_breakpoints)
    history, loop = messages[:start], messages[start:]
    if provider.signs_thinking:
        history, loop = _unsigned(history), _unsigned(loop) if changed_in_loop else loop
    messages = [*history, *block, *loop]
    return body if messages == request.messages else {**body, dialect.messages_key: messages}
