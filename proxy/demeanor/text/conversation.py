"""Find the turns in a request, in any of the wire formats.

A turn opens with a run of user messages. The hidden block goes before the last such run. A user
message inside a tool loop opens nothing: it is an interjection in the turn that is under way.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

Message = Mapping[str, Any]

SYSTEM, USER, ASSISTANT, CALL, RESULT = "system", "user", "assistant", "call", "result"
_ROLES = {"system": SYSTEM, "developer": SYSTEM, "user": USER, "tool": RESULT, "function": RESULT}
_TEXT_PARTS = ("text", "input_text", "output_text")
ANSWERED_TURNS = 20


def kind_of(message: Message) -> str:
    role = message.get("role")
    if role is None:
        item = str(message.get("type"))
        if item.endswith(("_output", "_response")):
            return RESULT
        # The provider runs its own tools, so no result from the client follows those.
        return CALL if "call_id" in message or item.endswith("_request") else ASSISTANT
    if message.get("tool_calls") or message.get("function_call"):
        return CALL
    if isinstance(message.get("content"), list):  # Anthropic's calls and results are parts
        types = [part.get("type") for part in parts_of(message)]
        if "tool_use" in types:
            return CALL
        if role == "user" and "tool_result" in types:
            return RESULT
    return _ROLES.get(role, ASSISTANT)


def parts_of(message: Message) -> list[dict[str, Any]]:
    content = message.get("content")
    return [part for part in content if isinstance(part, dict)] if isinstance(content, list) else []


def is_text(part: Mapping[str, Any]) -> bool:
    return part.get("type") in _TEXT_PARTS and isinstance(part.get("text"), str)


def texts_of(message: Message) -> list[str]:
    """One text for each part."""
    content = message.get("content")
    if isinstance(content, str):
        return [content]
    return [part["text"] for part in parts_of(message) if is_text(part)]


def text_of(message: Message) -> str:
    return "\n".join(texts_of(message))


class Answered(NamedTuple):
    """A finished turn. A greeting that opens the conversation has no messages before it."""

    asked: Sequence[Message]
    reply: str
    used_tools: bool = False


@dataclass(frozen=True, slots=True)
class Conversation:
    # Where each turn opens, and the run of user messages there, as sent.
    openings: Sequence[int]
    turns: Sequence[Sequence[Message]]
    # The latest turns before the last, oldest first.
    answered: Sequence[Answered] = ()
    # The rest concerns the last turn: the user messages inside its tool loop, and the system
    # messages that follow its opening.
    interjections: Sequence[Message] = ()
    trailing_system: Sequence[Message] = ()
    in_tool_loop: bool = False
    offers_tools: bool = False

    @property
    def previous_reply(self) -> str:
        return self.answered[-1].reply if self.answered else ""


def read_conversation(messages: Sequence[Message]) -> Conversation:
    kinds = [kind_of(message) for message in messages]
    # System messages do not part a run: some providers lift them out and fuse the neighbours.
    runs: list[tuple[str, list[int]]] = []
    for index, kind in enumerate(kinds):
        if runs and kind == runs[-1][0]:
            runs[-1][1].append(index)
        elif kind != SYSTEM:
            runs.append((kind, [index]))

    around = ["", *(kind for kind, _ in runs), ""]
    turns = [
        indices
        for place, (kind, indices) in enumerate(runs)
        if kind == USER and around[place] not in (CALL, RESULT) and around[place + 2] != RESULT
    ]
    if not turns:
        return Conversation((), ())

    def at(indices: Iterable[int]) -> list[Message]:
        return [messages[index] for index in indices]

    def answered(asked: Sequence[int], following: Sequence[int]) -> Answered:
        between = range(following[0] - 1, asked[-1] if asked else -1, -1)
        replies = (text_of(messages[n]) for n in between if messages[n].get("role") == "assistant")
        used_tools = any(kinds[n] in (CALL, RESULT) for n in between)
        return Answered(at(asked), next(filter(str.strip, replies), ""), used_tools)

    end = turns[-1][-1]
    after = range(end + 1, len(messages))
    return Conversation(
        openings=[indices[0] for indices in turns],
        turns=[at(indices) for indices in turns],
        answered=[answered(*two) for two in pairwise([[], *turns][-ANSWERED_TURNS - 1 :])],
        interjections=at(index for index in after if messages[index].get("role") == "user"),
        trailing_system=at(index for index in after if kinds[index] == SYSTEM),
        in_tool_loop=any(kinds[index] in (CALL, RESULT) for index in after),
    )


def as_group_chat(conversation: Conversation, messages: Sequence[Message]) -> Conversation:
    """Treat each user message as its own turn, since in a room they come from different people."""
    if not conversation.openings:
        return conversation
    spoken = [n for n, message in enumerate(messages) if kind_of(message) == USER]
    # Unless the last message follows the persona's reply, it is not an answer to it.
    follows = spoken[-1] == conversation.openings[-1]
    return replace(
        conversation,
        openings=spoken,
        turns=[[messages[index]] for index in spoken],
        answered=[*conversation.answered, *([] if follows else [Answered((), "")])],
    )
