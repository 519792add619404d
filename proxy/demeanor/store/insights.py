"""Read pages of sessions and of turns, and keep the expressions of replies.

A tenant's sessions fall into few kinds, and one index orders each kind by time. A page is merged
from the kinds that pass its filter, so its cost does not grow with the number of sessions.
"""

import asyncio
import math
from collections.abc import Callable, Sequence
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

_IN_RANGE = "at >= :since AND (at, session) < (:at, :session)"
_NEWEST_FIRST = "ORDER BY at DESC, session DESC"
# One look-up for each kind, where DISTINCT would read every session.
_KINDS = """WITH RECURSIVE kinds (name) AS (
        SELECT min(kind) FROM summaries WHERE tenant = :tenant
        UNION ALL SELECT (SELECT min(kind) FROM summaries WHERE tenant = :tenant AND kind > name)
        FROM kinds WHERE name IS NOT NULL
    ) SELECT name FROM kinds WHERE name IS NOT NULL"""
_NTH_OF_EACH_KIND = f"""SELECT at, session, kind FROM summaries WHERE session IN (
    SELECT (
        SELECT session FROM summaries WHERE tenant = :tenant AND kind = kinds.value AND {_IN_RANGE}
        {_NEWEST_FIRST} LIMIT 1 OFFSET :skip
    ) FROM EACH :kinds AS kinds)"""
_DOWN_TO_FLOOR = f"""SELECT at, session FROM summaries
    WHERE tenant = :tenant AND kind IN :kinds
    AND (at, session) >= (:floor_at, :floor_session) AND (at, session) < (:at, :session)
    {_NEWEST_FIRST} LIMIT :most"""
_DETAILS = """SELECT summaries.*, sessions.name, depth, user_id, vectors
    FROM summaries CROSS JOIN sessions CROSS JOIN turns
    WHERE summaries.session IN :ids AND summaries.tenant || '' = :tenant
    AND sessions.id = summaries.session
    AND turns.id = (SELECT max(id) FROM turns WHERE turns.session = summaries.session)"""


class Position(NamedTuple):
    """A session's place in the list, which runs from the greatest to the least."""

    at: float
    session: int


class Insights:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def positions(
        self, tenant: str, wanted: Callable[[Kind], bool], since: float, before: Position, most: int
    ) -> list[Position]:
        """The newest sessions of the wanted kinds."""
        read, values = self._database.read, {"tenant": tenant, "since": since, **before._asdict()}
        kinds = [kind for (kind,) in await read(_KINDS, **values) if wanted(Kind.unpacked(kind))]
        # A full page lies above the floor if enough kinds each have `depth` sessions there.
        floor, deeper = (since, 0), kinds
        for depth in sorted({1, math.isqrt(most), most}):
            found = await read(_NTH_OF_EACH_KIND, **values, kinds=deeper, skip=depth - 1)
            enough = math.ceil(most / depth)
            found = sorted(found, key=tuple, reverse=True)[:enough]
            deeper = [row["kind"] for row in found]
            if depth == 1:
                kinds = deeper  # a kind whose newest session is not on the page has none there
            if not found:
                break
            if len(found) == enough:
                floor = max(floor, (found[-1]["at"], found[-1]["session"]))
        if not kinds:
            return []
        at, session = floor
        rows = await read(
            _DOWN_TO_FLOOR, **values, kinds=kinds, floor_at=at, floor_session=session, most=most
        )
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
