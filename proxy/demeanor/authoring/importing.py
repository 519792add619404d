"""Turn a card into a persona, a sheet and a style table, with the classifier and no LLM."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from demeanor.authoring.cards import Card
from demeanor.authoring.dialogue import about_the_user, exchanges
from demeanor.authoring.files import as_yaml, persona_file, table_file, table_path
from demeanor.classifier.language import detect_language
from demeanor.classifier.model import Model
from demeanor.core.emotions import NEUTRAL
from demeanor.core.style import STRENGTHS, Style
from demeanor.tokens import count_tokens

MAX_EXCHANGES = 300
# So that three pairs and the carried tail fit the default budget.
USER_TOKENS, ASSISTANT_TOKENS = 40, 110
FELT = 0.25
# From a character these mostly mean a question or a request.
_ORDINARY = (NEUTRAL, "curiosity", "desire")
_SENTENCE_END = re.compile(r"[.!?…][\"”»*_)]*(?=\s)|[。！？][」”]?")


@dataclass(frozen=True, slots=True)
class Imported:
    files: dict[str, str]
    language: str
    # How many of its exchanges went to each field.
    counts: dict[str, int]


def slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", plain))[:64]


def _shortened(text: str, tokens: int) -> str:
    """Whole sentences from the start where that can be, with no quote or action left open."""
    text = text[: tokens * 10]
    if count_tokens(text) <= tokens:
        return text
    for ending in (_SENTENCE_END, re.compile(r"\S(?=\s)"), re.compile(r".")):
        ends = [found.end() for found in ending.finditer(text)]
        if cut := next((text[:n] for n in ends[::-1] if count_tokens(text[:n]) < tokens - 2), ""):
            return cut + "".join(mark for mark in '*"' if cut.count(mark) % 2)
    return ""


def _sheet(card: Card) -> str:
    name = " ".join(card.name.split())
    parts = {
        "": card.system_prompt,
        f"You are {name}.\n\n": card.description,
        "Personality: ": card.personality,
        "Scenario: ": card.scenario,
    }
    texts = (
        f"{lead}{about_the_user(text, card)}"
        for lead, text in parts.items()
        if text or "\n" in lead
    )
    body = "\n\n".join(filter(None, map(str.strip, texts)))
    return f"---\n{as_yaml({'short': f'You are {name}.'})}---\n{body}\n"


def _sorted_into_fields(
    found: Sequence[tuple[str, str]], model: Model
) -> dict[str, list[tuple[str, str]]]:
    """A field is the character's own feeling, so it is their line that is read. Mildest first."""
    scored = defaultdict(list)
    for asked, said in found:
        said = _shortened(said, ASSISTANT_TOKENS)
        scores = {k: v for k, v in model.read(said).emotions.items() if k not in _ORDINARY}
        top = max(scores, key=scores.__getitem__)
        pair = _shortened(asked, USER_TOKENS), said
        scored[top if scores[top] >= FELT else NEUTRAL].append((scores[top], pair))
    return {field: [pair for _, pair in sorted(pairs)] for field, pairs in scored.items()}


def _cells(pairs: Sequence[tuple[str, str]], openers: Sequence[str]) -> dict[str, Any]:
    """Mild and medium are filled first, since the default intensity shows only those."""
    strengths = STRENGTHS if len(pairs) >= 5 else STRENGTHS[:2]
    cells = defaultdict(list)
    for index, (asked, said) in enumerate(pairs):
        pair = {"user": asked or openers[index % len(openers)], "assistant": said}
        cells[strengths[index * len(strengths) // len(pairs)]].append(pair)
    return dict(cells)


def _language(card: Card) -> str:
    spoken = " ".join(said for _, said in exchanges(card, english=False)[:MAX_EXCHANGES])
    return detect_language(spoken or about_the_user(card.greeting or card.description, card), None)


def import_card(
    card: Card, name: str, base_name: str, base: Style, model: Model, *, sheet: bool
) -> Imported:
    language = _language(card)
    found = exchanges(card, english=language == "en")[:MAX_EXCHANGES]
    fields = _sorted_into_fields(found, model)
    persona: dict[str, Any] = {"description": " ".join(card.name.split())[:200], "style": base_name}
    files = {}
    if below := base.get(language):
        table: dict[str, Any] = {"extends": base_name}
        openers = [pair.user for pair in below.fields[NEUTRAL].mild]
    else:
        # With no base in its language, the card's own lines have to stand in for every field.
        table = {}
        openers = [_shortened(asked, USER_TOKENS) for asked, _ in found if asked] or ["…"]
        if fields and NEUTRAL not in fields:
            fields[NEUTRAL] = [pairs[0] for pairs in fields.values()]
    if fields:
        table["fields"] = {field: _cells(pairs, openers) for field, pairs in sorted(fields.items())}
        files[table_path(name, language)] = table_file(as_yaml(table))
        persona["style"] = name
    if sheet:
        files[f"{name}.md"] = _sheet(card)
        persona["sheet"] = f"{name}.md"
    files[f"{name}.yaml"] = persona_file(as_yaml({**persona, "fiction": True}))
    return Imported(files, language, {field: len(pairs) for field, pairs in fields.items()})
