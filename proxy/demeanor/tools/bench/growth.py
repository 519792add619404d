"""One turn's time and the server's memory, at a usual size and at ten times that."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import cycle, islice
from typing import Any

from demeanor.tools.bench.load import Tally, play, quantile_ms
from demeanor.tools.bench.servers import KEY, Server
from demeanor.tools.bench.traffic import SYSTEM, Request, Traffic, conversation, request

SAMPLES = 40
USUAL = {"turns of history": 50, "kilobytes of body": 100, "things remembered": 25}


def _fill(store: str, sessions: int) -> None:
    """Copies of one real turn, each in a session and with a user of its own."""
    with closing(sqlite3.connect(store, timeout=60)) as database:
        database.execute("PRAGMA cache_size = -500000")
        [(held, newest)] = database.execute("SELECT count(*), max(id) FROM sessions")
        with database:
            database.execute(
                """WITH RECURSIVE n (i) AS (SELECT ? + 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
                INSERT INTO sessions (tenant, name, persona, seen_at)
                SELECT tenant, lower(hex(randomblob(16))), persona, seen_at
                FROM n, (SELECT * FROM sessions LIMIT 1)""",
                (held, sessions),
            )
            database.execute(
                """INSERT INTO turns (session, depth, said, history, user_id, at, language, vectors,
                    field, faint, pair_ids, state)
                SELECT sessions.id, 1, randomblob(16), randomblob(16), sessions.name, at, language,
                    vectors, field, faint, pair_ids, state
                FROM sessions, (SELECT * FROM turns LIMIT 1) WHERE sessions.id > ?""",
                (newest,),
            )
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


class Growth:
    def __init__(self, server: Server, traffic: Traffic, store: str, sessions: int) -> None:
        self._server, self._traffic, self._store = server, traffic, store
        self._usual = {**USUAL, "stored sessions": sessions // 10}

    async def _history(self, turns: int) -> list[Request]:
        requests = conversation(
            self._traffic.turns(turns + SAMPLES // 2), f"long{turns}", f"l{turns}"
        )
        await play(self._server.url, KEY, [requests[:-SAMPLES]], 1, Tally())
        return requests[-SAMPLES:]

    def _single(self, name: str, system: dict[str, str], user: str = "") -> Iterator[Request]:
        for n, (said, _) in enumerate(self._traffic.turns(SAMPLES)):
            yield request(
                [system, {"role": "user", "content": said}], f"{name}-{n}", user or f"{name}-{n}"
            )

    async def _body(self, kilobytes: int) -> list[Request]:
        context = "".join(islice(cycle("Context for the question. "), kilobytes * 1000))
        return list(self._single(f"body{kilobytes}", {"role": "system", "content": context}))

    async def _things(self, things: int) -> list[Request]:
        user = f"rich{things}"
        held = {f"thing{n}": {"fear": 0.5, "joy": 0.2} for n in range(things)}
        self._server.call("PUT", f"/api/users/{user}/memory", {"things": held})
        for _ in range(things // 2):
            self._server.call("POST", f"/api/users/{user}/events", {"type": "praise"})
        return list(self._single(user, SYSTEM, user))

    async def _sessions(self, sessions: int) -> list[Request]:
        _fill(self._store, sessions)
        return list(self._single(f"among{sessions}", SYSTEM))

    async def measure(self, step: Callable[[str], None]) -> list[dict[str, Any]]:
        rows = []
        makers = (self._history, self._body, self._things, self._sessions)
        for (name, usual), make in zip(self._usual.items(), makers, strict=True):
            for size in (usual, 10 * usual):
                step(f"{size:,} {name}")
                tally = await play(self._server.url, KEY, [await make(size)], 1, Tally())
                figures = {
                    "median_ms": quantile_ms(tally.latencies, 0.5),
                    "unserved": tally.unserved,
                }
                rows.append(
                    {"of": name, "size": size, **figures, "megabytes": self._server.megabytes()}
                )
        return rows
