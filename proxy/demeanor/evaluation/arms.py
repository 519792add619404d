"""The ways of giving a model a persona that are compared."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from demeanor.core.emotions import NEUTRAL, strongest
from demeanor.core.style import StyleTable
from demeanor.errors import SetupError
from demeanor.evaluation.markers import markers_of
from demeanor.evaluation.stage import PLAIN, Message, Prompt, Stage, system, user
from demeanor.library import Character, Library

LANGUAGE = "en"
# The baselines are told the very words that the style is scored by.
TOLD_MARKERS = 8
_MOTIVES = {
    -1: " Say as little as you can.",
    1: " Be brief.",
    2: " Take the lead, and end with a question.",
}


@dataclass(frozen=True)
class Subject:
    """A persona under test, and what the baselines are told of it."""

    character: Character
    table: StyleTable
    markers: Sequence[str]

    @cached_property
    def manner(self) -> str:
        persona = self.character.persona
        told = ", ".join(f'"{marker}"' for marker in self.markers[:TOLD_MARKERS])
        parts = (
            f"Your character: {persona.description}" if persona.description else "",
            self.table.fields[NEUTRAL].cue,
            f"In every reply use words such as {told}." if told else "",
        )
        return " ".join(filter(None, parts)) + _MOTIVES.get(persona.motivation, "")

    def examples(self, field: str) -> str:
        field = self.table.nearest(field, self.character.persona.may_show)
        pairs = self.table.style_pairs(field, 100, False, 0)
        return "\n".join(f"User: {pair.user}\nYou: {pair.assistant}" for pair in pairs)


def subject_of(character: Character, library: Library, plain: Sequence[str]) -> Subject:
    if LANGUAGE not in character.style:
        raise SetupError(
            f"the persona '{character.name}' has no English style table, and the measures are "
            "for English"
        )
    table = character.style[LANGUAGE]
    others = [style[LANGUAGE] for style in library.styles.values() if LANGUAGE in style]
    return Subject(character, table, markers_of(table, others, plain))


class Felt(NamedTuple):
    """What Demeanor read and chose. The baselines that follow a mood get the same."""

    user: str
    field: str

    def __str__(self) -> str:
        shown = "calm" if self.user == NEUTRAL else self.user
        felt = "calm" if self.field == NEUTRAL else self.field
        return f"Right now the user shows {shown}, and you feel {felt}."


Rewrite = Callable[[Sequence[Message], Subject, Felt], list[Message]]


def _added(messages: Sequence[Message], *paragraphs: str) -> list[Message]:
    return [system("\n\n".join(filter(None, (messages[0]["content"], *paragraphs)))), *messages[1:]]


def _in_system(messages: Sequence[Message], subject: Subject, _: Felt) -> list[Message]:
    examples = f"This is how you speak:\n{subject.examples(NEUTRAL)}"
    return _added(messages, subject.character.sheet, subject.manner, examples)


def _mood_line(messages: Sequence[Message], subject: Subject, felt: Felt) -> list[Message]:
    """Last, and in words alone, which spoils the least of a cache."""
    return _added(_in_system(messages, subject, felt), str(felt))


def _nearby(messages: Sequence[Message], subject: Subject, felt: Felt) -> list[Message]:
    """In the user's own message: some models take no system message after the first."""
    *history, last = _added(messages, subject.character.sheet)
    return [*history, user(f"[{felt} {subject.manner}]\n\n{last['content']}")]


@dataclass(frozen=True)
class Arm:
    title: str
    # A baseline changes the request itself, and the proxy only relays it.
    rewrite: Rewrite | None = None
    intensity: int | None = None

    def prompt(
        self,
        stage: Stage,
        subject: Subject,
        messages: Sequence[Message],
        motivation: int | None = None,
        **fields: Any,
    ) -> Prompt:
        headers = {"X-Persona": subject.character.name}
        if self.rewrite:
            seen = stage.preview(messages, headers)
            felt = Felt(strongest(seen.get("user_emotion", {})), seen.get("field", NEUTRAL))
            return stage.prepare(self.rewrite(messages, subject, felt), PLAIN, **fields)
        for name, value in (("Intensity", self.intensity), ("Motivation", motivation)):
            headers |= {} if value is None else {f"X-Persona-{name}": str(value)}
        return stage.prepare(messages, headers, **fields)


ARMS = {
    "none": Arm("No persona", lambda messages, *_: list(messages)),
    "system": Arm("System prompt", _in_system),
    "mood": Arm("Rewritten mood line", _mood_line),
    "nearby": Arm("Nearby instruction", _nearby),
    "low": Arm("Demeanor, low", intensity=20),
    "default": Arm("Demeanor, default"),
    "high": Arm("Demeanor, high", intensity=85),
}
