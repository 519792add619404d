"""Sessions and their turns."""

from collections.abc import Callable, Sequence
from functools import cache

from pydantic_core import from_json, to_json

from demeanor.affect.emotions import Emotions
from demeanor.affect.reaction import Reaction
from demeanor.store.database import Database, Queries, Row
from demeanor.store.keys import BRANCH, ON_BRANCH, SESSION, SessionKey, room_and_speaker
from demeanor.store.summaries import packed_alerts, unpacked_alerts
from demeanor.store.tables import MEMORIES
from demeanor.store.tombstones import MARK, Guard
from demeanor.turns.fingerprints import Fingerprint, Utterance
from demeanor.turns.lineage import Branches, Turn
from demeanor.turns.placement import COMPARED, Arrival

# How many turns with the same words, or in the same place, are weighed as a match.
MAX_ALIKE = 16

_TURNS = """SELECT turns.*, events.at AS event_at, events.state AS event_state FROM turns
    LEFT JOIN events ON events.id = (SELECT max(id) FROM events WHERE turn = turns.id)"""
_HEAD = f"(SELECT max(id) FROM turns WHERE session = {SESSION})"
_SAME_WORDS_AND_PLACE = """said = :said AND history = :history
    AND (parent = :parent OR coalesce(parent, :parent) IS NULL)"""


def _packed(value: object) -> str:
    return to_json(value).decode()  # several times quicker than `json` with many floats


def _turn(row: Row) -> Turn:
    vectors = from_json(row["vectors"])
    return Turn(
        id=row["id"],
        parent=row["parent"],
        depth=row["depth"],
        fingerprint=Fingerprint(row["said"], row["history"], row["context"], row["reply"]),
        name=row["name"],
        user=row["user_id"],
        at=row["event_at"] or row["at"],
        language=row["language"],
        user_emotion=vectors["user"],
        state_before=vectors["before"],
        memories=vectors["memories"],
        reaction=Reaction(
            vectors["feeling"], vectors["weighted"], row["field"], bool(row["faint"])
        ),
        pair_ids=tuple(from_json(row["pair_ids"])),
        state=from_json(row["event_state"] or row["state"]),
        utterance=row["utterance"] and Utterance(row["utterance"], row["utterance_length"]),
        flags=tuple(filter(None, row["flags"].split(","))),
        care_turns=row["care_turns"],
        alerts=unpacked_alerts(row["alerts"]),
    )


async def follow_head(query: Queries, session: int) -> None:
    """Take back what abandoned branches taught, and restore what the head's branch did."""
    [(tip,)] = await query("SELECT max(id) FROM turns WHERE session = :id", id=session)
    for table in MEMORIES:
        await query(
            f"""{BRANCH} UPDATE {table} SET active = CASE WHEN turn {ON_BRANCH} THEN 1 ELSE 0 END
            WHERE turn IN (SELECT id FROM turns WHERE session = :id)""",
            tip=tip,
            id=session,
        )


async def add_turn(
    query: Queries, key: SessionKey, turn: Turn, guard: Guard | None = None
) -> int | None:
    """None if it is not to be counted: a twin came first, or an erasure or a rewind did."""
    values = {**key._asdict(), "parent": turn.parent, "name": turn.name, "at": turn.at}
    values |= turn.fingerprint._asdict()
    twin = "name = :name" if turn.name else _SAME_WORDS_AND_PLACE
    [(head, mark, has_parent, has_twin)] = await query(
        f"""SELECT {_HEAD}, {MARK}, EXISTS (SELECT 1 FROM turns WHERE id = :parent),
            EXISTS (SELECT 1 FROM turns WHERE session = {SESSION} AND {twin})""",
        **values,
    )
    if has_twin or (turn.parent and not has_parent):
        return None
    if guard and not await guard.allows(query, mark):
        return None
    [(session,)] = await query(
        """INSERT INTO sessions (tenant, name, persona, seen_at, room)
        VALUES (:tenant, :session, :persona, :at, :room)
        ON CONFLICT (tenant, name, persona) DO UPDATE SET seen_at = :at RETURNING id""",
        **values,
        room=place[0] if (place := room_and_speaker(key.session or "")) else None,
    )
    vectors = {
        "user": turn.user_emotion,
        "before": turn.state_before,
        "memories": turn.memories,
        "feeling": turn.reaction.feeling,
        "weighted": turn.reaction.weighted,
    }
    [(turn_id,)] = await query(
        """INSERT INTO turns (session, parent, depth, said, history, name, user_id, at, language,
            vectors, field, faint, pair_ids, state, context, reply, utterance, utterance_length,
            flags, care_turns, alerts)
        VALUES (:id, :parent, :depth, :said, :history, :name, :user, :at, :language,
            :vectors, :field, :faint, :pair_ids, :state, :context, :reply, :utterance,
            :utterance_length, :flags, :care_turns, :alerts) RETURNING id""",
        **values,
        id=session,
        depth=turn.depth,
        user=turn.user,
        language=turn.language,
        vectors=_packed(vectors),
        field=turn.reaction.field,
        faint=int(turn.reaction.faint),
        pair_ids=_packed(turn.pair_ids),
        state=_packed(turn.state),
        utterance=turn.utterance and turn.utterance.digest,
        utterance_length=turn.utterance and turn.utterance.length,
        flags=",".join(turn.flags),
        care_turns=turn.care_turns,
        alerts=packed_alerts(turn.alerts),
    )
    if turn.parent != head:
        await follow_head(query, session)
    return int(turn_id)


async def revise_turn(query: Queries, turn: Turn) -> None:
    await query(
        """UPDATE turns SET field = :field, pair_ids = :pair_ids, flags = :flags,
            care_turns = :care_turns, alerts = :alerts WHERE id = :id""",
        id=turn.id,
        field=turn.reaction.field,
        pair_ids=_packed(turn.pair_ids),
        flags=",".join(turn.flags),
        care_turns=turn.care_turns,
        alerts=packed_alerts(turn.alerts),
    )


@cache
def _matching(said: int, contexts: int, *, with_parents: bool) -> str:
    """The head, the turn called `:name`, and the newest with each `:said0` and `:context0`.

    Each row also has the erasure mark. With no such turn there is one row, whose `id` is NULL.
    """
    alike = (
        f"""SELECT id FROM (SELECT id FROM turns WHERE session = {SESSION}
        AND {column} = :{column}{n} ORDER BY id DESC LIMIT {MAX_ALIKE}) AS alike"""
        for column, count in (("said", said), ("context", contexts))
        for n in range(count)
    )
    parents = "UNION ALL SELECT parent FROM found CROSS JOIN turns WHERE turns.id = found.id"
    return f"""WITH found (id) AS (
        SELECT {_HEAD} UNION ALL {" UNION ALL ".join(alike)}
        UNION ALL SELECT id FROM turns WHERE session = {SESSION} AND name = :name
    ) SELECT mark, matched.* FROM (SELECT {MARK} AS mark) AS erasures LEFT JOIN (
        {_TURNS} WHERE turns.id IN (SELECT id FROM found {parents if with_parents else ""})
    ) AS matched ON TRUE ORDER BY matched.id"""


class SessionStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def branches(self, key: SessionKey, arrival: Arrival) -> tuple[Branches, int]:
        """The turns that this request may repeat or follow, and the erasure mark."""
        prints = [mention.fingerprint for mention in arrival.mentions[-COMPARED:]]
        found, mark = await self._candidates(key, prints[-1:], arrival.name, with_parents=False)
        if not found.head:
            return found, mark
        # Most requests are the head's history and one new message, which no other turn can beat.
        if len(found.candidates) == 1 and found.head.fingerprint.history == prints[-1].context:
            return found, mark
        found, _ = await self._candidates(key, prints, arrival.name, with_parents=True)
        return found, mark

    async def _candidates(
        self,
        key: SessionKey,
        prints: Sequence[Fingerprint],
        name: bytes | None,
        *,
        with_parents: bool,
    ) -> tuple[Branches, int]:
        said = {f"said{n}": hashes.said for n, hashes in enumerate(prints)}
        contexts = {f"context{n}": hashes.context for n, hashes in enumerate(prints[-2:])}
        sql = _matching(len(said), len(contexts), with_parents=with_parents)
        rows = await self._database.read(sql, **key._asdict(), **said, **contexts, name=name)
        turns = [_turn(row) for row in rows if row["id"] is not None]
        return Branches(turns[-1] if turns else None, turns), rows[0]["mark"]

    async def latest_persona(self, tenant: str, session: str) -> str | None:
        rows = await self._database.read(
            """SELECT persona FROM sessions WHERE tenant = :tenant AND name = :session
            ORDER BY (SELECT max(id) FROM turns WHERE session = sessions.id) DESC LIMIT 1""",
            tenant=tenant,
            session=session,
        )
        return rows[0]["persona"] if rows else None

    async def head(self, key: SessionKey) -> Turn | None:
        rows = await self._database.read(f"{_TURNS} WHERE turns.id = {_HEAD}", **key._asdict())
        return _turn(rows[0]) if rows else None

    async def of_user(self, tenant: str, user: str) -> list[tuple[SessionKey, Turn]]:
        sessions = await self._database.read(
            """SELECT DISTINCT sessions.id, sessions.name, persona
            FROM turns CROSS JOIN sessions
            WHERE sessions.id = session AND user_id = :user AND tenant = :tenant
            ORDER BY sessions.id""",
            tenant=tenant,
            user=user,
        )
        return [
            (SessionKey(tenant, name, persona), _turn(row))
            for session, name, persona in sessions
            for row in await self._database.read(
                f"{_TURNS} WHERE session = :id AND user_id = :user ORDER BY turns.id",
                id=session,
                user=user,
            )
        ]

    async def add_event(self, key: SessionKey, at: float, move: Callable[[Turn], Emotions]) -> None:
        async def add(query: Queries) -> None:
            for row in await query(f"{_TURNS} WHERE turns.id = {_HEAD}", **key._asdict()):
                await query(
                    "INSERT INTO events (turn, at, state) VALUES (:turn, :at, :state)",
                    turn=row["id"],
                    at=at,
                    state=_packed(move(_turn(row))),
                )
                await query(
                    "UPDATE sessions SET seen_at = :at WHERE id = :id", at=at, id=row["session"]
                )

        await self._database.write(add, key.lock)
