"""Replace a card's macros, such as `{{char}}` and `{{random:a,b}}`, with fixed text.

A sheet is the same on every turn, so a macro that varies gets one of its possible values.
"""

import re

from demeanor.tools.authoring.cards import Card

CHARACTER = r"\{\{\s*char\s*\}\}|<bot>|<char>"
USER = r"\{\{\s*user\s*\}\}|<user>"

_MACRO = re.compile(r"\{\{\s*(//|\w+)\s*(:{0,2})([^{}]{0,2000})\}\}")
_DICE = re.compile(r"\s*(?:(\d{0,3})d)?(\d{1,6})\s*([+-]\d{1,6})?\s*", re.IGNORECASE)
_EMPTY_MACROS = ("//", "comment", "hidden_key", "original", "trim", "noop")
# Replaces `{{user}}` while the other macros are expanded, since it may be inside one of them.
_USER_MARK = "<user>"
_MAX_NESTING = 4


def called(card: Card) -> str:
    return card.nickname or card.name


def _macro_value(found: re.Match[str]) -> str:
    name, colons, argument = found[1].lower(), found[2], found[3]
    if name in _EMPTY_MACROS:
        return ""
    if name in ("random", "pick") and argument:
        first = re.split(r"::" if colons == "::" else r"(?<!\\),", argument)[0]
        return first.replace("\\,", ",").strip()
    if name == "roll" and (dice := _DICE.fullmatch(argument)):
        return str(int(dice[1] or 1) * (int(dice[2]) + 1) // 2 + int(dice[3] or 0))
    if name == "reverse":
        return argument[::-1]
    return "\n" if name == "newline" else found[0]


def _expanded(text: str, card: Card) -> str:
    text = re.sub(CHARACTER, lambda _: called(card), text, flags=re.IGNORECASE)
    text = re.sub(USER, _USER_MARK, text, flags=re.IGNORECASE)
    for _ in range(_MAX_NESTING):
        text = _MACRO.sub(_macro_value, text)
    return text


def unknown_macros(text: str) -> list[str]:
    """Name the macros that are left in a text because only a chat app knows their values."""
    return sorted({found[1].lower() for found in _MACRO.finditer(text)})


def _without_direct_address(text: str) -> str:
    """Remove the user's name where it only addresses them, as in "Hello, Ann!" or "Ann! Run!"."""
    text = re.sub(rf"[,，、] ?{_USER_MARK}(?=[\"”]?[.!?…。！？]|[\"”]|$)", "", text, flags=re.M)
    greeted = rf"(?i)\b(hi|hello|hey|oh|thanks|morning|evening|welcome|bye) {_USER_MARK}(?=[.,!?…])"
    text = re.sub(greeted, r"\1", text)
    opens = rf"(?:^|(?<=[\"“«「])|(?<=[.!?*:] )){_USER_MARK}(?:[,，、]|[!?！？…]+|\.\.\.) ?"
    return re.sub(rf"{opens}(\w?)", lambda found: found[1].upper(), text, flags=re.M)


def about_the_user(text: str, card: Card) -> str:
    """Expand the macros in text for the sheet, which calls the user "the user"."""
    return _without_direct_address(_expanded(text, card)).replace(_USER_MARK, "the user").strip()


def to_the_user(text: str, card: Card, *, english: bool) -> str:
    """Expand the macros in a line that the character says to a user whose name is not known."""
    text = re.sub(rf", {_USER_MARK},", ",", _without_direct_address(_expanded(text, card)))
    text = re.sub(rf"{_USER_MARK}['’]s", "your", text)
    return " ".join(text.replace(_USER_MARK, "you" if english else "").split())
