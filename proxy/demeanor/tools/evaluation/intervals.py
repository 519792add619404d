"""Figures with 95% confidence intervals."""

import math
from collections.abc import Sequence
from typing import TypedDict

import numpy as np

from demeanor.turns.holdout import Z, interval

RESAMPLES = 2000


class Figure(TypedDict):
    value: float
    low: float
    high: float
    n: int


def _figure(value: float, low: float, high: float, n: int) -> Figure:
    return Figure(value=round(value, 4), low=round(low, 4), high=round(high, 4), n=n)


def share(outcomes: Sequence[float]) -> Figure:
    return _figure(*interval(sum(outcomes), len(outcomes)), len(outcomes))


def mean(values: Sequence[float]) -> Figure:
    """Estimate a mean with a percentile bootstrap, from a fixed seed."""
    rng = np.random.default_rng(0)
    means = [rng.choice(values, len(values)).mean() for _ in range(RESAMPLES)]
    low, high = np.quantile(means, (0.025, 0.975)).tolist()
    return _figure(sum(values) / len(values), low, high, len(values))


def difference(pairs: Sequence[tuple[float, float]]) -> Figure:
    """Estimate the difference between two shares that were measured on the same cases.

    It uses Wald's interval, with a half added to each cell.
    """
    gained, lost = sum(a > b for a, b in pairs), sum(a < b for a, b in pairs)
    n = len(pairs) + 2
    middle = (gained - lost) / n
    half = Z * math.sqrt(gained + lost + 1 - (gained - lost) ** 2 / n) / n
    value = (gained - lost) / len(pairs)
    return _figure(value, max(middle - half, -1), min(middle + half, 1), len(pairs))


def shown(figure: Figure, as_share: bool) -> str:
    shape = "{:.0%}" if as_share else "{:,.0f}" if figure["high"] >= 10 else "{:.1f}"
    value, low, high = map(shape.format, (figure["value"], figure["low"], figure["high"]))
    return value if low == high else f"{value} ({low.rstrip('%')}–{high.rstrip('%')})"
