"""The schema, as ordered steps. A database's version counts those that it has had.

They are written with SQLite's types, which `postgres.py` translates. A released step is never
edited, nor the statements that it takes from other modules: add another,
and a fixture under `tests/stores`.
"""

import secrets

from demeanor.errors import SetupError
from demeanor.store import facts_schema, insights_schema, rooms, tombstones

HASH_KEY = "SELECT value FROM secrets WHERE name = 'hash key'"
# Each after those that it refers to.
TABLES: tuple[str, ...] = (
    *("secrets", "sessions", "turns", "events", "impressions", "journal", "drafts", "rooms"),
    "room_members",
    *insights_schema.TABLES,
    *facts_schema.TABLES,
)

MIGRATIONS: dict[str, tuple[str, ...]] = {
    "sessions, memory, journal and rooms": (
        "CREATE TABLE secrets (name TEXT PRIMARY KEY, value BLOB NOT NULL)",
        "INSERT INTO secrets VALUES ('hash key', :random)",
        """CREATE TABLE sessions (
            id INTEGER PRIMARY KEY,
            tenant TEXT NOT NULL,
            name TEXT NOT NULL,
            persona TEXT NOT NULL,
            seen_at REAL NOT NULL,
            room TEXT,
            UNIQUE (tenant, name, persona)
        )""",
        "CREATE INDEX sessions_by_age ON sessions (seen_at)",
        "CREATE INDEX sessions_by_room ON sessions (tenant, room) WHERE room IS NOT NULL",
        # Ids are never reused, so a session's head is its greatest.
        """CREATE TABLE turns (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
            parent INTEGER,
            depth INTEGER NOT NULL,
            said BLOB NOT NULL,
            history BLOB NOT NULL,
            name BLOB,
            user_id TEXT,
            at REAL NOT NULL,
            language TEXT NOT NULL,
            vectors TEXT NOT NULL,
            field TEXT NOT NULL,
            faint INTEGER NOT NULL,
            pair_ids TEXT NOT NULL,
            state TEXT NOT NULL
        )""",
        "CREATE INDEX turns_by_session ON turns (session, id)",
        "CREATE INDEX turns_by_words ON turns (session, said, id)",
        "CREATE INDEX turns_by_name ON turns (session, name) WHERE name IS NOT NULL",
        "CREATE INDEX turns_by_user ON turns (user_id) WHERE user_id IS NOT NULL",
        # The state after each event that an app reported between a turn and the next.
        """CREATE TABLE events (
            id INTEGER PRIMARY KEY,
            turn INTEGER NOT NULL REFERENCES turns ON DELETE CASCADE,
            at REAL NOT NULL,
            state TEXT NOT NULL
        )""",
        "CREATE INDEX events_by_turn ON events (turn)",
        # Impressions and entries outlive their turn. `active` is 0 on an abandoned branch.
        """CREATE TABLE impressions (
            id INTEGER PRIMARY KEY,
            tenant TEXT NOT NULL,
            user_id TEXT NOT NULL,
            persona TEXT NOT NULL,
            subject TEXT NOT NULL,
            turn INTEGER REFERENCES turns ON DELETE SET NULL,
            origin BLOB,
            active INTEGER NOT NULL DEFAULT 1,
            at REAL NOT NULL,
            rate REAL NOT NULL,
            feeling TEXT NOT NULL
        )""",
        "CREATE INDEX impressions_by_owner ON impressions (tenant, user_id, persona, subject)",
        "CREATE INDEX impressions_by_subject ON impressions (tenant, persona, subject, id)",
        "CREATE INDEX impressions_by_turn ON impressions (turn)",
        "CREATE INDEX impressions_by_age ON impressions (tenant, at)",
        """CREATE TABLE journal (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            tenant TEXT NOT NULL,
            user_id TEXT NOT NULL,
            persona TEXT NOT NULL,
            turn INTEGER REFERENCES turns ON DELETE SET NULL,
            active INTEGER NOT NULL DEFAULT 1,
            at REAL NOT NULL,
            notes TEXT NOT NULL,
            mood TEXT NOT NULL,
            embedding BLOB NOT NULL
        )""",
        "CREATE INDEX journal_by_owner ON journal (tenant, user_id, persona)",
        "CREATE INDEX journal_by_turn ON journal (turn)",
        "CREATE INDEX journal_by_age ON journal (tenant, at)",
        # Text that waits for its journal entry.
        """CREATE TABLE drafts (
            turn INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
            excerpt TEXT NOT NULL,
            retry_at REAL NOT NULL DEFAULT 0
        )""",
        """CREATE TABLE rooms (
            id INTEGER PRIMARY KEY,
            tenant TEXT NOT NULL,
            name TEXT NOT NULL,
            seen_at REAL NOT NULL,
            state TEXT NOT NULL,
            UNIQUE (tenant, name)
        )""",
        "CREATE INDEX rooms_by_age ON rooms (seen_at)",
    ),
    "turns' places and flags, tombstones, insights and facts": (
        "ALTER TABLE turns ADD COLUMN context BLOB",
        "ALTER TABLE turns ADD COLUMN reply BLOB",
        "ALTER TABLE turns ADD COLUMN utterance BLOB",
        "ALTER TABLE turns ADD COLUMN utterance_length INTEGER",
        # Their names, joined by commas.
        "ALTER TABLE turns ADD COLUMN flags TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE turns ADD COLUMN care_turns INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX turns_by_context ON turns (session, context, id)",
        *tombstones.SCHEMA,
        *rooms.SCHEMA,
        *insights_schema.STATEMENTS,
        *facts_schema.STATEMENTS,
    ),
}


def after(version: int, where: str) -> list[str]:
    """The statements that a database of this version still needs."""
    if version > len(MIGRATIONS):
        raise SetupError(
            f"store: {where} was written by a newer Demeanor (schema {version}; this one knows "
            f"{len(MIGRATIONS)}); upgrade Demeanor"
        )
    return [statement for step in list(MIGRATIONS.values())[version:] for statement in step]


def values() -> dict[str, bytes]:
    return {"random": secrets.token_bytes(32)}
