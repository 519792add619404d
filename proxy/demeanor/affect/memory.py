"""What a persona feels about people and things.

A memory is never stored. It is computed from its impressions, in order. So it fades with no
background job, and to undo a turn is only to leave out that turn's impressions.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from demeanor.affect.appraisal import WARM
from demeanor.affect.emotions import HOSTILE, LABELS, Emotions, clip, sparse, total
from demeanor.affect.flags import HATE, LOSS
from demeanor.affect.persona import Persona
from demeanor.affect.state import SURE, Heard, Stimulus, refuses

# The subject under which the persona remembers the user who is speaking.
SPEAKER = "@speaker"
DAY = 86_400

KIND = ("admiration", "caring", "gratitude", "love")
# What rudeness and kindness leave behind. Anger cools into annoyance, so a grudge alone is mild.
GRUDGE = {"annoyance": 0.55, "anger": 0.2}
FONDNESS = {"joy": 0.9, "love": 0.5, "gratitude": 0.3}
# What a refused advance leaves behind.
DISTASTE = {"disapproval": 0.5}
# The lowest score that counts as a feeling when the persona learns.
FELT = 0.2
# A calm mention of a thing weakens its memory, at this share of the learning rate.
HABITUATION = 1 / 6
# Older impressions are ignored once their combined weight is below this.
WEIGHTLESS = 1e-5


@dataclass(frozen=True, slots=True)
class Impression:
    """At `at`, the memory of `subject` moved a share `rate` of the way to `feeling`."""

    subject: str
    at: float
    rate: float
    feeling: Emotions
    # Whether it was made in the current session.
    own: bool = False


def remembered(
    persona: Persona, impressions: Sequence[Impression], now: float, preset: Emotions | None = None
) -> Emotions:
    """Compute one subject's memory from its impressions. It starts at `preset` and fades to it.

    The sum runs from the newest impression back, so it can stop once older ones have no weight.
    """
    feeling: dict[str, float] = defaultdict(float)
    weight_left, faded, later_time = 1.0, 0.0, now
    for impression in reversed(impressions):
        kept = (1 - persona.memory.fade_per_day) ** (max(later_time - impression.at, 0.0) / DAY)
        faded, weight_left, later_time = (
            faded + weight_left * (1 - kept),
            weight_left * kept,
            impression.at,
        )
        for label, score in impression.feeling.items():
            feeling[label] += weight_left * impression.rate * score
        if (weight_left := weight_left * (1 - impression.rate)) < WEIGHTLESS:
            break
    for label, score in (preset or {}).items():
        feeling[label] += (faded + weight_left) * score
    return sparse(feeling)


def recall(
    persona: Persona,
    impressions: Mapping[str, Sequence[Impression]],
    presets: Mapping[str, Emotions],
    now: float,
) -> dict[str, Emotions]:
    """Compute the memory of each subject, leaving out the empty ones."""
    memories = {
        subject: remembered(persona, impressions.get(subject, ()), now, presets.get(subject))
        for subject in {**presets, **impressions}
    }
    if SPEAKER in memories:
        # The state already holds this session's feelings. So this session's impressions may soften
        # the older memory of the speaker, but not add to it.
        past = remembered(persona, [i for i in impressions[SPEAKER] if not i.own], now)
        present = memories[SPEAKER]
        memories[SPEAKER] = sparse({k: min(v, present.get(k, 0.0)) for k, v in past.items()})
    return {subject: feeling for subject, feeling in memories.items() if feeling}


def combine(
    persona: Persona,
    memories: Mapping[str, Emotions],
    impressions: Mapping[str, Sequence[Impression]],
    now: float,
) -> Emotions:
    """Join several memories into one feeling, by the persona's `memory.combine` rule."""
    felt = {label for feeling in memories.values() for label in feeling}
    if persona.memory.combine == "max":
        return {label: max(m.get(label, 0.0) for m in memories.values()) for label in felt}
    weights = dict.fromkeys(memories, 1.0)
    if persona.memory.combine == "weighted":
        for subject in memories:  # each mention counts, and half as much after a week
            ages = (max(now - i.at, 0.0) / DAY for i in impressions.get(subject, ()))
            weights[subject] += sum(0.5 ** (age / 7) for age in ages)
    whole = sum(weights.values())
    return {k: sum(m.get(k, 0.0) * weights[s] for s, m in memories.items()) / whole for k in felt}


def trust(speaker: Emotions) -> float:
    """Rate the persona's trust in the speaker from 0 to 1. A stranger gets 0.5."""
    warmth = max(speaker.get(label, 0.0) for label in WARM)
    return round(clip(0.5 + 0.5 * (warmth - 1.3 * total(speaker, HOSTILE))), 3)


def _speaker_memory_change(
    persona: Persona, heard: Heard, speaker: Emotions
) -> tuple[float, Emotions]:
    """Return the step (in learning rates) by which the speaker's memory moves, and its target."""
    if heard.in_care or LOSS in heard.flags:
        return 0.0, {}
    if HATE in heard.flags:
        return float(heard.aimed_at_persona and total(heard.emotions, HOSTILE) >= FELT), GRUDGE
    if refuses(persona, heard):
        return 2.0, DISTASTE
    if not heard.aimed_at_persona:
        return 0.0, {}
    rude, kind = total(heard.emotions, HOSTILE), total(heard.emotions, KIND)
    sorry = heard.emotions.get("remorse", 0.0)
    strongest = max(rude, kind, sorry)
    sureness = clip(strongest / SURE) if strongest >= FELT else 0.0
    if strongest == sorry:
        return sureness, {}
    if strongest == rude:
        return sureness, GRUDGE
    # A passing "thanks" does little against a grudge; that takes an apology.
    return sureness * (1 - 0.75 * clip(total(speaker, HOSTILE) / FELT)), FONDNESS


def learn(
    persona: Persona,
    heard: Heard,
    stimulus: Stimulus,
    about: Collection[str],
    impressions: Mapping[str, Sequence[Impression]],
    now: float,
) -> list[Impression]:
    """Return the impressions that one turn leaves, of the speaker and of things.

    `about` names the subjects that this turn's feeling concerns. `impressions` holds the earlier
    impressions of every subject that was recalled.
    """
    step, target = _speaker_memory_change(
        persona, heard, remembered(persona, impressions.get(SPEAKER, ()), now)
    )
    moves = {SPEAKER: (step, target)}
    stirred = {k: v for k, v in stimulus.stirred.items() if k not in ("curiosity", "desire")}
    peak = max(stirred.values(), default=0.0)
    if heard.flags or heard.in_care or not heard.emotions:
        pass  # nothing is learnt about things from a flagged or unread message
    elif peak < FELT:
        moves |= {subject: (HABITUATION, {}) for subject in impressions if subject != SPEAKER}
    elif not heard.aimed_at_persona:
        feeling = sparse({label: score / peak for label, score in stirred.items()})
        moves |= dict.fromkeys(about, (clip(peak / SURE), feeling))
    return [
        Impression(subject, now, rate, feeling)
        for subject, (step, feeling) in moves.items()
        if (rate := clip(step * persona.memory.learning_rate))
    ]


def witnessed(speaker: Emotions, stimulus: Stimulus, now: float) -> Impression:
    """Make an impression of an event about the speaker.

    It changes the memory at once, and keeps the feelings that the event does not touch.
    """
    feeling = {
        label: (score := speaker.get(label, 0.0) * (1 - stimulus.soothed.get(label, 0.0)))
        + stimulus.stirred.get(label, 0.0) * (1 - score)
        for label in LABELS
    }
    return Impression(SPEAKER, now, 1.0, sparse(feeling))
