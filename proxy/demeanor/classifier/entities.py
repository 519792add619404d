"""Turn per-token tags into the people, places and organisations that a text names."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

TYPES = ("person", "place", "organisation")
TAGS = ("O", *(f"{position}-{kind}" for kind in TYPES for position in "BI"))
_FIRST_UNSPACED = "\u2e80"  # from here on, scripts put no spaces between words


@dataclass(frozen=True, slots=True)
class Entity:
    start: int
    end: int
    type: str


def _joined(text: str, index: int) -> bool:
    """Whether the characters on both sides of `index` belong to one word."""
    pair = text[max(index - 1, 0) : index + 1]
    return len(pair) == 2 and pair.isalnum() and max(pair) < _FIRST_UNSPACED


def find_entities(text: str, tokens: Iterable[tuple[tuple[int, int], int]]) -> list[Entity]:
    """`tokens` holds each token's span and tag. A word goes by the tag of its first piece."""
    found: list[Entity] = []
    inside = False
    for (start, end), tag in tokens:
        start = end - len(text[start:end].lstrip())
        if start >= end:
            continue
        position, _, kind = TAGS[tag].partition("-")
        if _joined(text, start) or (inside and position == "I" and kind == found[-1].type):
            if inside:
                found[-1] = replace(found[-1], end=end)
        elif inside := bool(kind):
            found.append(Entity(start, end, kind))
    return [entity for entity in found if any(map(str.isalpha, text[entity.start : entity.end]))]


def marked_words(text: str, tokens: Iterable[tuple[tuple[int, int], bool]]) -> list[str]:
    inside = TAGS.index(f"I-{TYPES[0]}")
    runs = find_entities(text, ((span, inside if marked else 0) for span, marked in tokens))
    return [word for run in runs for word in text[run.start : run.end].split()]
