"""An event that an app reports, such as praise or a theft."""

import json
from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import ValidationError, model_validator

from demeanor.affect.persona import Effects
from demeanor.affect.state import Stimulus, event_stimulus
from demeanor.errors import ApiError, quoted
from demeanor.personas.library import Character
from demeanor.schema import Folded, Section, Share
from demeanor.yamlfile import problems


class Event(Section):
    type: Annotated[str, Folded] = ""
    intensity: Share = 1.0
    emotions: Effects | None = None

    @model_validator(mode="after")
    def _says_what_happened(self) -> Self:
        if not self.type and self.emotions is None:
            raise ValueError("give `type`, such as 'praise', or `emotions`")
        return self

    def stimulus(self, character: Character) -> Stimulus:
        table = character.persona.event_table
        effects = table.get(self.type) if self.emotions is None else self.emotions
        if effects is None:
            raise ApiError(
                f"The persona '{character.name}' knows no event {quoted(self.type)}. Use one of "
                f"{', '.join(table)}; add it under `events` in the persona; or send `emotions`.",
                param="type",
            )
        return event_stimulus(effects, self.intensity)


def _fields(given: object) -> Any:
    if isinstance(given, Mapping):
        return dict(given)
    if not isinstance(given, str):
        raise ValueError("should be a name or a mapping")
    if given.lstrip().startswith("{"):
        return json.loads(given)
    name, has_intensity, intensity = given.partition("=")
    return {"type": name, "intensity": intensity.strip() if has_intensity else None}


def stimulus_with_turn(given: object, character: Character) -> Stimulus:
    """For an event that comes with a turn: `praise`, `praise=0.5`, or its fields, also as JSON."""
    try:
        return Event.model_validate(_fields(given)).stimulus(character)
    except ValidationError as error:
        cause = "; ".join(problems(error))
    except (ApiError, ValueError, RecursionError) as error:
        cause = str(error)
    raise ApiError(f"X-Persona-Event (`event`): {cause}", code="invalid_header")
