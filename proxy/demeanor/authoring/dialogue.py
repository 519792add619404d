"""The text of a card: its macros, and the example exchanges written into it."""

import re
from collections.abc import Iterator

from demeanor.authoring.cards import Card

_CHARACTER = r"\{\{\s*char\s*\}\}|<bot>|<char>"
_USER = r"\{\{\s*user\s*\}\}|<user>"
_UNSEEN = re.compile(r"\{\{(?://|comment:|hidden_key:|original)[^{}]{0,2000}\}\}", re.IGNORECASE)
_CHOICE = re.compile(r"\{\{(?:random|pick)::?([^,:{}]{0,500})[^{}]{0,2000}\}\}", re.IGNORECASE)
_BOUNDARY = re.compile(r"\W{0,3}(?:start|end_of_dialog(?:ue)?)\W{0,3}|-{3,}|#+ .*", re.IGNORECASE)
_ASKERS = r"\{\{\s*random_user_\d\s*\}\}|you|user|interviewer|anon|human|q"
_LABEL = re.compile(r"[^\s:：\"“*][^:：\"“*.!?,]{0,30}[:：](?:\s|$)|\[.*")


def _called(card: Card) -> str:
    return card.nickname or card.name


def _plain(text: str, card: Card) -> str:
    text = _CHOICE.sub(r"\1", _UNSEEN.sub("", text))
    return re.sub(_CHARACTER, lambda _: _called(card), text, flags=re.IGNORECASE)


def about_the_user(text: str, card: Card) -> str:
    """For the sheet, which speaks of the user."""
    return re.sub(_USER, "the user", _plain(text, card), flags=re.IGNORECASE).strip()


def _spoken(text: str, card: Card, *, english: bool) -> str:
    """For a hidden line, which speaks to a user whose name is not known."""
    text = _plain(text, card)
    for pattern, words in (
        (rf"[,，、] ?(?:{_USER})(?=[\"”]?[.,!?…。，！？]|$)", ""),
        (rf"(?:^|(?<=[\"“«])|(?<=[.!?] ))(?:{_USER})[,，、!] ?", ""),
        (rf"(?:{_USER})['’]s", "your"),
        (_USER, "you" if english else ""),
    ):
        text = re.sub(pattern, words, text, flags=re.IGNORECASE)
    return " ".join(text.split())


def _speeches(text: str, card: Card, *, amid_prose: bool) -> Iterator[tuple[str, str]]:
    """Who speaks (`user`, `character`, or nobody at a break), and what they say."""
    names = {card.name, card.name.split()[0], _called(card)}
    character = "|".join([_CHARACTER, "char", "bot", "assistant", *map(re.escape, names)])
    label = re.compile(
        rf"[-*>\s]{{0,6}}(?:(?P<character>{character})|(?P<user>{_USER}|{_ASKERS}))"
        r"(?:\*\*)? ?[:：](?:\*\*(?=\s))?\s*",
        re.IGNORECASE,
    )
    # Some cards have a whole exchange on one line.
    text = re.sub(rf"(?i)(?<=[\s>])(?=(?:{_CHARACTER}|{_USER})[:：])|(?=<start>)", "\n", text)
    speaker = ""
    said: list[str] = []
    for line in (*map(str.strip, text.split("\n")), "<START>"):
        if (
            (found := label.match(line))
            or _BOUNDARY.fullmatch(line)
            or (amid_prose and any(said) and (not line or _LABEL.match(line)))
        ):
            if speaker:
                yield speaker, " ".join(said)
            if not found and line:
                yield "", ""
            speaker, said = (found.lastgroup or "", [line[found.end() :]]) if found else ("", [])
        elif speaker:
            said.append(line)


def exchanges(card: Card, *, english: bool) -> list[tuple[str, str]]:
    """Each of the character's example lines, after the user's line that it answers, if any."""
    found: dict[str, str] = {}
    sources = (card.examples, False), (card.description, True), (card.personality, True)
    for text, amid_prose in sources:
        asked = ""
        for speaker, said in _speeches(text, card, amid_prose=amid_prose):
            said = _spoken(said, card, english=english)
            # In a description, "{{char}}: tall, loud" is a trait and not a line.
            is_line = asked or not amid_prose or said.startswith(('"', "“", "*", "«", "「"))
            if speaker == "character" and said and is_line:
                found.setdefault(said, asked)
            asked = said if speaker == "user" else ""
    return [(asked, said) for said, asked in found.items()]
