"""Find the blocks in a message: paired tags, BEGIN and END rulers, comments and fenced code.

One pass pairs every opening with its closing, whatever the name. Only the outermost pairs count.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from demeanor.text.clues.vocabulary import pattern, word_set, words_of

FENCE, COMMENT = "```", "<!--"

# A text with more markers than this is searched only at its two ends.
_MAX_MARKERS, _LAST_CHARACTERS = 1000, 8000
_MARKER = pattern(r"""
    (?=[<\[【«⟦][\w/!<|]|\{\{|`|\n[-=\#<*\[~:BSE])(?:
      (?P<fence>`{3,}+|\n~{3,}+|\n:::)
    | (?P<span>`[^`\n]{1,200}+`)
    | \n(?P<ruler>
        (?:[-=\#<]{2,40}+|\*{3,40}+|\[)\ ?
        (?i:(?:begin|beginning|start|end)[ _:][\w :()-]{1,70}+
           |[\w ()-]{1,70}?[ _](?:begin|start|end))
        \ ?[]=*\#>:-]{0,40}+(?=\r?\n|\Z)
      | (?:BEGIN|START|END)[ _][A-Z_ ]{2,60}+:?(?=\r?\n|\Z))
    | (?P<comment><!--[^<>]{0,2000}+>)
    | <{1,3}+(?P<slash>/?)(?P<name>[^\W\d][\w.:-]{0,60}+)(?P<more>\s[^<>]{0,1000}+|/)?>{1,3}+
    | (?:[\[【«⟦]|<\||\{\{\#?)(?P<square_slash>/?)(?P<square>[^\W\d][\w -]{0,60}+)
      (?:[]】»⟧]|\|>|\}\})
    )
""")
_OPENS, _CLOSES = word_set("begin start beginning"), word_set("end")


class Block(NamedTuple):
    name: str
    start: int
    end: int
    inside: slice = slice(0)
    has_attributes: bool = False
    is_ruled: bool = False
    is_closed: bool = True


def _markers(text: str) -> Iterator[re.Match[str]]:
    first = list(islice(_MARKER.finditer(text), _MAX_MARKERS))
    yield from first
    if len(first) == _MAX_MARKERS:
        resume = max(first[-1].end(), len(text) - _LAST_CHARACTERS)
        yield from islice(_MARKER.finditer(text, resume), _MAX_MARKERS)


def _name_and_side(marker: re.Match[str]) -> tuple[str, bool]:
    """The name that an opening and its closing share, and whether this is the closing."""
    if marker["name"] and not marker["name"].upper().startswith(("BEGIN", "START", "END")):
        return marker["name"], bool(marker["slash"])
    if marker["slash"] or marker["square_slash"]:
        return marker["name"] or marker["square"], True
    words = words_of(marker[0][:100])
    if _OPENS.isdisjoint(words) and _CLOSES.isdisjoint(words):
        return marker["name"] or marker["square"] or "", False
    name = " ".join(word for word in words if word not in _OPENS | _CLOSES | {"of"})
    return name, not _CLOSES.isdisjoint(words)


def _plain_ruler(text: str, name: str, end: int) -> int | None:
    """Where `--- Notes ---` stands before `--- End of notes ---`, which names no opening."""
    ruler = rf"\n[-=*#<\[]{{1,40}}+ ?{re.escape(name)}\b[^\n]{{0,60}}+"
    found = re.compile(ruler, re.IGNORECASE).search(text, max(0, end - 20_000), end)
    return found.start() if found else None


def _candidates(text: str) -> tuple[list[Block], list[re.Match[str]]]:
    """Every tagged block, nested or not, and every fence."""
    blocks, fences, lone_closings = [], [], 0
    opened: dict[str, list[re.Match[str]]] = {}
    for marker in _markers(text):
        if marker["fence"]:
            fences.append(marker)
        if marker["fence"] or marker["span"]:
            continue
        name, closes = _name_and_side(marker)
        key = " ".join(words_of(name))
        if marker["comment"]:
            blocks.append(Block(COMMENT, *marker.span()))
        elif (marker["more"] or "").endswith("/"):
            blocks.append(Block(name, *marker.span(), has_attributes=True))
        elif not closes:
            opened.setdefault(key, []).append(marker)
        elif opened.get(key):
            opening = opened[key].pop()
            inside = slice(opening.end(), marker.start())
            name += marker["more"] or ""  # </Long Term Memory>
            has_attributes, is_ruled = "=" in (opening["more"] or ""), bool(marker["ruler"])
            blocks.append(
                Block(name, opening.start(), marker.end(), inside, has_attributes, is_ruled)
            )
        elif marker["ruler"] and name and (lone_closings := lone_closings + 1) <= 8:
            start = _plain_ruler(text, name, marker.start())
            if start is not None:
                blocks.append(Block(name, start, marker.end(), is_ruled=True))
    for openings in opened.values():
        for opening in openings:
            if opening["name"] and text[opening.start() - 1] == "\n":
                has_attributes = "=" in (opening["more"] or "")
                blocks.append(
                    Block(
                        opening["name"], *opening.span(), slice(0), has_attributes, is_closed=False
                    )
                )
    return blocks, fences


def find_blocks(text: str) -> list[Block]:
    """The outermost blocks, in order. The text must begin with a line break.

    A tag that opens a line and is never closed is given as a block that holds only the tag.
    """
    blocks, fences = _candidates(text)
    starts: list[tuple[int, Block | int]] = [(block.start, block) for block in blocks]
    starts += [(fence.start(), place) for place, fence in enumerate(fences)]
    outermost, at = [], 0
    for start, item in sorted(starts, key=lambda pair: pair[0]):
        if start < at:
            continue
        block = _fenced(text, fences, item) if isinstance(item, int) else item
        if block:
            outermost.append(block)
            at = block.end
    return outermost


def _fenced(text: str, fences: list[re.Match[str]], place: int) -> Block | None:
    opening = fences[place]
    for later in range(place + 1, len(fences)):
        if (closing := fences[later])[0].strip().startswith(opening[0].strip()):
            inside = slice(opening.end(), closing.start())
            return Block(FENCE, opening.start(), closing.end(), inside)
    if "\n" not in text[opening.start() - 1 : opening.end() + 12]:
        return None  # stray backticks in a sentence
    return Block(FENCE, opening.start(), len(text), slice(opening.end(), None), is_closed=False)
