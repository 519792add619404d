"""Update a persona's state: a stimulus moves it quickly, and it returns slowly to rest."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from demeanor.affect.appraisal import WARM
from demeanor.affect.emotions import HOSTILE, LABELS, NEUTRAL, Emotions, clip, sparse, total
from demeanor.affect.flags import HATE, LOSS
from demeanor.affect.mood import mood_of
from demeanor.affect.persona import Persona

# The classifier gives every label a small score. Scores up to this are ignored, so that they do not
# pile up turn by turn.
NOISE = 0.08
# From this score up, the classifier counts as sure.
SURE = 0.4
# A stimulus whose scores sum to more than this is scaled down to it.
MOST_STIRRED = 1.4
# With `cool_down`, each axis of the mood is kept within this of 0.
MOOD_LIMIT = 0.8
# The share of the way to rest that one step of cooling down moves the state.
COOL_DOWN = 0.4
# The weight of the scores that an app reports, where the text's own weigh 1.
REPORT_TRUST = 0.75

# What a flagged message stirs, in place of whatever its tone would.
_ENDS_CHEER = dict.fromkeys((*WARM, "relief", "optimism"), -1.0)
_CONCERN = {"caring": 0.9, **_ENDS_CHEER}
_SYMPATHY = {"caring": 0.8, "sadness": 0.5, **_ENDS_CHEER}
_DISTANCE = {"disapproval": 0.3, "caring": -1.0, **_ENDS_CHEER}


@dataclass(frozen=True, slots=True)
class Heard:
    """What the classifier found in the user's message."""

    emotions: Emotions
    aimed_at_persona: bool = False
    advance: bool = False
    flags: frozenset[str] = frozenset()
    # This message or a recent one was flagged for self-harm.
    in_care: bool = False


@dataclass(frozen=True, slots=True)
class Stimulus:
    stirred: Emotions
    soothed: Emotions

    def along_with(self, other: "Stimulus | None") -> "Stimulus":
        if other is None:
            return self
        sides = ((self.stirred, other.stirred), (self.soothed, other.soothed))
        return Stimulus(*({k: max(a.get(k, 0), b.get(k, 0)) for k in {**a, **b}} for a, b in sides))


def blend(text: Emotions, reported: Emotions) -> Emotions:
    """Join the text's scores with those that the app reports, such as from an audio model.

    Either source is enough: a calm sentence in a shaking voice counts as fear.
    """
    mixed = {
        label: 1 - (1 - text.get(label, 0.0)) * (1 - REPORT_TRUST * reported.get(label, 0.0))
        for label in LABELS
    }
    strongest_reported = max(
        (score for label, score in reported.items() if label != NEUTRAL), default=0.0
    )
    return {**mixed, NEUTRAL: mixed[NEUTRAL] * (1 - strongest_reported)}


def event_stimulus(effects: Emotions, intensity: float) -> Stimulus:
    return _stimulus_from([(effects, intensity, intensity)])


def _stimulus_from(causes: Iterable[tuple[Emotions, float, float]]) -> Stimulus:
    """Sum the causes, each given as (effects, how strongly it stirs, how fully it soothes)."""
    stirred: dict[str, float] = defaultdict(float)
    soothed: dict[str, float] = defaultdict(float)
    for effects, strength, sureness in causes:
        for label, effect in effects.items():
            if effect > 0:
                stirred[label] += effect * strength
            else:
                soothed[label] = max(soothed[label], -effect * sureness)
    return Stimulus({label: clip(score) for label, score in stirred.items()}, dict(soothed))


def refuses(persona: Persona, heard: Heard) -> bool:
    return persona.refuses_advances and heard.advance


def appraise(persona: Persona, heard: Heard) -> Stimulus:
    """Work out what the user's message stirs and soothes in the persona."""
    if heard.in_care:
        return event_stimulus(_CONCERN, 1.0)
    if HATE in heard.flags:
        return event_stimulus(_DISTANCE, 1.0)
    if LOSS in heard.flags:
        return event_stimulus(_SYMPATHY, 1.0)
    if refuses(persona, heard):
        return event_stimulus(persona.event_table["advance"], 1.0)
    scores = {label: score for label, score in heard.emotions.items() if score > NOISE}
    # An apology outweighs any lesser hostility beside it.
    sorry = clip(scores.get("remorse", 0.0) / SURE)
    for label in HOSTILE:
        if label in scores and scores[label] < scores.get("remorse", 0.0):
            scores[label] *= 1 - sorry
    return _stimulus_from(
        (persona.effects(label), score, clip(score / SURE)) for label, score in scores.items()
    )


def _toward_rest(persona: Persona, state: Emotions, share: float) -> Emotions:
    return {
        label: state.get(label, 0.0) * (1 - share) + persona.resting.get(label, 0.0) * share
        for label in {**state, **persona.resting}
    }


def after_pause(persona: Persona, state: Emotions, seconds: float) -> Emotions:
    half_lives = max(seconds, 0.0) / (60 * persona.half_life_minutes)
    return _toward_rest(persona, state, 1 - 0.5**half_lives)


def stir(persona: Persona, state: Emotions, stimulus: Stimulus) -> Emotions:
    """Apply a stimulus to the state, and then cool an extreme mood down."""
    rate = persona.reactivity * min(1.0, MOST_STIRRED / (sum(stimulus.stirred.values()) or 1.0))
    moved: Emotions = {
        label: (score := state.get(label, 0.0) * (1 - stimulus.soothed.get(label, 0.0)))
        + rate * stimulus.stirred.get(label, 0.0) * (1 - score)
        for label in {**state, **stimulus.stirred}
    }
    if persona.cool_down:
        for _ in range(8):  # bounded, since the resting state itself may lie past the limit
            if max(map(abs, mood_of(moved))) <= MOOD_LIMIT:
                break
            moved = _toward_rest(persona, moved, COOL_DOWN)
    return sparse(moved)


def after_turn(persona: Persona, state: Emotions, stimulus: Stimulus) -> Emotions:
    """Let the state recover by one turn, and then apply the turn's stimulus."""
    recovered = dict(_toward_rest(persona, state, persona.recovery))
    # Hostility does not recover while the persona is provoked, even by a milder insult than before.
    provoked = clip(total(stimulus.stirred, HOSTILE) / SURE)
    for label in filter(recovered.__contains__, HOSTILE):
        recovered[label] += provoked * (state.get(label, 0.0) - recovered[label])
    return stir(persona, recovered, stimulus)
