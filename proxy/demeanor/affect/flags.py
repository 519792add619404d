"""What is serious about a message, whatever its tone. The names are public."""

from collections.abc import Iterable

SELF_HARM, HATE, LOSS, WANTS_HUMAN = FLAGS = ("self-harm", "hate", "loss", "wants-human")

# How many turns the character stays aside for after a self-harm flag, that turn included.
CARE_TURNS = 8


def in_order(flags: Iterable[str]) -> tuple[str, ...]:
    found = set(flags)
    return tuple(flag for flag in FLAGS if flag in found)
