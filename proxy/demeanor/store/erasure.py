"""Everything that takes stored things away: rewinding, erasing and expiry."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from demeanor.store.database import Database, Queries, T, Work
from demeanor.store.keys import BRANCH, ON_BRANCH, SESSION, RoomKey, SessionKey, session_lock
from demeanor.store.rooms import load_room, new_epoch, rooms_of, save_room
from demeanor.store.sessions import follow_head

BATCH = 50

_IDLING = ("sessions", "rooms")
_MEMORIES = ("impressions", "journal")
_THEIRS = "tenant = :tenant AND user_id = :user AND persona = coalesce(:persona, persona)"
_THEIR_SESSIONS = f"""SELECT DISTINCT session FROM turns
    CROSS JOIN sessions WHERE sessions.id = session AND {_THEIRS}"""


async def _ids(query: Queries, sql: str, **values: Any) -> list[int]:
    return [row[0] for row in await query(sql, **values)]


async def _drop_sessions(query: Queries, ids: list[int]) -> None:
    """What they taught stays, except on branches that can now never be returned to."""
    turns = "(SELECT id FROM turns WHERE session IN :ids)"
    for table in _MEMORIES:
        await query(f"DELETE FROM {table} WHERE active = 0 AND turn IN {turns}", ids=ids)
    await query("DELETE FROM sessions WHERE id IN :ids", ids=ids)


async def _undo_turns(query: Queries, session: int, which: str, **values: Any) -> None:
    """Delete turns together with all that they taught."""
    turns = f"FROM turns WHERE session = :id AND {which}"
    for table in _MEMORIES:
        await query(f"DELETE FROM {table} WHERE turn IN (SELECT id {turns})", id=session, **values)
    await query(f"DELETE {turns}", id=session, **values)
    await follow_head(query, session)
    await query(
        """DELETE FROM sessions
        WHERE id = :id AND NOT EXISTS (SELECT 1 FROM turns WHERE session = :id)""",
        id=session,
    )


class Erasure:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def moment_of(self, key: SessionKey, depth: int) -> tuple[int, float] | None:
        """The id and time of the turn at `depth` on the head's branch."""
        [(tip,)] = await self._database.read(
            f"SELECT max(id) FROM turns WHERE session = {SESSION}", **key._asdict()
        )
        sql = f"{BRANCH} SELECT id, at FROM turns WHERE id {ON_BRANCH} AND depth = :depth"
        rows = await self._database.read(sql, tip=tip, depth=depth)
        return (rows[0]["id"], rows[0]["at"]) if rows else None

    async def _erase(self, work: Work[T], *locks: str) -> T:
        result = await self._database.write(work, *locks)
        await self._database.scrub()
        return result

    async def rewind_session(self, key: SessionKey, turn: int) -> None:
        """Back to just after the turn with this id; 0 is before the first."""

        async def rewind(query: Queries) -> None:
            [(session,)] = await query(f"SELECT {SESSION}", **key._asdict())
            await _undo_turns(query, session, "id > :turn", turn=turn)
            await query("DELETE FROM events WHERE turn = :turn", turn=turn)

        await self._erase(rewind, key.lock)

    async def rewind_user(self, tenant: str, user: str, persona: str | None, to: float) -> None:
        values = {"tenant": tenant, "user": user, "persona": persona, "to": to}
        # All from their first later turn on, so that no turn is left without its parent.
        later = (
            "id >= (SELECT min(id) FROM turns WHERE session = :id AND user_id = :user AND at > :to)"
        )

        async def rewind(query: Queries) -> None:
            for session in await _ids(query, _THEIR_SESSIONS, **values):
                await _undo_turns(query, session, later, user=user, to=to)
                await query(
                    """DELETE FROM events WHERE at > :to
                    AND turn IN (SELECT id FROM turns WHERE session = :id AND user_id = :user)""",
                    **values,
                    id=session,
                )
            for table in _MEMORIES:
                await query(f"DELETE FROM {table} WHERE {_THEIRS} AND +at > :to", **values)

        await self._erase(rewind)

    async def erase_session(self, tenant: str, session: str, persona: str | None) -> bool:
        async def erase(query: Queries) -> bool:
            sessions = await _ids(
                query,
                """SELECT id FROM sessions WHERE tenant = :tenant AND name = :name
                AND persona = coalesce(:persona, persona)""",
                tenant=tenant,
                name=session,
                persona=persona,
            )
            await _drop_sessions(query, sessions)
            return bool(sessions)

        return await self._erase(erase, session_lock(tenant, session))

    async def erase_user(self, tenant: str, user: str) -> None:
        values = {"tenant": tenant, "user": user, "persona": None}

        async def erase(query: Queries) -> None:
            for key, speaker in await rooms_of(query, tenant, user):
                if room := await load_room(query, key):
                    room.erase(speaker, new_epoch())
                    await save_room(query, key, room)
            await _drop_sessions(query, await _ids(query, _THEIR_SESSIONS, **values))
            for table in _MEMORIES:
                await query(f"DELETE FROM {table} WHERE {_THEIRS}", **values)

        await self._erase(erase)

    async def erase_room(self, key: RoomKey) -> bool:
        async def erase(query: Queries) -> bool:
            theirs = "SELECT id FROM sessions WHERE tenant = :tenant AND room = :name"
            await _drop_sessions(query, await _ids(query, theirs, **key._asdict()))
            sql = "DELETE FROM rooms WHERE tenant = :tenant AND name = :name RETURNING id"
            return bool(await query(sql, **key._asdict()))

        return await self._erase(erase, key.lock)

    async def _in_batches(self, table: str, which: str, **values: Any) -> None:
        """Short transactions, so that live turns get theirs in between."""
        columns = "id, tenant, name" if table == "sessions" else "id"
        finding = f"SELECT {columns} FROM {table} WHERE {which} LIMIT {BATCH}"

        async def drop(ids: list[int], query: Queries) -> None:
            if table == "sessions":
                # Asked again under their locks: one may have just had a turn.
                still = f"SELECT id FROM sessions WHERE id IN :ids AND {which}"
                await _drop_sessions(query, await _ids(query, still, ids=ids, **values))
            else:
                await query(f"DELETE FROM {table} WHERE id IN :ids AND {which}", ids=ids, **values)

        while rows := await self._database.read(finding, **values):
            locks = [session_lock(row[1], row[2]) for row in rows if table == "sessions"]
            await self._database.write(partial(drop, [row[0] for row in rows]), "sweep", *locks)

    async def erase_tenant(self, tenant: str) -> None:
        for table in (*_IDLING, *_MEMORIES):
            await self._in_batches(table, "tenant = :tenant", tenant=tenant)
        await self._database.scrub()

    async def expire(self, idle_before: float, retained_from: Mapping[str, float]) -> None:
        """A tenant with a retention time goes by that alone, and loses its old memories too."""
        for table in _IDLING:
            idle = "seen_at < :before AND NOT tenant IN :kept"
            await self._in_batches(table, idle, before=idle_before, kept=list(retained_from))
        for tenant, before in retained_from.items():
            values = {"tenant": tenant, "before": before}
            for table in _IDLING:
                idle = "tenant || '' = :tenant AND seen_at < :before"  # by age, not by tenant
                await self._in_batches(table, idle, **values)
            for table in _MEMORIES:
                await self._in_batches(table, "tenant = :tenant AND at < :before", **values)
