"""The encoder with its heads, in torch."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from transformers import BertModel

from demeanor.affect.emotions import LABELS
from demeanor.classifier.entities import TAGS

BASE_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
STUDENT_LAYERS = 7


class Heads(NamedTuple):
    emotions: Tensor
    entities: Tensor
    meaning: Tensor
    topics: Tensor
    address: Tensor
    # What the layers above the student's make of the text; only a teacher has them.
    teacher_emotions: Tensor | None


def mean_pool(states: Tensor, mask: Tensor) -> Tensor:
    weights = mask.unsqueeze(-1).float()
    return (states.float() * weights).sum(1) / weights.sum(1)


class Network(nn.Module):
    """A teacher whose lower layers are the student, so that both learn from one pass."""

    def __init__(self, pieces: list[int]) -> None:
        super().__init__()
        self.encoder = BertModel.from_pretrained(
            BASE_MODEL,
            add_pooling_layer=False,
            attn_implementation="eager",
            attention_probs_dropout_prob=0.0,
        )
        # Frozen, so that words never met in training stay aligned with their translations.
        words = self.encoder.embeddings.word_embeddings.weight.detach()[pieces]
        self.encoder.embeddings.word_embeddings = nn.Embedding(
            len(words), words.shape[1], _weight=words, _freeze=True
        )
        width = self.encoder.config.hidden_size
        self.emotions = nn.Linear(width, len(LABELS))
        self.teacher_emotions = nn.Linear(width, len(LABELS))
        self.entities = nn.Linear(width, len(TAGS))
        self.meaning = nn.Linear(width, width)
        self.topics = nn.Linear(width, 1)
        self.address = nn.Linear(width, 2)
        for head in (self.emotions, self.teacher_emotions):
            nn.init.constant_(head.bias, -3.0)

    def drop_teacher(self) -> None:
        del self.encoder.encoder.layer[STUDENT_LAYERS:]

    def states(self, ids: Tensor, mask: Tensor) -> tuple[Tensor, ...]:
        fast = torch.cpu._is_avx512_bf16_supported()  # elsewhere bfloat16 is emulated, and slow
        with torch.autocast("cpu", torch.bfloat16, enabled=fast):
            return tuple(self.encoder(ids, mask, output_hidden_states=True).hidden_states)

    def forward(self, ids: Tensor, mask: Tensor) -> Heads:
        states = self.states(ids, mask)
        student = states[STUDENT_LAYERS].float()
        pooled = mean_pool(student, mask)
        is_teacher = len(states) > STUDENT_LAYERS + 1
        return Heads(
            self.emotions(pooled),
            self.entities(student),
            self.meaning(pooled),
            self.topics(student).squeeze(-1),
            self.address(pooled),
            self.teacher_emotions(mean_pool(states[-1], mask)) if is_teacher else None,
        )
