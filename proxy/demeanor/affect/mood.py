"""The persona's state as valence, arousal and dominance, for voices and avatars."""

import math
from typing import NamedTuple

from demeanor.affect.emotions import Emotions


class Mood(NamedTuple):
    valence: float
    arousal: float
    dominance: float


# Each label's valence, arousal and dominance. Estimated by a model, not measured on people.
_AXES = {
    "admiration": (0.6, 0.2, -0.1),
    "amusement": (0.7, 0.4, 0.2),
    "anger": (-0.7, 0.8, 0.5),
    "annoyance": (-0.5, 0.4, 0.3),
    "approval": (0.4, 0.0, 0.3),
    "caring": (0.3, -0.2, 0.2),
    "confusion": (-0.2, 0.2, -0.4),
    "curiosity": (0.2, 0.3, 0.0),
    "desire": (0.3, 0.5, 0.1),
    "disappointment": (-0.6, -0.3, -0.3),
    "disapproval": (-0.4, 0.1, 0.4),
    "disgust": (-0.7, 0.3, 0.3),
    "embarrassment": (-0.4, 0.3, -0.6),
    "excitement": (0.7, 0.9, 0.3),
    "fear": (-0.8, 0.8, -0.7),
    "gratitude": (0.6, 0.0, -0.1),
    "grief": (-0.9, -0.3, -0.5),
    "joy": (0.8, 0.4, 0.3),
    "love": (0.8, 0.2, 0.1),
    "nervousness": (-0.5, 0.6, -0.5),
    "optimism": (0.6, 0.2, 0.4),
    "pride": (0.6, 0.3, 0.7),
    "realization": (0.1, 0.2, 0.2),
    "relief": (0.5, -0.5, 0.2),
    "remorse": (-0.5, -0.1, -0.5),
    "sadness": (-0.7, -0.5, -0.4),
    "surprise": (0.1, 0.8, -0.2),
    "neutral": (0.0, 0.0, 0.0),
}


def mood_of(state: Emotions) -> Mood:
    valence = arousal = dominance = 0.0
    for label, score in state.items():
        pleasing, stirring, asserting = _AXES[label]
        valence += score * pleasing
        arousal += score * stirring
        dominance += score * asserting
    return Mood(*[round(math.tanh(value), 3) + 0.0 for value in (valence, arousal, dominance)])
