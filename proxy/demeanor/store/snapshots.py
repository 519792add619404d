"""Save and restore all that is held about one user."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from demeanor.errors import Unavailable
from demeanor.recall.index import Vector
from demeanor.store.database import Database, Queries
from demeanor.store.keys import SessionKey, user_lock
from demeanor.store.restoring import Restoring
from demeanor.store.saving import OWN_SESSIONS, as_snapshot, read_rows
from demeanor.store.snapshot_format import Snapshot
from demeanor.store.tombstones import Tombstones


class SnapshotStore:
    def __init__(self, database: Database) -> None:
        self._database, self._tombstones = database, Tombstones(database)

    async def save(self, tenant: str, user: str) -> dict[str, Any]:
        """It is read under the user's lock, so that all its parts are of one moment."""
        reading = partial(read_rows, tenant=tenant, user=user)
        rows = await self._database.write(reading, user_lock(tenant, user))
        return await asyncio.to_thread(as_snapshot, user, rows)

    async def personas_in_sessions(self, tenant: str, user: str) -> set[str]:
        rows = await self._database.read(OWN_SESSIONS, tenant=tenant, user=user)
        return {row["persona"] for row in rows}

    async def restore(
        self,
        tenant: str,
        user: str,
        snapshot: Snapshot,
        embeddings: Mapping[str, Vector],
        mark: int,
    ) -> bool:
        """False, with nothing changed, if the user was erased, rewound or restored after `mark`."""
        guard = self._tombstones.guard(mark, SessionKey(tenant, None, ""), user)

        async def restore(query: Queries) -> bool:
            if not await guard.allows(query):
                return False
            await Restoring(tenant, user, snapshot, embeddings).run(self._database, query)
            # As after a rewind, a turn that was planned before this is not stored.
            await self._tombstones.lay(query, ("rewind", tenant, user, None))
            return True

        restored = await self._database.write(restore, *guard.locks)
        with suppress(Unavailable):
            await self._database.scrub(seconds=0)
        return restored
