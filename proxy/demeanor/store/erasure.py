"""Everything that takes stored things away: rewinding, erasing and expiry."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from demeanor.store.database import Database, Queries
from demeanor.store.keys import BRANCH, SESSION, SessionKey
from demeanor.store.sessions import follow_head

BATCH = 200

_MEMORIES = ("impressions", "journal")
_LISTED = "(SELECT value FROM json_each(:ids))"
_THEIRS = "tenant = :tenant AND user_id = :user AND persona = coalesce(:persona, persona)"
_THEIR_SESSIONS = f"""SELECT DISTINCT session FROM turns
    CROSS JOIN sessions ON sessions.id = session WHERE {_THEIRS}"""


async def _ids(query: Queries, sql: str, **values: Any) -> list[int]:
    return [row[0] for row in await query(sql, **values)]


async def _drop_sessions(query: Queries, sessions: Sequence[int]) -> None:
    """What they taught stays, except on branches that can now never be returned to."""
    ids = json.dumps(sessions)
    turns = f"(SELECT id FROM turns WHERE session IN {_LISTED})"
    for table in _MEMORIES:
        await query(f"DELETE FROM {table} WHERE NOT active AND turn IN {turns}", ids=ids)
    await query(f"DELETE FROM sessions WHERE id IN {_LISTED}", ids=ids)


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
        sql = f"{BRANCH} SELECT id, at FROM turns WHERE id IN branch AND depth = :depth"
        rows = await self._database.read(sql, tip=tip, depth=depth)
        return (rows[0]["id"], rows[0]["at"]) if rows else None

    async def rewind_session(self, key: SessionKey, turn: int) -> None:
        """Back to just after the turn with this id; 0 is before the first."""
        async with self._database.transaction() as query:
            [(session,)] = await query(f"SELECT {SESSION}", **key._asdict())
            await _undo_turns(query, session, "id > :turn", turn=turn)
            await query("DELETE FROM events WHERE turn = :turn", turn=turn)
        await self._database.scrub()

    async def rewind_user(self, tenant: str, user: str, persona: str | None, to: float) -> None:
        values = {"tenant": tenant, "user": user, "persona": persona, "to": to}
        # All from their first later turn on, so that no turn is left without its parent.
        later = (
            "id >= (SELECT min(id) FROM turns WHERE session = :id AND user_id = :user AND at > :to)"
        )
        async with self._database.transaction() as query:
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
        await self._database.scrub()

    async def erase_session(self, tenant: str, session: str, persona: str | None) -> bool:
        async with self._database.transaction() as query:
            sessions = await _ids(
                query,
                """SELECT id FROM sessions WHERE tenant = :tenant AND name = :name
                AND persona = coalesce(:persona, persona)""",
                tenant=tenant,
                name=session,
                persona=persona,
            )
            await _drop_sessions(query, sessions)
        await self._database.scrub()
        return bool(sessions)

    async def erase_user(self, tenant: str, user: str) -> None:
        values = {"tenant": tenant, "user": user, "persona": None}
        async with self._database.transaction() as query:
            await _drop_sessions(query, await _ids(query, _THEIR_SESSIONS, **values))
            for table in _MEMORIES:
                await query(f"DELETE FROM {table} WHERE {_THEIRS}", **values)
        await self._database.scrub()

    async def _in_batches(self, table: str, which: str, **values: Any) -> None:
        """Short transactions, so that live turns get theirs in between."""
        sql = f"SELECT id FROM {table} WHERE {which} LIMIT {BATCH}"
        while await self._database.read(sql, **values):
            async with self._database.transaction() as query:
                ids = await _ids(query, sql, **values)
                if table == "sessions":
                    await _drop_sessions(query, ids)
                else:
                    await query(f"DELETE FROM {table} WHERE id IN {_LISTED}", ids=json.dumps(ids))

    async def erase_tenant(self, tenant: str) -> None:
        for table in ("sessions", *_MEMORIES):
            await self._in_batches(table, "tenant = :tenant", tenant=tenant)
        await self._database.scrub()

    async def expire(self, idle_before: float, retained_from: Mapping[str, float]) -> None:
        """A tenant with a retention time goes by that alone, and loses its old memories too."""
        await self._in_batches(
            "sessions",
            f"seen_at < :before AND tenant NOT IN {_LISTED}",
            before=idle_before,
            ids=json.dumps(list(retained_from)),
        )
        for tenant, before in retained_from.items():
            values = {"tenant": tenant, "before": before}
            await self._in_batches("sessions", "+tenant = :tenant AND seen_at < :before", **values)
            for table in _MEMORIES:
                await self._in_batches(table, "tenant = :tenant AND at < :before", **values)
