"""Extract the example exchanges from a Character Card's text."""

import re
from collections.abc import Iterator

from demeanor.tools.authoring.cards import Card
from demeanor.tools.authoring.macros import CHARACTER, USER, called, to_the_user

_BOUNDARY = re.compile(r"\W{0,3}(?:start|end_of_dialog(?:ue)?)\W{0,3}|-{3,}|#+ .*", re.IGNORECASE)
_USER_NAMES = r"\{\{\s*random_user_\d\s*\}\}|you|user|interviewer|anon|human|q"
_LABEL = re.compile(r"[^\s:：\"“*][^:：\"“*.!?,]{0,30}[:：](?:\s|$)|\[.*")


def _speeches(text: str, card: Card, *, amid_prose: bool) -> Iterator[tuple[str, str]]:
    """Yield (speaker, text). The speaker is `user`, `character`, or "" between examples."""
    names = {card.name, card.name.split()[0], called(card)}
    character = "|".join([CHARACTER, "char", "bot", "assistant", *map(re.escape, names)])
    label = re.compile(
        rf"[-*>\s]{{0,6}}(?:(?P<character>{character})|(?P<user>{USER}|{_USER_NAMES}))"
        r"(?:\*\*)? ?[:：](?:\*\*(?=\s))?\s*",
        re.IGNORECASE,
    )
    # Some cards have a whole exchange on one line.
    text = re.sub(rf"(?i)(?<=[\s>])(?=(?:{CHARACTER}|{USER})[:：])|(?=<start>)", "\n", text)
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


def exchanges(card: Card, *, english: bool, only_examples: bool = False) -> list[tuple[str, str]]:
    """Return the character's example lines, each as (the user's line before it or "", the line)."""
    found: dict[str, str] = {}
    sources = (card.examples, False), (card.description, True), (card.personality, True)
    for text, amid_prose in sources[: 1 if only_examples else None]:
        asked = ""
        for speaker, said in _speeches(text, card, amid_prose=amid_prose):
            said = to_the_user(said, card, english=english)
            # In a description, "{{char}}: tall, loud" is a trait and not a line.
            is_line = asked or not amid_prose or said.startswith(('"', "“", "*", "«", "「"))
            if speaker == "character" and said and is_line:
                found.setdefault(said, asked)
            asked = said if speaker == "user" else ""
    return [(asked, said) for said, asked in found.items()]
