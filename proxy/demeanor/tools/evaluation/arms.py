"""The arms of an evaluation: the ways of giving a model a persona that it compares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from demeanor.affect.emotions import NEUTRAL
from demeanor.block import direction
from demeanor.tools.evaluation.cases import Case
from demeanor.tools.evaluation.stage import PLAIN, Message, Prompt, Stage, system, user

# Builds a baseline's messages from a case and the field that Demeanor chose for it.
Rewrite = Callable[[Case, str], list[Message]]


def _direction_text(case: Case, field: str) -> str:
    """Return the block's direction, so that the baselines are given exactly the same words."""
    character = case.subject.character
    table = character.style.get(case.language)
    return direction.how_to_reply(
        character.persona, table, field, False, character.persona.motivation
    )


def _with_system_text(case: Case, text: str) -> list[Message]:
    parts = (case.messages[0]["content"], case.subject.character.sheet, text)
    return [system("\n\n".join(filter(None, parts))), *case.messages[1:]]


def _with_inline_direction(case: Case, field: str) -> list[Message]:
    """Put the direction in the last user message, as some models take only one system message."""
    *history, last = _with_system_text(case, "")
    return [*history, user(f"({_direction_text(case, field)})\n\n{last['content']}")]


@dataclass(frozen=True)
class Arm:
    title: str
    # A baseline changes the request itself, and the proxy only relays it.
    rewrite: Rewrite | None = None
    intensity: int | None = None
    # The change to the persona's file: a key of `subjects.CHANGES`.
    change: str = ""
    # The suites that this arm runs in, if it differs from the default only there. Empty means all.
    suites: Sequence[str] = ()

    def prompt(
        self, stage: Stage, case: Case, motivation: int | None = None, **fields: Any
    ) -> Prompt:
        headers = {"X-Persona": case.subject.variant(case.mood, self.change)}
        if self.rewrite:
            field = stage.preview(case.messages, headers).get("field", NEUTRAL)
            return stage.prepare(self.rewrite(case, field), PLAIN, **fields)
        for name, value in (("Intensity", self.intensity), ("Motivation", motivation)):
            headers |= {} if value is None else {f"X-Persona-{name}": str(value)}
        return stage.prepare(case.messages, headers, **fields)


ARMS = {
    "none": Arm("No persona", lambda case, _: list(case.messages)),
    "system": Arm(
        "Voice in system prompt", lambda c, _: _with_system_text(c, _direction_text(c, NEUTRAL))
    ),
    "mood": Arm(
        "Mood in system prompt", lambda c, field: _with_system_text(c, _direction_text(c, field))
    ),
    "nearby": Arm("Inline direction", _with_inline_direction),
    "pairs": Arm("Demeanor, pairs", change="pairs"),
    "low": Arm("Demeanor, low", intensity=20),
    "default": Arm("Demeanor, default"),
    "high": Arm("Demeanor, high", intensity=85),
    "decide-first": Arm("Demeanor, decide-first", change="decide-first", suites=("tools",)),
}
