"""Counts by hour and by day. They hold no id of a user or a session.

A turn only appends its changes to `tallies`, so turns never wait for each other's row. A job folds
those into `totals`, and a reader adds the two together.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import partial

from pydantic_core import from_json, to_json

from demeanor.store.database import Database, Queries

HOUR, DAY = 3600, 86400
# In place of a persona's name, for the totals of all of them.
EVERY_PERSONA = ""
BATCH = 500
FOLD_SECONDS = 2

_ROW = "tenant = :tenant AND persona = :persona AND step = :step"


def add_counts(total: dict[str, int], counts: Mapping[str, int]) -> None:
    for name, count in counts.items():
        total[name] = total.get(name, 0) + count


class Tally:
    """Changes to the counts, by hour."""

    def __init__(self) -> None:
        self._hours: defaultdict[int, Counter[str]] = defaultdict(Counter)

    def add(self, at: float, names: list[str], change: int = 1) -> None:
        counts = self._hours[int(at // HOUR * HOUR)]
        for name in names:
            counts[name] += change

    async def save(self, query: Queries, tenant: str, persona: str) -> None:
        changes = [
            (hour, changed)
            for hour, counts in self._hours.items()
            if (changed := {name: count for name, count in counts.items() if count})
        ]
        if changes:
            await query(
                """INSERT INTO tallies (tenant, persona, changes)
                VALUES (:tenant, :persona, :changes)""",
                tenant=tenant,
                persona=persona,
                changes=to_json(changes).decode(),
            )


async def _fold_batch(tenant: str, query: Queries) -> int:
    tallies = await query(
        f"""DELETE FROM tallies
        WHERE id IN (SELECT id FROM tallies WHERE tenant = :tenant LIMIT {BATCH})
        RETURNING persona, changes""",
        tenant=tenant,
    )
    rows: defaultdict[tuple[str, int, int], Counter[str]] = defaultdict(Counter)
    for persona, changes in tallies:
        for hour, counts in from_json(changes):
            rows[persona, HOUR, hour].update(counts)
    for (persona, _, hour), counts in list(rows.items()):
        day = hour // DAY * DAY
        rows[persona, DAY, day].update(counts)
        rows[EVERY_PERSONA, HOUR, hour].update(counts)
        rows[EVERY_PERSONA, DAY, day].update(counts)
    for (persona, step, start), counts in rows.items():
        key = {"tenant": tenant, "persona": persona, "step": step, "start": start}
        for (held,) in await query(
            f"SELECT counts FROM totals WHERE {_ROW} AND start = :start", **key
        ):
            counts.update(from_json(held))
        await query(
            """INSERT INTO totals (tenant, persona, step, start, counts)
            VALUES (:tenant, :persona, :step, :start, :counts)
            ON CONFLICT (tenant, persona, step, start) DO UPDATE SET counts = :counts""",
            **key,
            counts=to_json(counts).decode(),
        )
    return len(tallies)


class Totals:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def fold(self) -> None:
        for (tenant,) in await self._database.read("SELECT DISTINCT tenant FROM tallies"):
            folded = BATCH
            while folded == BATCH:
                folded = await self._database.write(
                    partial(_fold_batch, tenant), f"totals {tenant} "
                )

    async def read(
        self, tenant: str, persona: str | None, starts: range
    ) -> Mapping[int, Mapping[str, int]]:
        """The counts of each hour or day that begins at one of `starts`."""
        # One statement, so that a fold cannot come between its halves.
        rows = await self._database.read(
            f"""SELECT start, counts FROM totals
            WHERE {_ROW} AND start >= :since AND start < :until
            UNION ALL SELECT NULL, changes FROM tallies
            WHERE tenant = :tenant AND :persona IN (persona, '{EVERY_PERSONA}')""",
            tenant=tenant,
            persona=persona or EVERY_PERSONA,
            step=starts.step,
            since=starts.start,
            until=starts.stop,
        )
        found: dict[int, dict[str, int]] = {start: {} for start in starts}
        found |= {start: from_json(counts) for start, counts in rows if start is not None}
        for changes in (text for start, text in rows if start is None):
            for hour, counts in from_json(changes):
                add_counts(found.get(hour - hour % starts.step, {}), counts)
        return found
