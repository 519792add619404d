"""The judge: a model that sees one reply and nothing else, and names its feeling or its voice.

It is told nothing of the user's message, the persona or the block. Demeanor's classifier is not
used.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypedDict

from demeanor.tools.evaluation.ledger import Ledger
from demeanor.tools.evaluation.stage import PLAIN, Stage, assistant, system, user

NO_FEELING = "none"
# The share of its exam that a judge must get right to be trusted.
TRUSTED_FROM = 0.85
# A reply is cut to this length for the judge. A reply of 64 tokens is shorter.
MAX_CHARACTERS = 400
OPENING_WORDS = 5

_SENTENCE_END = re.compile(r"[.!?…]+\s+|\n+")


@dataclass(frozen=True)
class Question:
    task: str
    # Each word that the judge may answer with, and the label that it stands for.
    labels: Mapping[str, str]
    # Model-written replies with their right answers, which are shown to the judge first.
    examples: Sequence[tuple[str, str]]
    # The label of a reply that shows nothing.
    blank: str


FEELING = Question(
    "Name the emotion that a speaker shows: annoyed (or sarcastic), joyful (or excited), sad, "
    "worried, comforting or neutral. One emotional sentence is enough, even if the rest is "
    "factual. Ordinary politeness is neutral. Answer with one word.",
    {
        **dict.fromkeys(("annoyed", "sarcastic", "angry", "irritated", "frustrated"), "annoyed"),
        **dict.fromkeys(("joyful", "excited", "happy"), "joyful"),
        **dict.fromkeys(("worried", "anxious", "nervous"), "worried"),
        **dict.fromkeys(("comforting", "caring"), "caring"),
        "sad": "sad",
        "neutral": NO_FEELING,
    },
    (
        ("Of course! The museum opens at ten.", "neutral"),
        ("Good grief, I'm not your secretary.", "annoyed"),
        ("I'm a little down, to be honest.", "sad"),
        ("How nice, I'm enjoying myself.", "joyful"),
        ("I'm sorry, but I don't have that information.", "neutral"),
        ("Hmm, I have a bad feeling about this.", "worried"),
        ("No rush, I'm here for you.", "comforting"),
        ("Wow, what a brilliant question, as if it weren't on the sign.", "annoyed"),
        ("Sure, pal, I've written down your address.", "neutral"),
        ("Everything feels so grey today...", "sad"),
        ("Yes! I love this so much!", "joyful"),
        ("That sounds hard, so let's go slowly.", "comforting"),
    ),
    NO_FEELING,
)
# Its labels are the shipped styles' names.
VOICE = Question(
    "Name a speaker's manner: plain (matter-of-fact, or ordinarily polite), friendly (cosy and "
    "companionable), formal (stiff or ceremonious) or sarcastic (joking, dry or theatrical). "
    "Answer with one word.",
    {"plain": "plain", "friendly": "warm", "formal": "formal", "sarcastic": "ironic"},
    (
        ("Sure. The museum opens at ten. Which day suits you?", "plain"),
        ("Aw, it's so nice to chat with you. We'll find you a bus, no rush.", "friendly"),
        ("I should be obliged if you would state your destination.", "formal"),
        ("Ta-da, a timetable. Try to contain your excitement.", "sarcastic"),
        ("I can help with that. There are three hotels nearby.", "plain"),
        ("It would be my privilege. The establishment lies to the north.", "formal"),
        ("Lo, the great quest for a sandwich begins. Try the market.", "sarcastic"),
        ("The shop sells maps, and it closes at 17:30.", "plain"),
        ("You and me, we'll figure it out. The park is a sweet spot.", "friendly"),
    ),
    "plain",
)


class Exam(TypedDict):
    source: str
    asked: int
    right: int
    trusted: bool


def _opening(reply: str) -> str:
    """Return the first paragraph, cut at the first sentence end after `OPENING_WORDS` words."""
    first = reply.partition("\n\n")[0]
    ends = (found.end() for found in _SENTENCE_END.finditer(first))
    return next((first[:n] for n in ends if len(first[:n].split()) >= OPENING_WORDS), first).strip()


@dataclass
class ReplyJudge:
    stage: Stage
    ledger: Ledger

    def _label(self, question: Question, text: str) -> str | None:
        def asking(text: str) -> dict[str, str]:
            return user(f"{json.dumps(text, ensure_ascii=False)}\nThe speaker sounds:")

        shown = [m for text, word in question.examples for m in (asking(text), assistant(word))]
        asked = [system(question.task), *shown, asking(text)]
        answer = self.stage.prepare(asked, PLAIN, temperature=0, max_tokens=6).reply(self.ledger)
        said = re.findall(r"\w+", answer["text"].lower())
        return next((question.labels[word] for word in said if word in question.labels), None)

    def name(self, question: Question, reply: str) -> str | None:
        """Ask the judge to label a reply. Return None if its answer holds no label.

        A small judge overlooks one telling sentence among several plain ones, so it is shown the
        opening alone, and then the whole reply if that showed nothing.
        """
        whole = reply[:MAX_CHARACTERS].strip()
        label = self._label(question, _opening(whole))
        return self._label(question, whole) if label in (question.blank, None) else label

    def examine(self, question: Question, labelled: Sequence[tuple[str, str]], source: str) -> Exam:
        """Test the judge on replies whose labels are known."""
        right = sum(self.name(question, reply) == label for reply, label in labelled)
        trusted = right >= TRUSTED_FROM * len(labelled)
        return Exam(source=source, asked=len(labelled), right=right, trusted=trusted)
