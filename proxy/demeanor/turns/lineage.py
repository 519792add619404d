"""A stored turn. The turns of a session form a tree: an edit starts a branch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from demeanor.affect.emotions import Emotions
from demeanor.affect.reaction import Reaction
from demeanor.turns.episodes import NO_ALERTS, AlertState
from demeanor.turns.fingerprints import Fingerprint, Utterance


@dataclass(frozen=True, slots=True)
class Turn:
    parent: int | None
    depth: int
    fingerprint: Fingerprint
    # The client's own name for the turn, hashed.
    name: bytes | None
    user: str | None
    at: float
    language: str
    # Empty if the message was in a language that the classifier cannot read.
    user_emotion: Emotions
    state_before: Emotions
    # The memories that fired, by subject.
    memories: Mapping[str, Emotions]
    reaction: Reaction
    pair_ids: Sequence[str]
    # The persona's state after this turn and any events reported since, as of `at`.
    state: Emotions
    utterance: Utterance | None = None
    flags: Sequence[str] = ()
    # For how many turns, this one included, the character stays aside after a self-harm flag.
    care_turns: int = 0
    alerts: AlertState = NO_ALERTS
    # Given by the store. A later turn has a greater id.
    id: int = 0


@dataclass(frozen=True, slots=True)
class Branches:
    """The stored turns that a request could belong to. The head is the newest of the session."""

    head: Turn | None = None
    candidates: Sequence[Turn] = ()
