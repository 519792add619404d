"""Sum up how a user feels, for headers, alerts and trends."""

from collections.abc import Collection

from demeanor.affect.emotions import AFRAID, HOSTILE, MOURNING, Emotions, strongest, total
from demeanor.affect.flags import SELF_HARM

# A message with no scores at all was in a language that the classifier cannot read.
UPSET, CALM, UNREAD = "upset", "calm", "unread"

UPSET_FROM = 0.5
_UPSETTING = (*HOSTILE, *AFRAID, *MOURNING, "disappointment")
_LISTED, _LISTED_FROM = 5, 0.05


def temper(emotions: Emotions, flags: Collection[str]) -> str:
    """UPSET, CALM or UNREAD."""
    if SELF_HARM in flags or total(emotions, _UPSETTING) >= UPSET_FROM:
        return UPSET
    return CALM if emotions else UNREAD


def main_emotion(emotions: Emotions) -> str:
    return strongest(emotions) if emotions else UNREAD


def top_scores(emotions: Emotions) -> dict[str, float]:
    """The strongest first. That one is given however weak it is."""
    ranked = sorted(emotions, key=emotions.__getitem__, reverse=True)[:_LISTED]
    listed = ranked[:1] + [label for label in ranked[1:] if emotions[label] >= _LISTED_FROM]
    return {label: round(emotions[label], 3) for label in listed}
