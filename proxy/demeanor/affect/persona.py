"""A persona: a style, and the numbers that shape its reactions."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError, model_validator

from demeanor.affect.appraisal import APPRAISAL, EVENTS
from demeanor.affect.emotions import LABELS, NEUTRAL, Emotions
from demeanor.affect.labels import Label, Scores
from demeanor.schema import DistinctKeys, Folded, Intensity, Lines, Motivation, Name, Section, Share

# The shipped style with no voice of its own, which a persona that gives only `voice` uses.
PLAIN = "plain"
ALPHA = 0.65
# In characters. The voice is sent with every turn; a longer description belongs in the sheet.
MAX_VOICE = 600
# What the playground can change for one request, beside intensity and motivation.
CONTROLS = ("alpha", "beta", "fade_per_day")

Effects = Annotated[dict[Label, Annotated[float, Field(ge=-1, le=1)]], DistinctKeys]


def _for_each_label(value: Any) -> Any:
    if isinstance(value, dict):
        return value
    try:
        return dict.fromkeys(LABELS, TypeAdapter(Share).validate_python(value))
    except ValidationError:
        raise ValueError("should be a number from 0 to 1, or one for each emotion") from None


class Preset(Section):
    aliases: Lines = ()
    emotions: Scores


class MemorySettings(Section):
    learning_rate: Share = 0.3
    fade_per_day: Share = 0.02
    combine: Annotated[Literal["max", "mean", "weighted"], Folded] = "max"
    shared: bool = False


class Persona(Section):
    extends: Name | None = None
    description: str = ""
    style: Name = PLAIN
    voice: Annotated[str, Field(max_length=MAX_VOICE)] = ""
    block: Annotated[Literal["retake", "pairs"], Folded] = "retake"
    with_tools: Annotated[Literal["always", "decide-first"], Folded] = "always"
    fallback_language: Name | None = None
    intensity: Intensity = 50
    motivation: Motivation = 0
    fiction: bool = False
    refuses_advances: bool = False
    sheet: str | None = None
    holdout: Share = 0
    read_replies: bool = False

    alpha: Annotated[
        Scores, BeforeValidator(_for_each_label, json_schema_input_type=Share | Scores)
    ] = {}
    beta: Share = 0.35
    weights: Annotated[dict[Label, Annotated[float, Field(ge=0, le=10)]], DistinctKeys] = {}
    redirects: Annotated[dict[Label, Label], DistinctKeys] = {}
    threshold: Share = 0.15

    appraisal: Annotated[dict[Label, Effects], DistinctKeys] = {}
    events: Annotated[dict[Name, Effects], DistinctKeys] = {}
    resting: Scores = {}
    reactivity: Share = 0.4
    recovery: Share = 0.22
    half_life_minutes: Annotated[float, Field(gt=0)] = 60
    cool_down: bool = True

    feelings: dict[str, Preset] = {}
    memory: MemorySettings = MemorySettings()

    @model_validator(mode="after")
    def _says_how_it_speaks(self) -> Self:
        if not (self.voice or "style" in self.model_fields_set):
            raise ValueError("style: is missing; add it, or say how it speaks in `voice`")
        return self

    @model_validator(mode="after")
    def _redirects_lead_somewhere(self) -> Self:
        for source, target in self.redirects.items():
            if source == NEUTRAL:
                raise ValueError("redirects: neutral is not a reaction; set `resting` instead")
            if self.redirects.get(target, target) != target:
                raise ValueError(
                    f"redirects: {source} goes to {target}, which is itself redirected; "
                    "name the final field"
                )
            if not self.weight(target):
                raise ValueError(
                    f"redirects: {source} goes to {target}, which a weight of 0 forbids; "
                    "change one of the two"
                )
        return self

    def as_base_of(self, heir: Mapping[str, Any]) -> dict[str, Any]:
        """These settings, less any weight of 0 on a field that the heir redirects to."""
        base, redirects = self.model_dump(exclude_unset=True), heir.get("redirects")
        for target in redirects.values() if isinstance(redirects, dict) else ():
            if self.weights.get(label := str(target).strip().lower()) == 0:
                base["weights"].pop(label, None)
        return base

    def weight(self, label: str) -> float:
        return self.weights.get(label, 1.0)

    def may_show(self, field: str) -> bool:
        return bool(self.weight(field)) and self.redirects.get(field, field) == field

    def effects(self, label: str) -> Emotions:
        return self.appraisal.get(label, APPRAISAL[label])

    @property
    def controls(self) -> dict[str, float]:
        alpha = round(sum(self.alpha.get(label, ALPHA) for label in LABELS) / len(LABELS), 2)
        return {"alpha": alpha, "beta": self.beta, "fade_per_day": self.memory.fade_per_day}

    def tuned(self, controls: Mapping[str, float]) -> Self:
        given = self.controls | dict(controls)
        memory = self.memory.model_copy(update={"fade_per_day": given["fade_per_day"]})
        alpha = dict.fromkeys(LABELS, given["alpha"]) if "alpha" in controls else self.alpha
        return self.model_copy(update={"alpha": alpha, "beta": given["beta"], "memory": memory})

    @property
    def event_table(self) -> dict[str, Emotions]:
        return {**EVENTS, **self.events}
