"""An event that an app reports, such as praise or a theft."""

from typing import Annotated, Self

from pydantic import model_validator

from demeanor.affect.persona import Effects
from demeanor.affect.state import Stimulus, event_stimulus
from demeanor.errors import ApiError, quoted
from demeanor.personas.library import Character
from demeanor.schema import Folded, Section, Share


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
