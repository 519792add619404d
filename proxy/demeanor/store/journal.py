"""Journal entries, and the drafts that wait to become one."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from demeanor.affect.emotions import Emotions
from demeanor.affect.mood import Mood
from demeanor.recall.journal import Entry
from demeanor.store.database import Database, Queries, Row
from demeanor.store.keys import BRANCH, ON_BRANCH, OWNED, VISIBLE, Owner, session_lock
from demeanor.store.sessions import follow_head


@dataclass(frozen=True, slots=True)
class Draft:
    """One person's turns in a paused conversation, since the last entry about it."""

    owner: Owner
    session: int
    lock: str
    turns: Sequence[int]
    excerpts: Sequence[str]
    at: float
    state: Emotions


def _entry(row: Row) -> Entry:
    embedding = np.frombuffer(row["embedding"], "<f4")
    mood = Mood(*json.loads(row["mood"]))
    return Entry(row["at"], json.loads(row["notes"]), mood, embedding, row["id"])


async def add_draft(query: Queries, turn: int, excerpt: str) -> None:
    await query("INSERT INTO drafts (turn, excerpt) VALUES (:turn, :text)", turn=turn, text=excerpt)


async def _lease(session: int, user: str, now: float, until: float, query: Queries) -> list[Row]:
    """The drafts on the head's branch; none if another process has just taken them."""
    theirs = "turn IN (SELECT id FROM turns WHERE session = :id AND user_id = :user)"
    [(tip,)] = await query("SELECT max(id) FROM turns WHERE session = :id", id=session)
    values = {"id": session, "user": user, "tip": tip, "now": now, "until": until}
    if await query(f"SELECT 1 FROM drafts WHERE {theirs} AND retry_at > :now", **values):
        return []
    await query(f"{BRANCH} DELETE FROM drafts WHERE {theirs} AND NOT turn {ON_BRANCH}", **values)
    await query(f"UPDATE drafts SET retry_at = :until WHERE {theirs}", **values)
    held = f"SELECT turn, excerpt, at, state FROM drafts JOIN turns ON id = turn WHERE {theirs}"
    return list(await query(f"{held} ORDER BY turn", **values))


class JournalStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def entries(
        self, owner: Owner, session: str | None = None, tip: int | None = None
    ) -> list[Entry]:
        sql = f"{BRANCH} SELECT * FROM journal WHERE {OWNED} AND {VISIBLE} ORDER BY id"
        rows = await self._database.read(sql, **owner._asdict(), session=session, tip=tip)
        return [_entry(row) for row in rows]

    async def waiting_text(self, tenant: str, user: str) -> list[str]:
        rows = await self._database.read(
            """SELECT excerpt FROM turns CROSS JOIN drafts CROSS JOIN sessions
            WHERE turn = turns.id AND sessions.id = session AND tenant = :tenant AND user_id = :user
            ORDER BY turn""",
            tenant=tenant,
            user=user,
        )
        return [row["excerpt"] for row in rows]

    async def claim(self, now: float, pause: float, min_turns: int, lease: float) -> Draft | None:
        """The next conversation that is due. Nobody is given it again until `lease` has passed."""
        due = """SELECT sessions.id, sessions.name, tenant, user_id, persona
            FROM drafts CROSS JOIN turns CROSS JOIN sessions
            WHERE turns.id = turn AND sessions.id = session AND seen_at <= :paused
            GROUP BY sessions.id, user_id HAVING count(*) >= :least AND max(retry_at) <= :now
            ORDER BY max(retry_at) LIMIT 1"""
        while rows := await self._database.read(due, now=now, paused=now - pause, least=min_turns):
            [(session, name, tenant, user, persona)] = rows
            owner, lock = Owner(tenant, user, persona), session_lock(tenant, name)
            leasing = partial(_lease, session, user, now, now + lease)
            if len(held := await self._database.write(leasing, lock)) >= min_turns:
                turns, excerpts, times, states = zip(*held, strict=True)
                state = json.loads(states[-1])
                return Draft(owner, session, lock, turns, excerpts, times[-1], state)
        return None

    async def put_off(self, draft: Draft, until: float) -> None:
        async def update(query: Queries) -> None:
            sql = "UPDATE drafts SET retry_at = :until WHERE turn IN :turns"
            await query(sql, until=until, turns=list(draft.turns))

        await self._database.write(update, draft.lock)

    async def append(self, draft: Draft, entry: Entry) -> None:
        """Does nothing if any of the conversation was erased, rewound or written up meanwhile."""
        listed, turns = "FROM drafts WHERE turn IN :turns", list(draft.turns)

        async def add(query: Queries) -> None:
            if len(await query(f"SELECT 1 {listed}", turns=turns)) < len(turns):
                return
            await query(f"DELETE {listed}", turns=turns)
            await query(
                """INSERT INTO journal (tenant, user_id, persona, turn, at, notes, mood, embedding)
                VALUES (:tenant, :user, :persona, :turn, :at, :notes, :mood, :embedding)""",
                **draft.owner._asdict(),
                turn=draft.turns[-1],
                at=entry.at,
                notes=json.dumps(entry.notes, ensure_ascii=False),
                mood=json.dumps(entry.mood),
                embedding=entry.embedding.astype("<f4").tobytes(),
            )
            await follow_head(query, draft.session)

        await self._database.write(add, draft.lock)
