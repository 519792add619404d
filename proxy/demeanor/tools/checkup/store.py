"""See that a server could open the store and write to it. Nothing is created or migrated."""

import os
from collections.abc import Iterator
from pathlib import Path

from demeanor.config import is_postgres, shown_store
from demeanor.errors import SetupError
from demeanor.store import migrations, readonly
from demeanor.store.postgres import SCHEMA
from demeanor.tools.checkup.findings import Finding, errors_in

_IS_READ_ONLY = (
    "SELECT pg_is_in_recovery() OR current_setting('default_transaction_read_only')::bool"
)
_MAY_CREATE = """SELECT coalesce(
    (SELECT has_schema_privilege(oid, 'CREATE') FROM pg_namespace WHERE nspname = $1),
    has_database_privilege(current_database(), 'CREATE'))"""
# A migration alters tables, which only their owner may do.
_TABLES_OUT_OF_REACH = """SELECT DISTINCT relname
    FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace,
        unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS needed
    WHERE nspname = $1 AND relkind = 'r' AND (
        NOT has_table_privilege(pg_class.oid, needed) OR $2 AND NOT pg_has_role(relowner, 'USAGE'))
    ORDER BY 1"""


def _about_schema(where: object, version: int) -> Finding:
    newest = len(migrations.MIGRATIONS)
    if not migrations.after(version, str(where)):
        return Finding("ok", f"store: {where} is up to date (schema {version})")
    if not version:
        return Finding("ok", f"store: {where} is empty; the first start will set it up")
    return Finding(
        "warning",
        f"store: a migration of {where} is pending, from schema {version} to {newest}. The next "
        "start runs it, and it cannot be undone; run `demeanor store backup` first",
    )


def _check_sqlite(path: Path) -> Iterator[Finding]:
    if path.is_dir():
        raise SetupError(f"store: {path} is a folder; name a file, such as {path / 'demeanor.db'}")
    if not path.parent.is_dir():
        raise SetupError(f"store: there is no folder {path.parent}; create it or fix the path")
    # SQLite keeps its log beside the file, so the folder must be writable too.
    for needed in (path.parent, path):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise SetupError(f"store: this user cannot write to {needed}; change its permissions")
    if not path.exists():
        yield Finding("ok", f"store: {path} does not exist yet; the first start will create it")
        return
    with readonly.sqlite_snapshot(path) as (snapshot, version):
        if readonly.is_damaged(snapshot):
            raise SetupError(f"store: {path} is damaged; restore a backup")
    yield _about_schema(path, version)


async def _check_postgres(url: str) -> list[Finding]:
    where = shown_store(url)
    async with readonly.postgres_snapshot(url) as (snapshot, version):
        if await snapshot.fetchval(_IS_READ_ONLY):
            raise SetupError(f"store: {where} is read-only; give the address of the primary")
        faults, pending = [], version < len(migrations.MIGRATIONS)
        if pending and not await snapshot.fetchval(_MAY_CREATE, SCHEMA):
            faults += errors_in(
                f"store: this role may not create the tables in {where}; grant it CREATE on the "
                f"database, or make it the owner of a schema `{SCHEMA}`"
            )
        if tables := await snapshot.fetch(_TABLES_OUT_OF_REACH, SCHEMA, pending):
            faults += errors_in(
                f"store: in {where}, this role lacks rights on {', '.join(t for (t,) in tables)}; "
                "make it their owner"
            )
    about = _about_schema(where, version)
    return faults if faults and about.level == "ok" else [*faults, about]


async def check_store(location: str) -> list[Finding]:
    try:
        if is_postgres(location):
            return await _check_postgres(location)
        return list(_check_sqlite(readonly.sqlite_path(location)))
    except SetupError as fault:
        return errors_in(fault)
    except OSError as error:
        return errors_in(f"store: cannot reach {error.filename} ({error.strerror}); check the path")
