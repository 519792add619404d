"""Find the message in a form whose labels are unknown, by its layout alone.

People write forms too, so the layout must hold something that only a program writes.
"""

import re

from demeanor.text.clues.authorship import is_personal
from demeanor.text.clues.labels import Label, Meaning, is_name
from demeanor.text.clues.lines import GAP, Line, joined
from demeanor.text.clues.vocabulary import MESSAGES, NEWEST, pattern, words_of

_NAME_BYTES = 24
_SETTING = re.compile(r"[a-z]++[._][\w.]++ ?= ?\S++$")
_MACHINE_VALUE = pattern(r"""
      [\w.+-]{1,40}@[\w.-]{3,40}$
    | (?=.{0,40}\b20\d\d(?!\d))(?:\S{1,20}\ ){0,5}\S{0,12}\d:\d\d\S{0,12}(?:\ [A-Z]{2,4})?$
""")


def _is_data(value: str) -> bool:
    is_short = len(value.encode(errors="replace")) <= _NAME_BYTES and is_name(value)
    return bool(is_short or _MACHINE_VALUE.match(value)) and not is_personal(value)


def _is_title(line: str) -> bool:
    """Whether it heads a form, as "New request from the website" does."""
    words = set(words_of(line[:80]))
    return len(words) < 8 and line[-1].isalnum() and bool(words & NEWEST and words & MESSAGES)


def _is_record(lines: list[Line], labels: list[Label | None], message: Label) -> bool:
    """Whether these are fields of data with a full date, an email address or settings in them."""
    fields = [(line.text, label) for line, label in zip(lines, labels, strict=True) if line.text]
    if fields and not fields[0][1] and _is_title(fields[0][0]):
        del fields[0]
    values = [label.rest for _, label in fields if label and label.rest]
    settings = [bool(_SETTING.match(text)) for text, label in fields if not label]
    if not (values and len(values) + len(settings) > 1 and all(settings)):
        return False
    # Below an email's headers, "Here is the thing:" is the writer's own.
    opens_a_body = not lines[-1].text and " " in message.name
    has_machine_value = any(map(_MACHINE_VALUE.match, values))
    is_machine_made = len(settings) > 1 or (has_machine_value and not opens_a_body)
    return is_machine_made and all(map(_is_data, values))


def _is_completion_prompt(lines: list[Line], labels: list[Label | None], place: int) -> bool:
    """Whether it is an order, a labelled section, the message and an empty label to fill in."""
    found = [label for label in labels if label]
    cue = labels[-1]
    if labels[0] or not cue or cue.rest or cue.is_heading or lines[place - 1].text:
        return False
    # A name that comes back is a speaker's.
    is_chat = len({label.name for label in found}) < len(found)
    is_unknown = all(label.meaning is Meaning.OTHER for label in found)
    return len(found) > 2 and not found[0].rest and is_unknown and not is_chat


def message_field(lines: list[Line], labels: list[Label | None]) -> tuple[int, int] | None:
    """Where the field that holds the message starts and ends. It is the last one with any text."""
    last = len(lines) - 1
    place = max((n for n, one in enumerate(labels) if one and (one.rest or n < last)), default=0)
    label = labels[place]
    if place < 2 or not label or label.meaning not in (Meaning.OTHER, Meaning.MESSAGE):
        return None
    if any(line.text in ("", GAP) for line in lines[place:-2]):
        return None
    if is_personal(f"{joined(lines[:place])}\n{label.name}"):
        return None
    if _is_completion_prompt(lines, labels, place):
        return place, last
    if not _is_data(label.rest) and _is_record(lines[:place], labels[:place], label):
        return place, len(lines)
    return None
