"""The config's `reading` section, with which an app says where the user's words are."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from demeanor.errors import quoted
from demeanor.schema import OneOrMany, Section, suggestion

MAX_RULES = 32

# Literal text. White space counts, since a marker often is or ends in a line break.
Marker = Annotated[str, Field(min_length=1, max_length=200)]


class Span(BaseModel):
    """The text between two markers. A missing marker means the start or the end of the message."""

    model_config = ConfigDict(frozen=True, extra="forbid", serialize_by_alias=True)

    start: Marker | None = Field(default=None, alias="from")
    end: Marker | None = Field(default=None, alias="to")

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if isinstance(data, str):
            raise ValueError('should be two markers, such as {from: "<<", to: ">>"}')
        for key in data if isinstance(data, dict) else ():
            if key not in ("from", "to"):
                advice = suggestion(str(key), ("from", "to"))
                raise ValueError(f"unknown field {quoted(key)}; {advice}")
        return data

    @model_validator(mode="after")
    def _has_a_marker(self) -> Self:
        if self.start is None and self.end is None:
            raise ValueError("give 'from', 'to' or both")
        return self


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, dict | str) else value


Spans = Annotated[tuple[Span, ...], Field(max_length=MAX_RULES), BeforeValidator(_listed)]
# A shorter phrase would be found in what people write.
Phrase = Annotated[str, Field(min_length=4, max_length=200)]


class ReadingRules(Section):
    user_words: Spans = Field(default=(), description="Where an app puts the user's own words.")
    set_aside: Spans = Field(default=(), description="What an app adds to the user's messages.")
    background: Annotated[tuple[Phrase, ...], Field(max_length=MAX_RULES), OneOrMany] = Field(
        default=(),
        description="Text that is found only in the prompts of an app's background calls.",
    )
