"""Tell when a text is in a script or a language that the bundled model cannot read."""

import re
from collections.abc import Sequence

from demeanor.classifier.pieces import Span
from demeanor.text.language import language_odds

# The languages whose words the model's vocabulary keeps.
LANGUAGES = ("en", "ru", "zh", "ja", "ko", "es", "fr", "de", "it", "pt", "pl", "uk", "nl", "hi")

# Words of another language fall apart into shorter pieces than this.
_LETTERS_PER_PIECE = 3.3
# On fewer letters or words the language detector is guessing.
_FEWEST_LETTERS, _FEWEST_WORDS = 16, 3
_LIKELY, _UNLIKELY = 0.5, 0.15
_MARKS = re.compile(r"[,.!?;:]+")
# Kana, Chinese characters and Hangul. The detector takes some Chinese for its dialects.
_EAST_ASIAN = re.compile("[\u3040-\u9fff\uac00-\ud7af]")


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def _seems_foreign(text: str) -> bool:
    odds = language_odds(text)
    known = sum(odds.get(language, 0.0) for language in LANGUAGES)
    return known < _UNLIKELY and max(odds.values(), default=0.0) > _LIKELY


def in_unknown_script(text: str, unknown: Sequence[Span]) -> bool:
    """Whether most letters lie in `unknown`, the places that the vocabulary has no piece for."""
    missing = sum(_letters(text[start:end]) for start, end in unknown)
    # A face such as ಠ_ಠ borrows a letter or two.
    return missing > 2 and 2 * missing > _letters(text)


def in_unknown_language(text: str, piece_count: int) -> bool:
    """It takes both signs, since slang and names mislead the detector and typos split words."""
    letters = _letters(text)
    if not _FEWEST_LETTERS <= letters < _LETTERS_PER_PIECE * piece_count:
        return False
    if len(text.split()) < _FEWEST_WORDS or _EAST_ASIAN.search(text):
        return False
    # One capital or comma can swing the detector on a short text, so every form must agree.
    lower = text.lower()
    return _seems_foreign(lower) and _seems_foreign(text) and _seems_foreign(_MARKS.sub(" ", lower))
