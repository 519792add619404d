"""Everything that is kept, in parts over one database. It stores, and decides nothing."""

from collections.abc import Mapping, Sequence

from demeanor.affect.memory import Impression
from demeanor.recall.transcript import Excerpt
from demeanor.store.database import Database, Queries
from demeanor.store.drafts import add_draft
from demeanor.store.erasure import Erasure
from demeanor.store.facts import FactStore
from demeanor.store.insights import Insights
from demeanor.store.journal import JournalStore
from demeanor.store.keys import Owner, SessionKey
from demeanor.store.memory import MemoryStore, add_impressions
from demeanor.store.outbox import Outbox
from demeanor.store.rooms import RoomStore
from demeanor.store.sessions import SessionStore, add_turn, revise_turn
from demeanor.store.snapshots import SnapshotStore
from demeanor.store.summaries import summarise_revision, summarise_turn
from demeanor.store.tombstones import Tombstones
from demeanor.store.totals import Totals
from demeanor.turns.lineage import Turn


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.hash_key = database.hash_key
        self.sessions = SessionStore(database)
        self.memory = MemoryStore(database)
        self.journal = JournalStore(database)
        self.facts = FactStore(database)
        self.snapshots = SnapshotStore(database)
        self.rooms = RoomStore(database)
        self.insights = Insights(database)
        self.totals = Totals(database)
        self.outbox = Outbox(database)
        self.erasure = Erasure(database)
        self.tombstones = Tombstones(database)

    async def commit(
        self,
        key: SessionKey,
        turn: Turn,
        impressions: Sequence[Impression],
        excerpt: Excerpt | None,
        origin: bytes | None,
        mark: int,
        *,
        group: str | None = None,
        webhooks: Mapping[str, str] | None = None,
    ) -> None:
        """Store a turn and all that it taught, unless its subject was erased after `mark`."""
        guard = self.tombstones.guard(mark, key, turn.user)

        async def add(query: Queries) -> None:
            turn_id = await add_turn(query, key, turn, guard) if key.session else None
            if not (turn_id if key.session else await guard.allows(query)):
                return
            if turn.user and impressions:
                owner = Owner(key.tenant, turn.user, key.persona)
                await add_impressions(query, owner, impressions, turn_id, origin)
            if turn_id and turn.depth:  # at depth 0 nobody has spoken
                await summarise_turn(query, turn_id, turn, group, webhooks or {})
            if turn_id and excerpt:
                await add_draft(query, turn_id, excerpt)

        await self._database.write(add, *guard.locks)

    async def revise(self, key: SessionKey, turn: Turn, webhooks: Mapping[str, str]) -> None:
        """Store what a replay has changed in a turn, unless that has been erased or rewound."""

        async def revise(query: Queries) -> None:
            for row in await query("SELECT * FROM turns WHERE id = :id", id=turn.id):
                await revise_turn(query, turn)
                await summarise_revision(query, row, turn, webhooks)

        await self._database.write(revise, key.lock)
