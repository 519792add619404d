"""Open the kind of database that a location names. Only its own driver is imported."""

from contextlib import AbstractAsyncContextManager

from demeanor.config import is_postgres
from demeanor.store.database import Database


def open_database(location: str) -> AbstractAsyncContextManager[Database]:
    if is_postgres(location):
        from demeanor.store.postgres import open_postgres

        return open_postgres(location)
    from demeanor.store.sqlite import open_sqlite

    return open_sqlite(location)
