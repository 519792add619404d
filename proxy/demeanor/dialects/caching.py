"""Anthropic's cache markers, moved to where the next request can hit them.

Two requests in a row share the history and no more, so that is where a cache must be written.
Nothing here changes its arguments: a message that needs no change stays the same object.
"""

from collections.abc import Mapping
from typing import Any

from demeanor.dialects.base import Body, ChatRequest, Dialect
from demeanor.dialects.thinking import THINKING_PARTS, without
from demeanor.text.conversation import SYSTEM, Message, is_text, kind_of, parts_of

MARKER = "cache_control"
MAX_MARKERS = 4
# How many blocks before a marker the provider looks for an earlier cache entry.
LOOK_BACK = 20


def marked(dialect: Dialect, message: Message, key: str, value: Any) -> Message | None:
    """The message with a marker on its last part that can bear one, if there is such a part."""
    content, role = message.get("content"), message.get("role")
    if not role:
        return None
    if isinstance(content, str):
        content = [dialect.text_part(role, content)]
    for index in reversed(range(len(content or ()))):
        part = content[index]  # type: ignore[index]
        blank = is_text(part) and not part["text"].strip()
        if not blank and part.get("type") not in (*THINKING_PARTS, "refusal"):
            parts = list(content or ())
            parts[index] = {**part, key: part.get(key) or value}
            return {**message, "content": parts}
    return None


def _markers(holder: Any) -> list[Any]:
    """The markers on a message or tool, and on its parts, calls or function."""
    if isinstance(holder, list):
        return [marker for item in holder for marker in _markers(item)]
    if not isinstance(holder, Mapping):
        return []
    inner = [holder.get(key) for key in ("content", "tool_calls", "function")]
    return _markers(inner) + ([holder[MARKER]] if holder.get(MARKER) else [])


def _unmarked(holder: Any) -> Any:
    if not _markers(holder):
        return holder
    bare = without(holder, MARKER)
    for key in ("content", "tool_calls"):
        if isinstance(items := bare.get(key), list):
            bare[key] = [_unmarked(item) for item in items]
    return bare


def _mark_before(dialect: Dialect, messages: list[Message], end: int, marker: Any) -> int | None:
    """Mark the last message before `end` that can bear it, and give its index.

    A system note in mid-conversation is passed over: routers move those to the top.
    """
    first_spoken = next(n for n, message in enumerate(messages) if kind_of(message) != SYSTEM)
    for index in reversed(range(end)):
        if index > first_spoken and kind_of(messages[index]) == SYSTEM:
            continue
        if _markers(messages[index]):
            return index
        if message := marked(dialect, messages[index], MARKER, marker):
            messages[index] = message
            return index
    return None


def _with_marked_system(dialect: Dialect, body: Body, marker: Any) -> Body:
    """On a first turn, a top-level system prompt is all that the next request will share."""
    system = body.get("system")
    if not system or dialect.system_key != "system" or _markers(system):
        return body
    parts = system if isinstance(system, str) else parts_of({"content": system})
    message = marked(dialect, {"role": "system", "content": parts}, MARKER, marker)
    return {**body, "system": message["content"]} if message and parts == system else body


def _block_count(message: Message) -> int:
    calls = message.get("tool_calls")
    return max(len(parts_of(message)), 1) + (len(calls) if isinstance(calls, list) else 0)


def move_markers(request: ChatRequest) -> tuple[Body, list[Message]]:
    """Move the markers off the part that changes. Adds none where none was asked for."""
    body, conversation, dialect = request.body, request.conversation, request.dialect
    start, moved = conversation.openings[-1], list(request.messages)
    top = [body[MARKER]] if body.get(MARKER) else []
    asked = _markers(moved[start:]) + top
    if not asked:
        return body, moved

    # Within a tool loop the block stays the same, so the tail is worth caching as well.
    marked_tail = [n for n in range(start, len(moved)) if _markers(moved[n])]
    for index in marked_tail[:-1] if conversation.in_tool_loop and not top else marked_tail:
        moved[index] = _unmarked(moved[index])
    if top and not conversation.in_tool_loop:
        body = without(body, MARKER)

    def spare() -> int:
        used = _markers([moved, body.get("tools"), body.get("system")])
        return MAX_MARKERS - len(used) - bool(body.get(MARKER))

    anchor = _mark_before(dialect, moved, start, asked[0])
    if anchor is None and spare() > 0:
        body = _with_marked_system(dialect, body, asked[0])
    # Over the limit, the oldest goes; the system prompt's goes last.
    excess = -spare()
    for index in sorted(range(start), key=lambda n: kind_of(moved[n]) == SYSTEM):
        if excess > 0 and index != anchor:
            excess -= len(_markers(moved[index]))
            moved[index] = _unmarked(moved[index])
    if excess > 0 and anchor is not None:
        moved[anchor] = request.messages[anchor]

    if len(conversation.openings) > 1 and spare() > 0:
        previous = conversation.openings[-2]
        if sum(map(_block_count, moved[previous:start])) >= LOOK_BACK:
            # Last turn's entry lies further back than the provider looks. A longer lifetime
            # may not follow a shorter one, so this takes that of the next marker.
            following = next(iter(_markers(moved[previous:])), asked[0])
            _mark_before(dialect, moved, previous, following)
    return body, moved
