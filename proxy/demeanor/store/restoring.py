"""Put a snapshot in the place of all that is held about a user, inside one transaction."""

import json
import time
from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

from demeanor.affect.reaction import Reaction
from demeanor.errors import ApiError, quoted
from demeanor.recall.facts import FACTS_PAIR, renumbered
from demeanor.recall.index import Vector
from demeanor.recall.journal import JOURNAL_PAIR, NOTES
from demeanor.recall.transcript import Excerpt, excerpt_text
from demeanor.store.database import Database, Queries
from demeanor.store.drafts import add_draft
from demeanor.store.facts import next_revision
from demeanor.store.keys import SESSION, SessionKey, session_lock
from demeanor.store.notes import packed_vector
from demeanor.store.saving import OWN_SESSIONS, THEIRS
from demeanor.store.sessions import add_turn, follow_head
from demeanor.store.snapshot_format import (
    SavedEntry,
    SavedFact,
    SavedMemory,
    SavedPersona,
    SavedTurn,
    Snapshot,
)
from demeanor.store.summaries import rebuild_summary
from demeanor.store.tables import MEMORIES
from demeanor.turns.episodes import NO_ALERTS
from demeanor.turns.fingerprints import Fingerprint, Utterance
from demeanor.turns.lineage import Turn

ROWS_AT_ONCE = 50


async def _insert(query: Queries, table: str, rows: Sequence[Mapping[str, Any]]) -> list[int]:
    """Gives the new ids in the order of the rows. `replacements` has none."""
    ids, returning = [], "" if table == "replacements" else "RETURNING id"
    for start in range(0, len(rows), ROWS_AT_ONCE):
        batch = rows[start : start + ROWS_AT_ONCE]
        lists = (f"({', '.join(f':{key}_{n}' for key in row)})" for n, row in enumerate(batch))
        sql = f"INSERT INTO {table} ({', '.join(batch[0])}) VALUES {', '.join(lists)} {returning}"
        values = {f"{key}_{n}": value for n, row in enumerate(batch) for key, value in row.items()}
        ids += sorted(row[0] for row in await query(sql, **values))
    return ids


def _turn(saved: SavedTurn, parent: int | None, user: str) -> Turn:
    hashes = saved.hashes
    return Turn(
        parent=parent,
        depth=saved.depth,
        fingerprint=Fingerprint(hashes.said, hashes.history, hashes.context, hashes.reply),
        name=hashes.name,
        user=user if saved.theirs else None,
        at=saved.time,
        language=saved.language,
        user_emotion=saved.user_emotion,
        state_before=saved.state_before,
        memories=saved.memories,
        reaction=Reaction(saved.feeling, saved.reaction, saved.field, saved.faint),
        # The notes that it quoted get their new ids later.
        pair_ids=renumbered(saved.pairs, {FACTS_PAIR: {}, JOURNAL_PAIR: {}}),
        state=saved.state,
        utterance=Utterance(hashes.utterance, hashes.utterance_length)
        if hashes.utterance
        else None,
        flags=saved.flags,
        care_turns=saved.care_turns,
        alerts=saved.alerts or NO_ALERTS,
    )


class Restoring:
    """`embeddings` has one for the text of each note."""

    def __init__(
        self, tenant: str, user: str, snapshot: Snapshot, embeddings: Mapping[str, Vector]
    ) -> None:
        self._tenant, self._user = tenant, user
        self._snapshot, self._embeddings = snapshot, embeddings
        # From the snapshot's ids to the store's.
        self._turns: dict[int | None, int] = {}

    async def run(self, database: Database, query: Queries) -> None:
        """The transaction must hold the user's lock."""
        snapshot, theirs = self._snapshot, {"tenant": self._tenant, "user": self._user}
        names = {session.id for session in snapshot.sessions}
        names |= {row["name"] for row in await query(OWN_SESSIONS, **theirs)}
        await database.lock(query, *(session_lock(self._tenant, name) for name in names))
        for table in MEMORIES:
            await query(f"DELETE FROM {table} WHERE {THEIRS}", **theirs)
        # Asked again under the locks: somebody else may just have spoken in one.
        own = [row["id"] for row in await query(OWN_SESSIONS, **theirs)]
        await query("DELETE FROM sessions WHERE id IN :ids", ids=own)
        keys = [
            SessionKey(self._tenant, session.id, session.persona) for session in snapshot.sessions
        ]
        for key in keys:
            await self._clear(query, key)
        await self._add_turns(query, keys)
        for name, persona in snapshot.personas.items():
            await self._add_memories(query, name, persona)
        for key in keys:
            # It is in use again, so an old saved game must not expire at once.
            sql = f"UPDATE sessions SET seen_at = :now WHERE id = {SESSION} RETURNING id"
            [(session,)] = await query(sql, **key._asdict(), now=time.time())
            await follow_head(query, session)
            await rebuild_summary(query, session)

    async def _clear(self, query: Queries, key: SessionKey) -> None:
        """Only a session in which nobody has spoken yet may be overwritten."""
        spoken = f"FROM turns WHERE session = {SESSION} AND (depth > 0 OR user_id IS NOT NULL)"
        if await query(f"SELECT 1 {spoken} LIMIT 1", **key._asdict()):
            raise ApiError(
                f"sessions: somebody else has spoken in {quoted(key.session)}. Give it another "
                "`id` in the snapshot, or delete that session first.",
                code="session_taken",
            )
        await query(f"DELETE FROM sessions WHERE id = {SESSION}", **key._asdict())

    async def _add_turns(self, query: Queries, keys: Sequence[SessionKey]) -> None:
        sessions = zip(keys, self._snapshot.sessions, strict=True)
        placed = [(key, saved) for key, session in sessions for saved in session.turns]
        events = []
        for key, saved in sorted(placed, key=lambda pair: pair[1].id):
            turn = await add_turn(
                query, key, _turn(saved, self._turns.get(saved.parent), self._user)
            )
            if turn is None:
                raise ApiError(f"sessions: turn {saved.id} repeats another turn of its session.")
            self._turns[saved.id] = turn
            events += [
                {"turn": turn, "at": e.time, "state": json.dumps(e.state)} for e in saved.events
            ]
            if draft := saved.draft:
                text, awaits = excerpt_text(draft.you, draft.them), draft.awaits
                await add_draft(query, turn, Excerpt(text, "journal" in awaits, "facts" in awaits))
        await _insert(query, "events", events)

    def _row(self, persona: str, memory: SavedMemory, **columns: Any) -> dict[str, Any]:
        owner = {"tenant": self._tenant, "user_id": self._user, "persona": persona}
        return {**owner, "turn": self._turns.get(memory.turn), "at": memory.time, **columns}

    async def _add_notes(
        self, query: Queries, persona: str, table: str, notes: Sequence[SavedEntry | SavedFact]
    ) -> dict[int, int]:
        """Gives their new ids."""
        notes, rows = sorted(notes, key=attrgetter("id")), []
        revision = await next_revision(query)
        for note in notes:
            row = self._row(persona, note, mood=note.mood and json.dumps(note.mood))
            row["embedding"] = packed_vector(self._embeddings[note.text])
            if isinstance(note, SavedFact):
                row |= {"revision": revision, "text": note.text, "pinned": int(note.pinned)}
            else:
                row["notes"] = json.dumps({k: getattr(note, k) for k in NOTES}, ensure_ascii=False)
            rows.append(row)
        return dict(
            zip((note.id for note in notes), await _insert(query, table, rows), strict=True)
        )

    async def _add_memories(self, query: Queries, name: str, saved: SavedPersona) -> None:
        impressions = [
            self._row(name, i, subject=i.subject, origin=i.origin, rate=i.rate)
            | {"feeling": json.dumps(i.feeling)}
            for i in saved.impressions
        ]
        await _insert(query, "impressions", impressions)
        entries = await self._add_notes(query, name, "journal", saved.journal)
        facts = await self._add_notes(query, name, "facts", saved.facts)
        links = {(facts[older], facts[f.id]) for f in saved.facts for older in f.replaces}
        await _insert(query, "replacements", [{"older": a, "newer": b} for a, b in sorted(links)])
        await self._link_quotations(query, name, {JOURNAL_PAIR: entries, FACTS_PAIR: facts})

    async def _link_quotations(
        self, query: Queries, persona: str, new_ids: Mapping[str, Mapping[int, int]]
    ) -> None:
        """So that the retry of a restored turn quotes the same notes as the turn did."""
        turns = (t for s in self._snapshot.sessions if s.persona == persona for t in s.turns)
        for saved in turns:
            if any(pair.partition(".")[0] in new_ids for pair in saved.pairs):
                await query(
                    "UPDATE turns SET pair_ids = :pairs WHERE id = :id",
                    pairs=json.dumps(renumbered(saved.pairs, new_ids)),
                    id=self._turns[saved.id],
                )
