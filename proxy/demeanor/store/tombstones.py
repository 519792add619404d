"""Keep work that was under way during an erasure from storing what was erased.

Erasures are numbered by a counter in the store, and each leaves a tombstone: its number and a keyed
hash of what it erased. Work reads the counter, its `mark`, before it reads anything else. It may
write only if no tombstone above its mark names what it is about. No clocks are compared.

    mark = await tombstones.mark()
    ...  # read, and wait for a model
    guard = tombstones.guard(mark, SessionKey(tenant, session, persona), user)

    async def work(query):
        if await guard.allows(query):
            ...

    await database.write(work, *guard.locks)
"""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from demeanor.rooms.room import user_of_member
from demeanor.store.database import Database, Queries
from demeanor.store.keys import RoomKey, SessionKey, room_and_speaker, user_lock
from demeanor.turns.fingerprints import keyed_hash

KEPT_SECONDS = 24 * 3600

SCHEMA = (
    "CREATE TABLE counters (name TEXT PRIMARY KEY, value INTEGER NOT NULL)",
    # The number of the latest erasure, and of the latest whose tombstone has expired.
    "INSERT INTO counters VALUES ('erasures', 0), ('expired erasures', 0)",
    # `unfinished` is 1 while the rows are deleted but the files may still hold their text.
    """CREATE TABLE tombstones (
        subject TEXT PRIMARY KEY,
        number INTEGER NOT NULL,
        at REAL NOT NULL,
        unfinished INTEGER NOT NULL DEFAULT 0
    )""",
    "CREATE INDEX tombstones_by_number ON tombstones (number)",
    "CREATE INDEX tombstones_by_age ON tombstones (at)",
)

# Select this in a query that is made anyway, and the mark costs no round trip.
MARK = "(SELECT value FROM counters WHERE name = 'erasures')"
_EXPIRED = "(SELECT value FROM counters WHERE name = 'expired erasures')"

# What a tombstone stands for: a kind, a tenant, and the ids within it. None is for every persona.
Subject = tuple[str | None, ...]


def subjects_of(key: SessionKey, user: str | None, room: str | None = None) -> list[Subject]:
    """Everything whose erasure also erases a turn of this session, user and room."""
    tenant, session, persona = key
    subjects: list[Subject] = [("tenant", tenant)]
    subjects += [("user", tenant, user)] if user else []
    subjects += [("room", tenant, room)] if room else []
    if session:
        subjects += [("session", tenant, session, None), ("session", tenant, session, persona)]
    return subjects


def _hashed(hash_key: bytes, subjects: Iterable[Subject]) -> list[str]:
    # No id has a control character.
    texts = ("\0".join(["erased", *(part or "" for part in subject)]) for subject in subjects)
    return [keyed_hash(hash_key, text).hex() for text in texts]


@dataclass(frozen=True, slots=True)
class Guard:
    hash_key: bytes
    mark: int
    subjects: Sequence[Subject]
    # The write must hold these, so that no erasure comes between the check and the commit.
    locks: Sequence[str]

    async def allows(self, query: Queries, latest: int | None = None) -> bool:
        """`latest` is MARK, if this transaction has read it already. That usually saves a query."""
        if latest == self.mark:
            return True
        [(erased,)] = await query(
            f"""SELECT {_EXPIRED} > :mark
            OR EXISTS (SELECT 1 FROM tombstones WHERE subject IN :subjects AND +number > :mark)""",
            mark=self.mark,
            subjects=_hashed(self.hash_key, self.subjects),
        )
        return not erased


@dataclass(frozen=True, slots=True)
class Erased:
    """The tombstones above some mark, for checking what a process holds in memory."""

    hash_key: bytes
    numbers: Mapping[str, int]
    latest: int

    def any_of(self, subjects: Iterable[Subject], mark: int) -> bool:
        hashes = _hashed(self.hash_key, subjects) if self.numbers else ()
        return any(self.numbers.get(subject, 0) > mark for subject in hashes)


class Tombstones:
    def __init__(self, database: Database) -> None:
        self._database, self._hash_key = database, database.hash_key

    async def mark(self) -> int:
        [(mark,)] = await self._database.read(f"SELECT {MARK}")
        return int(mark)

    def guard(self, mark: int, key: SessionKey, user: str | None, room: str | None = None) -> Guard:
        """For a write about a session, a user or a room. `key.session` may be None."""
        locks = [key.lock] if key.session else []
        locks += [RoomKey(key.tenant, room).lock] if room else []
        if place := room_and_speaker(key.session or ""):
            room, user = place[0], user or user_of_member(place[1])
            locks += [RoomKey(key.tenant, room).lock]
        subjects = subjects_of(key, user, room)
        if user:
            subjects += [("rewind", key.tenant, user, persona) for persona in (None, key.persona)]
            locks += [user_lock(key.tenant, user)]
        return Guard(self._hash_key, mark, subjects, locks or [key.lock])

    async def lay(self, query: Queries, *subjects: Subject) -> None:
        """Call it last in the erasing transaction: other erasures wait from here to the commit."""
        [(number,)] = await query(
            "UPDATE counters SET value = value + 1 WHERE name = 'erasures' RETURNING value"
        )
        for subject in _hashed(self._hash_key, subjects):
            await query(
                """INSERT INTO tombstones (subject, number, at) VALUES (:subject, :number, :at)
                ON CONFLICT (subject) DO UPDATE SET number = :number, at = :at""",
                subject=subject,
                number=number,
                at=time.time(),
            )

    async def since(self, mark: int) -> Erased:
        sql = "SELECT subject, number FROM tombstones WHERE number > :mark"
        numbers = {row[0]: row[1] for row in await self._database.read(sql, mark=mark)}
        return Erased(self._hash_key, numbers, max(numbers.values(), default=mark))

    async def is_unfinished(self, subject: Subject) -> bool:
        sql = "SELECT 1 FROM tombstones WHERE subject IN :subjects AND unfinished = 1"
        return bool(await self._database.read(sql, subjects=_hashed(self._hash_key, [subject])))

    async def set_unfinished(self, subject: Subject, *, unfinished: bool) -> None:
        async def update(query: Queries) -> None:
            sql = "UPDATE tombstones SET unfinished = :flag WHERE subject IN :subjects"
            await query(sql, flag=int(unfinished), subjects=_hashed(self._hash_key, [subject]))

        await self._database.write(update, "tombstones")

    async def expire(self) -> None:
        """Work with a mark below an expired tombstone is refused, whatever it is about."""
        sql = "SELECT max(+number) FROM tombstones WHERE at < :before"
        [(number,)] = await self._database.read(sql, before=time.time() - KEPT_SECONDS)

        async def drop(query: Queries) -> None:
            # As `lay` does, so that the two never wait for each other's rows.
            await query("UPDATE counters SET value = value WHERE name = 'erasures'")
            await query("DELETE FROM tombstones WHERE number <= :number", number=number)
            await query(
                "UPDATE counters SET value = :n WHERE name = 'expired erasures' AND value < :n",
                n=number,
            )

        if number:
            await self._database.write(drop, "tombstones")
