"""Write one moment of a store, of either kind, to a SQLite file. Servers may go on using it.

The backup keeps the store's schema version, so that the release which wrote the store can open it.
"""

import asyncio
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import asyncpg

from demeanor.config import is_postgres, shown_store
from demeanor.errors import SetupError
from demeanor.store import migrations, readonly
from demeanor.store.postgres import SCHEMA
from demeanor.store.sqlite import APPLICATION_ID

BATCH = 500


def _refuse_if_empty(version: int, where: object) -> None:
    if not version:
        raise SetupError(f"{where} holds no Demeanor store; name one with --store or --config")


def _already_exists(target: Path) -> SetupError:
    return SetupError(f"{target} already exists; choose another name, or add --force to replace it")


def _refuse_bad_target(target: Path, source: Path | None, replace: bool) -> None:
    if target.is_dir():
        raise SetupError(f"{target} is a folder; name a file, such as {target / 'backup.db'}")
    if not target.parent.is_dir():
        raise SetupError(f"there is no folder {target.parent}; create it first")
    if source:
        own_files = [Path(f"{source.resolve()}{end}") for end in ("", "-wal", "-shm", "-journal")]
        if target.resolve() in own_files or (target.exists() and target.samefile(source)):
            raise SetupError(f"{target} is a file of the store itself; choose another name")
    # SQLite would apply that log to the new file, and damage it.
    if (log := readonly.log_of(target)).exists():
        raise SetupError(f"{target} is in use as a store ({log} exists); choose another name")
    if os.path.lexists(target) and not replace:
        raise _already_exists(target)


def _name_without_replacing(partial: Path, target: Path) -> None:
    try:
        os.link(partial, target)  # unlike a rename, this fails if the name has been taken since
    except OSError:
        if os.path.lexists(target):
            raise _already_exists(target) from None
        partial.rename(target)  # this file system has no hard links


@contextmanager
def _new_file(target: Path, replace: bool) -> Iterator[Path]:
    """An empty file that only its owner can read. It takes the target's name once it is whole."""
    handle, name = tempfile.mkstemp(".partial", ".demeanor-", target.parent)
    partial = Path(name)
    try:
        try:
            yield partial
            os.fsync(handle)
        finally:
            os.close(handle)
        if replace:
            partial.replace(target)
        else:
            _name_without_replacing(partial, target)
    finally:
        for end in ("", "-wal", "-shm", "-journal"):
            Path(f"{partial}{end}").unlink(missing_ok=True)


def _from_sqlite(source: Path, copy: sqlite3.Connection) -> None:
    with readonly.sqlite_snapshot(source) as (snapshot, version):
        _refuse_if_empty(version, source)
        try:
            snapshot.backup(copy)
        except sqlite3.Error as error:  # as likely the copy's fault as the store's
            raise _failed(error) from None
    copy.execute("PRAGMA journal_mode = DELETE")  # one file, which can be read on a read-only disk
    if readonly.is_damaged(copy):
        raise SetupError(f"no backup was written: {source} is damaged; restore an earlier backup")


async def _copy_table(snapshot: asyncpg.Connection, copy: sqlite3.Connection, table: str) -> None:
    columns = [name for (name,) in copy.execute("SELECT name FROM pragma_table_info(?)", [table])]
    names, marks = ", ".join(columns), ", ".join("?" for _ in columns)
    copy.execute(f"DELETE FROM {table}")  # the rows that a migration puts in, such as a hash key
    await snapshot.execute(f"DECLARE backup CURSOR FOR SELECT {names} FROM {SCHEMA}.{table}")
    while rows := await snapshot.fetch(f"FETCH {BATCH} FROM backup"):
        copy.executemany(f"INSERT INTO {table} ({names}) VALUES ({marks})", map(tuple, rows))
    await snapshot.execute("CLOSE backup")

    # After a restore, the id of a deleted row must not be given out again.
    last_id = "id" in columns and await snapshot.fetchval(
        f"""SELECT last_value FROM pg_sequences WHERE schemaname || '.' || sequencename
            = pg_get_serial_sequence('{SCHEMA}.{table}', 'id')"""
    )
    if last_id:
        copy.execute("DELETE FROM sqlite_sequence WHERE name = ?", [table])
        copy.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [table, last_id])


async def _from_postgres(url: str, copy: sqlite3.Connection) -> None:
    async with readonly.postgres_snapshot(url) as (snapshot, version):
        _refuse_if_empty(version, shown_store(url))
        copy.execute("BEGIN")
        for step in list(migrations.MIGRATIONS.values())[:version]:
            for statement in step:
                copy.execute(statement, migrations.values())
        copy.execute(f"PRAGMA user_version = {version}")
        copy.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        # Not `migrations.TABLES`, which lists those of the newest version.
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
        for (table,) in copy.execute(tables).fetchall():
            await _copy_table(snapshot, copy, table)
        copy.execute("COMMIT")


def _failed(error: OSError | sqlite3.Error) -> SetupError:
    cause = error.strerror if isinstance(error, OSError) else error
    return SetupError(f"no backup was written ({cause}); check the folder's rights and free space")


def back_up(store: str, target: Path, *, replace: bool = False) -> None:
    """Raises SetupError, and then `target` is as it was."""
    try:
        source = None if is_postgres(store) else readonly.sqlite_path(store)
        if source and not source.is_file():
            raise SetupError(f"there is no store at {source}; name one with --store or --config")
        _refuse_bad_target(target, source, replace)
        with _new_file(target, replace) as file:
            with closing(sqlite3.connect(file, isolation_level=None)) as copy:
                if source:
                    _from_sqlite(source, copy)
                else:
                    asyncio.run(_from_postgres(store, copy))
            if source:
                shutil.copymode(source, file)
    except (OSError, sqlite3.Error) as error:
        raise _failed(error) from None
