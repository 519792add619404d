"""The flags that mark a serious message, whatever its tone. Their names are in the public API."""

from collections.abc import Iterable

SELF_HARM, HATE, LOSS, WANTS_HUMAN = FLAGS = ("self-harm", "hate", "loss", "wants-human")

# After a self-harm flag, care replaces the persona's manner for this many turns, counting that one.
CARE_TURNS = 8
# The flag is raised at a very low score, so as to miss little. Below SURE it is often wrong.
DOUBTFUL_CARE_TURNS, SURE = 4, 0.2


def care_turns(score: float) -> int:
    return CARE_TURNS if score >= SURE else DOUBTFUL_CARE_TURNS


def in_order(flags: Iterable[str]) -> tuple[str, ...]:
    found = set(flags)
    return tuple(flag for flag in FLAGS if flag in found)
