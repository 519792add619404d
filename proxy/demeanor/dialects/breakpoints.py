"""OpenAI's cache breakpoints. From GPT-5.6, the history is cached only where one is set."""

import re
from collections.abc import Sequence

from demeanor.dialects.base import ChatRequest
from demeanor.dialects.caching import marked
from demeanor.dialects.thinking import without
from demeanor.text.conversation import USER, Message, kind_of, parts_of

BREAKPOINT = "prompt_cache_breakpoint"

# One digit before the point: "gpt-35", "gpt-41" and "gpt-45" are Azure's 3.5, 4.1 and 4.5.
_GPT = re.compile(r"(?:^|[/:.])gpt-(\d)(?:\.(\d{1,2}))?(?!\d)", re.IGNORECASE)


def model_takes_breakpoints(model: str) -> bool:
    version = _GPT.search(model)
    return bool(version and (int(version[1]), int(version[2] or 0)) >= (5, 6))


def place_breakpoints(
    request: ChatRequest, messages: Sequence[Message], add_unasked: bool
) -> list[Message]:
    """Set one on each of the history's last two user messages.

    The earlier one reads what last turn wrote, and the later one writes for the next turn. A
    client's own breakpoint behind the block could never be hit again, and so moves there too.
    """
    placed, conversation = list(messages), request.conversation
    start, options = conversation.openings[-1], request.body.get("prompt_cache_options")
    client_decides = isinstance(options, dict) and options.get("mode") == "explicit"
    value = {"mode": "explicit"} if add_unasked and not client_decides else None
    for index in range(start, len(placed)):
        parts = parts_of(placed[index])
        if own := next((part[BREAKPOINT] for part in parts if part.get(BREAKPOINT)), None):
            value = own
            # Within a tool loop the block stays the same, so the next step does hit it.
            if not conversation.in_tool_loop:
                placed[index] = {
                    **placed[index],
                    "content": [without(p, BREAKPOINT) for p in parts],
                }
    if value:
        for index in [n for n in range(start) if kind_of(placed[n]) == USER][-2:]:
            message = placed[index]
            placed[index] = marked(request.dialect, message, BREAKPOINT, value) or message
    return placed
