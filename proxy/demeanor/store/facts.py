"""Facts, and which of them supersede which."""

import json
from collections.abc import Awaitable, Callable, Sequence

from demeanor.affect.mood import Mood
from demeanor.recall.facts import MAX_REPLACED, Fact
from demeanor.recall.index import Vector
from demeanor.store.database import SCRUB_SECONDS, Database, Queries, Row, T
from demeanor.store.drafts import FACT_DRAFTS, Draft, Drafts, DraftTurn
from demeanor.store.keys import BRANCH, OWNED, VISIBLE, Owner
from demeanor.store.notes import MARKS, Found, Marks, View, Written, packed_vector, unpacked_vector

_SELECT = f"""{BRANCH} SELECT id, at, text, pinned, mood, {VISIBLE} AS visible,
    (SELECT min(newer) FROM replacements CROSS JOIN facts
        WHERE older = fact.id AND facts.id = newer AND {VISIBLE}) AS superseded_by
    FROM facts AS fact"""
# The owner is only checked. Its index would be a worse plan than going by id.
_BY_ID = "id IN :ids AND tenant || '' = :tenant AND user_id = :user AND persona = :persona"
_PINNED = f"{OWNED} AND pinned = 1"


def _fact(row: Row) -> Fact:
    mood = Mood(*json.loads(row["mood"])) if row["mood"] else None
    return Fact(row["at"], row["text"], bool(row["pinned"]), mood, row["id"], row["superseded_by"])


async def next_revision(query: Queries) -> int:
    [(revision,)] = await query("INSERT INTO revisions DEFAULT VALUES RETURNING id")
    await query("DELETE FROM revisions WHERE id = :id", id=revision)
    return int(revision)


class OwnFacts:
    """One owner's facts, as seen from the heads of their sessions."""

    def __init__(self, query: Queries, owner: Owner) -> None:
        self.query, self._owner = query, owner._asdict()

    async def _where(self, condition: str, ids: Sequence[int] = ()) -> list[Fact]:
        sql = f"{_SELECT} WHERE {condition} ORDER BY +id"
        rows = await self.query(sql, **self._owner, **View()._asdict(), ids=list(ids))
        return [_fact(row) for row in rows if row["visible"]]

    async def every(self) -> list[Fact]:
        return await self._where(OWNED)

    async def with_ids(self, ids: Sequence[int]) -> list[Fact]:
        return await self._where(_BY_ID, ids)

    async def pinned(self) -> list[Fact]:
        return [fact for fact in await self._where(_PINNED) if not fact.superseded_by]

    async def add(self, fact: Fact, embedding: Vector, turn: int | None = None) -> int:
        [(added,)] = await self.query(
            """INSERT INTO facts (tenant, user_id, persona, turn, at, revision, text, pinned, mood,
                embedding)
            VALUES (:tenant, :user, :persona, :turn, :at, :revision, :text, :pinned, :mood,
                :embedding) RETURNING id""",
            **self._owner,
            turn=turn,
            at=fact.at,
            revision=await next_revision(self.query),
            text=fact.text,
            pinned=int(fact.pinned),
            mood=fact.mood and json.dumps(fact.mood),
            embedding=packed_vector(embedding),
        )
        return int(added)

    async def supersede(self, older: Sequence[int], newer: int) -> None:
        """Their own history is listed too, so it stays history if one of them is rewound."""
        await self.query(
            f"""INSERT INTO replacements (older, newer)
            SELECT id, CAST(:newer AS BIGINT) FROM facts WHERE id IN :older OR id IN (
                SELECT older FROM replacements WHERE newer IN :older
                ORDER BY older DESC LIMIT {MAX_REPLACED})
            ON CONFLICT DO NOTHING""",
            older=list(older),
            newer=newer,
        )

    async def reword(self, fact: int, text: str, embedding: Vector) -> None:
        await self.query(
            """UPDATE facts SET text = :text, embedding = :embedding, revision = :revision
            WHERE id = :id""",
            id=fact,
            text=text,
            embedding=packed_vector(embedding),
            revision=await next_revision(self.query),
        )

    async def pin(self, fact: int, pinned: bool) -> None:
        await self.query("UPDATE facts SET pinned = :to WHERE id = :id", id=fact, to=int(pinned))

    async def delete(self, fact: int) -> None:
        """With its history, which would otherwise be taken for true again."""
        await self.query(
            """WITH RECURSIVE history (id) AS (
                SELECT id FROM facts WHERE id = :id
                UNION SELECT older FROM replacements JOIN history ON newer = history.id
            ) DELETE FROM facts WHERE id IN (SELECT id FROM history)""",
            id=fact,
        )


Change = Callable[[OwnFacts], Awaitable[T]]


class FactStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.drafts = Drafts(database, FACT_DRAFTS)

    def of(self, owner: Owner) -> OwnFacts:
        """For reading only."""
        return OwnFacts(self._database.read, owner)

    async def marks(self, owner: Owner) -> Marks:
        [row] = await self._database.read(f"SELECT {MARKS}", **owner._asdict())
        return Marks(*row)

    async def owner_of(self, tenant: str, user: str, fact: int) -> Owner | None:
        sql = "SELECT persona FROM facts WHERE id = :id AND tenant = :tenant AND user_id = :user"
        rows = await self._database.read(sql, id=fact, tenant=tenant, user=user)
        return Owner(tenant, user, rows[0]["persona"]) if rows else None

    async def written_after(
        self, owner: Owner, revision: int, note: int, limit: int
    ) -> list[Written]:
        rows = await self._database.read(
            f"""SELECT revision, id, text, embedding FROM facts
            WHERE {OWNED} AND (revision, id) > (:revision, :note)
            ORDER BY revision, id LIMIT {limit}""",
            **owner._asdict(),
            revision=revision,
            note=note,
        )
        return [Written(row[0], row[1], row[2], unpacked_vector(row[3])) for row in rows]

    async def find(self, owner: Owner, view: View, ids: Sequence[int]) -> Found[Fact]:
        """The pinned ones come too, whether or not they are among `ids`."""
        rows = await self._database.read(
            f"""{_SELECT} WHERE id IN (
                SELECT id FROM facts WHERE {_BY_ID} UNION SELECT id FROM facts WHERE {_PINNED})""",
            **owner._asdict(),
            **view._asdict(),
            ids=list(ids),
        )
        return Found({row["id"] for row in rows}, [_fact(row) for row in rows if row["visible"]])

    async def change(self, owner: Owner, work: Change[T]) -> T:
        return await self._database.write(lambda query: work(OwnFacts(query, owner)), owner.lock)

    async def scrub(self, seconds: float = SCRUB_SECONDS) -> None:
        await self._database.scrub(seconds)

    async def settle(self, draft: Draft, turns: Sequence[DraftTurn], work: Change[None]) -> None:
        await self.drafts.settle(draft, turns, lambda query: work(OwnFacts(query, draft.owner)))
