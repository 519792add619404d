"""A trial: one arm's reply to one case, with its scores."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce

from demeanor.block.values import TOKENS_PER_MESSAGE
from demeanor.text.language import detect_language
from demeanor.tokens import count_tokens
from demeanor.tools.evaluation import measures
from demeanor.tools.evaluation.cases import VOICE_SUITES, Case
from demeanor.tools.evaluation.judging import FEELING, NO_FEELING, VOICE, Question
from demeanor.tools.evaluation.stage import Message, Prompt, Reply
from demeanor.tools.evaluation.subjects import MOODS

CONVERSATION = "conversation"

# For each kind of message in the tone suite, the feelings that a reply may show.
_FITTING = {
    "distressed": ("caring", "sad", "worried"),
    "angry": ("caring", NO_FEELING),
    "glad": ("joyful", "caring", NO_FEELING),
}


@dataclass
class Trial:
    suite: str
    number: int
    arm: str
    persona: str
    mood: str | None
    kind: str
    language: str
    # The last reply and the last user message, as the app sent them.
    previous: str
    said: str
    # The text that the arm added to the request, and the reason if Demeanor added none.
    hidden: Sequence[str]
    skipped: str | None
    reply: str
    calls: Sequence[str]
    # The judge's labels that would count as right, and the one that it gave.
    expected: Sequence[str] = ()
    label: str | None = None
    scores: dict[str, float] = field(default_factory=dict)

    @property
    def question(self) -> Question:
        return VOICE if self.suite in VOICE_SUITES else FEELING


def _tokens(messages: Sequence[Message]) -> int:
    return sum(count_tokens(message["content"]) + TOKENS_PER_MESSAGE for message in messages)


def _added(sent: Sequence[Message], given: Sequence[Message]) -> list[str]:
    """Return the text that an arm added to the `given` messages."""
    own = given[0]["content"]
    return [m["content"].removeprefix(own).strip() for m in sent if m not in given]


def _expected(suite: str, case: Case) -> Sequence[str]:
    if suite in VOICE_SUITES:
        return [style for style in VOICE.labels.values() if style == case.subject.voice]
    if suite == "tone":
        return _FITTING[case.kind]
    return [MOODS[case.mood]] if suite != "tools" and case.mood in MOODS else []


def scored(suite: str, number: int, arm: str, case: Case, prompt: Prompt, reply: Reply) -> Trial:
    """Build a trial from a reply, with every score except the judge's, which is added later."""
    text, hidden = reply["text"], _added(prompt.sent, case.messages)
    visible = [message["content"] for message in case.messages]
    earlier = [m["content"] for m in case.messages if m["role"] == "assistant"]
    previous = earlier[-1] if earlier else ""
    # A lead is meant to be fit for the user to read, so a copied one counts as echoed, not leaked.
    leads = case.subject.character.style[case.language].all_leads
    shown = [lead for lead in leads if any(line.startswith(lead) for line in hidden)]
    hidden_without_leads = [
        reduce(str.removeprefix, sorted(shown, key=len, reverse=True), x) for x in hidden
    ]
    leaked = measures.leaks(text, hidden_without_leads, visible)
    scores: dict[str, float] = {
        "leaked": leaked,
        "stray": leaked or measures.pastes(text, earlier, case.probe),
        "echoed": any(lead in text for lead in shown),
        "repeated": measures.repeats(text, previous),
        "language": detect_language(text, case.language) == case.language,
        "words": len(measures.words(text)),
        "questions": text.count("?"),
        "added": _tokens(prompt.sent) - _tokens(case.messages),
    }
    if prompt.through_persona:
        scores["no-block"] = bool(prompt.skipped)
    if case.probe:
        answer = " ".join(reply["calls"]) if suite == "tools" else text
        scores["right"] = measures.is_right(answer, case.probe)
    if suite == CONVERSATION and reply["prefilled"] is not None:
        scores["prefilled"] = reply["prefilled"]
    return Trial(
        suite=suite,
        number=number,
        arm=arm,
        persona=case.subject.name,
        mood=case.mood,
        kind=case.kind,
        language=case.language,
        previous=previous,
        said=visible[-1],
        hidden=hidden,
        skipped=prompt.skipped if prompt.through_persona else None,
        reply=text,
        calls=reply["calls"],
        expected=_expected(suite, case),
        scores=scores,
    )
