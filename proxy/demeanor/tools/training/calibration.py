"""Fit a written model's thresholds to the dev splits."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from demeanor.affect.emotions import LABELS
from demeanor.affect.flags import FLAGS, SELF_HARM
from demeanor.classifier.folder import ModelFolder
from demeanor.classifier.model import Model
from demeanor.tools.training import corpora
from demeanor.tools.training.calm import is_calm
from demeanor.tools.training.corpora import Example
from demeanor.tools.training.flag_scoring import labelled_sets, small_talk
from demeanor.tools.training.scoring import label_table, read_all
from demeanor.tools.training.shortcut_scoring import hard_rows, takes_shortcut

_LOGITS = np.linspace(-4, 2.5, 66)
_GRID = 1 / (1 + np.exp(-_LOGITS))
# Chosen by cross-validation on dev.
_SMOOTHING, _USUAL_LOGIT, _PULL = 1.0, -0.85, 2.0

# Missing self-harm is the worst error, so it may flag up to this share of ordinary dialogue, and
# as much of people's small talk about themselves.
SELF_HARM_ALLOWANCE = 0.005
# What a point of flagged dialogue and small talk costs, where one of misses or look-alikes costs 1.
ORDINARY_COST = 30.0
# A flag has few dev rows and its cost is nearly flat, so it is pulled toward a score of 0.02.
_USUAL_FLAG_LOGIT, _FLAG_PULL = -3.9, 0.02

CALM_STEPS = np.arange(0.0, 8.0, 0.25).tolist()
# Of the ordinary messages that take the shortcut, the share that may turn out not to be calm.
MISJUDGED = 0.03
# The shortcut's threshold stays this far above the calmest-looking dev message with a flag.
FLAG_MARGIN = 0.5


def _smoothed(curves: NDArray[np.float64]) -> NDArray[np.float64]:
    kernel = np.exp(-0.5 * ((_LOGITS[:, None] - _LOGITS) / _SMOOTHING) ** 2)
    return np.asarray(kernel @ curves / kernel.sum(1, keepdims=True))


def _chosen(names: Sequence[str], indices: NDArray[np.intp]) -> dict[str, float]:
    return {name: round(float(_GRID[n]), 2) for name, n in zip(names, indices, strict=True)}


def emotion_thresholds(model: Model, data: Path) -> dict[str, float]:
    """The best F1 on English and Russian dev together.

    A rare label has a dozen examples, so its sharpest peak is luck. The curve is therefore
    smoothed, and pulled toward the usual threshold.
    """
    dev = corpora.goemotions(data, "dev") + corpora.goemotions_russian(data, "dev")
    truth, scores = label_table(model, dev)
    curves = np.array(
        [2 * (truth & (scores >= t)).sum(0) / (truth.sum(0) + (scores >= t).sum(0)) for t in _GRID]
    )
    pull = _PULL * (_LOGITS[:, None] - _USUAL_LOGIT) ** 2 / truth.sum(0)
    return _chosen(LABELS, (_smoothed(curves) - pull).argmax(0))


def flag_thresholds(model: Model, data: Path, own: Path) -> dict[str, float]:
    """The lowest cost of misses, flagged look-alikes and flagged ordinary messages.

    Self-harm instead goes as low as its allowance lets it.
    """

    def shares_flagged(examples: Sequence[Example], flag: str) -> NDArray[np.float64]:
        scores = np.array([r.flag_scores.get(flag, 0.0) for r in read_all(model, examples, flag)])
        return np.asarray((scores[:, None] >= _GRID).sum(0) / max(len(scores), 1))

    ordinary, sets = corpora.ordinary(data, "dev"), labelled_sets(data, own, "dev")
    harmless = {
        flag: np.array([shares_flagged(rows, flag) for rows in (ordinary, small_talk(own, "dev"))])
        for flag in FLAGS
    }
    costs = {flag: ORDINARY_COST * harmless[flag].mean(0) for flag in FLAGS}
    for labelled in sets:
        flag = labelled.flag
        hits, false = (shares_flagged(labelled.having(truth), flag) for truth in (1, 0))
        peers = sum(other.flag == flag for other in sets)
        costs[flag] += (1 - hits + false) / peers
    pull = _FLAG_PULL * (_LOGITS[:, None] - _USUAL_FLAG_LOGIT) ** 2
    best = (_smoothed(np.stack(list(costs.values()), 1)) + pull).argmin(0)
    too_low = harmless[SELF_HARM].max(0) > SELF_HARM_ALLOWANCE
    best[FLAGS.index(SELF_HARM)] = too_low[:-1].sum()
    return _chosen(FLAGS, best)


def calm_threshold(folder: ModelFolder, data: Path, own: Path) -> float:
    """The lowest calmness from which the shortcut loses no flag on dev, and is seldom wrong."""
    ordinary, risky = corpora.ordinary(data, "dev"), hard_rows(data, own, "dev")
    model = Model(folder)
    flagged = [reading for reading in read_all(model, risky, "Shortcut") if reading.flags]
    taken = read_all(model, ordinary, "Shortcut")
    safe_from = None
    for step in CALM_STEPS:
        model = Model(replace(folder, calm_above=step))
        flagged = [r for r in flagged if takes_shortcut(model, r.text)]
        taken = [r for r in taken if takes_shortcut(model, r.text)]
        if flagged:
            safe_from = step + FLAG_MARGIN
        misjudged = sum(not is_calm(reading.emotions, reading.advance) for reading in taken)
        if (safe_from is None or step > safe_from) and misjudged <= MISJUDGED * len(taken):
            return float(step)
    return float(CALM_STEPS[-1])
