"""Read pages of sessions and of turns, and keep the expressions of replies.

A tenant's sessions fall into few kinds, and one index orders each kind by time. A page is merged
from the kinds that pass its filter, so its cost does not grow with the number of sessions.
"""

import asyncio
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from demeanor.affect.expression import Expression
from demeanor.store.database import Database, Queries, Row
from demeanor.store.keys import BRANCH, ON_BRANCH, SESSION, SessionKey, session_lock
from demeanor.store.summaries import rebuild_summary
from demeanor.store.totals import Tally
from demeanor.turns.lineage import Turn
from demeanor.turns.summary import Kind, reply_counts

# Sessions from before summaries existed get theirs in batches, with a pause for live turns.
BATCH, PAUSE_SECONDS = 20, 0.05

_NEWEST = """FROM summaries WHERE tenant = :tenant AND kind = {kind}
    AND at >= :since AND (at, session) < (:at, :session) ORDER BY at DESC, session DESC"""
_NEWEST_OF_EACH_KIND = f"""WITH RECURSIVE kinds (name) AS (
        SELECT min(kind) FROM summaries WHERE tenant = :tenant
        UNION ALL SELECT (SELECT min(kind) FROM summaries WHERE tenant = :tenant AND kind > name)
        FROM kinds WHERE name IS NOT NULL
    ) SELECT name, (SELECT at {_NEWEST.format(kind="name")} LIMIT 1),
        (SELECT session {_NEWEST.format(kind="name")} LIMIT 1) FROM kinds"""
_DETAILS = """SELECT summaries.*, sessions.name, depth, user_id, vectors
    FROM summaries CROSS JOIN sessions CROSS JOIN turns
    WHERE summaries.session IN :ids AND summaries.tenant || '' = :tenant
    AND sessions.id = summaries.session
    AND turns.id = (SELECT max(id) FROM turns WHERE turns.session = summaries.session)"""


class Position(NamedTuple):
    """A session's place in the list, which runs from the greatest to the least."""

    at: float
    session: int


@cache
def _merged(kinds: int) -> str:
    parts = (
        f"SELECT * FROM (SELECT at, session {_NEWEST.format(kind=f':kind{n}')} LIMIT :most) AS k{n}"
        for n in range(kinds)
    )
    return f"{' UNION ALL '.join(parts)} ORDER BY at DESC, session DESC LIMIT :most"


class Insights:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def positions(
        self, tenant: str, wanted: Callable[[Kind], bool], since: float, before: Position, most: int
    ) -> list[Position]:
        values = {"tenant": tenant, "since": since, **before._asdict()}
        newest = [
            (at, session, kind)
            for kind, at, session in await self._database.read(_NEWEST_OF_EACH_KIND, **values)
            if session and wanted(Kind.unpacked(kind))
        ]
        # A kind whose newest session is not on the page has none there.
        if not (names := [kind for _, _, kind in sorted(newest, reverse=True)[:most]]):
            return []
        # Padded to a power of two, so that there are few statements for the database to prepare.
        names += [""] * (2 ** (len(names) - 1).bit_length() - len(names))
        kinds = {f"kind{n}": name for n, name in enumerate(names)}
        rows = await self._database.read(_merged(len(kinds)), **values, **kinds, most=most)
        return [Position(*row) for row in rows]

    async def summaries(self, tenant: str, sessions: list[int]) -> list[Row]:
        """In the order asked for, each with its session's name and its newest turn."""
        rows = await self._database.read(_DETAILS, tenant=tenant, ids=sessions)
        if unbuilt := [(row["session"], tenant, row["name"]) for row in rows if not row["head"]]:
            await self._build(unbuilt)
            rows = await self._database.read(_DETAILS, tenant=tenant, ids=sessions)
        by_id = {row["session"]: row for row in rows}
        return [by_id[session] for session in sessions if session in by_id]

    async def _build(self, sessions: Sequence[Row]) -> None:
        async def build(query: Queries) -> None:
            still = "SELECT session FROM summaries WHERE session IN :ids AND head + 0 = 0"
            for (session,) in await query(still, ids=[row[0] for row in sessions]):
                await rebuild_summary(query, session)

        await self._database.write(build, *(session_lock(row[1], row[2]) for row in sessions))

    async def build_summaries(self) -> None:
        """For the sessions that an upgrade found, the most recent first."""
        while sessions := await self._database.read(
            f"""SELECT id, sessions.tenant, name FROM summaries CROSS JOIN sessions
            WHERE head = 0 AND id = session ORDER BY at DESC LIMIT {BATCH}"""
        ):
            await self._build(sessions)
            await asyncio.sleep(PAUSE_SECONDS)

    async def turns(self, tip: int, first: int, last: int) -> Sequence[Row]:
        """Those numbered from `first` to `last` on the branch that ends in `tip`."""
        return await self._database.read(
            f"""{BRANCH} SELECT turns.*, emotion, strength
            FROM turns LEFT JOIN expressions ON turn = turns.id
            WHERE turns.id {ON_BRANCH} AND depth BETWEEN :first AND :last ORDER BY depth""",
            tip=tip,
            first=first,
            last=last,
        )

    async def set_expression(
        self, key: SessionKey, turn: Turn, expression: Expression, shown: bool | None
    ) -> None:
        """Replaces that of an earlier reply. Does nothing if the turn is not stored."""
        # A turn that was new when it was planned does not know its id.
        which = "turns.id = :id" if turn.id else "history = :history AND depth = :depth"

        async def save(query: Queries) -> None:
            for turn_id, at, was_shown in await query(
                f"""SELECT turns.id, at, shown FROM turns LEFT JOIN expressions ON turn = turns.id
                WHERE session = {SESSION} AND said = :said AND {which}
                ORDER BY turns.id DESC LIMIT 1""",
                **key._asdict(),
                **turn.fingerprint._asdict(),
                id=turn.id,
                depth=turn.depth,
            ):
                await query(
                    """INSERT INTO expressions VALUES (:turn, :emotion, :strength, :shown)
                    ON CONFLICT (turn) DO UPDATE
                    SET emotion = :emotion, strength = :strength, shown = :shown""",
                    turn=turn_id,
                    **expression._asdict(),
                    shown=None if shown is None else int(shown),
                )
                tally = Tally()
                tally.add(at, reply_counts(was_shown), -1)
                tally.add(at, reply_counts(shown))
                await tally.save(query, key.tenant, key.persona)

        await self._database.write(save, key.lock)
