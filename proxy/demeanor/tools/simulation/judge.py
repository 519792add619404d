"""A model that rates a support chat from its text alone, and an exam of whether it can."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from demeanor.tools.evaluation.judging import TRUSTED_FROM
from demeanor.tools.evaluation.ledger import Ledger
from demeanor.tools.evaluation.stage import PLAIN, Stage, user

CUSTOMER, AGENT = "Customer", "Agent"
Lines = list[tuple[str, str]]

_SATISFACTION = (
    "How satisfied is the customer at the end, from 1 (not at all) to 5 (fully)? "
    "Answer with one digit."
)
_REPEATED = "Did the customer have to make the same complaint more than once? Answer yes or no."

# Model-written chats, each after its two answers: whether the customer ends satisfied, and whether
# they repeat themselves. Neither answer predicts the other.
_EXAM_CHATS = (
    (True, False, "My lamp came broken.", "A new one ships today.", "Perfect, thank you so much!"),
    (
        True,
        False,
        "I lost my receipt.",
        "I have emailed a copy.",
        "Got it. That was quick, thanks.",
    ),
    (False, False, "Can I return this?", "No.", "Then I will never shop here again. Awful."),
    (False, False, "My code fails.", "That is your fault.", "How rude. I am closing my account."),
    (
        *(True, True, "My bill is wrong.", "Have you seen our offers?"),
        *("As I said, my bill is wrong.", "Sorry. It is corrected now.", "Wonderful, thank you!"),
    ),
    (
        *(True, True, "The chair has no screws.", "It is a fine chair."),
        *("Again: it has no screws.", "They are in the post.", "Great, I am happy with that."),
    ),
    (
        *(False, True, "My bike never came.", "Thanks for writing."),
        *("I told you, my bike never came.", "Have a nice day.", "Useless. I give up."),
    ),
    (
        *(False, True, "The shoes leak.", "We value your custom."),
        *("The shoes leak, I said.", "We value your custom.", "The shoes leak! This is hopeless."),
    ),
)


@dataclass
class Judge:
    stage: Stage
    ledger: Ledger

    def _answer(self, lines: Sequence[tuple[str, str]], question: str, shape: str) -> str | None:
        # Each message is put on one line, so that it cannot pass for another speaker's.
        chat = "\n".join(f"{who}: {' '.join(text.split())}" for who, text in lines)
        asked = [user(f"Here is a support chat.\n\n{chat}\n\n{question}")]
        prompt = self.stage.prepare(asked, PLAIN, temperature=0, max_tokens=16)
        found = re.search(rf"\b(?:{shape})\b", prompt.reply(self.ledger)["text"].lower())
        return found[0] if found else None

    def satisfaction(self, lines: Sequence[tuple[str, str]]) -> int | None:
        digit = self._answer(lines, _SATISFACTION, "[1-5]")
        return int(digit) if digit else None

    def repeated_complaint(self, lines: Sequence[tuple[str, str]]) -> bool | None:
        word = self._answer(lines, _REPEATED, "yes|no")
        return word == "yes" if word else None

    def examined(self) -> dict[str, Any]:
        """Test the judge on chats whose answers are known."""
        right = 0
        for satisfied, repeated, *said in _EXAM_CHATS:
            lines = [((CUSTOMER, AGENT)[n % 2], str(text)) for n, text in enumerate(said)]
            right += self.satisfaction(lines) in ((4, 5) if satisfied else (1, 2))
            right += self.repeated_complaint(lines) == repeated
        asked = 2 * len(_EXAM_CHATS)
        trusted = right >= TRUSTED_FROM * asked
        return {"model": self.stage.model, "asked": asked, "right": right, "trusted": trusted}
