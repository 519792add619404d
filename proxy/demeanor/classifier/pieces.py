"""Text to token ids, with each token's place in the text."""

import json
import math
import re
from array import array
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from tokenizers import NormalizedString, PreTokenizedString, Tokenizer

Span = tuple[int, int]

_UNKNOWN_PENALTY = 10
_CACHED_LETTERS = 24
_WORD, _WORD_START = re.compile(r"[^ ]+"), "▁"
_PROBE = " Two  words: " + " ".join(f"a{chr(code)}" for code in range(33, 127))


class _Unigram:
    """Split a word into its likeliest pieces, without the library's kilobyte for each piece."""

    def __init__(self, model: dict[str, Any], special: set[str]) -> None:
        vocabulary = model["vocab"]
        self.ids = {piece: n for n, (piece, _) in enumerate(vocabulary) if piece not in special}
        self.unknown: int = model["unk_id"]
        self._scores = array("d", (score for _, score in vocabulary))
        self._unknown_score = min(self._scores) - _UNKNOWN_PENALTY
        self._longest = max(map(len, self.ids))
        self._remembered = lru_cache(maxsize=10_000)(self._spans)

    def _spans(self, word: str) -> list[Span]:
        best, starts = [0.0] + [-math.inf] * len(word), [0] * (len(word) + 1)
        for start in range(len(word)):
            for end in range(start + 1, min(start + self._longest, len(word)) + 1):
                if (piece := self.ids.get(word[start:end])) is not None:
                    score = best[start] + self._scores[piece]
                elif end == start + 1:
                    score = best[start] + self._unknown_score
                else:
                    continue
                if score > best[end]:
                    best[end], starts[end] = score, start
        spans: list[Span] = []
        end, was_unknown = len(word), False
        while end:
            unknown = word[starts[end] : end] not in self.ids
            spans.append((starts[end], spans.pop()[1] if unknown and was_unknown else end))
            end, was_unknown = starts[end], unknown
        return spans[::-1]

    def _split(self, word: str) -> list[Span]:
        return self._remembered(word) if len(word) <= _CACHED_LETTERS else self._spans(word)

    def split(self, _: int, word: NormalizedString) -> list[NormalizedString]:
        spans = self._split(word.normalized)
        return [word.slice(span) for span in spans] if len(spans) > 1 else [word]

    def of_plain(self, text: str) -> tuple[list[int], list[Span]]:
        """The ids and places for a text that needs no normalising, only splitting at spaces."""
        ids, places = [], []
        for found in _WORD.finditer(text):
            word, at = _WORD_START + found[0], found.start()
            for start, end in self._split(word):
                ids.append(self.ids.get(word[start:end], self.unknown))
                # The word-start mark is not in the text, so it takes the first letter's place.
                places.append((at + max(start - 1, 0), at + max(end - 1, 1)))
        return ids, places


class Pieces:
    def __init__(self, file: Path) -> None:
        spec = json.loads(file.read_bytes())
        model, added = spec["model"], spec.get("added_tokens") or []
        self._unigram = None
        plain = model.get("unk_id") is not None and not model.get("byte_fallback")
        if model.get("type") == "Unigram" and plain and all(token["special"] for token in added):
            self._unigram = _Unigram(model, {token["content"] for token in added})
            spec["model"] = {"type": "Unigram", "unk_id": 0, "vocab": [["a", 0.0]]}
            spec["added_tokens"] = []
        # The id that stands for characters outside the vocabulary, where it is known.
        self.unknown = self._unigram.unknown if self._unigram else None
        self._library = Tokenizer.from_str(json.dumps(spec))
        self._library.no_padding()
        self._library.no_truncation()
        self._library.encode_special_tokens = True  # a typed "</s>" is only text
        framed = self._library.encode("a")
        inside = [n for n, special in enumerate(framed.special_tokens_mask) if not special]
        # What goes before and after each text.
        self.opening: list[int] = framed.ids[: inside[0]]
        self.closing: list[int] = framed.ids[inside[-1] + 1 :]
        self._normalizer, self._words = self._library.normalizer, self._library.pre_tokenizer
        # Plain ASCII skips the library, if this tokenizer splits a probe the same either way.
        self._by_spaces = False
        self._by_spaces = bool(self._unigram and self._unigram.of_plain(_PROBE) == self.of(_PROBE))

    def of(self, text: str) -> tuple[Sequence[int], Sequence[Span]]:
        if (unigram := self._unigram) is None:
            encoding = self._library.encode(text, add_special_tokens=False)
            return encoding.ids, encoding.offsets
        if self._by_spaces and text.isascii() and text.isprintable():
            return unigram.of_plain(text)
        parts = PreTokenizedString(text)
        if self._normalizer:
            parts.normalize(self._normalizer.normalize)
        if self._words:
            self._words.pre_tokenize(parts)
        parts.split(unigram.split)
        found = parts.get_splits(offset_referential="original", offset_type="char")
        ids = [unigram.ids.get(piece, unigram.unknown) for piece, _, _ in found]
        return ids, [span for _, span, _ in found]
