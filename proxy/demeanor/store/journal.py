"""Journal entries."""

import json
from collections.abc import Sequence

from demeanor.affect.mood import Mood
from demeanor.recall.index import Vector
from demeanor.recall.journal import Entry
from demeanor.store.database import Database, Queries, Row
from demeanor.store.drafts import JOURNAL_DRAFTS, Draft, Drafts
from demeanor.store.keys import BRANCH, OWNED, VISIBLE, Owner, user_lock
from demeanor.store.notes import Found, View, Written, packed_vector, unpacked_vector


def _entry(row: Row) -> Entry:
    return Entry(row["at"], json.loads(row["notes"]), Mood(*json.loads(row["mood"])), row["id"])


class JournalStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.drafts = Drafts(database, JOURNAL_DRAFTS)

    async def entries(self, owner: Owner) -> list[Entry]:
        sql = f"SELECT id, at, notes, mood FROM journal WHERE {OWNED} AND active = 1 ORDER BY id"
        return [_entry(row) for row in await self._database.read(sql, **owner._asdict())]

    async def written_after(
        self, owner: Owner, revision: int, note: int, limit: int
    ) -> list[Written]:
        """An entry is never edited, so its id is its revision."""
        rows = await self._database.read(
            f"""SELECT id, notes, embedding FROM journal WHERE {OWNED} AND id > :note
            ORDER BY id LIMIT {limit}""",
            **owner._asdict(),
            note=note,
        )
        return [
            Written(entry, entry, " ".join(json.loads(notes).values()), unpacked_vector(embedding))
            for entry, notes, embedding in rows
        ]

    async def find(self, owner: Owner, view: View, ids: Sequence[int]) -> Found[Entry]:
        rows = await self._database.read(
            f"""{BRANCH} SELECT id, at, notes, mood, {VISIBLE} AS visible FROM journal
            WHERE id IN :ids AND tenant || '' = :tenant AND user_id = :user
            AND persona = :persona""",  # by id, not by owner
            **owner._asdict(),
            **view._asdict(),
            ids=list(ids),
        )
        return Found({row["id"] for row in rows}, [_entry(row) for row in rows if row["visible"]])

    async def append(self, draft: Draft, entry: Entry, embedding: Vector) -> None:
        async def add(query: Queries) -> None:
            await query(
                """INSERT INTO journal (tenant, user_id, persona, turn, at, notes, mood, embedding)
                VALUES (:tenant, :user, :persona, :turn, :at, :notes, :mood, :embedding)""",
                **draft.owner._asdict(),
                turn=draft.turns[-1].id,
                at=entry.at,
                notes=json.dumps(entry.notes, ensure_ascii=False),
                mood=json.dumps(entry.mood),
                embedding=packed_vector(embedding),
            )

        await self.drafts.settle(draft, draft.turns, add)

    async def delete(self, tenant: str, user: str, persona: str | None, entry: int) -> bool:
        async def delete(query: Queries) -> bool:
            sql = """DELETE FROM journal WHERE id = :id AND tenant = :tenant AND user_id = :user
                AND persona = coalesce(:persona, persona) RETURNING id"""
            return bool(await query(sql, id=entry, tenant=tenant, user=user, persona=persona))

        deleted = await self._database.write(delete, user_lock(tenant, user))
        await self._database.scrub()
        return deleted
