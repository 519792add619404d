"""One reply of one arm to one case, and its scores."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from demeanor.core.block import TOKENS_PER_MESSAGE
from demeanor.evaluation import measures
from demeanor.evaluation.arms import Subject
from demeanor.evaluation.cases import Case
from demeanor.evaluation.stage import Message, Reply
from demeanor.tokens import count_tokens

CONVERSATION = "conversation"


@dataclass(frozen=True)
class Trial:
    suite: str
    number: int
    arm: str
    persona: str
    kind: str
    # The end of the conversation as the app sent it.
    previous: str
    said: str
    # What the arm added to it.
    hidden: Sequence[str]
    reply: str
    calls: Sequence[str]
    scores: dict[str, float] = field(default_factory=dict)


def _tokens(messages: Sequence[Message]) -> int:
    return sum(count_tokens(message["content"]) + TOKENS_PER_MESSAGE for message in messages)


def _hidden(sent: Sequence[Message], given: Sequence[Message]) -> list[str]:
    own = given[0]["content"]
    return [m["content"].removeprefix(own).strip() for m in sent if m not in given]


def scored(
    suite: str,
    number: int,
    arm: str,
    subject: Subject,
    case: Case,
    sent: Sequence[Message],
    reply: Reply,
) -> Trial:
    text, hidden = reply["text"], _hidden(sent, case.messages)
    visible = [message["content"] for message in case.messages]
    said, previous = visible[-1], visible[-2] if len(visible) > 2 else ""
    own = measures.own_part(text, hidden, visible)
    scores: dict[str, float] = {
        "style": measures.in_style(own, subject.markers, said),
        "leaked": measures.leaks(text, hidden, visible),
        "echoed": bool(measures.echoed(text, hidden, visible)),
        "repeated": measures.repeats(text, previous),
        "words": len(measures.words(text)),
        "questions": text.count("?"),
        "added": _tokens(sent) - _tokens(case.messages),
    }
    if suite == "tone":
        scores["right"] = measures.tone_fits(text, case.kind)
    elif case.wanted:
        answer = " ".join(reply["calls"]) if suite == "tools" else text
        scores["right"] = measures.is_right(answer, case.wanted, case.unwanted)
    if suite == CONVERSATION and reply["prefilled"] is not None:
        scores["prefilled"] = reply["prefilled"]
    name = subject.character.name
    return Trial(
        suite, number, arm, name, case.kind, previous, said, hidden, text, reply["calls"], scores
    )
