"""Find the words that memory's stems came from, to show "flying" in place of "fli"."""

import re
from collections.abc import Iterable, Iterator, Sequence

from demeanor.classifier.lemmas import LONGEST_SUBJECT, subject_key

_WORD = re.compile(r"[^\W_]+(?:['’]s\b)?")


def _phrases(text: str, language: str) -> Iterator[tuple[str, str]]:
    """Yield each short run of words as its stem and its spelling."""
    words = list(_WORD.finditer(text))
    stems = [subject_key(word[0], language) for word in words]
    for first in range(len(words)):
        for last in range(first, min(first + LONGEST_SUBJECT, len(words))):
            yield " ".join(stems[first : last + 1]), text[words[first].start() : words[last].end()]


def spellings_of(
    stems: Iterable[str], texts: Sequence[str], languages: Iterable[str]
) -> dict[str, str]:
    """Map each stem to its first spelling in `texts`. A stem that is not found is left out."""
    missing, found = set(stems), {}
    # Apps' and authors' names for things are stemmed as English.
    for language in dict.fromkeys((*languages, "en")):
        for text in texts:
            for stem, spelling in _phrases(text, language) if missing else ():
                if stem in missing:
                    missing.remove(stem)
                    found[stem] = spelling
    return found
