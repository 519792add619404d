"""The care stage: teach a trained model the flags, long complaints and apologies.

A frozen copy of the starting model reads every batch as well. Where a row has no label, the new
model learns to agree with that copy, which keeps names, topics and stored embeddings as they were.
"""

import copy
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from demeanor.affect.emotions import LABELS, NEUTRAL
from demeanor.affect.flags import FLAGS
from demeanor.classifier.merging import COMPLAINT
from demeanor.classifier.pieces import Pieces
from demeanor.classifier.windows import windows_of
from demeanor.tools.training.corpora import Example
from demeanor.tools.training.fit import HEAD_RATE, optimise
from demeanor.tools.training.network import Heads, Network
from demeanor.tools.training.objective import Lessons, columns, emotion_loss, where_known

RATE = 1.5e-4
FROZEN_LAYERS = 2
BATCH_TOKENS = 1800
USUAL_BATCH_ROWS = 80
MOST_WINDOWS = 4

FLAG_WEIGHT = 5.0
COMPLAINT_WEIGHT = 1.5
MEANING_WEIGHT = 12.0
TOKEN_WEIGHT = 0.5
# For a flag that is only presumed absent: how fast the penalty fades as the model grows sure of it.
PRESUMED_FADE = 0.6

_COMPLAINT = columns(COMPLAINT)
_OTHERS = [column for column in range(len(LABELS)) if column not in _COMPLAINT]


@dataclass(frozen=True, slots=True)
class Row:
    """An example with its token ids, in the windows that the proxy would read."""

    example: Example
    windows: list[list[int]]

    @classmethod
    def of(cls, example: Example, pieces: Pieces) -> "Row":
        ids, spans = pieces.of(example.text)
        windows = windows_of(example.text, spans)[:MOST_WINDOWS]
        opening, closing = pieces.opening, pieces.closing
        return cls(example, [[*opening, *ids[w.start : w.stop], *closing] for w in windows])

    @property
    def size(self) -> int:
        return sum(map(len, self.windows))


def padded(windows: Sequence[Sequence[int]]) -> tuple[Tensor, Tensor]:
    """The token ids as one table, and the mask that tells them from padding."""
    rows = [torch.tensor(window) for window in windows]
    ids = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=-1)
    return ids.clamp(min=0), ids >= 0


def batches_of(epochs: Iterable[list[Example]], pieces: Pieces) -> list[list[Row]]:
    """Each batch has about as many tokens, from rows of about one length."""
    rng = random.Random(0)
    batches: list[list[Row]] = []
    for examples in epochs:
        rows = [Row.of(example, pieces) for example in rng.sample(examples, len(examples))]
        groups: list[list[Row]] = [[]]
        for row in sorted(rows, key=lambda row: row.size):
            if len(groups[-1]) * row.size >= BATCH_TOKENS:
                groups.append([])
            groups[-1].append(row)
        batches += rng.sample(groups, len(groups))
    return batches


def _highest(scores: Tensor, rows: Sequence[Row]) -> Tensor:
    """From a score for each window to one for each row."""
    if len(scores) == len(rows):
        return scores
    parts = torch.split(scores, [len(row.windows) for row in rows])
    return torch.stack([part.amax(0) for part in parts])


def _emotions(heads: Heads, rows: Sequence[Row]) -> Tensor:
    sign = torch.tensor([-1.0 if label == NEUTRAL else 1.0 for label in LABELS])
    return _highest(heads.emotions * sign, rows) * sign  # neutral takes its lowest


def flag_loss(logits: Tensor, examples: Sequence[Example]) -> Tensor:
    """A few of the rows with no flag labels do deserve a flag, so those are penalised gently."""
    known = torch.tensor([[e.flags.get(flag, -1.0) for flag in FLAGS] for e in examples])
    presumed = torch.tensor([[flag not in e.flags for flag in FLAGS] for e in examples])
    gentle = (1 - (PRESUMED_FADE * functional.logsigmoid(-logits)).exp()) / PRESUMED_FADE
    return where_known(logits, known) + gentle[presumed].sum()


def _complaint_loss(logits: Tensor, examples: Sequence[Example]) -> Tensor:
    """A complaint is caught when its strongest label is one, so train that very contest."""
    lead = logits[:, _COMPLAINT].logsumexp(1) - logits[:, _OTHERS].logsumexp(1)
    known = [-1 if e.complaint is None else int(e.complaint) for e in examples]
    return where_known(lead, torch.tensor(known))


def _drift(new: Heads, old: Heads, mask: Tensor) -> Tensor:
    """How far the embedding, names and topics are from the starting model's."""
    meaning = (1 - functional.cosine_similarity(new.meaning, old.meaning)).sum()
    tags = functional.cross_entropy(
        new.entities[mask], old.entities[mask].softmax(1), reduction="sum"
    )
    topics = where_known(new.topics[mask], old.topics[mask].sigmoid())
    return MEANING_WEIGHT * meaning + TOKEN_WEIGHT * (tags + topics)


def _loss(network: Network, start: Network, rows: Sequence[Row]) -> Tensor:
    examples = [row.example for row in rows]
    ids, mask = padded([window for row in rows for window in row.windows])
    upper = slice(FROZEN_LAYERS, None)
    with torch.no_grad():
        shared = start.states(ids, mask, FROZEN_LAYERS)
        old = start.heads(start.through(shared, mask, upper), mask)
    new = network.heads(network.through(shared, mask, upper), mask)

    taught = zip(examples, _emotions(old, rows).sigmoid(), strict=True)
    lessons = Lessons({example.source: scores for example, scores in taught if example.source})
    address = torch.tensor([example.address for example in examples]).float()
    address = address.where(address >= 0, _highest(old.address, rows).sigmoid())
    emotions = _emotions(new, rows)
    total = (
        emotion_loss(emotions, examples, lessons)
        + COMPLAINT_WEIGHT * _complaint_loss(emotions, examples)
        + FLAG_WEIGHT * flag_loss(_highest(new.flags, rows), examples)
        + where_known(_highest(new.address, rows), address)
        + _drift(new, old, mask)
    )
    return total / USUAL_BATCH_ROWS


def teach(network: Network, batches: Sequence[list[Row]], checkpoint: Path) -> None:
    start = copy.deepcopy(network)
    network.encoder.embeddings.requires_grad_(False)
    network.encoder.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)

    def rate_of(name: str) -> float:
        return HEAD_RATE if name.startswith("flags.") else RATE

    optimise(network, batches, lambda rows: _loss(network, start, rows), rate_of, checkpoint)
