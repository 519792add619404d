"""One ONNX model, reading one text at a time, in bounded time."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from demeanor.affect.emotions import LABELS, NEUTRAL, Emotions
from demeanor.classifier.device import open_session
from demeanor.classifier.entities import Entity, find_entities, marked_words
from demeanor.classifier.folder import ModelFolder
from demeanor.classifier.pieces import Pieces
from demeanor.errors import SetupError

# The model was trained on texts this long. A longer one is read in windows, from both ends.
WINDOW = 62
HEAD_WINDOWS, TAIL_WINDOWS = 2, 3
EDGE_CHARACTERS = 1200

# The tokenizer cannot take half an emoji, nor PostgreSQL a name with a NUL in it.
_UNREADABLE = re.compile("[\0\ud800-\udfff]")
_SENTENCE_END = re.compile(r"[.!?…]+\s+|[。！？\n]+")
_HEADS = ("entity_logits", "embedding", "topic_logits", "address_logits")
_FILLS = {
    "attention_mask": np.ones((1, 2 * WINDOW), np.int64),
    "token_type_ids": np.zeros((1, 2 * WINDOW), np.int64),
}


@dataclass(frozen=True, slots=True)
class Reading:
    # The text as read: a very long one loses its middle. Entities' offsets refer to this.
    text: str
    emotions: Emotions
    entities: Sequence[Entity] = ()
    embedding: NDArray[np.float32] = field(default_factory=lambda: np.zeros(0, np.float32))
    # The words that the feeling is about.
    topics: Sequence[str] = ()
    # How likely it is aimed at the assistant, and how likely it is a romantic advance.
    aimed: float = 0.0
    advance: float = 0.0
    flags: frozenset[str] = frozenset()
    unread: bool = False

    @property
    def names(self) -> list[tuple[str, str]]:
        return [(self.text[entity.start : entity.end], entity.type) for entity in self.entities]


def bounded(text: str) -> str:
    text = text.rstrip()
    if len(text) > 2 * EDGE_CHARACTERS:
        text = f"{text[:EDGE_CHARACTERS]}\n{text[-EDGE_CHARACTERS:]}"
    return _UNREADABLE.sub(" ", text)


def _sigmoid(logit: float) -> float:
    return 0.5 + 0.5 * math.tanh(logit / 2)


def _windows(length: int) -> list[range]:
    count = -(-length // WINDOW) or 1
    if count <= HEAD_WINDOWS + TAIL_WINDOWS:
        return [range(n * length // count, (n + 1) * length // count) for n in range(count)]
    starts = [n * WINDOW for n in range(HEAD_WINDOWS)]
    starts += [length - n * WINDOW for n in range(TAIL_WINDOWS, 0, -1)]
    return [range(start, start + WINDOW) for start in starts]


class Model:
    def __init__(self, folder: ModelFolder, device: str = "cpu") -> None:
        self.thresholds = folder.thresholds
        self._labels = folder.labels
        try:
            self._pieces = Pieces(folder.tokenizer)
            self._opening, self._closing = self._pieces.opening, self._pieces.closing
            self._session = open_session(folder, device)
            self._inputs = [given.name for given in self._session.get_inputs()]
            outputs = [given.name for given in self._session.get_outputs()]
            self.has_heads = all(name in outputs for name in _HEADS)
            self._outputs = ["logits" if "logits" in outputs else outputs[0]]
            self._outputs += _HEADS if self.has_heads else ()
            shape = self._run(self._pieces.of("a")[0])[0].shape
        except SetupError:
            raise
        except Exception as error:  # both libraries raise plain exceptions from native code
            raise SetupError(
                f"{folder.cpu_graph.parent}: the model does not run: {error}"
            ) from error
        if shape != (len(LABELS),):
            raise SetupError(f"{folder.cpu_graph}: gives scores of shape {shape}, not 28 of them")
        self.provider: str = self._session.get_providers()[0]

    def _run(self, ids: Sequence[int]) -> list[NDArray[np.float32]]:
        tokens = np.array([[*self._opening, *ids, *self._closing]], dtype=np.int64)
        size = tokens.shape[1]
        feed = {name: _FILLS[name][:, :size] if name in _FILLS else tokens for name in self._inputs}
        return [output[0] for output in self._session.run(self._outputs, feed)]

    def read(self, text: str) -> Reading:
        """On arrays this small, lists are quicker than numpy, and do not keep yielding the GIL."""
        text = bounded(text)
        ids, offsets = self._pieces.of(text)
        windows = _windows(len(ids))
        results = [self._run(ids[window.start : window.stop]) for window in windows]
        logits = [result[0].tolist() for result in results]

        if len(windows) > 1:
            # People put the feeling last, where a window of calm text would dilute it.
            last = max((m.end() for m in _SENTENCE_END.finditer(text, 0, len(text) - 2)), default=0)
            ending = [token for token, (_, end) in zip(ids, offsets, strict=True) if end > last]
            if 0 < len(ending) < len(windows[-1]):
                logits.append(self._run(ending)[0].tolist())
        # An emotion anywhere counts, and a text is neutral only if all of it is.
        columns = dict(zip(self._labels, zip(*logits, strict=True), strict=True))
        emotions = {k: _sigmoid((min if k == NEUTRAL else max)(columns[k])) for k in LABELS}
        if not self.has_heads:
            return Reading(text, emotions)

        _, tags, meanings, about, address = zip(*results, strict=True)
        inner = slice(len(self._opening), -len(self._closing))
        spans = [offsets[n] for window in windows for n in window]
        tagged = [row.index(max(row)) for rows in tags for row in rows.tolist()[inner]]
        marked = [logit > 0 for rows in about for (logit,) in rows.tolist()[inner]]
        meaning = sum(meanings[1:], meanings[0])
        return Reading(
            text,
            emotions,
            find_entities(text, zip(spans, tagged, strict=True)) if any(tagged) else [],
            meaning / (math.hypot(*meaning.tolist()) or 1),
            marked_words(text, zip(spans, marked, strict=True)) if any(marked) else [],
            *(_sigmoid(max(both)) for both in zip(*(a.tolist() for a in address), strict=True)),
        )
