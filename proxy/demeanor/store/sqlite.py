"""A SQLite file: one connection that reads, and one that commits waiting writes as a group."""

import asyncio
import os
import re
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import aiosqlite
from pydantic_core import to_json

from demeanor.errors import SetupError, Unavailable
from demeanor.store import migrations
from demeanor.store.database import LOCK_SECONDS, SCRUB_SECONDS, Backlog, Queries, Row, T, Work
from demeanor.store.scrubbing import Scrubber

APPLICATION_ID = 0x444D4E52  # "DMNR"
GROUP = 64
# NORMAL survives the death of the process; a power cut may cost the last turns.
_SETTINGS = ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=1", "secure_delete=1")


@lru_cache(maxsize=512)
def _in_own_syntax(sql: str) -> str:
    sql = re.sub(r"\bEACH (:\w+)", r"json_each(\1)", sql)
    return re.sub(r"\bIN (:\w+)", r"IN (SELECT value FROM json_each(\1))", sql)


def _bound(values: dict[str, Any]) -> dict[str, Any]:
    return {k: to_json(v).decode() if isinstance(v, list) else v for k, v in values.items()}


@contextmanager
def _atomic(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield


def _run_through(connection: sqlite3.Connection, work: Work[T]) -> T:
    """These queries never suspend, so the whole of `work` costs one trip to this thread."""

    async def query(sql: str, /, **values: Any) -> Sequence[Row]:
        return connection.execute(_in_own_syntax(sql), _bound(values)).fetchall()

    try:
        next(work(query).__await__())
    except StopIteration as finished:
        return finished.value  # type: ignore[no-any-return]
    raise RuntimeError("a transaction awaited something other than its queries")


def _commit_group(works: Sequence[Work[Any]], connection: sqlite3.Connection) -> list[Any]:
    """Each work's result, or its exception. One that fails does not take the others with it."""
    outcomes = []
    with _atomic(connection):
        if len(works) == 1:
            return [_run_through(connection, works[0])]
        for work in works:
            connection.execute("SAVEPOINT work")
            try:
                outcomes.append(_run_through(connection, work))
            except Exception as error:
                if not connection.in_transaction:  # a full disk undoes the whole group
                    raise
                connection.execute("ROLLBACK TO work")
                outcomes.append(_fault(error))
            connection.execute("RELEASE work")
    return outcomes


def _fault(error: Exception) -> Exception:
    return Unavailable("store-failed", str(error)) if isinstance(error, sqlite3.Error) else error


class _Writer:
    """A connection on its own thread. Unlike aiosqlite's, it runs a transaction in one trip."""

    def __init__(self, path: str) -> None:
        self._connection = sqlite3.connect(
            path, isolation_level=None, timeout=LOCK_SECONDS, check_same_thread=False
        )
        self._connection.row_factory = sqlite3.Row
        self._thread = ThreadPoolExecutor(1, "demeanor-store")

    async def run(self, job: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return await asyncio.wrap_future(self._thread.submit(job, self._connection))
        except sqlite3.Error as error:
            raise _fault(error) from error

    async def close(self) -> None:
        try:
            await self.run(sqlite3.Connection.close)
        finally:
            self._thread.shutdown(wait=False)


class Sqlite:
    def __init__(self, reader: aiosqlite.Connection, writer: _Writer, hash_key: bytes) -> None:
        self._reader, self._writer = reader, writer
        self.hash_key = hash_key
        self._backlog, self._scrubber = Backlog(), Scrubber(writer.run)
        self._queued: list[tuple[Work[Any], asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def read(self, sql: str, /, **values: Any) -> Sequence[Row]:
        with self._backlog.place():
            try:
                rows = await self._reader.execute_fetchall(_in_own_syntax(sql), _bound(values))
            except sqlite3.Error as error:
                raise _fault(error) from error
        return list(rows)

    async def write(self, work: Work[T], *locks: str) -> T:
        with self._backlog.place():
            done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
            self._queued.append((work, done))
            if not self._committing or self._committing.done():
                self._committing = asyncio.create_task(self._commit_queued())
            return await done

    async def _commit_queued(self) -> None:
        while self._queued:
            group = [(work, done) for work, done in self._queued[:GROUP] if not done.cancelled()]
            del self._queued[:GROUP]
            try:
                outcomes = await self._writer.run(partial(_commit_group, [w for w, _ in group]))
            except Exception as error:  # noqa: BLE001 (handed to those who wait)
                outcomes = [error] * len(group)
            for (_, done), outcome in zip(group, outcomes, strict=True):
                if not done.cancelled():
                    failed = isinstance(outcome, Exception)
                    done.set_exception(outcome) if failed else done.set_result(outcome)

    async def lock(self, query: Queries, *locks: str) -> None:
        """A write has the whole file to itself already."""

    async def scrub(self, seconds: float = SCRUB_SECONDS) -> None:
        await self._scrubber.scrub(seconds)

    async def drain(self) -> None:
        if self._committing:
            await self._committing


def _version(connection: sqlite3.Connection, path: str) -> int:
    [(owner, version, tables)] = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_application_id, pragma_user_version"
    )
    if tables and owner != APPLICATION_ID:
        raise SetupError(f"store: {path} is another program's database; choose another path")
    return int(version)


def _prepare(path: str, connection: sqlite3.Connection) -> bytes:
    if migrations.after(_version(connection, path), path):
        with _atomic(connection):
            # Asked again under the lock: another process may have been first.
            for statement in migrations.after(_version(connection, path), path):
                connection.execute(statement, migrations.values())
            connection.execute(f"PRAGMA user_version = {len(migrations.MIGRATIONS)}")
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    for setting in _SETTINGS:
        connection.execute(f"PRAGMA {setting}")
    return bytes(connection.execute(migrations.HASH_KEY).fetchall()[0][0])


@asynccontextmanager
async def open_sqlite(location: str) -> AsyncIterator[Sqlite]:
    path = str(Path(location).expanduser().absolute())  # noqa: ASYNC240
    async with AsyncExitStack() as stack:
        try:
            if not os.path.exists(path):  # noqa: ASYNC240, PTH110
                os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
            writer = _Writer(path)
            stack.push_async_callback(writer.close)
            key = await writer.run(partial(_prepare, path))
            opening = aiosqlite.connect(path, isolation_level=None, timeout=LOCK_SECONDS)
            reader = await stack.enter_async_context(opening)
            reader.row_factory = sqlite3.Row
            database = Sqlite(reader, writer, key)
        except (OSError, sqlite3.Error, Unavailable) as error:
            raise SetupError(
                f"store: cannot open {path} ({error}). It was left as it is; fix that, or choose "
                "another file with --store"
            ) from error
        stack.push_async_callback(database.drain)
        yield database
