"""Fit the matrix of `engine/asking.py`, on messages that are paired with the fact that they need.

python -m demeanor.tools.training.asking models/data/recall/*.tsv
"""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from demeanor.classifier.folder import find_model
from demeanor.classifier.model import Model
from demeanor.config import BUNDLED
from demeanor.engine.asking import MATRIX_FILE
from demeanor.tools.training.corpora import read_table

STEPS, RATE = 120, 3e-3
# What cosines are multiplied by, to serve as logits.
SHARPNESS = 20
# The penalty on the square of the change. Chosen on held-out pairs and the dev person.
RELUCTANCE = 0.1


def fitted(messages: Tensor, facts: Tensor) -> Tensor:
    """The least change that makes each message pick its own fact out of them all."""
    identity = torch.eye(messages.shape[1])
    change = torch.zeros_like(identity, requires_grad=True)
    optimiser = torch.optim.Adam([change], RATE)
    for _ in range(STEPS):
        cosines = functional.normalize(messages @ (identity + change)) @ facts.T
        loss = functional.cross_entropy(SHARPNESS * cosines, torch.arange(len(facts)))
        torch.autograd.backward(loss + RELUCTANCE * change.square().sum())
        optimiser.step()
        optimiser.zero_grad()
    return identity + change.detach()


def main(files: Sequence[Path]) -> None:
    model, pairs = Model(find_model(BUNDLED)), [row for file in files for row in read_table(file)]

    def embedded(texts: Iterable[str]) -> Tensor:
        return torch.tensor(np.array([model.read(text).embedding for text in texts]))

    matrix = fitted(embedded(p["message"] for p in pairs), embedded(p["fact"] for p in pairs))
    np.save(MATRIX_FILE, matrix.numpy().astype(np.float16))


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    main([Path(name) for name in sys.argv[1:]])
