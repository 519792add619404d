"""Pydantic types and validators for the files that people write."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    model_validator,
)

from demeanor.errors import quoted


def suggestion(word: str, known: Iterable[str]) -> str:
    """Advise on an unknown word: name the closest known one, or else list them all."""
    known = list(known)
    close = get_close_matches(word.lower()[:100], known, n=1)
    return f"did you mean '{close[0]}'?" if close else f"use one of: {', '.join(known)}"


def _distinct_keys(value: Any) -> Any:
    if isinstance(value, dict):
        seen: set[str] = set()
        for key in value:
            if (folded := str(key).strip().lower()) in seen:
                raise ValueError(f"{quoted(key)} is given twice; keep one")
            seen.add(folded)
    return value


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _folded(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


# Strips a string and lower-cases it.
Folded = BeforeValidator(_folded)
DistinctKeys = BeforeValidator(_distinct_keys)
OneOrMany = BeforeValidator(_listed)

# Names are limited to these characters because they go into headers, URLs and metric labels.
Name = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_.-]{0,63}$"), Folded]
Share = Annotated[float, Field(ge=0, le=1)]
Intensity = Annotated[int, Field(ge=0, le=100)]
Motivation = Annotated[int, Field(ge=-1, le=2)]
Line = Annotated[str, Field(min_length=1)]
Lines = Annotated[
    tuple[Line, ...], BeforeValidator(_listed, json_schema_input_type=Line | list[Line])
]


class Section(BaseModel):
    """A mapping in which a misspelt key is an error and a key with no value is left at default."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        for key in data:
            if key not in cls.model_fields:
                advice = suggestion(str(key), cls.model_fields)
                raise ValueError(f"unknown field {quoted(key)}; {advice}")
        return {key: value for key, value in data.items() if value is not None}
