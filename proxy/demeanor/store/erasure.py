"""Everything that takes stored things away: erasing, rewinding and expiry.

A large erasure or rewind first works through batches. Then one last transaction, under the lock of
its subject, takes whatever is left and lays the tombstone. A small one is that transaction alone.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from demeanor.errors import Unavailable
from demeanor.store import tables
from demeanor.store.batches import SIZE, Batches, drop_rows, drop_sessions, packed
from demeanor.store.database import Database, Queries, Row, Work
from demeanor.store.keys import (
    BRANCH,
    ON_BRANCH,
    SESSION,
    RoomKey,
    SessionKey,
    session_lock,
    tenant_lock,
    user_lock,
)
from demeanor.store.rooms import erase_member, rooms_of
from demeanor.store.sessions import follow_head
from demeanor.store.summaries import rebuild_summary
from demeanor.store.tombstones import Subject, Tombstones

ROOMS_AT_ONCE = 10

_IDLING = ("sessions", "rooms")
_TENANT = "tenant = :tenant"
_USER = f"{_TENANT} AND user_id = :user"
_THEIR_SESSIONS = f"""SELECT sessions.id, tenant, sessions.name, {SIZE}
    FROM turns CROSS JOIN sessions WHERE sessions.id = session AND {_USER} AND room IS NULL
    GROUP BY sessions.id"""
_STILL_THEIRS = f"""{_TENANT}
    AND (SELECT count(*) FROM turns WHERE session = sessions.id AND user_id || '' = :user) > 0"""
_REWOUND = f"{_USER} AND persona = coalesce(:persona, persona)"
_THEIR_TURNS = f"FROM turns CROSS JOIN sessions WHERE sessions.id = session AND {_REWOUND}"
# Newest first, so that the session by which a caller named the moment goes last.
_LATER_SESSIONS = f"""SELECT sessions.id, sessions.name, min(turns.id) AS since, {SIZE}
    {_THEIR_TURNS} AND at > :to GROUP BY sessions.id ORDER BY min(at) DESC"""


async def _undo_turns(query: Queries, firsts: Mapping[int, int]) -> None:
    """In each session, delete the turn with the given id, all later ones, and what they taught."""
    rows = await query("SELECT id, session FROM turns WHERE session IN :ids", ids=list(firsts))
    undone = [turn for turn, session in rows if turn >= firsts[session]]
    kept = {session for turn, session in rows if turn < firsts[session]}
    for table in tables.MEMORIES:
        await query(f"DELETE FROM {table} WHERE turn IN :turns", turns=undone)
    await query("DELETE FROM turns WHERE id IN :turns", turns=undone)
    await query("DELETE FROM sessions WHERE id IN :ids", ids=list(firsts.keys() - kept))
    for session in kept:
        await follow_head(query, session)
        await rebuild_summary(query, session)


class Erasure:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._batches, self._tombstones = Batches(database), Tombstones(database)

    async def moment_of(self, key: SessionKey, depth: int) -> tuple[int, float] | None:
        """The id and time of the turn at `depth` on the head's branch."""
        [(tip,)] = await self._database.read(
            f"SELECT max(id) FROM turns WHERE session = {SESSION}", **key._asdict()
        )
        sql = f"{BRANCH} SELECT id, at FROM turns WHERE id {ON_BRANCH} AND depth = :depth"
        rows = await self._database.read(sql, tip=tip, depth=depth)
        return (rows[0]["id"], rows[0]["at"]) if rows else None

    async def _finish(self, subject: Subject, work: Work[bool], lock: str) -> bool:
        """Run the last transaction, and clear the files. True if there was anything to erase."""
        found = await self._database.write(work, lock)
        resumed = await self._tombstones.is_unfinished(subject)
        try:
            await self._database.scrub()
        except Unavailable:
            await self._tombstones.set_unfinished(subject, unfinished=True)
            raise
        if resumed:
            await self._tombstones.set_unfinished(subject, unfinished=False)
        return found or resumed

    async def _rewind(self, work: Work[None], lock: str) -> None:
        await self._database.write(work, lock)
        with suppress(Unavailable):  # a rewind promises nothing about the files
            await self._database.scrub(seconds=0)

    async def rewind_session(self, key: SessionKey, turn: int) -> None:
        """Back to just after the turn with this id; 0 is before the first."""

        async def rewind(query: Queries) -> None:
            [(session,)] = await query(f"SELECT {SESSION}", **key._asdict())
            await _undo_turns(query, {session: turn + 1} if session else {})
            await query("DELETE FROM events WHERE turn = :turn", turn=turn)

        await self._rewind(rewind, key.lock)

    async def rewind_user(self, tenant: str, user: str, persona: str | None, to: float) -> None:
        """A session loses all from the user's first later turn on, so no turn lacks its parent."""
        values: dict[str, Any] = {"tenant": tenant, "user": user, "persona": persona, "to": to}
        later, lock = f"{_REWOUND} AND +at > :to", user_lock(tenant, user)

        async def undo(sessions: Sequence[Row], query: Queries) -> None:
            await self._database.lock(query, *(session_lock(tenant, s["name"]) for s in sessions))
            # Looked up again, since a session may have gone and its id been reused.
            sql = "SELECT session, id FROM turns WHERE id IN :turns"
            firsts = await query(sql, turns=[session["since"] for session in sessions])
            await _undo_turns(query, {row["session"]: row["id"] for row in firsts})

        async def rewind(query: Queries) -> None:
            await undo(await query(_LATER_SESSIONS, **values), query)
            theirs = f"turn IN (SELECT turns.id {_THEIR_TURNS})"
            await query(f"DELETE FROM events WHERE at > :to AND {theirs}", **values)
            for table in tables.MEMORIES:
                await drop_rows(query, table, later, **values)
            await self._tombstones.lay(query, ("rewind", tenant, user, persona))

        for table in tables.MEMORIES:
            await self._batches.thin(table, later, lock, **values)
        for batch in packed(await self._database.read(_LATER_SESSIONS, **values))[:-1]:
            await self._batches.write(partial(undo, batch), lock)
        await self._rewind(rewind, lock)

    async def erase_session(self, tenant: str, session: str, persona: str | None) -> bool:
        subject = ("session", tenant, session, persona)

        async def erase(query: Queries) -> bool:
            which = f"{_TENANT} AND name = :name AND persona = coalesce(:persona, persona)"
            found = await drop_sessions(query, which, tenant=tenant, name=session, persona=persona)
            await self._tombstones.lay(query, subject)
            return found

        return await self._finish(subject, erase, session_lock(tenant, session))

    async def erase_user(self, tenant: str, user: str) -> None:
        values = {"tenant": tenant, "user": user}
        subject, lock = ("user", tenant, user), user_lock(tenant, user)

        async def leave(places: Sequence[tuple[RoomKey, str]], query: Queries) -> list[Subject]:
            for key, member in places:
                await erase_member(query, key, member)
            return [("words in room", *key) for key, _ in places]

        def locks_of(places: Sequence[tuple[RoomKey, str]]) -> list[str]:
            sessions = [session_lock(tenant, key.session_of(member)) for key, member in places]
            return [*(key.lock for key, _ in places), *sessions]

        async def leave_some(places: Sequence[tuple[RoomKey, str]], query: Queries) -> None:
            await self._tombstones.lay(query, *await leave(places, query))

        async def erase(query: Queries) -> bool:
            places = await rooms_of(query, tenant, user)
            sessions = await query(_THEIR_SESSIONS, **values)
            session_locks = (session_lock(tenant, session["name"]) for session in sessions)
            await self._database.lock(query, *locks_of(places), *session_locks)
            for table in tables.OF_USER:
                await drop_rows(query, table, _USER, **values)
            await drop_sessions(query, "id IN :ids", ids=[session["id"] for session in sessions])
            await self._tombstones.lay(query, subject, *await leave(places, query))
            return True

        for table in tables.OF_USER:
            await self._batches.thin(table, _USER, lock, **values)
        for batch in packed(await self._database.read(_THEIR_SESSIONS, **values))[:-1]:
            await self._batches.drop("sessions", batch, _STILL_THEIRS, lock, **values)
        places = await rooms_of(self._database.read, tenant, user)
        for start in range(0, len(places) - ROOMS_AT_ONCE, ROOMS_AT_ONCE):
            some = places[start : start + ROOMS_AT_ONCE]
            await self._batches.write(partial(leave_some, some), lock, *locks_of(some))
        await self._finish(subject, erase, lock)

    async def erase_room(self, key: RoomKey) -> bool:
        subject, theirs = ("room", *key), f"{_TENANT} AND room = :name"

        async def erase(query: Queries) -> bool:
            await drop_sessions(query, theirs, **key._asdict())
            sql = f"DELETE FROM rooms WHERE {_TENANT} AND name = :name RETURNING id"
            found = bool(await query(sql, **key._asdict()))
            await self._tombstones.lay(query, subject)
            return found

        await self._batches.sweep("sessions", theirs, **key._asdict())
        return await self._finish(subject, erase, key.lock)

    async def erase_tenant(self, tenant: str) -> None:
        subject, everything = ("tenant", tenant), (*tables.OF_TENANT, *_IDLING)

        async def erase(query: Queries) -> bool:
            for table in everything:
                await drop_rows(query, table, _TENANT, tenant=tenant)
            await self._tombstones.lay(query, subject)
            return True

        for table in everything:
            await self._batches.sweep(table, _TENANT, tenant=tenant)
        await self._finish(subject, erase, tenant_lock(tenant))

    async def expire(self, idle_before: float, retained_from: Mapping[str, float]) -> None:
        """A tenant with a retention time goes by that alone, and loses its old memories too."""
        for table in _IDLING:
            idle = "seen_at < :before AND NOT tenant IN :kept"
            await self._batches.sweep(table, idle, before=idle_before, kept=list(retained_from))
        for tenant, before in retained_from.items():
            values = {"tenant": tenant, "before": before}
            for table in _IDLING:
                idle = "tenant || '' = :tenant AND seen_at < :before"  # by age, not by tenant
                await self._batches.sweep(table, idle, **values)
            for table in tables.RETAINED:
                await self._batches.sweep(table, f"{_TENANT} AND at < :before", **values)
        await self._tombstones.expire()

    async def has_work(self, kind: str, tenant: str, name: str) -> bool:
        """Whether erasing this `user`, `session` or `room` would find anything to do."""
        places = [f"{kind}s WHERE {_TENANT} AND name = :user"]
        if kind == "user":
            spoken = f"turns CROSS JOIN sessions WHERE sessions.id = session AND {_USER}"
            places = [spoken, *(f"{t} WHERE {_USER}" for t in ("room_members", *tables.OF_USER))]
        sql = " OR ".join(f"EXISTS (SELECT 1 FROM {place})" for place in places)
        [(held,)] = await self._database.read(f"SELECT {sql}", tenant=tenant, user=name)
        subject = (kind, tenant, name, None) if kind == "session" else (kind, tenant, name)
        return bool(held) or await self._tombstones.is_unfinished(subject)
