"""The feeling that a reply shows, for an avatar's face."""

from typing import NamedTuple

from demeanor.affect.emotions import AFRAID, HOSTILE, MOURNING, NEUTRAL, Emotions, strongest

# Most of a reply is matter of fact, so a feeling this strong counts even if neutral is stronger.
SHOWS_FROM = 0.3

# Feelings that are easily taken for each other. Comfort reads as sorrow or as an apology.
_ALIKE = (
    HOSTILE,
    AFRAID,
    (*MOURNING, "disappointment", "remorse"),
    (*MOURNING, "caring", "remorse"),
    ("remorse", "embarrassment"),
    ("joy", "amusement", "excitement", "gratitude", "optimism", "relief"),
    ("joy", "admiration", "approval", "pride"),
    ("love", "caring", "desire", "admiration"),
    ("surprise", "realization", "confusion", "curiosity"),
)
# A plain yes, no or question scores high on these.
_MATTER_OF_FACT = (NEUTRAL, "approval", "disapproval", "curiosity", "realization")


class Expression(NamedTuple):
    emotion: str
    # The classifier's score for it, from 0 to 1.
    strength: float

    def as_fields(self) -> dict[str, object]:
        return {"expression": self.emotion, "expression_strength": self.strength}

    def shows(self, field: str) -> bool:
        if field == NEUTRAL:
            return self.emotion in _MATTER_OF_FACT
        return any(field in group and self.emotion in group for group in _ALIKE)


def expression_of(emotions: Emotions) -> Expression | None:
    """None for a reply that could not be read."""
    felt = {e: score for e, score in emotions.items() if e != NEUTRAL and score >= SHOWS_FROM}
    emotion = strongest(felt or emotions)
    return Expression(emotion, round(emotions[emotion], 3)) if emotions else None
