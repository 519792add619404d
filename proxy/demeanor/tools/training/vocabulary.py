"""Cut the base model's 250,000 pieces down to those that the supported languages use."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice

import wordfreq
from tokenizers import Tokenizer

from demeanor.classifier.legibility import LANGUAGES

PRIORITY = {"en": 6.0, "ru": 6.0, "pl": 0.4, "uk": 0.4, "nl": 0.4, "hi": 0.1}
UNSPACED = ("zh", "ja", "ko")
WORDS_PER_LANGUAGE = 150_000
CAPITALISED_SHARE = 0.25
SPECIAL_PIECES = 4


def _usage(tokenizer: Tokenizer, texts: Iterable[str]) -> dict[int, float]:
    """How often each piece is met, per word of running text."""
    usage: dict[int, float] = defaultdict(float)

    def count(forms: list[str], weights: Iterable[float]) -> None:
        encodings = tokenizer.encode_batch_fast(forms, add_special_tokens=False)
        for encoding, weight in zip(encodings, weights, strict=True):
            for piece in encoding.ids:
                usage[piece] += weight

    for language in LANGUAGES:
        frequencies = wordfreq.get_frequency_dict(language)
        words = list(islice(frequencies, WORDS_PER_LANGUAGE))
        weights = [frequencies[word] * PRIORITY.get(language, 1.0) for word in words]
        count(words, weights)
        if language in UNSPACED:
            count([f"。{word}" for word in words], weights)  # as met in mid-sentence
        else:
            count([word.capitalize() for word in words], (w * CAPITALISED_SHARE for w in weights))
    sentences = list(texts)
    count(sentences, [1e-6] * len(sentences))
    return usage


def _always_kept(piece: str) -> bool:
    """Single characters stay, so that a dropped word is spelt out and not lost as unknown."""
    if len(piece) != 1:
        return False
    scripts = ("LATIN", "CYRILLIC", "GREEK", "CJK", "HIRAGANA", "KATAKANA", "HANGUL", "DEVANAGARI")
    category = unicodedata.category(piece)[0]
    return category not in "LM" or unicodedata.name(piece, "").startswith(scripts)


def prune(tokenizer: Tokenizer, texts: Iterable[str], size: int) -> tuple[Tokenizer, list[int]]:
    """Return a tokenizer of `size` pieces, and each piece's id in the original."""
    usage = _usage(tokenizer, texts)
    spec = json.loads(tokenizer.to_str())
    pieces = spec["model"]["vocab"]

    def worth(index: int) -> tuple[bool, float]:
        return index < SPECIAL_PIECES or _always_kept(pieces[index][0]), usage[index]

    kept = sorted(sorted(range(len(pieces)), key=worth, reverse=True)[:size])
    spec["model"]["vocab"] = [[pieces[index][0], round(pieces[index][1], 4)] for index in kept]
    spec["added_tokens"] = [token for token in spec["added_tokens"] if token["id"] < SPECIAL_PIECES]
    return Tokenizer.from_str(json.dumps(spec)), kept


def coverage(original: Tokenizer, pruned: Tokenizer, language: str) -> float:
    """The share of running words that are still cut into the same pieces."""
    frequencies = wordfreq.get_frequency_dict(language)
    words = list(frequencies)
    before, after = (tokenizer.encode_batch(words) for tokenizer in (original, pruned))
    same = sum(
        frequencies[word]
        for word, old, new in zip(words, before, after, strict=True)
        if old.offsets == new.offsets and ("<unk>" in old.tokens) == (3 in new.ids)
    )
    return float(same / sum(frequencies.values()))
