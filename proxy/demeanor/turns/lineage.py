"""A session is a tree of turns. This finds where in it a request belongs."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from demeanor.affect.emotions import Emotions
from demeanor.affect.reaction import Reaction

# Only this many of a request's last turns are compared one by one.
WINDOW = 24


class Fingerprint(NamedTuple):
    """Keyed hashes of one turn's words, and of all the user's words up to and including them."""

    said: bytes
    history: bytes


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
    user_emotion: Emotions
    state_before: Emotions
    # The memories that fired, by subject.
    memories: Mapping[str, Emotions]
    reaction: Reaction
    pair_ids: Sequence[str]
    # The persona's state after this turn and any events reported since, as of `at`.
    state: Emotions
    # Given by the store. A later turn has a greater id.
    id: int = 0


@dataclass(frozen=True, slots=True)
class Branches:
    """The part of a session that a request could belong to."""

    head: Turn | None = None
    candidates: Sequence[Turn] = ()


@dataclass(frozen=True, slots=True)
class Placement:
    parent: Turn | None = None
    replay: Turn | None = None


def keyed_hash(key: bytes, text: str) -> bytes:
    return blake2b(text.encode("utf-8", "surrogatepass"), key=key, digest_size=16).digest()


def fingerprints(key: bytes, said: Iterable[str]) -> list[Fingerprint]:
    prints, history = [], blake2b(key=key, digest_size=16)
    for text in said:
        digest = keyed_hash(key, text)
        history.update(digest)
        prints.append(Fingerprint(digest, history.digest()))
    return prints


def _best_match(prints: Sequence[Fingerprint], turns: Sequence[Turn]) -> tuple[int, Turn] | None:
    by_id = {turn.id: turn for turn in turns}
    places: dict[bytes, list[int]] = defaultdict(list)
    for index in range(max(len(prints) - WINDOW, 0), len(prints)):
        places[prints[index].said].append(index)

    # For each way to pair a stored turn with a message: how many turns agree up to there, and how
    # many messages between them were passed over (background calls, turns that failed open).
    agreement: dict[tuple[int, int], tuple[int, int]] = {}
    for turn in sorted(turns, key=lambda turn: turn.id):
        parent = by_id.get(turn.parent or 0)
        for index in places[turn.fingerprint.said]:
            earlier = [n for n in places[parent.fingerprint.said] if n < index] if parent else []
            if turn.fingerprint.history == prints[index].history:
                agreement[turn.id, index] = (index + 1, 0)
            elif parent and earlier:
                length, gaps = agreement[parent.id, earlier[-1]]
                agreement[turn.id, index] = (length + 1, gaps + index - earlier[-1] - 1)
            else:
                agreement[turn.id, index] = (1, 0)

    def rank(pairing: tuple[int, int]) -> tuple[int, int, int, int]:
        (length, gaps), (turn_id, index) = agreement[pairing], pairing
        # The earliest message last of all: a second "yes" is a new turn, not the first again.
        return length, -gaps, turn_id, -index

    if not agreement:
        return None
    turn_id, index = max(agreement, key=rank)
    return index, by_id[turn_id]


def place(prints: Sequence[Fingerprint], name: bytes | None, branches: Branches) -> Placement:
    if name:
        if named := next((turn for turn in branches.candidates if turn.name == name), None):
            return Placement(replay=named)
        match = _best_match(prints[:-1], branches.candidates)
    else:
        match = _best_match(prints, branches.candidates)
    if match is None:
        return Placement(parent=branches.head)
    index, turn = match
    return Placement(replay=turn) if index == len(prints) - 1 else Placement(parent=turn)
