"""Emotion names and scores as people write them in files, headers and request bodies."""

from typing import Annotated

from pydantic import AfterValidator, WithJsonSchema

from demeanor.affect.emotions import LABELS
from demeanor.errors import quoted
from demeanor.schema import DistinctKeys, Share, suggestion


def as_label(word: str) -> str:
    label = word.strip().lower()
    if label not in LABELS:
        raise ValueError(f"{quoted(word)} is not an emotion; {suggestion(label, LABELS)}")
    return label


Label = Annotated[
    str, AfterValidator(as_label), WithJsonSchema({"type": "string", "enum": list(LABELS)})
]
Scores = Annotated[dict[Label, Share], DistinctKeys]
