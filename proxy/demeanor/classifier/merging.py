"""Merge the scores of a text's windows into one set for the whole text."""

import math
from collections.abc import Mapping, Sequence

from demeanor.affect.emotions import HOSTILE, LABELS, NEUTRAL, Emotions, strongest
from demeanor.affect.flags import FLAGS

COMPLAINT = (*HOSTILE, "disappointment")
# What the thanks, good wishes and requests around a complaint read as.
COURTESIES = (
    "admiration",
    "approval",
    "caring",
    "curiosity",
    "desire",
    "gratitude",
    "joy",
    "love",
    "optimism",
)
# Each window is one more chance of a false flag, so a logit loses this much for each doubling.
DOUBT_PER_DOUBLING = 0.4
# A sentence read alone lacks its context, so its logits lose this much. Chosen on dev.
DOUBT_OUT_OF_CONTEXT = 1.0


def sigmoid(logit: float) -> float:
    return 0.5 + 0.5 * math.tanh(logit / 2)


def merged_emotions(windows: Sequence[Mapping[str, float]]) -> Emotions:
    """An emotion anywhere counts, and a text is neutral only if all of it is.

    If a window is a complaint, the courtesies in the other windows do not count.
    """
    if len(windows) == 1:
        return {label: sigmoid(windows[0][label]) for label in LABELS}
    complaints = [logits for logits in windows if strongest(logits) in COMPLAINT]

    def merged(label: str) -> float:
        counted = complaints if complaints and label in COURTESIES else windows
        return (min if label == NEUTRAL else max)(logits[label] for logits in counted)

    return {label: sigmoid(merged(label)) for label in LABELS}


def merged_flags(
    windows: Sequence[Sequence[float]], sentences: Sequence[Sequence[float]]
) -> dict[str, float]:
    """From the flags' logits for each window, and for each sentence that was read alone."""
    doubt = DOUBT_PER_DOUBLING * math.log2(len(windows))
    passes = [[logit - doubt for logit in logits] for logits in windows]
    passes += [[logit - DOUBT_OUT_OF_CONTEXT for logit in logits] for logits in sentences]
    columns = zip(FLAGS, zip(*passes, strict=True), strict=True)
    return {flag: sigmoid(max(logits)) for flag, logits in columns}
