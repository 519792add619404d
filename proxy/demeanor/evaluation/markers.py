"""The words that give a style away, worked out from its own table."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from demeanor.core.style import MOTIVATIONS, STRENGTHS, StyleTable
from demeanor.evaluation.measures import sentences, words

# A marker is in at least so many of the style's lines, and so many times commoner there than in
# plain replies and than in the other styles. The last drops mere talk of feelings, which all have.
LINES = 4
OVER_PLAIN = 20
OVER_OTHERS = 5


def spoken_lines(table: StyleTable) -> list[str]:
    cells = [getattr(field, name) for field in table.fields.values() for name in STRENGTHS]
    cells += [getattr(table.motivation, name) for name in MOTIVATIONS.values()]
    closings = [line for field in table.fields.values() for line in field.closing]
    return [pair.assistant for cell in cells for pair in cell] + closings


def phrases(text: str) -> set[str]:
    """Single words, and pairs of them within a sentence."""
    each = list(map(words, sentences(text)))
    return {phrase for run in each for phrase in (*run, *map(" ".join, pairwise(run)))}


def _shares(lines: Sequence[str]) -> dict[str, float]:
    counts = Counter(phrase for line in lines for phrase in phrases(line))
    return {phrase: count / len(lines) for phrase, count in counts.items()}


def markers_of(table: StyleTable, others: Iterable[StyleTable], plain: Sequence[str]) -> list[str]:
    """The commonest first."""
    lines = spoken_lines(table)
    # The style that this one extends is no contrast to it.
    strangers = [theirs for theirs in map(spoken_lines, others) if not set(lines) & set(theirs)]
    own, usual = _shares(lines), _shares(plain)
    elsewhere = _shares([line for theirs in strangers for line in theirs])
    least = min(LINES, 1 + len(lines) // 20) / len(lines)
    found = {
        phrase
        for phrase, share in own.items()
        if share >= max(least, OVER_PLAIN * usual.get(phrase, 0))
        and share >= OVER_OTHERS * elsewhere.get(phrase, 0)
    }
    needed = (p for p in found if " " not in p or not found & set(p.split()))
    return sorted(needed, key=lambda phrase: (-own[phrase], phrase))
