"""The default tables of what the user's emotions, and an app's events, stir in a persona.

Each row gives the effects of one emotion or event at full strength. A positive entry stirs that
feeling, and a negative entry soothes it.
"""

from collections.abc import Mapping

from demeanor.affect.emotions import HOSTILE, Emotions

Table = Mapping[str, Emotions]

WARM = ("admiration", "amusement", "excitement", "gratitude", "joy", "love", "pride")
_SOOTHES = dict.fromkeys(HOSTILE, -0.3)

APPRAISAL: Table = {
    "admiration": {"gratitude": 0.7, "pride": 0.5, "joy": 0.4},
    "amusement": {"amusement": 1.0, "joy": 0.2},
    "anger": {"anger": 0.9, "annoyance": 0.5},
    "annoyance": {"annoyance": 1.0, "anger": 0.2},
    "approval": {"approval": 0.6},
    "caring": {"gratitude": 0.7, "love": 0.3},
    "confusion": {"caring": 0.45, "confusion": 0.3},
    # In a chat these two mostly mean "a question" and "a request".
    "curiosity": {"curiosity": 0.18},
    "desire": {"desire": 0.18},
    "disappointment": {"disappointment": 0.8, "annoyance": 0.2},
    "disapproval": {"disapproval": 0.6, "annoyance": 0.4},
    "disgust": {"disgust": 0.6, "annoyance": 0.7},
    "embarrassment": {"caring": 0.7, "embarrassment": 0.4},
    "excitement": {"excitement": 1.0, "joy": 0.3},
    "fear": {"fear": 0.7, "caring": 0.6},
    "gratitude": {"joy": 0.7, "gratitude": 0.4, "love": 0.15, **dict.fromkeys(HOSTILE, -0.1)},
    "grief": {"grief": 0.8, "caring": 0.7},
    "joy": {"joy": 1.0},
    "love": {"love": 0.8, "joy": 0.4},
    "nervousness": {"caring": 0.7, "nervousness": 0.6},
    "optimism": {"optimism": 0.8},
    "pride": {"admiration": 0.8, "pride": 0.4},
    "realization": {"realization": 0.7},
    "relief": {"relief": 0.9, "fear": -0.4, "nervousness": -0.4},
    "remorse": {"relief": 0.55, "caring": 0.3, **_SOOTHES},
    "sadness": {"caring": 0.7, "sadness": 0.6},
    "surprise": {"surprise": 0.9},
    "neutral": {},
}

EVENTS: Table = {
    "praise": {"joy": 0.8, "pride": 0.7, "gratitude": 0.5, **_SOOTHES},
    "failure": {"disappointment": 0.9, "embarrassment": 0.5, "joy": -0.4, "pride": -0.4},
    "progress": {"optimism": 0.8, "joy": 0.5, "disappointment": -0.4},
    # Raised by the classifier, for a persona that refuses advances.
    "advance": {"disapproval": 0.8, "annoyance": 0.3, **dict.fromkeys(WARM, -0.8)},
}
