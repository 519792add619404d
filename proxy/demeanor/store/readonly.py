"""Look into a store without creating, migrating or changing it. A server may be using it."""

import os
import re
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

import asyncpg

from demeanor.config import shown_store
from demeanor.errors import SetupError
from demeanor.store import migrations
from demeanor.store.postgres import SCHEMA
from demeanor.store.sqlite import APPLICATION_ID

CONNECT_SECONDS = 5
QUERY_SECONDS = 60


def sqlite_path(location: str) -> Path:
    """The file that a location names. A mistyped database address is refused, and not repeated."""
    path = Path(os.path.expanduser(location)).absolute()  # noqa: PTH111 (Path's fails on `~typo`)
    if re.search(r"password\s*=|:[^/\\]*@", location) and not os.path.exists(path):  # noqa: PTH110
        raise SetupError("store: write a database's address as postgresql://USER@HOST/DATABASE")
    return path


def log_of(path: Path) -> Path:
    """SQLite's write-ahead log, which exists while a server has the file open, or after a crash."""
    return Path(f"{path.resolve()}-wal")


@contextmanager
def sqlite_snapshot(path: Path) -> Iterator[tuple[sqlite3.Connection, int]]:
    """A connection that sees the file as it is now, and its schema version: 0 if it is empty."""
    # On closing, `rw` would merge an existing log into the file, and `ro` would leave a new one.
    mode = "ro" if log_of(path).exists() else "rw"
    try:
        connection = sqlite3.connect(f"{path.as_uri()}?mode={mode}", uri=True, isolation_level=None)
        with closing(connection):
            connection.execute("PRAGMA query_only = 1")
            connection.execute("BEGIN")
            [(tables,)] = connection.execute("SELECT count(*) FROM sqlite_master")
            [(owner,)] = connection.execute("PRAGMA application_id")
            [(version,)] = connection.execute("PRAGMA user_version")
            if tables and owner != APPLICATION_ID:
                raise SetupError(f"store: {path} is another program's database; fix the path")
            yield connection, version
    except sqlite3.Error as error:
        raise SetupError(
            f"store: cannot read {path} ({error}); check the path and its permissions, or restore "
            "a backup"
        ) from None


def is_damaged(connection: sqlite3.Connection) -> bool:
    """Reads the whole file."""
    return connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]


async def _postgres_version(connection: asyncpg.Connection, where: str) -> int:
    rows = await connection.fetch("SELECT tablename FROM pg_tables WHERE schemaname = $1", SCHEMA)
    if not rows:
        return 0
    if "schema_version" not in (name for (name,) in rows):
        raise SetupError(f"store: in {where}, the schema `{SCHEMA}` is another program's")
    version = int(await connection.fetchval(f"SELECT version FROM {SCHEMA}.schema_version"))
    migrations.after(version, where)  # refuses a newer one
    return version


def _cause(error: Exception) -> str:
    """Only the server's own words are repeated. The driver's may quote a part of the password."""
    if isinstance(error, asyncpg.PostgresError):
        return str(error).partition("\n")[0]
    return type(error).__name__


@asynccontextmanager
async def postgres_snapshot(url: str) -> AsyncIterator[tuple[asyncpg.Connection, int]]:
    """A connection that sees the database as it is now, and its schema version: 0 if it is empty.

    It is one transaction with no named statement or session setting, so it passes through a pooler.
    """
    where = shown_store(url)
    faults = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)
    try:
        connection = await asyncpg.connect(
            url, timeout=CONNECT_SECONDS, command_timeout=QUERY_SECONDS, statement_cache_size=0
        )
    except (ValueError, IndexError, OverflowError):
        raise SetupError(
            "store: the address is malformed; write postgresql://USER@HOST:PORT/DATABASE, and put "
            "the password in PGPASSWORD or percent-encode it"
        ) from None
    except faults as error:
        raise SetupError(
            f"store: cannot open {where} ({_cause(error)}); check the address and the password, "
            "and that the server is running and has this database"
        ) from None
    try:
        await connection.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        yield connection, await _postgres_version(connection, where)
        await connection.execute("ROLLBACK")
    except faults as error:
        raise SetupError(
            f"store: cannot read {where} ({_cause(error)}); check the server, and this role's "
            f"rights in the schema `{SCHEMA}`"
        ) from None
    finally:
        connection.terminate()
