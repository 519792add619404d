"""Give all the forms of a word or name one key, so that they share one memory."""

import re
import unicodedata
from functools import cache, lru_cache

import pymorphy3
import Stemmer

LONGEST_SUBJECT = 4
LONGEST_WORD = 40

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_POSSESSIVE = re.compile(r"['’]s\b")
_RUSSIAN = re.compile(r"[а-яё]+")


@cache
def _russian() -> pymorphy3.MorphAnalyzer:
    # A stemmer parts кошка from кошек and отец from отца.
    return pymorphy3.MorphAnalyzer()


@lru_cache(maxsize=20_000)
def _lemma(word: str, language: str) -> str:
    if _RUSSIAN.fullmatch(word):
        return str(_russian().parse(word)[0].normal_form).replace("ё", "е")
    try:
        stemmer = Stemmer.Stemmer(language)  # cheap to make, and not safe to share among threads
    except KeyError:
        stemmer = Stemmer.Stemmer("en")
    # Stemming a stem can shorten it again. A key must be its own key, to be read and written back.
    while (stem := stemmer.stemWord(word)) != word and len(stem) <= len(word):
        word = stem
    return word


def _lemmas(text: str, language: str) -> list[str]:
    words = _WORD.findall(_POSSESSIVE.sub("", unicodedata.normalize("NFKC", text).lower()))
    return [_lemma(word[:LONGEST_WORD], language) for word in words]


def subject_key(name: str, language: str = "en") -> str:
    return " ".join(_lemmas(name, language)[:LONGEST_SUBJECT])


def mentions(text: str, language: str) -> set[str]:
    """Every key that the text could be naming. Apps' and authors' keys are stemmed as English."""
    return {
        " ".join(lemmas[start : start + size])
        for lemmas in (_lemmas(text, code) for code in {language, "en"})
        for start in range(len(lemmas))
        for size in range(1, LONGEST_SUBJECT + 1)
    }
