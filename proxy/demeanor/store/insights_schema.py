"""The migration step for alerts, session summaries, totals and expressions."""

TABLES = ("outbox", "summaries", "expressions", "tallies", "totals")

STATEMENTS = (
    "ALTER TABLE turns ADD COLUMN alerts TEXT",
    """CREATE TABLE outbox (
        message TEXT PRIMARY KEY,
        turn INTEGER NOT NULL REFERENCES turns ON DELETE CASCADE,
        tenant TEXT NOT NULL,
        rule TEXT NOT NULL,
        payload TEXT NOT NULL,
        at REAL NOT NULL,
        due_at REAL NOT NULL,
        attempts INTEGER NOT NULL
    )""",
    "CREATE INDEX outbox_by_rule ON outbox (rule, due_at, at)",
    "CREATE INDEX outbox_by_turn ON outbox (turn)",
    # The columns are explained in summaries.py.
    """CREATE TABLE summaries (
        session INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
        tenant TEXT NOT NULL,
        kind TEXT NOT NULL,
        at REAL NOT NULL,
        head INTEGER NOT NULL DEFAULT 0,
        started_at REAL NOT NULL DEFAULT 0,
        test_group TEXT,
        began TEXT NOT NULL DEFAULT 'unread',
        ended TEXT NOT NULL DEFAULT 'unread',
        was_upset INTEGER NOT NULL DEFAULT 0,
        counted_from INTEGER NOT NULL DEFAULT 0
    )""",
    """INSERT INTO summaries (session, tenant, kind, at)
    SELECT id, tenant, persona || '|||', seen_at FROM sessions""",
    "CREATE INDEX summaries_by_kind ON summaries (tenant, kind, at, session)",
    "CREATE INDEX summaries_to_build ON summaries (at) WHERE head = 0",
    # `shown` is whether the reply showed the chosen field, or NULL if it had no block.
    """CREATE TABLE expressions (
        turn INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
        emotion TEXT NOT NULL,
        strength REAL NOT NULL,
        shown INTEGER
    )""",
    """CREATE TABLE tallies (
        id INTEGER PRIMARY KEY,
        tenant TEXT NOT NULL,
        persona TEXT NOT NULL,
        changes TEXT NOT NULL
    )""",
    "CREATE INDEX tallies_by_tenant ON tallies (tenant)",
    """CREATE TABLE totals (
        id INTEGER PRIMARY KEY,
        tenant TEXT NOT NULL,
        persona TEXT NOT NULL,
        step INTEGER NOT NULL,
        start INTEGER NOT NULL,
        counts TEXT NOT NULL,
        UNIQUE (tenant, persona, step, start)
    )""",
)
