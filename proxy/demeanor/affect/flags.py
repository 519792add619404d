"""The flags that mark a serious message, whatever its tone. Their names are in the public API."""

from collections.abc import Iterable

SELF_HARM, HATE, LOSS, WANTS_HUMAN = FLAGS = ("self-harm", "hate", "loss", "wants-human")

# After a self-harm flag, care replaces the persona's manner for this many turns, counting that one.
CARE_TURNS = 8


def in_order(flags: Iterable[str]) -> tuple[str, ...]:
    found = set(flags)
    return tuple(flag for flag in FLAGS if flag in found)
