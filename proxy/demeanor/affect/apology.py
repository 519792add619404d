"""'Sorry I got so angry' names anger without being angry, and the classifier hears the name."""

import re

from demeanor.affect.emotions import HOSTILE, Emotions

# With this much remorse, hostility in the same message is being owned up to.
HEARTFELT = 0.8

_OWNS_UP = re.compile(
    r"\b(?:sorry|forgive me|apolog\w+)\b[,.!]? (?:that |if )?(?:i|for)\b[^.?!]{0,30}"
    r"\b(?:angry|anger|mad|annoyed|furious|frustrated|cross|rude|harsh|snapp|yell|shout|temper)",
    re.IGNORECASE,
)
_TAKES_IT_BACK = re.compile(r"\b(?:but|not sorry|because you|you(?:'re|’re| are))\b", re.IGNORECASE)


def allowing_for_apology(text: str, emotions: Emotions) -> Emotions:
    remorse = emotions.get("remorse", 0.0)
    if (remorse < HEARTFELT and not _OWNS_UP.search(text)) or _TAKES_IT_BACK.search(text):
        return emotions
    return {**emotions, **dict.fromkeys(HOSTILE, 0.0), "remorse": max(remorse, HEARTFELT)}
