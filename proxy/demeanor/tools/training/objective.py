"""What the network is asked to learn from a batch of examples."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import torch
from tokenizers import Encoding
from torch import Tensor
from torch.nn import functional

from demeanor.affect.emotions import LABELS
from demeanor.classifier.entities import TAGS, Entity
from demeanor.tools.training.corpora import Example
from demeanor.tools.training.groups import CORE, EKMAN
from demeanor.tools.training.network import Heads

UNTAGGED = -100
TEACHER_SHARE = 0.5
COARSE_WEIGHT = 1.0
EKMAN_WEIGHT = 0.25
ENTITY_WEIGHT = 0.5
MEANING_WEIGHT = 2.0


@dataclass
class Lessons:
    """What the teachers made of each text."""

    emotions: dict[str, Tensor] = field(default_factory=dict)
    meanings: dict[str, Tensor] = field(default_factory=dict)


def columns(labels: Sequence[str]) -> list[int]:
    return [LABELS.index(label) for label in labels]


def _fine_target(example: Example, lessons: Lessons) -> tuple[Tensor, Tensor]:
    """The 28 targets, and how far each can be trusted."""
    taught = lessons.emotions.get(example.source) if example.source else None
    target, trust = torch.zeros(len(LABELS)), torch.ones(len(LABELS))
    if example.labels is not None:
        target[columns(example.labels)] = 1
        return (target if taught is None else target.lerp(taught, TEACHER_SHARE)), trust
    if taught is None:
        return target, trust * 0
    for name in example.coarse:
        trust[columns(CORE[name])] = 0.3  # the people's coarse label knows better
    return taught, trust * 0.5


def where_known(logits: Tensor, targets: Tensor) -> Tensor:
    """Cross-entropy, leaving out the negative targets, which stand for unknown."""
    return functional.binary_cross_entropy_with_logits(
        logits, targets.float().clamp(min=0), (targets >= 0).float(), reduction="sum"
    )


def _coarse_loss(
    logits: Tensor, examples: Sequence[Example], groups: Mapping[str, Sequence[str]]
) -> Tensor:
    """A coarse emotion is present if any of its fine labels is."""
    known = torch.tensor([[e.coarse.get(name, -1.0) for name in groups] for e in examples])
    merged = torch.stack([logits[:, columns(group)].logsumexp(1) for group in groups.values()], 1)
    return where_known(merged, known)


def _tags(text: str, spans: Sequence[Entity] | None, encoding: Encoding) -> list[str | None]:
    tags: list[str | None] = [None] * len(encoding)
    for index, (start, end) in enumerate(encoding.offsets):
        start = end - len(text[start:end].lstrip())
        if spans is not None and start < end:
            span = next((span for span in spans if span.start <= start < span.end), None)
            tags[index] = f"{'B' if start == span.start else 'I'}-{span.type}" if span else "O"
    return tags


def emotion_loss(logits: Tensor, examples: Sequence[Example], lessons: Lessons) -> Tensor:
    targets, trust = zip(*(_fine_target(example, lessons) for example in examples), strict=True)
    fine = functional.binary_cross_entropy_with_logits(
        logits, torch.stack(targets), torch.stack(trust), reduction="sum"
    )
    coarse = COARSE_WEIGHT * _coarse_loss(logits, examples, CORE)
    return fine + coarse + EKMAN_WEIGHT * _coarse_loss(logits, examples, EKMAN)


def loss(
    heads: Heads, examples: Sequence[Example], encodings: Sequence[Encoding], lessons: Lessons
) -> Tensor:
    total = emotion_loss(heads.emotions, examples, lessons)
    if heads.teacher_emotions is not None:
        total = 0.5 * total + emotion_loss(heads.teacher_emotions, examples, lessons)

    encoded = list(zip(examples, encodings, strict=True))
    topics = [
        [tag != "O" if tag else -1 for tag in _tags(example.text, example.topics, encoding)]
        for example, encoding in encoded
    ]
    total = total + where_known(heads.topics, torch.tensor(topics))
    total = total + where_known(heads.address, torch.tensor([e.address for e in examples]))
    tags = torch.tensor(
        [
            [TAGS.index(tag) if tag else UNTAGGED for tag in _tags(e.text, e.entities, encoding)]
            for e, encoding in encoded
        ]
    )
    total = total + ENTITY_WEIGHT * functional.cross_entropy(
        heads.entities.transpose(1, 2), tags, ignore_index=UNTAGGED, reduction="sum"
    )

    meanings = [lessons.meanings.get(example.source or example.text) for example in examples]
    if rows := [row for row, meaning in enumerate(meanings) if meaning is not None]:
        wanted = torch.stack([meaning for meaning in meanings if meaning is not None])
        distance = 1 - functional.cosine_similarity(heads.meaning[rows], wanted)
        total = total + MEANING_WEIGHT * distance.sum()
    return total / len(examples)
