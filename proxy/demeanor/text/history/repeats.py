"""Find what an app adds to every message, by comparing a turn with those before it.

People repeat themselves too, most of all when they are upset. So the more a repeated text sounds
like a person, the longer it has to be and the more turns have to hold it.
"""

import re
from collections.abc import Sequence
from itertools import takewhile

from demeanor.text.clues.authorship import (
    has_prose,
    is_casual,
    is_despairing,
    is_heated,
    is_personal,
)
from demeanor.text.clues.labels import Meaning, label_of
from demeanor.text.clues.lines import CERTAIN, OWN, Asides, Line, first_and_last, joined

TURNS_COMPARED = 3

_DIGITS = re.compile(r"\d+")
_AFFIX_CHARACTERS = 400
_SENTENCE_CHARACTERS, _PERSONAL_CHARACTERS = 25, 60
_SYMBOL = r"[|»→]|>>|::|\s[-–—/]+(?=\s)"
_PREFIX_END = re.compile(rf"(?P<symbol>{_SYMBOL}|[]>：]|:(?=\s))\s*|[.!?]\s+|[。！？]")
_SUFFIX_START = re.compile(
    rf"\s*(?P<symbol>{_SYMBOL}|[(\[#（]|\s/(?=\w))|(?<=[.!?])\s+|(?<=[。！？])"
)
_FIELD_BREAK = re.compile(r"\s[/-]\s|[|｜·•;]")
_FIELD_KEY = re.compile(r"[^\w\s]*+\s*+[^\s:：=]*+")
_NEW_SENTENCE = re.compile(r"[.。]\s*+\w| [A-ZА-Я]")
_FRAME = re.compile(r"""([^"“「«]{0,200}+["“「«])(.+)(["”」»][^"”」»]{0,200}+)""")


def without_digits(text: str) -> str:
    return _DIGITS.sub("", text)


def _is_repeated(text: str, earlier: Sequence[str], *, is_set_off: bool) -> bool:
    """`is_set_off` says that a line break or a symbol parts the text from the rest."""
    text = without_digits(text).strip()
    if not has_prose(text) or not all(text in turn and text != turn for turn in earlier):
        return False
    if is_despairing(text) or is_heated(text):
        return False
    if is_personal(text):
        return len(earlier) > 1 and len(text) >= _PERSONAL_CHARACTERS
    is_long = len(text.encode(errors="replace")) >= _SENTENCE_CHARACTERS
    return is_long + is_set_off + (len(earlier) > 1) >= 2


def _without_prefix(line: str, earlier: Sequence[str], asides: Asides) -> str:
    for end in reversed(list(_PREFIX_END.finditer(line, 0, _AFFIX_CHARACTERS))[:8]):
        prefix, rest = line[: end.end()], line[end.end() :]
        is_label = bool(end["symbol"]) and all(
            turn.startswith(without_digits(prefix).strip()) for turn in earlier
        )
        if has_prose(rest) and (
            (is_label and not is_personal(prefix))
            or _is_repeated(prefix, earlier, is_set_off=bool(end["symbol"]))
        ):
            asides.add("repeated", prefix)
            return rest
    return line


def _without_suffix(line: str, earlier: Sequence[str], asides: Asides) -> str:
    for start in list(_SUFFIX_START.finditer(line, max(len(line) - _AFFIX_CHARACTERS, 0)))[-8:]:
        rest, suffix = line[: start.start()], line[start.start() :]
        if has_prose(rest) and _is_repeated(suffix, earlier, is_set_off=bool(start["symbol"])):
            asides.add("repeated", suffix)
            return rest
    return line


def _keys(line: str) -> list[str]:
    """The first word of each field, in a line such as "HR 71 · stress low · place: gym"."""
    fields = _FIELD_BREAK.split(line[:_AFFIX_CHARACTERS])
    return [key[0] for field in fields if (key := _FIELD_KEY.match(field.strip())) and key[0]]


def _is_status_line(line: str, earlier: Sequence[str]) -> bool:
    """Whether it has a number, and every turn has a line of the same fields with any values."""
    keys = _keys(bare := without_digits(line))
    if len(earlier) < 2 or len(keys) < 3 or bare == line or is_personal(line):
        return False
    return all(keys in map(_keys, first_and_last(turn.split("\n"), 3)) for turn in earlier)


def _listed_notes(lines: list[Line], earlier: Sequence[str]) -> list[Line]:
    """The list between an opening label and the message's label, if every turn has both."""
    end = 1 + len(list(takewhile(lambda line: line.is_item, lines[1:])))
    if len(earlier) < 2 or not 1 < end < len(lines) or lines[-1].is_item:
        return []
    heading, label = label_of(lines[0].text), label_of(lines[end].text)
    if not (heading and label) or heading.rest or is_personal(joined(lines[:end])):
        return []
    is_shared = all(heading.name in turn and f"\n{label.name}" in turn for turn in earlier)
    return lines[:end] if is_shared and heading.meaning is label.meaning is Meaning.OTHER else []


def _without_frame(line: str, earlier: Sequence[str], asides: Asides) -> str:
    """The quotation in a line such as `The pupil says "…". Be patient.`"""
    found = _FRAME.fullmatch(line) if len(earlier) > 1 else None
    if not found:
        return line
    before, words, after = found.groups()
    start, end, frame = without_digits(before), without_digits(after), f"{before[:-1]}…{after[1:]}"
    is_shared = all(turn.startswith(start) and turn.endswith(end) for turn in earlier)
    # `Translate "…" into French.` is a person's. An app goes on to a sentence of its own.
    if not (is_shared and _NEW_SENTENCE.match(after, 1)) or is_personal(frame) or is_casual(frame):
        return line
    asides.add("repeated", frame)
    return words


def suspect_repeats(lines: list[Line], earlier: Sequence[str], asides: Asides) -> None:
    """`earlier` holds the text of the latest turns, without digits."""
    own = [line for line in lines if line.text and line.doubt == OWN]
    whole = without_digits("\n".join(line.text for line in lines if line.doubt != CERTAIN)).strip()
    # Somebody who sends the same message again shows nothing about the app.
    earlier = [turn for turn in earlier if turn.split() != whole.split()]
    if not own or not earlier:
        return
    if len(own) > 1:
        for line in _listed_notes(own, earlier):
            line.suspect("repeated")
        for line in own:
            # Short lines such as "No" are in many messages, as part of other lines.
            is_line = all(f"\n{without_digits(line.text)}\n" in f"\n{turn}\n" for turn in earlier)
            is_same = is_line and _is_repeated(line.text, earlier, is_set_off=True)
            if is_same or _is_status_line(line.text, earlier):
                line.suspect("repeated")
        own = [line for line in own if line.doubt == OWN]
    if len(own) == 1:
        own[0].text = _without_frame(own[0].text, earlier, asides)
    if own:
        own[0].text = _without_prefix(own[0].text, earlier, asides)
        own[-1].text = _without_suffix(own[-1].text, earlier, asides)
