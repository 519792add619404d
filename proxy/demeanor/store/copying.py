"""Copy all that one store holds into an empty one, ids and hash key included."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from demeanor.config import is_postgres, shown_store
from demeanor.errors import SetupError, Unavailable
from demeanor.store.database import Queries, Row
from demeanor.store.migrations import TABLES
from demeanor.store.opening import open_database

BATCH = 250

# Called with a table, how many of its rows have been copied, and how many it has.
Progress = Callable[[str, int, int], None]


async def _insert(query: Queries, table: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
    names = [[f"{column}_{n}" for column in columns] for n in range(len(rows))]
    lists = ", ".join(f"({', '.join(f':{name}' for name in row)})" for row in names)
    pairs = (zip(*both, strict=True) for both in zip(names, rows, strict=True))
    values = {name: value for row in pairs for name, value in row}
    await query(f"INSERT INTO {table} ({', '.join(columns)}) VALUES {lists}", **values)


async def _fill(source: sqlite3.Connection, query: Queries, progress: Progress) -> None:
    await query("DELETE FROM secrets")
    issued = dict(source.execute("SELECT name, seq FROM sqlite_sequence").fetchall())
    for table in TABLES:
        [(total,)] = source.execute(f"SELECT count(*) FROM {table}")
        cursor, done = source.execute(f"SELECT * FROM {table}"), 0
        columns = [column[0] for column in cursor.description]
        progress(table, done, total)
        while rows := await asyncio.to_thread(cursor.fetchmany, BATCH):
            await _insert(query, table, columns, rows)
            progress(table, done := done + len(rows), total)
        if "id" in columns:
            await query(
                f"""SELECT setval(pg_get_serial_sequence('{table}', 'id'),
                    greatest((SELECT max(id) FROM {table}), :issued, 1))""",
                issued=issued.get(table, 0),
            )


async def copy_store(source: str, target: str, progress: Progress) -> None:
    """One snapshot of the source, in one transaction of the target."""
    if is_postgres(source) or not is_postgres(target):
        raise SetupError("FROM must be a SQLite file, and TO a postgresql:// address")
    path = Path(source).expanduser()  # noqa: ASYNC240
    if not path.is_file():
        raise SetupError(f"{source} is not a file; name the SQLite store to copy")
    async with open_database(source):
        pass  # checked, and brought up to the current schema

    async def copy(query: Queries) -> None:
        for table in TABLES:
            if table != "secrets" and await query(f"SELECT 1 FROM {table} LIMIT 1"):
                raise SetupError(
                    f"{shown_store(target)} already holds {table}; copy into an empty database"
                )
        await query("SET LOCAL idle_in_transaction_session_timeout = 0")
        with closing(sqlite3.connect(path, check_same_thread=False)) as snapshot:
            snapshot.execute("BEGIN")
            await _fill(snapshot, query, progress)

    async with open_database(target) as database:
        try:
            await database.write(copy)
        except (Unavailable, sqlite3.Error) as error:
            raise SetupError(f"nothing was copied: {error}") from error
