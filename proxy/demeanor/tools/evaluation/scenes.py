"""Scenes: short conversations, each with next messages whose answers can be checked."""

from pathlib import Path
from typing import Literal

from pydantic import RootModel

from demeanor import yamlfile
from demeanor.schema import Section

KINDS = ("thread", "facts", "rules")


class Probe(Section):
    kind: Literal["thread", "facts", "rules"]
    ask: str
    # A right reply holds one of `right`, everything in `needs`, and none of `wrong`.
    right: tuple[str, ...]
    needs: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    must_be_json: bool = False


class WrittenScene(Section):
    language: str = "en"
    system: str
    # The user and the assistant in turn.
    history: tuple[str, ...]
    probes: tuple[Probe, ...]


def load_scenes(split: str) -> list[WrittenScene]:
    file = Path(__file__).with_name(f"scenes-{split}.yaml")
    return yamlfile.load(RootModel[list[WrittenScene]], file).root
