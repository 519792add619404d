"""PostgreSQL behind a real PgBouncer."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import postgres as pg
from harness.proxy import INSULT, PLAIN, ROOT, command, restored
from harness.upstream import like_openai


@pytest.fixture(params=["session", "transaction"])
def database(request, postgres):
    """An empty database's own address, and its address through the pooler."""
    url = postgres.new_database()
    with pg.pgbouncer(postgres, request.param) as origin:
        yield url, url.replace(postgres.origin, origin)


def test_two_replicas_talk_rewind_and_erase_through_it(start, database, upstream):
    url, pooled = database
    pg.run(url, "CREATE TABLE public.sessions (theirs text)")
    replicas = [start(store=pooled), start(store=pooled)]

    def converse(number):
        talk = replicas[0].talk(user=f"u{number}", persona="rival")
        for turn, text in enumerate((PLAIN, INSULT, "I am terrified of spiders.")):
            talk.proxy = replicas[turn % 2]
            assert not talk.say(text).skipped
        assert not talk.proxy.chat(f"U{number}: @support hi", room="r", user=f"u{number}").skipped
        return talk.turns, talk.post("rewind", turn=1).json()["turns"]

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(converse, range(6))) == {(3, 1)}
    assert replicas[1].post("/api/users/u1/rewind", json={"time": 0}).status_code == 200
    upstream.script = lambda wire: (replicas[1].delete("/api/users/u0"), like_openai(wire))
    replicas[0].chat(INSULT, session="late", user="u0")
    left = pg.run(url, "SELECT DISTINCT user_id FROM turns ORDER BY 1")
    assert left == [(f"u{number}",) for number in range(2, 6)]


def test_a_store_is_copied_through_it(database, tmp_path):
    url, pooled = database
    old = restored(ROOT / "tests/stores/schema-1.sql", tmp_path / "old.db")
    result = command("store", "copy", old, pooled)
    assert result.returncode == 0, result.stderr
    assert pg.run(url, "SELECT DISTINCT user_id FROM journal") == [("ann",)]
