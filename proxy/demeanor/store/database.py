"""What the store needs of a database. Its SQL is the part that SQLite and PostgreSQL share.

Parameters are written `:name`. `x IN :name` takes a list of numbers or of text, and `EACH :name` is
a list of text as a table with the column `value`. A CROSS JOIN or a `+column` keeps SQLite from a
worse plan. Whatever the database refuses comes out as `Unavailable`.
"""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Protocol, TypeVar

from demeanor.errors import Unavailable

T = TypeVar("T")
# Read by column name or by position.
Row = Any

MAX_WAITING = 1024
LOCK_SECONDS = 2.0
SCRUB_SECONDS = 3.0


class Queries(Protocol):
    async def __call__(self, sql: str, /, **values: Any) -> Sequence[Row]: ...


# A transaction's body. It may run on another thread, or again after a rollback, and must await
# nothing but its queries.
Work = Callable[[Queries], Awaitable[T]]


class Database(Protocol):
    hash_key: bytes

    async def read(self, sql: str, /, **values: Any) -> Sequence[Row]: ...

    async def write(self, work: Work[T], *locks: str) -> T:
        """Whole or not at all. Writes that share a lock take turns; one with none runs alone."""

    async def lock(self, query: Queries, *locks: str) -> None:
        """Inside a write that holds only a user's lock, also lock some rooms and sessions."""

    async def scrub(self, seconds: float = SCRUB_SECONDS) -> None:
        """Clear deleted data out of the files, where that can be done, or raise `Unavailable`.

        It waits up to `seconds` for readers. With 0 it does only what is quick.
        """


class Backlog:
    """Counts the operations under way, and refuses one too many."""

    def __init__(self) -> None:
        self._waiting = 0

    @contextmanager
    def place(self) -> Iterator[None]:
        if self._waiting >= MAX_WAITING:
            raise Unavailable("store-busy", f"{MAX_WAITING} operations are already waiting")
        self._waiting += 1
        try:
            yield
        finally:
            self._waiting -= 1
