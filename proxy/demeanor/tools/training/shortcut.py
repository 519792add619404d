"""Train the shortcut: a small head on the lowest layers that tells when a text is calm.

It learns from the finished model, whose own weights do not change.
"""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from rich.progress import track
from torch import Tensor
from torch.nn import functional

from demeanor.affect.emotions import LABELS
from demeanor.tools.training.calm import is_calm
from demeanor.tools.training.care import Row, padded
from demeanor.tools.training.fit import optimise
from demeanor.tools.training.graph import GUESSED, SHORTCUT_LAYERS, Weights
from demeanor.tools.training.network import Network, Spotter

EPOCHS = 8
RATE = 3e-3
# A flag's score from which a text counts as one that the shortcut must never take.
SUSPECT = 0.01
# How much worse it is to call such a text calm than to misjudge another.
SERIOUS_WEIGHT = 8.0
CALM_WEIGHT = 3.0


class Lesson(NamedTuple):
    """A batch as the lowest layers leave it, and what the whole model made of it."""

    states: Tensor
    mask: Tensor
    calm: Tensor
    serious: Tensor
    scores: Tensor


def lesson_of(network: Network, rows: Sequence[Row]) -> Lesson:
    ids, mask = padded([row.windows[0] for row in rows])
    with torch.no_grad():
        low = network.states(ids, mask, SHORTCUT_LAYERS)
        heads = network.heads(network.through(low, mask, slice(SHORTCUT_LAYERS, None)), mask)
    emotions, address = heads.emotions.sigmoid(), heads.address.sigmoid()
    labelled = torch.tensor([max(row.example.flags.values(), default=0) > 0 for row in rows])
    serious = labelled | (heads.flags.sigmoid().amax(1) > SUSPECT)
    calm = torch.tensor(
        [
            is_calm(dict(zip(LABELS, scores, strict=True)), advance) and not row.example.complaint
            for row, scores, (_, advance) in zip(
                rows, emotions.tolist(), address.tolist(), strict=True
            )
        ]
    )
    return Lesson(low.bfloat16(), mask, calm & ~serious, serious, torch.cat([emotions, address], 1))


def lessons_of(network: Network, batches: Sequence[list[Row]]) -> list[Lesson]:
    """Only texts of one window are ever offered to the shortcut."""
    short = ([row for row in rows if len(row.windows) == 1] for rows in track(batches, "Labelling"))
    return [lesson_of(network, rows) for rows in short if rows]


def trained(lessons: Sequence[Lesson], checkpoint: Path) -> Weights:
    torch.manual_seed(0)
    head = Spotter(lessons[0].states.shape[-1], 1 + sum(GUESSED.values()))

    def loss_of(lesson: Lesson) -> Tensor:
        logits = head(functional.dropout(lesson.states.float(), 0.1), lesson.mask)
        weight = CALM_WEIGHT * torch.where(lesson.serious, SERIOUS_WEIGHT, 1.0)
        entropy = functional.binary_cross_entropy_with_logits
        guesses = entropy(logits[:, 1:], lesson.scores, reduction="none").sum(1).mean()
        return entropy(logits[:, 0], lesson.calm.float(), weight) + guesses

    rng = random.Random(0)
    steps = [lesson for _ in range(EPOCHS) for lesson in rng.sample(lessons, len(lessons))]
    optimise(head, steps, loss_of, lambda _: RATE, checkpoint)
    return {f"shortcut.{name}": tensor.numpy() for name, tensor in head.state_dict().items()}
