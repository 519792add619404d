"""Delete many rows in short transactions, so that live turns commit in between."""

import asyncio
import time
from collections.abc import Sequence
from functools import partial
from typing import Any

from demeanor.store.database import Database, Queries, Row, Work
from demeanor.store.keys import RoomKey, session_lock
from demeanor.store.tables import MEMORIES

# The most that one transaction takes on. A session is never split, however long.
SESSIONS, ROWS = 50, 500
# For a query on `sessions`.
SIZE = "(SELECT count(*) FROM turns AS sized WHERE sized.session = sessions.id) AS size"


def packed(sessions: Sequence[Row]) -> list[list[Row]]:
    """Split rows that have a `size` into batches, in order. There is at least one."""
    batches: list[list[Row]] = [[]]
    turns = 0
    for session in sessions:
        if batches[-1] and (len(batches[-1]) == SESSIONS or turns + session["size"] > ROWS):
            batches.append([])
            turns = 0
        batches[-1].append(session)
        turns += session["size"]
    return batches


async def drop_sessions(query: Queries, which: str, **values: Any) -> bool:
    """What they taught stays, except on branches that can now never be returned to."""
    ids = [row[0] for row in await query(f"SELECT id FROM sessions WHERE {which}", **values)]
    if ids:
        turns = "(SELECT id FROM turns WHERE session IN :ids)"
        for table in MEMORIES:
            await query(f"DELETE FROM {table} WHERE active = 0 AND turn IN {turns}", ids=ids)
        await query("DELETE FROM sessions WHERE id IN :ids", ids=ids)
    return bool(ids)


async def drop_rows(query: Queries, table: str, which: str, **values: Any) -> None:
    if table == "sessions":
        await drop_sessions(query, which, **values)
    else:
        await query(f"DELETE FROM {table} WHERE {which}", **values)


class Batches:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def write(self, work: Work[object], *locks: str) -> None:
        """Rest for as long as it took. On SQLite, other processes can only poll for the lock."""
        started = time.monotonic()
        await self._database.write(work, *locks)
        await asyncio.sleep(min(time.monotonic() - started, 0.1))

    async def drop(
        self, table: str, rows: Sequence[Row], which: str, *locks: str, **values: Any
    ) -> None:
        """`which` is checked again under the locks: a row may have changed since it was read."""
        if table == "sessions":
            locks += tuple(session_lock(row["tenant"], row["name"]) for row in rows)
        elif table == "rooms":
            locks += tuple(RoomKey(row["tenant"], row["name"]).lock for row in rows)
        # Wrapped, so that the rows are found by id and not by an index on the tenant.
        still = f"id IN :ids AND coalesce({which}, FALSE)"
        dropping = partial(drop_rows, table=table, which=still)
        await self.write(partial(dropping, ids=[row["id"] for row in rows], **values), *locks)

    async def sweep(self, table: str, which: str, **values: Any) -> None:
        """Delete the rows that match. Some that are written meanwhile may be left."""
        columns, limit = {
            "sessions": (f"id, tenant, name, {SIZE}", SESSIONS),
            "rooms": ("id, tenant, name", SESSIONS),
        }.get(table, ("id", ROWS))
        finding = f"SELECT {columns} FROM {table} WHERE {which} LIMIT {limit}"
        while rows := await self._database.read(finding, **values):
            for batch in packed(rows) if table == "sessions" else [list(rows)]:
                await self.drop(table, batch, which, "sweep", **values)
            if len(rows) < limit:
                return

    async def thin(self, table: str, which: str, lock: str, **values: Any) -> None:
        """Delete the matching rows, newest first, until one transaction can take the rest."""
        finding = f"SELECT id FROM {table} WHERE {which} ORDER BY +id DESC"
        rows = await self._database.read(finding, **values)
        for start in range(0, len(rows) - ROWS, ROWS):
            await self.drop(table, rows[start : start + ROWS], which, lock, **values)
