"""One ONNX model, reading one text at a time, in bounded time."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from demeanor.affect.emotions import LABELS, Emotions
from demeanor.affect.flags import FLAGS
from demeanor.classifier.device import open_session
from demeanor.classifier.entities import Entity, find_entities, marked_words
from demeanor.classifier.folder import ModelFolder
from demeanor.classifier.legibility import in_unknown_language, in_unknown_script
from demeanor.classifier.merging import merged_emotions, merged_flags, sigmoid
from demeanor.classifier.pieces import Pieces, Span
from demeanor.classifier.windows import WINDOW, last_sentence, lone_sentences, windows_of
from demeanor.errors import SetupError

# Of a longer text, only this many characters at each end are read.
EDGE_CHARACTERS = 1200
# The graph's optional input: above this calmness, it answers from its lowest layers.
CALM_ABOVE = "calm_above"
# A flag or an insult as sure as this was understood, whatever language the text seems to be in.
UNMISTAKABLE = 0.95
# From this share of a flag's threshold, a window's sentences are also read alone. Chosen on dev.
SUSPICION = 1 / 400

# The tokenizer cannot take half an emoji, nor PostgreSQL a name with a NUL in it.
_UNSAFE = re.compile("[\0\ud800-\udfff]")
_HEADS = ("entity_logits", "embedding", "topic_logits", "address_logits", "flag_logits")
_FILLS = {
    "attention_mask": np.ones((1, 2 * WINDOW), np.int64),
    "token_type_ids": np.zeros((1, 2 * WINDOW), np.int64),
}

# One pass over one window: the emotions' logits, then each of `_HEADS` if the model has them.
Outputs = list[NDArray[np.float32]]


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
    # What is serious about it, and the scores that were held against the flags' thresholds.
    flags: frozenset[str] = frozenset()
    flag_scores: Mapping[str, float] = field(default_factory=dict)
    # The model cannot read its language or script, so nothing above was filled in.
    unread: bool = False
    # False if the shortcut found it calm. It then has no entities, embedding or topics.
    whole: bool = True

    @property
    def names(self) -> list[tuple[str, str]]:
        return [(self.text[entity.start : entity.end], entity.type) for entity in self.entities]


def bounded(text: str) -> str:
    text = text.rstrip()
    if len(text) > 2 * EDGE_CHARACTERS:
        text = f"{text[:EDGE_CHARACTERS]}\n{text[-EDGE_CHARACTERS:]}"
    return _UNSAFE.sub(" ", text)


class Model:
    def __init__(self, folder: ModelFolder, device: str = "cpu") -> None:
        self.thresholds, self.flag_thresholds = folder.thresholds, folder.flag_thresholds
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
            self._shortcut: dict[str, NDArray[np.float32]] = {}
            optional = [given.name for given in self._session.get_overridable_initializers()]
            if self.has_heads and CALM_ABOVE in optional:
                self._shortcut[CALM_ABOVE] = np.array(folder.calm_above, np.float32)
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

    def _run(self, ids: Sequence[int], may_stop_early: bool = False) -> Outputs:
        tokens = np.array([[*self._opening, *ids, *self._closing]], dtype=np.int64)
        size = tokens.shape[1]
        feed = {name: _FILLS[name][:, :size] if name in _FILLS else tokens for name in self._inputs}
        given = {**feed, **self._shortcut} if may_stop_early else feed
        return [output[0] for output in self._session.run(self._outputs, given)]

    def _is_foreign(self, text: str, ids: Sequence[int], spans: Sequence[Span]) -> bool:
        if self._pieces.unknown in ids:
            places = [s for s, n in zip(spans, ids, strict=True) if n == self._pieces.unknown]
            if in_unknown_script(text, places):
                return True
        return in_unknown_language(text, len(ids))

    def _suspects(self, window: Outputs) -> bool:
        scores = zip(FLAGS, map(sigmoid, window[-1].tolist()), strict=True)
        return any(score >= SUSPICION * self.flag_thresholds[flag] for flag, score in scores)

    def read(self, text: str, whole: bool = True) -> Reading:
        """With `whole=False`, a text that is surely calm may get a quicker, partial reading."""
        text = bounded(text)
        ids, spans = self._pieces.of(text)
        windows = windows_of(text, spans)
        foreign = self.has_heads and self._is_foreign(text, ids, spans)
        sentences = lone_sentences(text, spans, windows) if self.has_heads and not foreign else []
        may_stop_early = not (whole or foreign or sentences or len(windows) > 1)
        passes = [self._run(ids[w.start : w.stop], may_stop_early) for w in windows]
        # Calm sentences drown a serious one in the same window, but seldom without a trace.
        alone = [
            self._run(ids[sentence.start : sentence.stop])[-1].tolist()
            for window, outputs in zip(windows, passes, strict=True)
            if sentences and self._suspects(outputs)
            for sentence in sentences
            if sentence.start in window
        ]
        # People put the feeling last, where a window of calm text would dilute it.
        if len(windows) > 1 and len(ending := last_sentence(text, spans)) < len(windows[-1]):
            passes.append(self._run(ids[ending.start :]))

        # On arrays this small, lists are quicker than numpy, and do not keep yielding the GIL.
        logits = [dict(zip(self._labels, outputs[0].tolist(), strict=True)) for outputs in passes]
        emotions = merged_emotions(logits)
        if not self.has_heads:
            return Reading(text, emotions)
        reading = self._with_heads(
            text, emotions, passes, [spans[w.start : w.stop] for w in windows], alone
        )
        if foreign and max(emotions["anger"], *reading.flag_scores.values()) < UNMISTAKABLE:
            return Reading(text, {}, embedding=np.zeros_like(reading.embedding), unread=True)
        return reading

    def _with_heads(
        self,
        text: str,
        emotions: Emotions,
        passes: list[Outputs],
        windows: list[Sequence[Span]],
        alone: list[list[float]],
    ) -> Reading:
        _, tags, meanings, about, address, flag_logits = zip(*passes[: len(windows)], strict=True)
        aimed, advance = (sigmoid(max(c)) for c in zip(*(a.tolist() for a in address), strict=True))
        if not meanings[0].size:  # the shortcut leaves it empty
            return Reading(text, emotions, aimed=aimed, advance=advance, whole=False)

        inner = slice(len(self._opening), -len(self._closing))
        spans = [span for window in windows for span in window]
        tagged = [row.index(max(row)) for rows in tags for row in rows.tolist()[inner]]
        marked = [logit > 0 for rows in about for (logit,) in rows.tolist()[inner]]
        meaning = sum(meanings[1:], meanings[0])
        scores = merged_flags([logits.tolist() for logits in flag_logits], alone)
        return Reading(
            text,
            emotions,
            entities=find_entities(text, zip(spans, tagged, strict=True)) if any(tagged) else [],
            embedding=meaning / (math.hypot(*meaning.tolist()) or 1),
            topics=marked_words(text, zip(spans, marked, strict=True)) if any(marked) else [],
            aimed=aimed,
            advance=advance,
            flags=frozenset(flag for flag in FLAGS if scores[flag] >= self.flag_thresholds[flag]),
            flag_scores=scores,
        )
