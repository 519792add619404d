"""Find what an app adds to every message, by comparing a turn with those before it.

People repeat themselves too, most of all when they are upset. So the more a repeated text sounds
like a person, the longer it has to be and the more turns have to hold it.
"""

import re
from collections.abc import Sequence

from demeanor.text.clues.authorship import has_prose, is_despairing, is_heated, is_personal
from demeanor.text.clues.lines import CERTAIN, OWN, Asides, Line

TURNS_COMPARED = 3

_DIGITS = re.compile(r"\d+")
_AFFIX_CHARACTERS = 400
_SENTENCE_CHARACTERS, _PERSONAL_CHARACTERS = 25, 60
_SYMBOL = r"[|»→]|>>|::|\s[-–—/]+(?=\s)"
_PREFIX_END = re.compile(rf"(?P<symbol>{_SYMBOL}|[]>：]|:(?=\s))\s*|[.!?]\s+|[。！？]")
_SUFFIX_START = re.compile(
    rf"\s*(?P<symbol>{_SYMBOL}|[(\[#（]|\s/(?=\w))|(?<=[.!?])\s+|(?<=[。！？])"
)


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


def suspect_repeats(lines: list[Line], earlier: Sequence[str], asides: Asides) -> None:
    """`earlier` holds the text of the latest turns, without digits."""
    own = [line for line in lines if line.text and line.doubt == OWN]
    whole = without_digits("\n".join(line.text for line in lines if line.doubt != CERTAIN)).strip()
    # Somebody who sends the same message again shows nothing about the app.
    earlier = [turn for turn in earlier if turn.split() != whole.split()]
    if not own or not earlier:
        return
    if len(own) > 1:
        for line in own:
            # Short lines such as "No" are in many messages, as part of other lines.
            is_line = all(f"\n{without_digits(line.text)}\n" in f"\n{turn}\n" for turn in earlier)
            if is_line and _is_repeated(line.text, earlier, is_set_off=True):
                line.suspect("repeated")
        own = [line for line in own if line.doubt == OWN]
    if own:
        own[0].text = _without_prefix(own[0].text, earlier, asides)
        own[-1].text = _without_suffix(own[-1].text, earlier, asides)
