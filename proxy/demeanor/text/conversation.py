"""Find the turns in a request, for chat messages and Responses items alike.

A turn opens with a run of user messages. The hidden block goes before the last such run. A user
message inside a tool loop opens nothing: it is an interjection in the turn that is under way.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from demeanor.text.prose import unwrap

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
    if role == "user" and "tool_result" in [part.get("type") for part in parts_of(message)]:
        return RESULT
    return _ROLES.get(role, ASSISTANT)


def parts_of(message: Message) -> list[dict[str, Any]]:
    content = message.get("content")
    return [part for part in content if isinstance(part, dict)] if isinstance(content, list) else []


def is_text(part: Mapping[str, Any]) -> bool:
    return part.get("type") in _TEXT_PARTS and isinstance(part.get("text"), str)


def text_of(message: Message) -> str:
    content = message.get("content")
    if isinstance(content, str):
        return content
    return "\n".join(part["text"] for part in parts_of(message) if is_text(part))


class Answered(NamedTuple):
    """A finished turn. A greeting that opens the conversation has nothing said before it."""

    said: str
    reply: str
    used_tools: bool = False


@dataclass(frozen=True, slots=True)
class Conversation:
    # Where each turn opens, and what the user said there, without any retrieval wrapper.
    openings: Sequence[int]
    said: Sequence[str]
    # The latest turns before the last, oldest first.
    answered: Sequence[Answered] = ()
    # The rest concerns the last turn.
    interjection: str = ""
    in_tool_loop: bool = False
    # Its last user message and the system messages after it, as sent.
    prompts: Sequence[str] = ()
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

    def said(indices: Sequence[int]) -> str:
        return "\n".join(unwrap(text_of(messages[index])) for index in indices).strip()

    def answered(asked: Sequence[int], following: Sequence[int]) -> Answered:
        between = range(following[0] - 1, asked[-1] if asked else -1, -1)
        replies = (text_of(messages[n]) for n in between if messages[n].get("role") == "assistant")
        used_tools = any(kinds[n] in (CALL, RESULT) for n in between)
        return Answered(said(asked), next(filter(str.strip, replies), ""), used_tools)

    end = turns[-1][-1]
    after = range(end + 1, len(messages))
    return Conversation(
        openings=[indices[0] for indices in turns],
        said=[said(indices) for indices in turns],
        answered=[answered(*two) for two in pairwise([[], *turns][-ANSWERED_TURNS - 1 :])],
        interjection=said([index for index in after if kinds[index] == USER]),
        in_tool_loop=any(kinds[index] in (CALL, RESULT) for index in after),
        prompts=[text_of(messages[i]) for i in (end, *after) if kinds[i] in (USER, SYSTEM)],
    )
