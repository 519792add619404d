"""The 28 GoEmotions labels, and helpers for their scores, which need not sum to 1."""

from collections.abc import Iterable, Mapping

# fmt: off
LABELS = (
    "admiration", "amusement", "anger", "annoyance", "approval", "caring", "confusion",
    "curiosity", "desire", "disappointment", "disapproval", "disgust", "embarrassment",
    "excitement", "fear", "gratitude", "grief", "joy", "love", "nervousness", "optimism",
    "pride", "realization", "relief", "remorse", "sadness", "surprise", "neutral",
)
# fmt: on
NEUTRAL = "neutral"
HOSTILE = ("anger", "annoyance", "disapproval", "disgust")
AFRAID = ("fear", "nervousness")
MOURNING = ("grief", "sadness")

# A score for each label. A label that is left out counts as 0.
Emotions = Mapping[str, float]


def strongest(emotions: Emotions) -> str:
    return max(emotions, key=emotions.__getitem__, default=NEUTRAL)


def total(emotions: Emotions, labels: Iterable[str]) -> float:
    return sum([emotions[label] for label in labels if label in emotions], 0.0)


def dense(emotions: Emotions) -> dict[str, float]:
    """Return a score for each of the 28 labels, in order, rounded for display."""
    return {label: round(emotions.get(label, 0.0), 4) for label in LABELS}


def sparse(emotions: Emotions) -> dict[str, float]:
    """Drop the scores that are next to 0, and round the rest for storage."""
    return {label: round(score * 1e4) / 1e4 for label, score in emotions.items() if score >= 0.001}


def clip(value: float) -> float:
    return 0.0 if value < 0 else 1.0 if value > 1 else value


def summary(emotions: Emotions, most: int = 4) -> str:
    top = sorted(emotions.items(), key=lambda item: item[1], reverse=True)[:most]
    return ", ".join(f"{label} {score:.2f}" for label, score in top if score >= 0.05) or "nothing"
