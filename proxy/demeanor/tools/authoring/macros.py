"""A card's macros, such as `{{char}}` and `{{random:a,b}}`, turned into fixed text.

A sheet is the same on every turn, so a macro that varies gets one of its possible values.
"""

import re

from demeanor.tools.authoring.cards import Card

CHARACTER = r"\{\{\s*char\s*\}\}|<bot>|<char>"
USER = r"\{\{\s*user\s*\}\}|<user>"

_MACRO = re.compile(r"\{\{\s*(//|\w+)\s*(:{0,2})([^{}]{0,2000})\}\}")
_DICE = re.compile(r"\s*(?:(\d{0,3})d)?(\d{1,6})\s*([+-]\d{1,6})?\s*", re.IGNORECASE)
_UNSEEN = ("//", "comment", "hidden_key", "original", "trim", "noop")
# Stands for the user while macros are worked out, since it may be inside one.
_USER_MARK = "<user>"
_DEEPEST = 4


def called(card: Card) -> str:
    return card.nickname or card.name


def _value(found: re.Match[str]) -> str:
    name, colons, argument = found[1].lower(), found[2], found[3]
    if name in _UNSEEN:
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
    for _ in range(_DEEPEST):
        text = _MACRO.sub(_value, text)
    return text


def unknown_macros(text: str) -> list[str]:
    """The names of those that are still in a text, because only a chat app knows their values."""
    return sorted({found[1].lower() for found in _MACRO.finditer(text)})


def _not_addressed(text: str) -> str:
    """Without the user's name where it only calls to them, as in "Hello, Ann!" or "Ann! Run!"."""
    text = re.sub(rf"[,，、] ?{_USER_MARK}(?=[\"”]?[.!?…。！？]|[\"”]|$)", "", text, flags=re.M)
    greeted = rf"(?i)\b(hi|hello|hey|oh|thanks|morning|evening|welcome|bye) {_USER_MARK}(?=[.,!?…])"
    text = re.sub(greeted, r"\1", text)
    opens = rf"(?:^|(?<=[\"“«「])|(?<=[.!?*:] )){_USER_MARK}(?:[,，、]|[!?！？…]+|\.\.\.) ?"
    return re.sub(rf"{opens}(\w?)", lambda found: found[1].upper(), text, flags=re.M)


def about_the_user(text: str, card: Card) -> str:
    """For the sheet, which speaks of the user."""
    return _not_addressed(_expanded(text, card)).replace(_USER_MARK, "the user").strip()


def to_the_user(text: str, card: Card, *, english: bool) -> str:
    """For a line that the character says to a user whose name is not known."""
    text = re.sub(rf", {_USER_MARK},", ",", _not_addressed(_expanded(text, card)))
    text = re.sub(rf"{_USER_MARK}['’]s", "your", text)
    return " ".join(text.replace(_USER_MARK, "you" if english else "").split())
