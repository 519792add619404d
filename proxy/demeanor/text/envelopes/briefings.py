"""Mark the plain prose that an app adds: lines that speak of the user or say how to reply."""

import re

from demeanor.text.clues.authorship import is_briefing, is_casual, is_personal
from demeanor.text.clues.labels import Meaning, label_of
from demeanor.text.clues.lines import GAP, OWN, UNLIKELY, Line, joined

_SOURCES = re.compile(r"\b(?:context|documents?|sources?|information|memories|background)\b", re.I)
_POINTER = re.compile(r"\b(?:below|following|background|relevant|provided|retrieved)\b|:$", re.I)


def suspect_introduction(lines: list[Line]) -> None:
    """Mark what comes before a block and explains it, as in "Use the context: <context>…"."""
    gap = next((n for n, line in enumerate(lines) if line.text == GAP), 0)
    text = joined(lines[:gap])
    if not text or is_casual(text):
        return
    label = label_of(text.partition("\n")[0])
    is_template = bool(label and label.is_heading) and len(text) > 400
    explains = bool(label and label.is_heading) or bool(_POINTER.search(text))
    if _SOURCES.search(text) and explains and (is_template or not is_personal(text)):
        for line in lines[:gap]:
            line.suspect("instruction")


def _is_an_apps(line: str, alone: bool) -> bool:
    label = label_of(line) if not alone and line.endswith(":") else None
    introduces_a_part = label and label.meaning in (Meaning.BACKGROUND, Meaning.REPLY)
    return bool(introduces_a_part) or (not line[0].islower() and is_briefing(line))


def suspect_briefings(lines: list[Line], *, alone: bool) -> None:
    """`alone` is False if the turn has other parts or messages, so that this whole one may go."""
    found = introduces = False
    for line in lines:
        if line.doubt != OWN or not line.text:
            introduces = introduces and not line.text
        elif _is_an_apps(line.text, alone):
            line.suspect("instruction")
            found = introduces = True
        elif introduces and line.is_item:
            line.suspect("instruction")
        else:
            introduces = False
    first = next((line for line in lines if line.text), None)
    opens_it = first is not None and first.doubt != OWN and first.kind in ("instruction", "context")
    if not alone and (found or opens_it):
        rest = [line for line in lines if line.doubt == OWN]
        if not is_personal(text := joined(rest)) and not text.endswith(("?", "？")):
            for line in rest:
                line.suspect("instruction", UNLIKELY)
