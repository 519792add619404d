"""The `facts` section of the config."""

from typing import Annotated

from pydantic import Field

from demeanor.schema import Section

# Short, so that the next conversation already knows what this one told.
USUAL_PAUSE_SECONDS = 60.0


class FactSettings(Section):
    # Whether the background model draws facts. Those that an app adds need no setting.
    enabled: bool = False
    pause_seconds: Annotated[float, Field(gt=0)] | None = None

    def pause(self, journal_pause: float) -> float:
        return self.pause_seconds or min(USUAL_PAUSE_SECONDS, journal_pause)
