"""Choose the field that a reply shows, from the stimulus, the state and the recalled memories."""

from collections import defaultdict
from dataclasses import dataclass, replace

from demeanor.affect.emotions import (
    AFRAID,
    LABELS,
    MOURNING,
    NEUTRAL,
    Emotions,
    clip,
    sparse,
    strongest,
    total,
)
from demeanor.affect.flags import HATE, LOSS
from demeanor.affect.persona import ALPHA, Persona
from demeanor.affect.state import Heard, Stimulus

# The total score of fear and sadness from which the user counts as distressed.
DISTRESS = 0.25
# The fields that suit a user in distress.
GENTLE = ("caring", *AFRAID, *MOURNING)
# A weaker reaction is faint, and is shown more mildly.
FAINT_BELOW = 0.3


@dataclass(frozen=True, slots=True)
class Reaction:
    feeling: Emotions
    # `feeling` after the persona's weights and redirects.
    weighted: Emotions
    field: str
    faint: bool


CARE = Reaction({"caring": 1.0}, {"caring": 1.0}, "caring", faint=False)


def in_distress(persona: Persona, user_emotion: Emotions) -> bool:
    return total(user_emotion, MOURNING if persona.fiction else AFRAID + MOURNING) >= DISTRESS


def _mix(persona: Persona, stimulus: Stimulus, state: Emotions, recalled: Emotions) -> Emotions:
    def mixed(label: str) -> float:
        alpha = persona.alpha.get(label, ALPHA)
        carried = (1 - alpha) * state.get(label, 0.0) + persona.beta * recalled.get(label, 0.0)
        soothed = carried * (1 - stimulus.soothed.get(label, 0.0))
        return clip(alpha * stimulus.stirred.get(label, 0.0) + soothed)

    felt = {*stimulus.stirred, *state, *recalled}
    feeling = {label: mixed(label) for label in LABELS if label in felt}
    # Neutral stands for "nothing much", so it is on top exactly when nothing else is felt.
    return {**feeling, NEUTRAL: persona.threshold}


def _weigh_and_redirect(persona: Persona, feeling: Emotions) -> Emotions:
    weighted: dict[str, float] = defaultdict(float)
    for label, score in feeling.items():
        if label != NEUTRAL:
            weighted[persona.redirects.get(label, label)] += score * persona.weight(label)
    return weighted


def gentlest(persona: Persona, weighted: Emotions) -> str:
    """Pick the strongest gentle field that the persona may show, or neutral if there is none."""
    allowed = filter(persona.may_show, GENTLE)
    return max(allowed, key=lambda field: weighted.get(field, 0.0), default=NEUTRAL)


def react(
    persona: Persona,
    user_emotion: Emotions,
    stimulus: Stimulus,
    state: Emotions,
    recalled: Emotions,
) -> Reaction:
    feeling = _mix(persona, stimulus, state, recalled)
    weighted = _weigh_and_redirect(persona, feeling)
    field = strongest(weighted)
    if in_distress(persona, user_emotion):
        field = gentlest(persona, weighted)
    elif not weighted[field] or weighted[field] < persona.threshold:
        field = NEUTRAL
    faint = field != NEUTRAL and weighted[field] < FAINT_BELOW
    return Reaction(sparse(feeling), sparse(weighted), field, faint)


def react_to(
    persona: Persona, heard: Heard, stimulus: Stimulus, state: Emotions, recalled: Emotions
) -> Reaction:
    """Call `react`, unless the message is too serious to answer from the persona's mood."""
    if heard.in_care:
        return CARE
    if HATE in heard.flags:
        return Reaction({"disapproval": 0.3, NEUTRAL: persona.threshold}, {}, NEUTRAL, faint=False)
    if LOSS in heard.flags:
        reaction = react(persona, {"grief": 1.0}, stimulus, {}, {})
        return reaction if reaction.field in GENTLE else CARE
    reaction = react(persona, heard.emotions, stimulus, state, recalled)
    # A message that the classifier could not read may be a desperate one, so stay neutral.
    return reaction if heard.emotions else replace(reaction, field=NEUTRAL, faint=False)
