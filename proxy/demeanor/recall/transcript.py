"""A turn's words as they are kept until the background model has written them up."""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

REPLY_CHARACTERS, WORDS_CHARACTERS = 500, 1000
TRANSCRIPT_CHARACTERS = 12_000


class Excerpt(NamedTuple):
    text: str
    for_journal: bool
    for_facts: bool


def excerpt_text(previous_reply: str, words: str) -> str:
    reply = previous_reply[-REPLY_CHARACTERS:].encode(errors="replace").decode()  # half an emoji
    return json.dumps({"you": reply, "them": words[-WORDS_CHARACTERS:]})


def lines_of(excerpt: str) -> dict[str, str]:
    """`you` is the persona's reply before the turn, if there was one, and `them` the user."""
    return {speaker: line for speaker, line in json.loads(excerpt).items() if line}


def as_json(turn: Mapping[str, str]) -> str:
    return json.dumps(turn, ensure_ascii=False)


def fitting(turns: Iterable[Mapping[str, str]], characters: int) -> list[str]:
    """As many of the first turns as fit, as JSON. The rest are not looked at."""
    taken = []
    for text in map(as_json, turns):
        if (characters := characters - len(text) - len(", ")) < 0:
            break
        taken.append(text)
    return taken
