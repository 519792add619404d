"""The impressions that memories are made of."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from operator import itemgetter

from pydantic_core import from_json

from demeanor.affect.memory import SPEAKER, Impression
from demeanor.store.database import Database, Queries, Row
from demeanor.store.keys import BRANCH, OWN, OWNED, VISIBLE, Owner
from demeanor.store.notes import MARKS, Marks

MAX_SUBJECTS = 256
# Older impressions of a subject weigh next to nothing, and are kept only so far for a rewind.
MAX_IMPRESSIONS = 128
RETRY_SECONDS = 3600

Impressions = dict[str, list[Impression]]

_PRIVATE = f"{OWNED} AND subject IN :subjects"
# Everybody's newest impressions of each subject, however many there are in all.
_NAMED = "tenant = :tenant AND persona = :persona AND subject = named.value"
_SHARED = f"""id IN (
    SELECT id FROM impressions WHERE {OWNED} AND subject = '{SPEAKER}'
    UNION ALL SELECT impressions.id FROM EACH :subjects AS named CROSS JOIN impressions
    WHERE {_NAMED} AND impressions.id >= coalesce((SELECT id FROM impressions WHERE {_NAMED}
        ORDER BY id DESC LIMIT 1 OFFSET {MAX_IMPRESSIONS - 1}), 0))"""


def _grouped(rows: Iterable[Row], origins: Collection[bytes] = ()) -> Impressions:
    grouped: Impressions = defaultdict(list)
    for row in rows:
        own = bool(row["own"]) or row["origin"] in origins
        feeling = from_json(row["feeling"])
        grouped[row["subject"]].append(
            Impression(row["subject"], row["at"], row["rate"], feeling, own)
        )
    return dict(grouped)


async def add_impressions(
    query: Queries,
    owner: Owner,
    impressions: Sequence[Impression],
    turn: int | None = None,
    origin: bytes | None = None,
) -> None:
    """A turn with no session has only `origin`, the hash of its words, to tell a retry by."""
    if origin and await query(
        f"SELECT 1 FROM impressions WHERE {OWNED} AND origin = :origin AND +at > :since LIMIT 1",
        **owner._asdict(),
        origin=origin,
        since=impressions[0].at - RETRY_SECONDS,
    ):
        return
    new_thing = False
    for impression in impressions:
        values = {**owner._asdict(), "subject": impression.subject}
        same = f"FROM impressions WHERE {OWNED} AND subject = :subject"
        [(held,)] = await query(f"SELECT count(*) {same}", **values)
        new_thing |= not held and impression.subject != SPEAKER
        await query(
            """INSERT INTO impressions (tenant, user_id, persona, subject, turn, origin, at, rate,
                feeling)
            VALUES (:tenant, :user, :persona, :subject, :turn, :origin, :at, :rate, :feeling)""",
            **values,
            turn=turn,
            origin=origin,
            at=impression.at,
            rate=impression.rate,
            feeling=json.dumps(impression.feeling),
        )
        if held >= MAX_IMPRESSIONS:
            await query(
                f"DELETE FROM impressions WHERE id IN (SELECT id {same} ORDER BY id LIMIT :extra)",
                **values,
                extra=held + 1 - MAX_IMPRESSIONS,
            )
    if new_thing:
        await query(
            f"""DELETE FROM impressions WHERE {OWNED} AND subject IN (
                SELECT subject FROM impressions WHERE {OWNED} AND subject != :speaker
                GROUP BY subject ORDER BY max(id) DESC LIMIT {MAX_SUBJECTS * 4} OFFSET :kept)""",
            **owner._asdict(),
            speaker=SPEAKER,
            kept=MAX_SUBJECTS,
        )


class MemoryStore:
    _ALL = f"SELECT *, 0 AS own FROM impressions WHERE {OWNED} AND active = 1 ORDER BY id"

    def __init__(self, database: Database) -> None:
        self._database = database

    async def about(
        self,
        owner: Owner,
        subjects: Collection[str],
        *,
        shared: bool,
        session: str | None,
        tip: int | None,
        origins: Sequence[bytes],
    ) -> tuple[Impressions, Marks]:
        """Those of the speaker and of `subjects`, as seen from the turn `tip` of a session.

        The marks of the owner's notes come along, so that a user with none costs no second query.

        With no session, `origins` stands for the conversation's turns. The last is the one being
        planned: if this is its retry or its tool loop, it must not recall what it taught.
        """
        found = await self._database.read(
            f"""{BRANCH} SELECT id, subject, origin, at, rate, feeling, {OWN} AS own, NULL, NULL
            FROM impressions WHERE {_SHARED if shared else _PRIVATE} AND {VISIBLE}
            UNION ALL SELECT 0, NULL, NULL, NULL, NULL, NULL, NULL, {MARKS}""",
            **owner._asdict(),
            subjects=list(subjects) if shared else [SPEAKER, *subjects],
            session=session,
            tip=tip,
        )
        marks, *rows = sorted(found, key=itemgetter(0))
        earlier = (row for row in rows if row["origin"] not in origins[-1:])
        return _grouped(earlier, set(origins)), Marks(*marks[-2:])

    async def of(self, owner: Owner) -> Impressions:
        return _grouped(await self._database.read(self._ALL, **owner._asdict()))

    async def personas(self, tenant: str, user: str) -> list[str]:
        """Those that hold impressions, journal entries or facts about this person."""
        part = "SELECT persona FROM {} WHERE tenant = :tenant AND user_id = :user"
        sql = " UNION ".join(map(part.format, ("impressions", "journal", "facts"))) + " ORDER BY 1"
        return [row[0] for row in await self._database.read(sql, tenant=tenant, user=user)]

    async def change(
        self, owners: Sequence[Owner], learn: Callable[[Owner, Impressions], Sequence[Impression]]
    ) -> None:
        """Add what `learn` makes of each owner's memory: for all of them, or for none."""

        async def add(query: Queries) -> None:
            for owner in owners:
                held = _grouped(await query(self._ALL, **owner._asdict()))
                await add_impressions(query, owner, learn(owner, held))

        await self._database.write(add, *(owner.lock for owner in owners))
