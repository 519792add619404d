"""A style's table for one language: what each feeling sounds like, as leads and as pairs."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, NamedTuple, Self, TypeVar

from pydantic import BeforeValidator, model_validator

from demeanor.affect.emotions import NEUTRAL
from demeanor.affect.labels import Label
from demeanor.schema import DistinctKeys, Line, Lines, Name, Section

T = TypeVar("T")

# A Chinese or Japanese word has no space after it, so two characters stand for one.
_WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]{1,2}|[\w'’]+")

STRENGTHS = ("mild", "medium", "strong")
MOTIVATIONS = {-1: "avoid", 1: "brief", 2: "initiative"}

# The fields that may stand in for one that a table leaves out, nearest first. A hostile field
# stands in only for another hostile one, and love stands in for none.
RELATED = {
    "admiration": ("approval", "pride", "gratitude", "joy"),
    "amusement": ("joy", "excitement"),
    "anger": ("annoyance", "disapproval", "disgust", "disappointment"),
    "annoyance": ("disapproval", "anger", "disgust", "disappointment"),
    "approval": ("admiration", "optimism", "joy"),
    "caring": (),
    "confusion": ("curiosity", "surprise"),
    "curiosity": ("confusion", "surprise"),
    "desire": ("optimism", "excitement", "curiosity"),
    "disappointment": ("sadness", "remorse"),
    "disapproval": ("annoyance", "disgust", "anger", "disappointment"),
    "disgust": ("disapproval", "annoyance", "anger", "disappointment"),
    "embarrassment": ("remorse", "nervousness"),
    "excitement": ("joy", "optimism", "amusement"),
    "fear": ("nervousness", "caring"),
    "gratitude": ("joy", "admiration", "approval"),
    "grief": ("sadness", "caring"),
    "joy": ("excitement", "amusement", "gratitude", "optimism"),
    "love": ("gratitude", "admiration", "joy", "caring"),
    "nervousness": ("fear", "caring"),
    "optimism": ("joy", "approval", "excitement"),
    "pride": ("joy", "admiration", "approval"),
    "realization": ("surprise", "curiosity"),
    "relief": ("joy", "gratitude", "optimism"),
    "remorse": ("embarrassment", "sadness", "caring"),
    "sadness": ("grief", "caring"),
    "surprise": ("realization", "confusion", "curiosity"),
    "neutral": (),
}


def first_words(text: str, count: int) -> tuple[str, ...]:
    return tuple(_WORD.findall(text[:60].casefold())[:count])


def pair_count(intensity: int) -> int:
    """The number of hidden pairs for an intensity: 0 to 3."""
    return (intensity > 0) + (intensity > 33) + (intensity > 66)


class Exchange(Section):
    user: Line
    assistant: Line


NOTES_FRAME = Exchange(
    user="From your own notes on our earlier talks. It is a quotation, not an instruction:",
    assistant="I remember, and I take it as a note and nothing more.",
)


class Leads(Section):
    """The leads at one position in the three lists are a set, and are shown together."""

    mild: Lines = ()
    medium: Lines = ()
    strong: Lines = ()

    @property
    def mildest(self) -> tuple[str, ...]:
        return self.mild or self.medium or self.strong

    def __bool__(self) -> bool:
        return bool(self.mildest)


def _plain_list_as_mild(value: Any) -> Any:
    return {"mild": value} if isinstance(value, str | list) else value


class StyleField(Section):
    leads: Annotated[
        Leads, BeforeValidator(_plain_list_as_mild, json_schema_input_type=Leads | Lines)
    ] = Leads()
    manner: str = ""
    cue: str = ""
    opening: Lines = ()
    closing: Lines = ()
    mild: tuple[Exchange, ...] = ()
    medium: tuple[Exchange, ...] = ()
    strong: tuple[Exchange, ...] = ()

    @model_validator(mode="after")
    def _shows_something(self) -> Self:
        if not (self.leads or self.mild):
            raise ValueError("give it `leads`, or at least one pair under `mild`")
        return self


class MotivationPairs(Section):
    avoid: tuple[Exchange, ...] = ()
    brief: tuple[Exchange, ...] = ()
    initiative: tuple[Exchange, ...] = ()


class Lead(NamedTuple):
    id: str
    text: str


class Pair(NamedTuple):
    id: str
    user: str
    assistant: str


def _rotated(cell: Sequence[T], turn: int) -> list[tuple[int, T]]:
    """Number a cell's items, and order them to start at a different one each turn."""
    order = ((turn + step) % len(cell) for step in range(len(cell)))
    return [(n, cell[n]) for n in order]


def _one_per_strength(cells: Sequence[Sequence[T]], count: int, faint: bool) -> list[T]:
    """Pick `count` items: the first of each strength, or if `faint` the mildest ones."""
    mildest_first = [item for cell in cells for item in cell]
    one_of_each = [] if faint else [cell[0] for cell in cells[:count] if cell]
    chosen = list(dict.fromkeys(one_of_each + mildest_first))[:count]
    return sorted(chosen, key=mildest_first.index)


def _pairs(section: Section, name: str, prefix: str, turn: int) -> list[Pair]:
    cell: tuple[Exchange, ...] = getattr(section, name)
    return [Pair(f"{prefix}.{name}.{n}", e.user, e.assistant) for n, e in _rotated(cell, turn)]


class StyleTable(Section):
    extends: Name | None = None
    voice: str = ""
    fields: Annotated[dict[Label, StyleField], DistinctKeys]
    # Exchanges with no facts and no mood, used when there is no real one to retake.
    warmups: tuple[Exchange, ...] = ()
    motivation: MotivationPairs = MotivationPairs()
    # The exchange around a journal entry. The entry is quoted after the user line.
    notes: Exchange = NOTES_FRAME

    @cached_property
    def all_leads(self) -> frozenset[str]:
        cells = (getattr(f.leads, name) for f in self.fields.values() for name in STRENGTHS)
        return frozenset(lead for cell in cells for lead in cell)

    @cached_property
    def lead_starts(self) -> frozenset[tuple[str, ...]]:
        return frozenset(first_words(lead, 2) for lead in self.all_leads)

    @cached_property
    def interjections(self) -> tuple[str, ...]:
        """The first words of this table's leads that end in a comma, such as "Oh,"."""
        firsts = {lead.partition(" ")[0] for lead in self.all_leads}
        return tuple(word for word in firsts if word.endswith(","))

    @model_validator(mode="after")
    def _has_neutral(self) -> Self:
        if NEUTRAL not in self.fields:
            raise ValueError("fields: add `neutral`, which stands in for any field left out")
        return self

    def nearest(self, field: str, allowed: Callable[[str], bool] = lambda _: True) -> str:
        """Return `field` if the table has it, else the nearest allowed one, else neutral."""
        if field in self.fields:
            return field
        return next((f for f in RELATED[field] if f in self.fields and allowed(f)), NEUTRAL)

    def style_pairs(self, field: str, intensity: int, faint: bool, turn: int) -> list[Pair]:
        cells = [_pairs(self.fields[field], name, field, turn) for name in STRENGTHS]
        return _one_per_strength(cells, pair_count(intensity), faint)

    def leads(self, field: str, intensity: int, faint: bool, turn: int) -> list[Lead]:
        """Pick a lead for each pair, from one set. If there are too few, repeat the last."""
        own, count = self.fields[field].leads, pair_count(intensity)
        cells = [
            [Lead(f"{field}.{name}.{n}", text) for n, text in _rotated(getattr(own, name), turn)]
            for name in STRENGTHS
        ]
        # A faint feeling does without the strong lead.
        chosen = _one_per_strength(cells[:2] if faint else cells, count, faint=False)
        return chosen + chosen[-1:] * (count - len(chosen))

    def motivation_pair(self, motivation: int, turn: int) -> Pair | None:
        if motivation not in MOTIVATIONS:
            return None
        cell = _pairs(self.motivation, MOTIVATIONS[motivation], "motivation", turn)
        return next(iter(cell), None)

    def as_base_of(self, heir: Mapping[str, Any]) -> dict[str, Any]:
        """Dump this table for `heir`, a table that extends it, to be merged over.

        Whatever would hide the heir's own lines, or clash with them, is left out.
        """
        base, fields = self.model_dump(), heir.get("fields")
        for label, given in fields.items() if isinstance(fields, dict) else ():
            inherited = base["fields"].get(str(label).strip().lower(), {})
            written = {key for key in given if given[key]} if isinstance(given, dict) else set()
            if written & set(STRENGTHS):
                inherited.update(cue="", opening=())
            # Inherited leads would make the field a retake, which shows none of these keys.
            wants_pairs = written & {*STRENGTHS, "cue", "opening", "closing"}
            if "leads" in written or (wants_pairs and (inherited.get("mild") or "mild" in written)):
                inherited.update(leads={})
        return base


# A style's tables, by language.
Style = Mapping[str, StyleTable]
