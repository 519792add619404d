"""Turns whose words wait for the background model, and the queue in which they fall due.

A draft falls due one pause after its `retry_at`. Whatever is looked at and found not ready gets a
later one, so finding work reads only the front of an index.
"""

import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from demeanor.affect.emotions import Emotions
from demeanor.recall.transcript import Excerpt
from demeanor.store.database import Database, Queries
from demeanor.store.keys import BRANCH, ON_BRANCH, Owner, session_lock
from demeanor.store.sessions import follow_head

JOURNAL_DRAFTS, FACT_DRAFTS = "drafts", "fact_drafts"
LOOKED_AT = 32
# The `retry_at` of a conversation that is too short. The draft of its next turn wakes it.
PARKED = 1e15

_THEIRS = "turn IN (SELECT id FROM turns WHERE session = :id AND user_id = :user)"


class DraftTurn(NamedTuple):
    id: int
    excerpt: str
    at: float
    # As JSON, since only a few of a long conversation's states are ever read.
    packed_state: str

    @property
    def state(self) -> Emotions:
        state: Emotions = json.loads(self.packed_state)
        return state


@dataclass(frozen=True, slots=True)
class Draft:
    """One person's turns in a paused conversation, since it was last written up."""

    owner: Owner
    session: int
    lock: str
    turns: Sequence[DraftTurn] = ()


class Schedule(NamedTuple):
    # How long a conversation must have paused, and how many turns it must have.
    pause: float
    min_turns: int
    # For how long a claimed draft is given to nobody else.
    lease: float


async def add_draft(query: Queries, turn: int, excerpt: Excerpt) -> None:
    for table, wanted in ((JOURNAL_DRAFTS, excerpt.for_journal), (FACT_DRAFTS, excerpt.for_facts)):
        if wanted:
            await query(
                f"""INSERT INTO {table} (turn, excerpt, retry_at)
                SELECT id, :text, at FROM turns WHERE id = :turn""",
                turn=turn,
                text=excerpt.text,
            )


class Drafts:
    def __init__(self, database: Database, table: str) -> None:
        self._database, self._table = database, table

    async def waiting_text(self, tenant: str, user: str) -> dict[int, str]:
        """By turn."""
        rows = await self._database.read(
            f"""SELECT turn, excerpt FROM turns CROSS JOIN {self._table} CROSS JOIN sessions
            WHERE turn = turns.id AND sessions.id = session AND tenant = :tenant
            AND user_id = :user""",
            tenant=tenant,
            user=user,
        )
        return {row["turn"]: row["excerpt"] for row in rows}

    async def claim(self, now: float, schedule: Schedule) -> Draft | None:
        """The conversation that has been due for longest."""
        front = f"""SELECT session, sessions.name, tenant, user_id, persona
            FROM (SELECT turn, retry_at FROM {self._table} WHERE retry_at <= :due
                ORDER BY retry_at LIMIT {LOOKED_AT}) AS front CROSS JOIN turns CROSS JOIN sessions
            WHERE turns.id = turn AND sessions.id = session ORDER BY retry_at"""

        async def first_ready(drafts: Sequence[Draft], query: Queries) -> Draft | None:
            for draft in drafts:
                if turns := await self._lease(query, draft, now, schedule):
                    return Draft(draft.owner, draft.session, draft.lock, turns)
            return None

        while rows := await self._database.read(front, due=now - schedule.pause):
            drafts = [
                Draft(Owner(tenant, user, persona), session, session_lock(tenant, name))
                for session, name, tenant, user, persona in dict.fromkeys(map(tuple, rows))
            ]
            locks = {draft.lock for draft in drafts}
            if ready := await self._database.write(partial(first_ready, drafts), *locks):
                return ready
        return None

    async def _lease(
        self, query: Queries, draft: Draft, now: float, schedule: Schedule
    ) -> list[DraftTurn]:
        """The turns on the head's branch if they are ready. If not, they go back in the queue."""
        table, due = self._table, now - schedule.pause
        theirs = {"id": draft.session, "user": draft.owner.user}
        moving = f"UPDATE {table} SET retry_at = :until WHERE {_THEIRS}"
        [(tip, seen_at, retry_at)] = await query(
            f"""SELECT (SELECT max(id) FROM turns WHERE session = :id),
                (SELECT seen_at FROM sessions WHERE id = :id),
                (SELECT max(retry_at) FROM {table} WHERE {_THEIRS} AND retry_at < :parked)""",
            **theirs,
            parked=PARKED,
        )
        if retry_at is None:
            return []
        # The conversation has gone on, or another process holds it.
        if (until := max(seen_at, retry_at)) > due:
            await query(f"{moving} AND +retry_at <= :due", **theirs, until=until, due=due)
            return []
        abandoned = f"{BRANCH} DELETE FROM {table} WHERE {_THEIRS} AND NOT turn {ON_BRANCH}"
        await query(abandoned, **theirs, tip=tip)
        rows = await query(
            f"""SELECT turn, excerpt, at, state FROM {table} JOIN turns ON id = turn
            WHERE {_THEIRS} ORDER BY turn""",
            **theirs,
        )
        ready = len(rows) >= schedule.min_turns
        await query(moving, **theirs, until=due + schedule.lease if ready else PARKED)
        return [DraftTurn(*row) for row in rows] if ready else []

    async def _requeue(self, query: Queries, draft: Draft, retry_at: float) -> None:
        """With the turns that have come meanwhile, which were waiting for the lease to end."""
        await query(
            f"UPDATE {self._table} SET retry_at = :retry_at WHERE {_THEIRS}",
            retry_at=retry_at,
            id=draft.session,
            user=draft.owner.user,
        )

    async def put_off(self, draft: Draft, retry_at: float) -> None:
        await self._database.write(lambda query: self._requeue(query, draft, retry_at), draft.lock)

    async def settle(
        self, draft: Draft, turns: Sequence[DraftTurn], keep: Callable[[Queries], Awaitable[None]]
    ) -> None:
        """Delete the drafts of these turns, and `keep` what was made of them.

        Nothing is kept if any of the turns was erased, rewound or written up meanwhile.
        """
        listed, ids = f"FROM {self._table} WHERE turn IN :ids", [turn.id for turn in turns]

        async def settle(query: Queries) -> None:
            if len(await query(f"SELECT 1 {listed}", ids=ids)) == len(ids):
                await query(f"DELETE {listed}", ids=ids)
                await keep(query)
                await follow_head(query, draft.session)
            await self._requeue(query, draft, 0.0)

        await self._database.write(settle, draft.lock, draft.owner.lock)
