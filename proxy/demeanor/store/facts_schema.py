"""The migration step that adds facts, and the indexes that keep a long memory quick."""

STATEMENTS = (
    # Filed like the journal. `mood` is NULL for a fact that an app added.
    """CREATE TABLE facts (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        tenant TEXT NOT NULL,
        user_id TEXT NOT NULL,
        persona TEXT NOT NULL,
        turn INTEGER REFERENCES turns ON DELETE SET NULL,
        active INTEGER NOT NULL DEFAULT 1,
        at REAL NOT NULL,
        revision INTEGER NOT NULL,
        text TEXT NOT NULL,
        pinned INTEGER NOT NULL,
        mood TEXT,
        embedding BLOB NOT NULL
    )""",
    "CREATE INDEX facts_by_owner ON facts (tenant, user_id, persona, revision, id)",
    "CREATE INDEX facts_pinned ON facts (tenant, user_id, persona) WHERE pinned = 1",
    "CREATE INDEX facts_by_turn ON facts (turn)",
    "CREATE INDEX facts_by_age ON facts (tenant, at)",
    # A fact is superseded only while a newer one is there, so a rewind restores it unaided.
    """CREATE TABLE replacements (
        older INTEGER NOT NULL REFERENCES facts ON DELETE CASCADE,
        newer INTEGER NOT NULL REFERENCES facts ON DELETE CASCADE,
        PRIMARY KEY (older, newer)
    )""",
    "CREATE INDEX replacements_by_newer ON replacements (newer)",
    # Always empty. Its ids are a counter that works in both databases and never goes back.
    "CREATE TABLE revisions (id INTEGER PRIMARY KEY AUTOINCREMENT)",
    # Text that waits for its facts to be drawn.
    """CREATE TABLE fact_drafts (
        turn INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
        excerpt TEXT NOT NULL,
        retry_at REAL NOT NULL DEFAULT 0
    )""",
    "CREATE INDEX fact_drafts_due ON fact_drafts (retry_at)",
    "CREATE INDEX drafts_due ON drafts (retry_at)",
    "DROP INDEX journal_by_owner",
    "CREATE INDEX journal_by_owner ON journal (tenant, user_id, persona, id)",
)
TABLES = ("facts", "replacements", "revisions", "fact_drafts")
