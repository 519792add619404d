"""Clear deleted text out of a SQLite store's files.

`secure_delete` overwrites a deleted row, but the write-ahead log keeps the old pages until it is
truncated. And when SQLite moves a row to another page, it may leave a copy in the unused part of
the first. Only VACUUM drops those. Nobody can write while it runs, so a large store goes without.
"""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable

from demeanor.errors import Unavailable
from demeanor.store.database import LOCK_SECONDS

VACUUM_UP_TO_BYTES = 16_000_000
# Nobody can write while a checkpoint waits for readers, so it waits briefly and tries again.
CHECKPOINT_SECONDS = 0.05


def _empty_log(connection: sqlite3.Connection) -> bool:
    """Move the write-ahead log into the file, and truncate it. False if a reader is in the way."""
    connection.execute(f"PRAGMA busy_timeout = {CHECKPOINT_SECONDS * 1000:.0f}")
    try:
        [(blocked, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        connection.execute(f"PRAGMA busy_timeout = {LOCK_SECONDS * 1000:.0f}")
    return not blocked


def _vacuum_if_small(connection: sqlite3.Connection) -> bool:
    [(in_use,)] = connection.execute(
        """SELECT (page_count - freelist_count) * page_size
        FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
    )
    if in_use > VACUUM_UP_TO_BYTES:
        return False
    connection.execute("VACUUM")
    return True


class Scrubber:
    def __init__(
        self, on_writer: Callable[[Callable[[sqlite3.Connection], bool]], Awaitable[bool]]
    ) -> None:
        self._on_writer = on_writer
        self._vacuuming = asyncio.Lock()
        self._vacuums_begun = self._last_vacuum_done = 0
        self._rest_until = 0.0

    async def scrub(self, seconds: float) -> None:
        await self._truncate_log(seconds)
        if seconds:
            await self._vacuum()
            await self._truncate_log(seconds)

    async def _truncate_log(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not await self._on_writer(_empty_log):
            if time.monotonic() >= deadline:
                raise Unavailable(
                    "erasure-unfinished",
                    "the rows are deleted, but their text stays in the store's files while another "
                    "connection has a transaction open on them. Repeat this request to finish.",
                )
            await asyncio.sleep(2 * CHECKPOINT_SECONDS)

    async def _vacuum(self) -> None:
        """Erasures that wait together share one, and turns get twice its time before the next."""
        too_early = self._vacuums_begun
        async with self._vacuuming:
            if self._last_vacuum_done > too_early:
                return
            await asyncio.sleep(self._rest_until - time.monotonic())
            self._vacuums_begun += 1
            started = time.monotonic()
            if await self._on_writer(_vacuum_if_small):
                self._rest_until = time.monotonic() + 2 * (time.monotonic() - started)
            self._last_vacuum_done = self._vacuums_begun
