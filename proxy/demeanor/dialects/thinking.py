"""Claude signs its thinking together with all that came before it, the hidden block included.

Last turn's block is gone from this request, so last turn's thinking would be refused.
"""

from demeanor.dialects.base import ChatRequest
from demeanor.text.conversation import Message, parts_of

THINKING_PARTS = ("thinking", "redacted_thinking")
_FIELDS = ("thinking_blocks", "reasoning_details")


def without(mapping: Message, *keys: str) -> dict[str, object]:
    return {key: value for key, value in mapping.items() if key not in keys}


def without_thinking(message: Message) -> Message | None:
    """The same object if it holds no thinking, and None if it holds nothing else."""
    if message.get("type") == "reasoning":
        return None
    changed = without(message, *_FIELDS)
    if isinstance(extra := message.get("provider_specific_fields"), dict):
        changed["provider_specific_fields"] = without(extra, *_FIELDS)
    if any(part.get("type") in THINKING_PARTS for part in parts_of(message)):
        kept = [part for part in parts_of(message) if part.get("type") not in THINKING_PARTS]
        if not (kept or message.get("tool_calls")):
            return None
        changed["content"] = kept or ""
    return message if changed == message else changed


def loop_has_thinking(request: ChatRequest) -> bool:
    """Whether the turn that is under way holds thinking."""
    loop = request.messages[request.conversation.openings[-1] :]
    return any(without_thinking(message) is not message for message in loop)
