"""Rank one person's notes against a question, by meaning and by keywords together.

The index holds no text: only each note's id, its embedding, and hashes of its keywords.
"""

import math
from array import array
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from demeanor.affect.mood import Mood

Vector = NDArray[np.float32]

# BM25's usual constants: how soon a repeated word stops counting, and how much length does.
SATURATION, LENGTH_WEIGHT = 1.2, 0.75
# About how much cosine it is worth to share a word with the question that no other note has.
KEYWORD_WEIGHT = 0.2
# How many of the best matches the mood may reorder.
NEAREST = 20


class Match(NamedTuple):
    id: int
    # On the scale of a cosine.
    score: float


def mood_penalty(then: Mood | None, now: Mood, weight: float) -> float:
    """What a note's score loses for having been made in another mood."""
    return weight * math.dist(then or Mood(0, 0, 0), now)


class Index:
    def __init__(self) -> None:
        self._rows: dict[int, int] = {}
        # By row. A removed note keeps its row, with 0 for its id.
        self._ids, self._lengths = array("q"), array("f")
        self._embeddings: Vector = np.zeros((0, 0), np.float32)
        # For each keyword's hash, the rows that have it and how often.
        self._postings: dict[int, tuple[array[int], array[float]]] = {}

    def __len__(self) -> int:
        return len(self._rows)

    @property
    def size(self) -> int:
        """The rows that take up memory, removed ones included."""
        return len(self._ids)

    def reserve(self, notes: int, dimensions: int) -> None:
        """Make room for this many more."""
        if (needed := self.size + notes) > len(self._embeddings):
            grown = np.zeros((needed + needed // 8, dimensions), np.float32)
            if self.size:
                grown[: self.size] = self._embeddings[: self.size]
            self._embeddings = grown

    def add(self, note: int, embedding: Vector, keywords: Sequence[str]) -> None:
        """A note that is already here is replaced."""
        self.remove([note])
        self.reserve(1, len(embedding))
        self._rows[note] = row = self.size
        self._embeddings[row] = embedding
        self._ids.append(note)
        self._lengths.append(len(keywords))
        for keyword, times in Counter(map(hash, keywords)).items():
            if keyword not in self._postings:
                self._postings[keyword] = array("i"), array("f")
            rows, counts = self._postings[keyword]
            rows.append(row)
            counts.append(times)

    def remove(self, notes: Iterable[int]) -> None:
        for note in notes:
            if (row := self._rows.pop(note, None)) is not None:
                self._ids[row], self._embeddings[row] = 0, 0

    def by_meaning(self, meaning: Vector) -> Vector:
        # Not `@`: BLAS would wake its threads, which costs more than this on a busy machine.
        cosines: Vector = np.einsum("nd,d->n", self._embeddings[: self.size], meaning)
        return cosines

    def by_keywords(self, keywords: Collection[str]) -> Vector:
        """BM25."""
        scores, lengths = np.zeros(self.size, np.float32), np.array(self._lengths)
        usual = float(lengths.mean()) or 1.0
        for keyword in set(map(hash, keywords)) & self._postings.keys():
            rows, counts = map(np.array, self._postings[keyword])
            rarity = math.log(1 + (self.size - len(rows) + 0.5) / (len(rows) + 0.5))
            damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * lengths[rows] / usual)
            scores[rows] += rarity * counts * (SATURATION + 1) / (counts + damping)
        return scores

    def by_both(self, meaning: Vector, keywords: Collection[str]) -> Vector:
        """Not a sum of z-scores: where few notes match, that lets one stray word outweigh all."""
        weight = KEYWORD_WEIGHT / math.log(1 + self.size)
        return self.by_meaning(meaning) + np.float32(weight) * self.by_keywords(keywords)

    def best(self, scores: Vector, count: int) -> list[Match]:
        """The best first. Of two with one score, the newer comes first."""
        ids = np.array(self._ids)
        rows = np.flatnonzero(ids)
        if count < len(rows):
            rows = rows[np.argpartition(-scores[rows], count)[:count]]
        matches = map(Match, ids[rows].tolist(), scores[rows].tolist())
        return sorted(matches, key=lambda match: (-match.score, -match.id))
