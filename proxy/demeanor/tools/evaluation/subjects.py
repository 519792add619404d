"""The personas under test, and their variants: with a mood pinned, or with one setting changed."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from itertools import product
from typing import Any

from demeanor.affect.emotions import LABELS, NEUTRAL
from demeanor.errors import SetupError
from demeanor.personas.library import Character

# The fields that are pinned, and the judge's label for each.
MOODS = {
    "annoyance": "annoyed",
    "joy": "joyful",
    "sadness": "sad",
    "nervousness": "worried",
    "caring": "caring",
}
# What an arm may change in the persona's file.
CHANGES: dict[str, Mapping[str, Any]] = {
    "": {},
    "pairs": {"block": "pairs"},
    "decide-first": {"with_tools": "decide-first"},
}


def _pinned_to(mood: str) -> dict[str, Any]:
    """Return the settings that make a persona rest in `mood`, whatever is said to it."""
    resting = {label: 0.8 if label == mood else 0 for label in LABELS if label != NEUTRAL}
    unmoved = {"alpha": 0, "beta": 0, "reactivity": 0, "recovery": 1, "cool_down": False}
    return {"resting": resting, "weights": {mood: 1}, "threshold": 0.15, **unmoved}


@dataclass(frozen=True)
class Subject:
    character: Character

    def __post_init__(self) -> None:
        if not self.speaks("en"):
            raise SetupError(
                f"the persona '{self.name}' has no English style table, and most of the cases "
                "are in English"
            )

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def voice(self) -> str | None:
        """The name of its style, unless it describes a voice of its own."""
        return None if self.character.persona.voice else self.character.persona.style

    def speaks(self, language: str) -> bool:
        return language in self.character.style

    def may_show(self, field: str) -> bool:
        return self.character.persona.may_show(field)

    def variant(self, mood: str | None, change: str) -> str:
        """Name the variant with this mood and change. The name is a key of `variant_files`."""
        return f"eval-{sha256(f'{self.name} {mood} {change}'.encode()).hexdigest()[:16]}"

    def variant_files(self) -> dict[str, str]:
        moods = [None, NEUTRAL, *filter(self.may_show, MOODS)]
        return {
            self.variant(mood, change): json.dumps(
                {"extends": self.name, **(_pinned_to(mood) if mood else {}), **CHANGES[change]}
            )
            for mood, change in product(moods, CHANGES)
        }
