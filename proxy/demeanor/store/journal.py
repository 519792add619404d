"""Journal entries, and the drafts that wait to become one."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Row

import numpy as np

from demeanor.core.emotions import Emotions
from demeanor.core.journal import Entry
from demeanor.core.mood import Mood
from demeanor.store.database import Database, Queries
from demeanor.store.keys import BRANCH, OWNED, VISIBLE, Owner
from demeanor.store.sessions import follow_head


@dataclass(frozen=True, slots=True)
class Draft:
    """One person's turns in a paused conversation, since the last entry about it."""

    owner: Owner
    session: int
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
            """SELECT excerpt FROM turns CROSS JOIN drafts ON turn = turns.id
            CROSS JOIN sessions ON sessions.id = session
            WHERE tenant = :tenant AND user_id = :user ORDER BY turn""",
            tenant=tenant,
            user=user,
        )
        return [row["excerpt"] for row in rows]

    async def claim(self, now: float, pause: float, min_turns: int, lease: float) -> Draft | None:
        """The next conversation that is due. Nobody is given it again until `lease` has passed."""
        due = """SELECT session, tenant, user_id, persona FROM drafts
            CROSS JOIN turns ON turns.id = turn CROSS JOIN sessions ON sessions.id = session
            WHERE seen_at <= :now - :pause GROUP BY session, user_id
            HAVING count(*) >= :least AND max(retry_at) <= :now ORDER BY max(retry_at) LIMIT 1"""
        values = {"now": now, "pause": pause, "least": min_turns}
        while await self._database.read(due, **values):
            async with self._database.transaction() as query:
                for session, *owner in await query(due, **values):
                    draft = await self._lease(query, Owner(*owner), session, now + lease)
                    if draft and len(draft.turns) >= min_turns:
                        return draft
        return None

    async def _lease(
        self, query: Queries, owner: Owner, session: int, until: float
    ) -> Draft | None:
        [(tip,)] = await query("SELECT max(id) FROM turns WHERE session = :id", id=session)
        theirs = "turn IN (SELECT id FROM turns WHERE session = :id AND user_id = :user)"
        values = {"id": session, "user": owner.user, "tip": tip, "until": until}
        await query(f"{BRANCH} DELETE FROM drafts WHERE {theirs} AND turn NOT IN branch", **values)
        await query(f"UPDATE drafts SET retry_at = :until WHERE {theirs}", **values)
        rows = await query(
            f"SELECT turn, excerpt, at, state FROM drafts JOIN turns ON id = turn WHERE {theirs} "
            "ORDER BY turn",
            **values,
        )
        if not rows:
            return None
        turns, excerpts, times, states = zip(*rows, strict=True)
        return Draft(owner, session, turns, excerpts, times[-1], json.loads(states[-1]))

    async def append(self, draft: Draft, entry: Entry) -> None:
        """Does nothing if any of the conversation was erased or rewound in the meantime."""
        listed = "FROM drafts WHERE turn IN (SELECT value FROM json_each(:turns))"
        turns = json.dumps(draft.turns)
        async with self._database.transaction() as query:
            if len(await query(f"SELECT 1 {listed}", turns=turns)) < len(draft.turns):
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
