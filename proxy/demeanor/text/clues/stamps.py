"""Recognise the dates and times with which apps and logs stamp a line."""

import re

from demeanor.text.clues.vocabulary import pattern

_DATE = r"""
    \d{4}[-/.]\d\d?[-/.]\d\d? | \d\d?[-/.]\d\d?[-/.]\d{2,4}
    | \d{4}[年년]\ ?\d\d?[月월]\ ?\d\d?[日일]
  | \d\d?\ (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}(?:\ \d{4})?
  | (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?
    \ {1,2}(?:\d\d?(?:st|nd|rd|th)?(?![\d:])(?:,?\ \d{4})?|\d{4})
"""
_CLOCK = r"""
    \d\d?:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:\ ?[ap]m\b)?
    (?:\ ?(?-i:Z|UTC|GMT|MSK|[A-Z]{1,2}[SDE]T)\b)?(?:\ ?[-+]\d\d:?\d\d|[-+]\d\d?\b)?
    (?:\ \((?-i:[A-Z]{2,5}|[A-Z][\w ]{3,40}Time)\))?
"""
_WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]{0,3}day)?\b | (?:星期|周)[一二三四五六日天]"
_FLAGS = re.VERBOSE | re.IGNORECASE
_FULL = rf"""
    (?:(?:{_WEEKDAY}),?\ )?(?:{_DATE})(?:,?\ (?:{_WEEKDAY}))?(?:T|,?\ (?:at\ |-\ )?)(?:{_CLOCK})
    (?:\ \(?(?:{_WEEKDAY})\)?(?=\ ?[-–—|:>\])]|$))?
"""
_BARE = re.compile(
    rf"""(?:[^\w\s\[(]{{1,2}}\ ?)?(?:{_FULL})(?:\ ?[-–—|:>}}]+(?=\s|$))?\s*+
       | \d\d:\d\d:\d\d(?:[.,]\d+)?\ [-–—|]\s++
       | (?:{_WEEKDAY})\ \d\d:\d\d\ [—|]\s | \d\d:\d\d\ (?=(?-i:[A-Z])\w{{1,20}}:\ )""",
    _FLAGS,
)
_TRAILING = re.compile(rf"\s(?:[-–—|@]\ (?:{_FULL})|(?=\d{{4}}-\d\d-\d\dT)(?:{_FULL}))$", _FLAGS)
_SAID = rf"(?:sent\ (?:at\ |on\ )?)?(?:(?:{_WEEKDAY}),?\ )?"
_ELAPSED = r"\+?\d+\ ?(?:m|h|d|(?:min|minute|hour|day|week)s?)\ (?:later|ago|passed)"
_WHOLE = re.compile(rf"{_SAID}(?:{_FULL}|{_DATE}|{_CLOCK}|\d{{10,13}}|{_ELAPSED})", _FLAGS)
_ANY = re.compile(r"\d:\d\d|\d{4}[-/.年]\d\d?[-/.月]\d|\d\d?/\d\d?/\d{4}|\b\d{10,13}\b")
_YEAR, _TIME_OF_DAY = re.compile(r"(?<!\d)20\d\d(?!\d)"), re.compile(r"\d(?::|[h时時시] ?)\d")
# The words with which an app tells the time. "Charged on 2 May 2026 at 09:00" has none.
_NOW = pattern(r"""(?i)\W*+(?:\w+\ ){0,2}(?:current\w*|today\ is|now|sent\ (?:at|on)|time|date
    |it\ is
    |nous\ sommes|il\ est|es\ ist|heute|aktuelle\w?|ho[yj]e?|oggi|fecha|data|hora|сейчас|сегодня
    |текущ\w+|현재|오늘)\b|当前|现在|現在|今[天日]""")
_DIGIT = re.compile(r"\d")


def bare_stamp_length(line: str) -> int:
    """The length of the date and time that open a line with no brackets around them, or 0.

    A date alone or a time of day alone is how people begin sentences, so neither counts.
    """
    found = _BARE.match(line) if _DIGIT.search(line, 0, 24) else None
    return found.end() if found else 0


def trailing_stamp_length(line: str) -> int:
    found = _TRAILING.search(tail) if ":" in (tail := line[-60:]) else None
    return len(found[0]) if found else 0


def is_stamp(text: str) -> bool:
    return bool(_WHOLE.fullmatch(text))


def tells_the_time(line: str) -> bool:
    """Whether it gives the present year and time of day, in any order, and little else."""
    if len(line) > 120 or not (_YEAR.search(line) and _TIME_OF_DAY.search(line)):
        return False
    return bool(_NOW.match(line)) and all(map(_DIGIT.search, re.split(r"[.!?] (?=[A-Z])", line)))


def holds_stamp(text: str) -> bool:
    return bool(_ANY.search(text))
