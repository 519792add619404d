"""The encoder with its heads, in torch."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from transformers import BertConfig, BertModel

from demeanor.affect.emotions import LABELS
from demeanor.affect.flags import FLAGS
from demeanor.classifier.entities import TAGS
from demeanor.tools.training.graph import HEADS, POSITIONS, WORDS, Weights

BASE_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
STUDENT_LAYERS = 7
SPOTTER_WIDTH = 192


class Heads(NamedTuple):
    emotions: Tensor
    entities: Tensor
    meaning: Tensor
    topics: Tensor
    address: Tensor
    flags: Tensor
    # What the layers above the student's make of the text; only a teacher has them.
    teacher_emotions: Tensor | None


def mean_pool(states: Tensor, mask: Tensor) -> Tensor:
    weights = mask.unsqueeze(-1).float()
    return (states.float() * weights).sum(1) / weights.sum(1)


def low_precision() -> torch.autocast:
    """Multiply in bfloat16 where the processor has it. Elsewhere it is emulated, and slow."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


class Spotter(nn.Module):
    """A head that sees each feature's peak as well as its mean, so a few words can decide."""

    def __init__(self, width: int, outputs: int) -> None:
        super().__init__()
        self.features = nn.Linear(width, SPOTTER_WIDTH)
        self.scores = nn.Linear(2 * SPOTTER_WIDTH, outputs)
        nn.init.constant_(self.scores.bias, -3.0)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        with low_precision():
            features = self.features(states).relu()
        features = features.float() * mask.unsqueeze(-1)
        scores: Tensor = self.scores(torch.cat([mean_pool(features, mask), features.amax(1)], 1))
        return scores


class Network(nn.Module):
    """Over all twelve layers it is a teacher whose lower seven are the student."""

    def __init__(self, encoder: BertModel) -> None:
        super().__init__()
        self.encoder = encoder
        # Frozen, so that words never met in training stay aligned with their translations.
        encoder.embeddings.word_embeddings.requires_grad_(False)
        width = encoder.config.hidden_size
        self.emotions = nn.Linear(width, len(LABELS))
        self.teacher_emotions = nn.Linear(width, len(LABELS))
        self.entities = nn.Linear(width, len(TAGS))
        self.meaning = nn.Linear(width, width)
        self.topics = nn.Linear(width, 1)
        self.address = nn.Linear(width, 2)
        self.flags = Spotter(width, len(FLAGS))
        for head in (self.emotions, self.teacher_emotions):
            nn.init.constant_(head.bias, -3.0)

    @classmethod
    def pretrained(cls, pieces: list[int]) -> "Network":
        """The base model with only these pieces of its vocabulary, under untrained heads."""
        encoder = BertModel.from_pretrained(
            BASE_MODEL,
            add_pooling_layer=False,
            attn_implementation="eager",
            attention_probs_dropout_prob=0.0,
        )
        words = encoder.embeddings.word_embeddings.weight.detach()[pieces]
        encoder.embeddings.word_embeddings = nn.Embedding(len(words), words.shape[1], _weight=words)
        return cls(encoder)

    @classmethod
    def holding(cls, weights: Weights) -> "Network":
        """A student with these weights, and no dropout. A head that they lack is untrained."""
        pieces, width = weights[WORDS].shape
        config = BertConfig(
            vocab_size=pieces,
            hidden_size=width,
            num_hidden_layers=STUDENT_LAYERS,
            num_attention_heads=HEADS,
            intermediate_size=4 * width,
            max_position_embeddings=len(weights[POSITIONS]),
            type_vocab_size=1,
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
            attn_implementation="eager",
        )
        network = cls(BertModel(config, add_pooling_layer=False))
        network.load_state_dict({k: torch.tensor(v) for k, v in weights.items()}, strict=False)
        return network.eval()

    def weights(self) -> Weights:
        return {name: tensor.numpy().copy() for name, tensor in self.state_dict().items()}

    def drop_teacher(self) -> None:
        del self.encoder.encoder.layer[STUDENT_LAYERS:]

    def through(self, states: Tensor, mask: Tensor, layers: slice) -> Tensor:
        """Run some of the layers on the states that the layers below them gave."""
        padding = (1.0 - mask[:, None, None, :].float()) * -1e4
        with low_precision():
            for layer in self.encoder.encoder.layer[layers]:
                states = layer(states, padding)[0]
        return states.float()

    def states(self, ids: Tensor, mask: Tensor, depth: int | None = None) -> Tensor:
        """Each token's state after `depth` layers, or after them all."""
        return self.through(self.encoder.embeddings(ids), mask, slice(depth))

    def heads(self, student: Tensor, mask: Tensor) -> Heads:
        pooled = mean_pool(student, mask)
        teacher_emotions = None
        if len(self.encoder.encoder.layer) > STUDENT_LAYERS:
            top = self.through(student, mask, slice(STUDENT_LAYERS, None))
            teacher_emotions = self.teacher_emotions(mean_pool(top, mask))
        return Heads(
            self.emotions(pooled),
            self.entities(student),
            self.meaning(pooled),
            self.topics(student).squeeze(-1),
            self.address(pooled),
            self.flags(student, mask),
            teacher_emotions,
        )

    def forward(self, ids: Tensor, mask: Tensor) -> Heads:
        return self.heads(self.states(ids, mask, STUDENT_LAYERS), mask)
