"""Turn a card into a persona and a sheet, with the classifier and no LLM.

The card's example lines are only ever quoted as samples. As hidden exchanges, the model would take
them for things that have just happened.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from anyascii import anyascii

from demeanor.affect.emotions import HOSTILE, total
from demeanor.affect.persona import MAX_VOICE
from demeanor.classifier.model import Model
from demeanor.text.language import detect_language
from demeanor.text.quoting import quotation
from demeanor.tools.authoring.cards import Card
from demeanor.tools.authoring.claims import claim_in
from demeanor.tools.authoring.dialogue import exchanges
from demeanor.tools.authoring.files import as_yaml, persona_file
from demeanor.tools.authoring.macros import about_the_user, unknown_macros

MAX_NAME = 80
MAX_TRAITS = 240
# How many example lines are considered for the voice, and how many are quoted in the sheet.
MAX_EXCHANGES, SHEET_EXCHANGES = 40, 8
# How many example lines the voice quotes, and the length that each is cut to.
SAMPLES, SAMPLE_CHARACTERS = 2, 120
# A line this hostile is not quoted, since the voice is used in every mood, even with a user in
# distress.
TOO_HOSTILE = 0.5

_SENTENCE_END = re.compile(r"[.!?…][\"”»*_)]*(?=\s|$)|[。！？][」”]?")
_START = re.compile(r"[ \t]*<start>[ \t]*\n?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Imported:
    files: dict[str, str]
    voice: str
    # What the card holds and the persona does not, each with the reason.
    left_out: list[str]


def slug(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", anyascii(name[:200]).lower()))[:64]


def _shortened(text: str, characters: int) -> str:
    """Cut text to length, at a sentence's end if possible, and close any open quote or *action*."""
    text = " ".join(text[: 10 * characters].split())
    if len(text) <= characters:
        return text
    ends = [found.end() for found in _SENTENCE_END.finditer(text) if found.end() <= characters]
    cut = text[: ends[-1]] if ends else text[:characters].rsplit(" ", 1)[0]
    return cut + "".join(mark for mark in '*"' if cut.count(mark) % 2)


def _prose(text: str, card: Card) -> str:
    return about_the_user(_START.sub("\n", text), card)


def _is_english(card: Card) -> bool:
    spoken = " ".join(said for _, said in exchanges(card, english=False)[:MAX_EXCHANGES])
    return detect_language(spoken or _prose(card.greeting or card.description, card), None) == "en"


def _voice(card: Card, model: Model, *, english: bool) -> str:
    lines = [said for _, said in exchanges(card, english=english)[:MAX_EXCHANGES]]
    short = (_shortened(line, SAMPLE_CHARACTERS) for line in lines)
    usable = (line for line in short if not (claim_in(line) or unknown_macros(line)))
    samples = [line for line in usable if total(model.read(line).emotions, HOSTILE) < TOO_HOSTILE]
    voice = f"That of {_shortened(card.name, MAX_NAME)}, fully in character."
    if traits := _shortened(_prose(card.personality or card.description, card), MAX_TRAITS):
        voice += f" Who that is: {quotation(traits)}"
    for n, sample in enumerate(samples[:SAMPLES]):
        more = f" {'' if n else 'Samples of the voice, not events: '}{quotation(sample)}"
        voice += more if len(voice + more) <= MAX_VOICE else ""
    return voice[:MAX_VOICE]


def _sheet_parts(card: Card, name: str, *, english: bool) -> Iterator[str]:
    yield _prose(card.system_prompt, card)
    yield f"You are {name}."
    yield _prose(card.description, card)
    for title, text in (("Personality", card.personality), ("Scenario", card.scenario)):
        yield text and f"{title}: {_prose(text, card)}"
    yield from (_prose(entry, card) for entry in card.constant_lore)
    if examples := exchanges(card, english=english, only_examples=True)[:SHEET_EXCHANGES]:
        quoted = (f"- {quotation(_shortened(said, 400))}" for _, said in examples)
        yield "\n".join(["Samples of how you speak. None of this has happened:", *quoted])
    yield _prose(card.post_history_instructions, card)


def _left_out(card: Card, sheet: str) -> Iterator[str]:
    if card.greeting:
        yield "the greeting: have your app send it as the first assistant message"
    if card.keyed_lore:
        yield (
            f"lorebook entries that wait for a keyword ({card.keyed_lore}): a sheet is the same on "
            "every turn, so copy in any that it needs"
        )
    if not sheet and (card.constant_lore or card.post_history_instructions):
        yield "the lorebook and post-history instructions, since there is no sheet to hold them"
    if macros := unknown_macros(sheet):
        yield f"the values of the macros {', '.join(macros)}: replace them in the sheet"


def import_card(card: Card, name: str, style: str | None, model: Model, *, sheet: bool) -> Imported:
    english, full_name = _is_english(card), " ".join(card.name.split())
    voice = _voice(card, model, english=english)
    persona: dict[str, object] = {"description": full_name[:200], "voice": voice, "fiction": True}
    persona |= {"style": style} if style else {}
    files, body = {}, ""
    if sheet:
        body = "\n\n".join(filter(None, _sheet_parts(card, full_name, english=english)))
        files[f"{name}.md"] = f"---\n{as_yaml({'short': f'You are {full_name}.'})}---\n{body}\n"
        persona["sheet"] = f"{name}.md"
    files[f"{name}.yaml"] = persona_file(as_yaml(persona))
    return Imported(files, voice, list(_left_out(card, body)))
