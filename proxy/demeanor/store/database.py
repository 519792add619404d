"""A SQLite file: one connection that reads, and one that writes a transaction at a time."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from demeanor.errors import SetupError, Unavailable
from demeanor.store.migrations import APPLICATION_ID, MIGRATIONS

MAX_WAITING = 1024
LOCK_SECONDS = 2.0


class Queries:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def __call__(self, sql: str, /, **values: Any) -> Sequence[sqlite3.Row]:
        try:
            return list(await self._connection.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise Unavailable("store-failed", str(error)) from error


class Database:
    def __init__(self, reader: Queries, writer: Queries, hash_key: bytes) -> None:
        self._reader, self._writer = reader, writer
        self.hash_key = hash_key
        self._writing = asyncio.Lock()
        self._waiting = 0

    @asynccontextmanager
    async def _queued(self) -> AsyncIterator[None]:
        if self._waiting >= MAX_WAITING:
            raise Unavailable("store-busy", f"{MAX_WAITING} operations are already waiting")
        self._waiting += 1
        try:
            yield
        finally:
            self._waiting -= 1

    async def read(self, sql: str, /, **values: Any) -> Sequence[sqlite3.Row]:
        async with self._queued():
            return await self._reader(sql, **values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Queries]:
        async with self._queued(), self._writing, _atomic(self._writer):
            yield self._writer

    async def scrub(self) -> None:
        """After an erasure, empty the write-ahead log, which still holds the old pages."""
        async with self._queued(), self._writing:
            await self._writer("PRAGMA wal_checkpoint(TRUNCATE)")


@asynccontextmanager
async def _atomic(query: Queries) -> AsyncIterator[None]:
    try:
        await query("BEGIN IMMEDIATE")
        yield
        await query("COMMIT")
    except BaseException:
        # Queued behind whatever a cancelled statement is still doing; a no-op if nothing began.
        await asyncio.shield(query._connection.rollback())
        raise


async def _version(query: Queries, path: str) -> int:
    [(owner, version, tables)] = await query(
        "SELECT *, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_application_id, pragma_user_version"
    )
    if tables and owner != APPLICATION_ID:
        raise SetupError(f"store: {path} is another program's database; choose another path")
    if version > len(MIGRATIONS):
        raise SetupError(
            f"store: {path} was written by a newer Demeanor (schema {version}; this one knows "
            f"{len(MIGRATIONS)}); upgrade Demeanor"
        )
    return int(version)


async def _migrate(query: Queries, path: str) -> None:
    if await _version(query, path) == len(MIGRATIONS):
        return
    async with _atomic(query):
        # Asked again under the lock: another process may have been first.
        for statements in list(MIGRATIONS.values())[await _version(query, path) :]:
            for statement in statements:
                await query(statement)
        await query(f"PRAGMA user_version = {len(MIGRATIONS)}")
        await query(f"PRAGMA application_id = {APPLICATION_ID}")


@asynccontextmanager
async def open_database(location: str) -> AsyncIterator[Database]:
    path = str(Path(location).expanduser().absolute())  # noqa: ASYNC240
    async with AsyncExitStack() as stack:

        async def connect() -> Queries:
            opening = aiosqlite.connect(path, isolation_level=None, timeout=LOCK_SECONDS)
            connection = await stack.enter_async_context(opening)
            connection.row_factory = sqlite3.Row
            return Queries(connection)

        try:
            if not os.path.exists(path):  # noqa: ASYNC240, PTH110
                os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
            writer = await connect()
            await _migrate(writer, path)
            # NORMAL survives the death of the process; a power cut may cost the last turns.
            settings = (
                "journal_mode=WAL",
                "synchronous=NORMAL",
                "foreign_keys=1",
                "secure_delete=1",
            )
            for setting in settings:
                await writer(f"PRAGMA {setting}")
            [(key,)] = await writer("SELECT value FROM secrets WHERE name = 'hash key'")
            database = Database(await connect(), writer, key)
        except (OSError, sqlite3.Error, Unavailable) as error:
            raise SetupError(
                f"store: cannot open {path} ({error}). It was left as it is; fix that, or choose "
                "another file with --store"
            ) from error
        yield database
