"""A fact: one short, dated sentence about a person. The pinned ones make up their profile."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Annotated

from pydantic import AfterValidator, Field

from demeanor.affect.mood import Mood

FACT_CHARACTERS = 500
# The profile goes into every block, whatever the budget, so it is small.
MAX_PINNED, PINNED_CHARACTERS = 12, 1200
# How many older facts one fact may supersede.
MAX_REPLACED = 16
RECALLED_FACTS = 5
# Less than the journal's: a fact that answers the question matters in any mood.
FACT_MOOD_WEIGHT = 0.05

FACTS_PAIR = "facts"
_JOINERS = "\u200c\u200d"


def as_line(text: str) -> str:
    """Without control characters, but with the joiners that emoji and some scripts need."""
    return " ".join("".join(c if c.isprintable() or c in _JOINERS else " " for c in text).split())


def _line(text: str) -> str:
    if not (line := as_line(text)).strip(f"{_JOINERS} "):
        raise ValueError("should not be empty")
    return line


# A fact's text as an app gives it.
FactText = Annotated[str, Field(max_length=FACT_CHARACTERS), AfterValidator(_line)]


@dataclass(frozen=True, slots=True)
class Fact:
    at: float
    text: str
    pinned: bool = False
    # The persona's mood when the fact was said. One that an app added has none.
    mood: Mood | None = None
    id: int = 0
    superseded_by: int | None = None


def day_of(at: float) -> date:
    return datetime.fromtimestamp(at, UTC).date()


def fits_profile(texts: Sequence[str]) -> bool:
    return len(texts) <= MAX_PINNED and sum(map(len, texts)) <= PINNED_CHARACTERS


def profile(facts: Iterable[Fact]) -> list[Fact]:
    """The pinned facts, newest first, as far as they fit. A rewind can bring back too many."""
    kept: list[Fact] = []
    for fact in sorted(facts, key=lambda fact: -fact.id):
        if fact.pinned and fits_profile([fact.text, *(other.text for other in kept)]):
            kept.append(fact)
    return kept


def pair_id_of(ids: Iterable[int], kind: str = FACTS_PAIR) -> str:
    """The id of the hidden pair that quotes these facts. A stored turn keeps it for its replay."""
    return ".".join([kind, *map(str, ids)])


def quoted_ids(pair_ids: Iterable[str], kind: str = FACTS_PAIR) -> list[int]:
    """The ids of the facts, or of another kind of note, that these hidden pairs quoted."""
    parts = (pair_id.split(".") for pair_id in pair_ids)
    return [int(n) for name, *ids in parts if name == kind for n in ids if n.isdecimal()]


def renumbered(pair_ids: Iterable[str], new_ids: Mapping[str, Mapping[int, int]]) -> list[str]:
    """With the notes' ids changed as `new_ids` says for each kind. Any other note drops out."""
    changed = []
    for pair_id in pair_ids:
        kind = pair_id.partition(".")[0]
        if kind not in new_ids:
            changed.append(pair_id)
        elif ids := [new_ids[kind][n] for n in quoted_ids([pair_id], kind) if n in new_ids[kind]]:
            changed.append(pair_id_of(ids, kind))
    return changed
