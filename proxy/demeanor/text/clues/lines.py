"""A message's lines, the list of what was set aside, and the bounds that keep reading cheap."""

import re
from typing import NamedTuple, TypeVar

T = TypeVar("T")

MAX_ASIDES = 24
ASIDE_CHARACTERS = 240
# Of the text that is left between the blocks of a turn, this much is looked at, at either end.
END_CHARACTERS, _END_LINES = 8000, 120

# How strongly a line is suspected of being an app's. Only the least suspect lines are read, so
# a mere suspicion never leaves a message without words.
OWN, UNLIKELY, SUSPECT, CERTAIN = range(4)

# Stands on a line of its own where a block was cut out.
GAP = "\0"
_ITEM = re.compile(r"(?:[-*•—]|\d{1,3}[.)]|\[\d{1,3}\])\s|・")


class Aside(NamedTuple):
    kind: str
    text: str


class Asides(list[Aside]):
    """A short list of short texts, fit to be shown in the preview."""

    def add(self, kind: str, text: str) -> None:
        if len(self) >= MAX_ASIDES:
            return
        text = text[: 4 * ASIDE_CHARACTERS].replace(GAP, "").strip()
        if len(text) > ASIDE_CHARACTERS:
            text = text[: ASIDE_CHARACTERS - 1] + "…"
        if text:
            # Half an emoji cannot be encoded as UTF-8.
            self.append(Aside(kind, text.encode(errors="replace").decode()))


class Line:
    """One line of a message, and the strongest reason found so far to set it aside."""

    __slots__ = ("doubt", "indented", "kind", "text")

    def __init__(self, text: str) -> None:
        self.text = text.strip()
        self.indented = text.startswith(("  ", "\t"))
        self.kind = ""
        self.doubt = CERTAIN if self.text == GAP else OWN

    @property
    def is_item(self) -> bool:
        return bool(_ITEM.match(self.text))

    def suspect(self, kind: str, doubt: int = SUSPECT) -> None:
        if doubt > self.doubt:
            self.kind, self.doubt = kind, doubt


def as_lines(text: str, parts: int = 1) -> list[Line]:
    """The lines at the two ends of a text. The parts of a turn share one allowance."""
    text = ends(text.strip(), max(END_CHARACTERS // parts, 1000))
    return [Line(line) for line in first_and_last(text.split("\n"), max(_END_LINES // parts, 15))]


def joined(lines: list[Line]) -> str:
    return "\n".join(line.text for line in lines if line.text and line.text != GAP)


def ends(text: str, characters: int) -> str:
    """The start and the end of a long text, which is where people and apps put their own words."""
    if len(text) <= 2 * characters:
        return text
    return f"{text[:characters]}\n{text[-characters:]}"


def first_and_last(items: list[T], count: int) -> list[T]:
    return items if len(items) <= 2 * count else items[:count] + items[-count:]
