"""Whom and what a message speaks of, in the keys that memory uses."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from demeanor.affect.emotions import Emotions
from demeanor.affect.persona import Persona
from demeanor.classifier.lemmas import mentions, subject_key
from demeanor.classifier.model import Reading

# More would come close to keeping the sentence.
SUBJECTS_PER_TURN = 4
INTRODUCED = "name:"

_INTRODUCTION = re.compile(
    r"(?:^|[\s,.!])(?:i['’]?m|i am|my name is|my name['’]s|call me|меня зовут|мо[её] имя|я)"
    r"\s+(?:[—-]\s+)?\Z",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Subjects:
    # Any of these that is remembered comes to mind.
    mentioned: Collection[str] = ()
    presets: Mapping[str, Emotions] = field(default_factory=dict)
    # The preset's own key, for each alias that was used.
    canonical: Mapping[str, str] = field(default_factory=dict)

    def about(self, reading: Reading, language: str) -> list[str]:
        """What the feeling is about. These learn from it."""
        names = [
            reading.text[entity.start : entity.end]
            for entity in reading.entities
            if not _INTRODUCTION.search(reading.text, max(entity.start - 20, 0), entity.start)
        ]
        keys = filter(None, (subject_key(name, language) for name in (*reading.topics, *names)))
        return list(dict.fromkeys(self.canonical.get(key, key) for key in keys))[:SUBJECTS_PER_TURN]


def subjects_of(persona: Persona, text: str, language: str) -> Subjects:
    mentioned = mentions(text, language)
    presets: dict[str, Emotions] = {}
    canonical: dict[str, str] = {}
    for name, preset in persona.feelings.items():
        if called := mentioned.intersection(map(subject_key, (name, *preset.aliases))):
            presets[subject_key(name)] = preset.emotions
            canonical |= dict.fromkeys(called, subject_key(name))
    return Subjects(mentioned | set(presets), presets, canonical)


def introduced_user(reading: Reading) -> str | None:
    """The user id for "I'm Ivan". The tagger tells that from "I'm tired"."""
    text = reading.text
    for entity in reading.entities:
        owner = text[entity.start : entity.end + 2].endswith(("'s", "’s", "'s ", "’s ", "'", "’"))
        if entity.type == "person" and not owner and _INTRODUCTION.search(text, 0, entity.start):
            return INTRODUCED + " ".join(text[entity.start : entity.end].casefold().split())[:100]
    return None
