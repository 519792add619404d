"""What the stores of facts and of journal entries have in common."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

import numpy as np

from demeanor.recall.index import Vector
from demeanor.store.keys import OWNED, Owner

Note = TypeVar("Note")

# The columns of `Marks`. Each is one look-up in an index, and NULL where there are no notes.
MARKS = f"""(SELECT max(revision) FROM facts WHERE {OWNED}),
    (SELECT max(id) FROM journal WHERE {OWNED})"""


class Marks(NamedTuple):
    """The newest revision of an owner's facts and of their entries, or None if they have none.

    Every write of a note holds the user's lock, so a later write has a greater revision.
    """

    facts: int | None = None
    entries: int | None = None


class View(NamedTuple):
    """The place in a session that notes are seen from. With none, it is every session's head."""

    session: str | None = None
    tip: int | None = None


class Written(NamedTuple):
    """A note as an index takes it in."""

    revision: int
    id: int
    text: str
    embedding: Vector


class Found(NamedTuple, Generic[Note]):
    # The ids that still exist, and those of their notes that may be recalled from this view.
    held: set[int]
    notes: list[Note]


class NoteStore(Protocol[Note]):
    async def written_after(
        self, owner: Owner, revision: int, note: int, limit: int
    ) -> list[Written]:
        """The next notes, in order of revision and then of id."""

    async def find(self, owner: Owner, view: View, ids: Sequence[int]) -> Found[Note]: ...


def packed_vector(embedding: Vector) -> bytes:
    return embedding.astype("<f4").tobytes()


def unpacked_vector(packed: bytes) -> Vector:
    return np.frombuffer(packed, "<f4")
