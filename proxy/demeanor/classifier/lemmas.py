"""Give all the forms of a word or name one key, so that they share one memory."""

import re
import unicodedata
from functools import cache, lru_cache

import pymorphy3
import Stemmer

# The most words in a key, and the most characters in a word.
LONGEST_SUBJECT = 4
LONGEST_WORD = 40

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_POSSESSIVE = re.compile(r"['’]s\b")
_RUSSIAN = re.compile(r"[а-яё]+")


@cache
def _russian_analyser() -> pymorphy3.MorphAnalyzer:
    # A stemmer would give кошка and кошек different keys, and likewise отец and отца.
    return pymorphy3.MorphAnalyzer()


@lru_cache(maxsize=20_000)
def _lemma(word: str, language: str) -> str:
    if _RUSSIAN.fullmatch(word):
        return str(_russian_analyser().parse(word)[0].normal_form).replace("ё", "е")
    try:
        stemmer = Stemmer.Stemmer(language)  # cheap to make, and not safe to share among threads
    except KeyError:
        stemmer = Stemmer.Stemmer("en")
    # Stem until nothing changes, so that a key that is read and written back stays the same.
    while (stem := stemmer.stemWord(word)) != word and len(stem) <= len(word):
        word = stem
    return word


def _lemmas(text: str, language: str) -> list[str]:
    words = _WORD.findall(_POSSESSIVE.sub("", unicodedata.normalize("NFKC", text).lower()))
    return [_lemma(word[:LONGEST_WORD], language) for word in words]


def subject_key(name: str, language: str = "en") -> str:
    return " ".join(_lemmas(name, language)[:LONGEST_SUBJECT])


def mentions(text: str, language: str) -> set[str]:
    """Return the key of every run of words in the text that could name a subject.

    English stems are included, since the keys that apps and authors give are stemmed as English.
    """
    return {
        " ".join(lemmas[start : start + size])
        for lemmas in (_lemmas(text, code) for code in {language, "en"})
        for start in range(len(lemmas))
        for size in range(1, LONGEST_SUBJECT + 1)
    }
