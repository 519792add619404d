"""Read all that is held about a user, and give it the form of `snapshot_format.py`."""

import json
from base64 import b64encode
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from demeanor.recall.facts import FACTS_PAIR, renumbered
from demeanor.recall.journal import JOURNAL_PAIR
from demeanor.store.database import Queries, Row
from demeanor.store.drafts import FACT_DRAFTS, JOURNAL_DRAFTS
from demeanor.store.notes import unpacked_vector
from demeanor.store.snapshot_format import VERSION

Rows = Mapping[str, Sequence[Row]]
Json = dict[str, Any]

THEIRS = "tenant = :tenant AND user_id = :user"
# Those in which this user, and no other, has spoken. A room's sessions belong to the room.
OWN_SESSIONS = f"""SELECT id, name, persona FROM sessions WHERE id IN (
        SELECT session FROM turns CROSS JOIN sessions
        WHERE sessions.id = session AND {THEIRS} AND room IS NULL)
    AND NOT EXISTS (SELECT 1 FROM turns WHERE session = sessions.id AND user_id || '' != :user)
    ORDER BY +id"""
_HASHES = ("said", "history", "context", "reply", "name", "utterance")


async def read_rows(query: Queries, tenant: str, user: str) -> Rows:
    rows: dict[str, Sequence[Row]] = {
        "sessions": await query(OWN_SESSIONS, tenant=tenant, user=user)
    }
    ids, turns = [row["id"] for row in rows["sessions"]], "FROM turns WHERE session IN :ids"
    rows["turns"] = await query(f"SELECT * {turns} ORDER BY +id", ids=ids)
    for table, order in (("events", "id"), (JOURNAL_DRAFTS, "turn"), (FACT_DRAFTS, "turn")):
        sql = f"SELECT * FROM {table} WHERE turn IN (SELECT id {turns}) ORDER BY +{order}"
        rows[table] = await query(sql, ids=ids)
    for table in ("impressions", "journal", "facts"):
        sql = f"SELECT * FROM {table} WHERE {THEIRS} ORDER BY +id"
        rows[table] = await query(sql, tenant=tenant, user=user)
    rows["replacements"] = await query(
        f"""SELECT older, newer FROM replacements
        WHERE newer IN (SELECT id FROM facts WHERE {THEIRS}) ORDER BY +older""",
        tenant=tenant,
        user=user,
    )
    return rows


def _numbers(rows: Sequence[Row]) -> dict[int, int]:
    return {row["id"]: number for number, row in enumerate(rows, 1)}


def _hex(value: bytes | None) -> str | None:
    return None if value is None else value.hex()


class _Saving:
    def __init__(self, rows: Rows) -> None:
        self._rows, self._turns = rows, _numbers(rows["turns"])
        # One on an abandoned branch is kept only with that branch.
        self._memories = {
            table: [row for row in rows[table] if row["active"] or row["turn"] in self._turns]
            for table in ("impressions", "journal", "facts")
        }
        self._note_ids = {
            JOURNAL_PAIR: _numbers(self._memories["journal"]),
            FACTS_PAIR: _numbers(self._memories["facts"]),
        }

    def _turn(self, row: Row) -> Json:
        vectors = json.loads(row["vectors"])
        hashes = {name: _hex(row[name]) for name in _HASHES}
        return {
            "id": self._turns[row["id"]],
            "parent": self._turns.get(row["parent"]),
            "depth": row["depth"],
            "theirs": row["user_id"] is not None,
            "time": row["at"],
            "language": row["language"],
            "hashes": {**hashes, "utterance_length": row["utterance_length"] or 0},
            "user_emotion": vectors["user"],
            "flags": list(filter(None, row["flags"].split(","))),
            "care_turns": row["care_turns"],
            "state_before": vectors["before"],
            "memories": vectors["memories"],
            "feeling": vectors["feeling"],
            "reaction": vectors["weighted"],
            "field": row["field"],
            "faint": bool(row["faint"]),
            "pairs": renumbered(json.loads(row["pair_ids"]), self._note_ids),
            "state": json.loads(row["state"]),
            "events": [],
            **({"alerts": json.loads(row["alerts"])} if row["alerts"] else {}),
        }

    def sessions(self) -> list[Json]:
        rows = self._rows
        sessions = {
            row["id"]: {"id": row["name"], "persona": row["persona"], "turns": []}
            for row in rows["sessions"]
        }
        turns = {row["id"]: self._turn(row) for row in rows["turns"]}
        for row in rows["turns"]:
            sessions[row["session"]]["turns"].append(turns[row["id"]])
        # A turn with no user id takes no user's lock, so it may be newer than the turns read.
        for row in (row for row in rows["events"] if row["turn"] in turns):
            event = {"time": row["at"], "state": json.loads(row["state"])}
            turns[row["turn"]]["events"].append(event)
        for table, work in ((JOURNAL_DRAFTS, "journal"), (FACT_DRAFTS, "facts")):
            for row in (row for row in rows[table] if row["turn"] in turns):
                draft = {**json.loads(row["excerpt"]), "awaits": []}
                turns[row["turn"]].setdefault("draft", draft)["awaits"].append(work)
        return [session for session in sessions.values() if session["turns"]]

    def _memory(self, row: Row, **fields: Any) -> Json:
        return {**fields, "time": row["at"], "turn": self._turns.get(row["turn"])}

    def _note(self, row: Row, kind: str, **fields: Any) -> Json:
        embedding = b64encode(unpacked_vector(row["embedding"]).astype("<f2").tobytes()).decode()
        note = self._memory(row, id=self._note_ids[kind][row["id"]], **fields)
        return {**note, "mood": json.loads(row["mood"] or "null"), "embedding": embedding}

    def personas(self) -> dict[str, Json]:
        personas: dict[str, Json] = defaultdict(lambda: {table: [] for table in self._memories})
        for row in self._memories["impressions"]:
            fields = {"subject": row["subject"], "rate": row["rate"], "origin": _hex(row["origin"])}
            impression = self._memory(row, **fields, feeling=json.loads(row["feeling"]))
            personas[row["persona"]]["impressions"].append(impression)
        for row in self._memories["journal"]:
            entry = self._note(row, JOURNAL_PAIR, **json.loads(row["notes"]))
            personas[row["persona"]]["journal"].append(entry)
        replaces, numbers = defaultdict[int, list[int]](list), self._note_ids[FACTS_PAIR]
        for older, newer in self._rows["replacements"]:
            replaces[newer] += [numbers[older]] if older in numbers else []
        for row in self._memories["facts"]:
            fields = {"text": row["text"], "pinned": bool(row["pinned"])}
            fact = self._note(row, FACTS_PAIR, **fields, replaces=replaces[row["id"]])
            personas[row["persona"]]["facts"].append(fact)
        return dict(sorted(personas.items()))


def as_snapshot(user: str, rows: Rows) -> Json:
    saving = _Saving(rows)
    parts = {"sessions": saving.sessions(), "personas": saving.personas()}
    return {"version": VERSION, "user": user, **parts}
