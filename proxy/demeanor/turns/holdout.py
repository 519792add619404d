"""A live A/B test: which conversations get no hidden block, and how the two groups compare."""

import math
from hashlib import sha256
from typing import NamedTuple

HOLDOUT, TREATED = "holdout", "treated"

# For 95% intervals.
Z = 1.96


class Interval(NamedTuple):
    estimate: float
    low: float
    high: float


def group_of(share: float, persona: str, unit: str) -> str:
    """Draw the group of a session or user. Raising the share only moves some into the hold-out.

    The hash has no key, so replicas, restarts and the app's own analytics all agree on it.
    """
    digest = sha256(f"{persona}\n{unit}".encode()).digest()
    return HOLDOUT if int.from_bytes(digest[:4]) < share * 2**32 else TREATED


def interval(count: float, of: int) -> Interval:
    """Wilson's interval for a share. Unlike the plain one, it has a width at none and at all."""
    share = min(count / of, 1)
    middle = (share + Z**2 / (2 * of)) / (1 + Z**2 / of)
    half = Z * math.sqrt(share * (1 - share) / of + Z**2 / (4 * of**2)) / (1 + Z**2 / of)
    return Interval(share, max(middle - half, 0), min(middle + half, 1))


def difference(first: Interval, second: Interval) -> Interval:
    """Newcombe's interval for one share less another, from independent groups."""
    estimate = first.estimate - second.estimate
    below = math.hypot(first.estimate - first.low, second.high - second.estimate)
    above = math.hypot(first.high - first.estimate, second.estimate - second.low)
    return Interval(estimate, estimate - below, estimate + above)
