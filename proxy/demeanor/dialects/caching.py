"""Keep providers' prompt caches, and Claude's signed thinking, working around the hidden block.

Two requests in a row share the history and no more, so that is where a cache must be written.
Nothing here changes its arguments: a message that needs no change stays the same object.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from demeanor.text.conversation import (
    SYSTEM,
    USER,
    Conversation,
    Message,
    is_text,
    kind_of,
    parts_of,
)

MARKER = "cache_control"
MAX_MARKERS = 4
LOOK_BACK = 20
BREAKPOINT = "prompt_cache_breakpoint"

_THINKING_PARTS = ("thinking", "redacted_thinking")
_THINKING_FIELDS = ("thinking_blocks", "reasoning_details")
# Azure spells GPT-3.5 "gpt-35".
_GPT = re.compile(r"(?:^|[/:.])gpt-(?!35)(\d{1,2})(?:\.(\d{1,2}))?(?!\d)", re.IGNORECASE)


def _without(mapping: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in mapping.items() if key not in keys}


def without_thinking(message: Message) -> Message | None:
    """Claude signs thinking together with all that came before, last turn's block included."""
    if message.get("type") == "reasoning":
        return None
    changed = _without(message, *_THINKING_FIELDS)
    if isinstance(extra := message.get("provider_specific_fields"), dict):
        changed["provider_specific_fields"] = _without(extra, *_THINKING_FIELDS)
    if any(part.get("type") in _THINKING_PARTS for part in parts_of(message)):
        kept = [part for part in parts_of(message) if part.get("type") not in _THINKING_PARTS]
        changed["content"] = kept or ""
    return message if changed == message else changed


def _marked(message: Message, key: str, value: Any, text_type: str) -> Message | None:
    """The message with a marker on its last part that can bear one, if there is such a part."""
    content = message.get("content")
    if isinstance(content, str):
        kind = (
            "output_text" if text_type != "text" and message["role"] == "assistant" else text_type
        )
        content = [{"type": kind, "text": content}]
    if isinstance(content, list) and message.get("role"):
        for index in reversed(range(len(content))):
            part = content[index]
            blank = is_text(part) and not part["text"].strip()
            if not blank and part.get("type") not in (*_THINKING_PARTS, "refusal"):
                marked = [*content[:index], {**part, key: part.get(key) or value}]
                return {**message, "content": marked + content[index + 1 :]}
    return None


def _markers(holder: Any) -> list[Any]:
    """The markers on a message or tool, and on its parts, calls or function."""
    if isinstance(holder, list):
        return [marker for item in holder for marker in _markers(item)]
    if not isinstance(holder, Mapping):
        return []
    inner = [holder.get(key) for key in ("content", "tool_calls", "function")]
    return _markers(inner) + ([holder[MARKER]] if holder.get(MARKER) else [])


def _unmarked(message: Message) -> Message:
    if not _markers(message):
        return message
    bare = _without(message, MARKER)
    for key in ("content", "tool_calls"):
        if isinstance(items := bare.get(key), list):
            bare[key] = [_without(i, MARKER) if isinstance(i, dict) else i for i in items]
    return bare


def _mark_before(messages: list[Message], end: int, marker: Any, text_type: str) -> int | None:
    for index in reversed(range(end)):
        if _markers(messages[index]):
            return index
        if marked := _marked(messages[index], MARKER, marker, text_type):
            messages[index] = marked
            return index
    return None


def _blocks(message: Message) -> int:
    calls = message.get("tool_calls")
    return max(len(parts_of(message)), 1) + (len(calls) if isinstance(calls, list) else 0)


def move_markers(
    body: Mapping[str, Any], messages: Sequence[Message], conversation: Conversation, text_type: str
) -> tuple[Mapping[str, Any], list[Message]]:
    """Move Anthropic-style markers off the part that changes. Adds none where none was asked."""
    start = conversation.openings[-1]
    moved = list(messages)
    top = [body[MARKER]] if body.get(MARKER) else []
    asked = _markers(moved[start:]) + top
    if not asked:
        return body, moved

    # Within a tool loop the block stays the same, so the tail is worth caching as well.
    marked_tail = [n for n in range(start, len(moved)) if _markers(moved[n])]
    for index in marked_tail[:-1] if conversation.in_tool_loop and not top else marked_tail:
        moved[index] = _unmarked(moved[index])
    if top and not conversation.in_tool_loop:
        body = _without(body, MARKER)

    def spare() -> int:
        used = len(_markers(moved)) + len(_markers(body.get("tools"))) + bool(body.get(MARKER))
        return MAX_MARKERS - used

    anchor = _mark_before(moved, start, asked[0], text_type)
    # Over the limit, the oldest goes; the system prompt's goes last.
    for index in sorted(range(len(moved)), key=lambda n: kind_of(moved[n]) == SYSTEM):
        if spare() >= 0:
            break
        if index != anchor and index < start:
            moved[index] = _unmarked(moved[index])
    if spare() < 0 and anchor is not None:
        moved[anchor] = messages[anchor]

    if len(conversation.openings) > 1 and spare() > 0:
        previous = conversation.openings[-2]
        if sum(map(_blocks, moved[previous:start])) >= LOOK_BACK:
            # Last turn's entry lies further back than the provider looks. A longer lifetime
            # may not follow a shorter one, so this takes that of the next marker.
            _mark_before(
                moved, previous, next(iter(_markers(moved[previous:])), asked[0]), text_type
            )
    return body, moved


def takes_breakpoints(body: Mapping[str, Any]) -> bool:
    """OpenAI from GPT-5.6, unless the client has taken charge of caching."""
    version = _GPT.search(str(body.get("model")))
    options = body.get("prompt_cache_options")
    explicit = isinstance(options, dict) and options.get("mode") == "explicit"
    return bool(version and (int(version[1]), int(version[2] or 0)) >= (5, 6) and not explicit)


def add_breakpoints(messages: Sequence[Message], start: int, text_type: str) -> list[Message]:
    """The earlier one reads what last turn wrote, and the later one writes for the next."""
    marked = list(messages)
    for index in [n for n in range(start) if kind_of(messages[n]) == USER][-2:]:
        marked[index] = (
            _marked(messages[index], BREAKPOINT, {"mode": "explicit"}, text_type) or messages[index]
        )
    return marked
