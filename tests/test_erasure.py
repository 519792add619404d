"""What is erased stays erased, on every replica, and nobody else waits for it."""

import asyncio
import random
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import permutations

import httpx
import pytest
from starlette.applications import Starlette
from starlette.routing import Mount

from demeanor import Demeanor
from demeanor.http.app import asgi_app
from demeanor.store.migrations import TABLES
from demeanor.store.postgres import open_postgres
from harness import postgres as pg
from harness.proxy import INSULT, PLAIN, as_headers, eventually, fresh, user
from harness.upstream import Upstream, completion, like_openai

FEAR = "I am terrified of tarantulas."
NOTES = '{"who": "Ann.", "discussed": "Tarantulas.", "relationship": "Fine."}'
OPERATOR = as_headers({"key": "op"})
TENANTS = {"tenants": {"a": {"keys": ["a"]}, "b": {"keys": ["b"]}}, "operator_key": "op"}


@pytest.fixture
def replicas(start, store):
    """Two servers on one store, whose clients send the key of the tenant `a`."""

    def starting(**config):
        pair = [start(**TENANTS, **config, store=shared) for shared in [store()] * 2]
        for proxy in pair:
            proxy.headers.update(as_headers({"key": "a"}))
        return pair

    return starting


def erase(proxy, path):
    return proxy.delete(f"/api/{path}", headers=OPERATOR if path.startswith("tenants") else None)


def rows(proxy, tables=("sessions", "turns", "impressions", "drafts", "journal", "room_members")):
    return {table: n for table in tables if (n := len(proxy.sql(f"SELECT 1 FROM {table}")))}


@pytest.mark.both_stores
def test_a_turn_that_waits_for_the_model_brings_nothing_back(replicas, upstream):
    ours, theirs = replicas()
    in_room = {"room": "den", "user": "annabel"}
    for path, ids in [
        ("users/annabel", {"session": "first", "user": "annabel"}),
        ("users/annabel", {"user": "annabel"}),
        ("users/annabel", in_room),
        ("sessions/first", {"session": "first", "user": "annabel"}),
        ("sessions/first?persona=rival", {"session": "first"}),
        ("rooms/den", in_room),
        ("tenants/a", {"session": "first"}),
        ("tenants/a", {"user": "annabel"}),
        ("tenants/a", in_room),
    ]:
        text = f"Annabel: @rival {FEAR}"
        upstream.script = lambda wire, path=path: (erase(theirs, path), like_openai(wire))
        assert not ours.chat(text, persona="rival", **ids).skipped
        assert rows(ours) == {}, (path, ids)
        assert b"nnabel" not in ours.stored_bytes() and b"tarantula" not in ours.stored_bytes()

        upstream.script = like_openai
        ours.chat(text, persona="rival", **ids)
        assert rows(ours).keys() & {"turns", "impressions"}, "a new turn counts at once"
        erase(theirs, "tenants/a")
    assert "nnabel" not in repr(ours.sql("SELECT * FROM tombstones"))


@pytest.mark.both_stores
def test_a_turn_counts_whoever_else_is_erased_meanwhile(replicas, upstream):
    ours, theirs = replicas()

    def erase_others(wire):
        for path in ("users/bob", "sessions/ann", "sessions/s?persona=rival", "tenants/b"):
            erase(theirs, path)
        theirs.delete("/api/users/ann", headers=as_headers({"key": "b"}))
        like_openai(wire)

    upstream.script = erase_others
    ours.chat(FEAR, session="s", user="ann", persona="companion")
    assert len(theirs.get("/api/users/ann").json()["turns"]) == 1


@pytest.mark.both_stores
def test_a_room_message_that_is_still_being_read_brings_nothing_back(replicas, upstream):
    with Upstream() as moderator:
        ours, theirs = replicas(
            upstreams={"default": {"base_url": upstream.url}, "m": {"base_url": moderator.url}},
            care={"moderation": {"upstream": "m"}},
            traces={"keep": 9},
        )
        for path in ("users/annabel", "rooms/den", "tenants/a"):
            moderator.script = lambda wire, path=path: (
                erase(theirs, path),
                wire.reply({"results": [{"flagged": False, "categories": {}}]}),
            )
            answer = ours.chat(f"Annabel: @support {path}", room="den", user="annabel")
            assert (answer.headers["x-persona-act"], answer.skipped) == ("reply", None)
            assert rows(ours) == rows(ours, ["rooms"]) == {}
            assert ours.get("/api/traces").json()["data"] == []


@pytest.mark.both_stores
@pytest.mark.parametrize("path", ["users/ann", "sessions/s", "tenants/a"])
def test_a_journal_entry_that_is_being_written_is_dropped(replicas, upstream, path):
    with Upstream() as writer:
        ours, theirs = replicas(
            upstreams={"default": {"base_url": upstream.url}, "w": {"base_url": writer.url}},
            background={"upstream": "w", "model": "small"},
            journal={"enabled": True, "min_turns": 1, "pause_seconds": 0.1},
        )
        answered = threading.Event()

        def write(wire):
            if not answered.is_set():
                erase(theirs, path)
            wire.reply(completion(NOTES))
            answered.set()

        writer.script = write
        ours.chat(FEAR, session="s", user="ann")
        assert answered.wait(20)
        ours.chat(PLAIN, session="later", user="bob")
        written = eventually(lambda: ours.sql("SELECT user_id FROM journal"))
        assert written == [("bob",)]


@pytest.mark.both_stores
@pytest.mark.parametrize("days", [0, 2])
def test_a_library_turn_that_is_finished_late_brings_nothing_back(start, days):
    proxy = start(sessions={"idle_days": 10 / 86400})

    async def converse():
        async with Demeanor.open({"server": {"deadline_seconds": 30}}, store=proxy.store) as d:
            late = await d.prepare({"messages": [user(FEAR)]}, session="s", user="ann")
            erase(proxy, "users/ann")
            # The tombstone expires, or was laid by a replica whose clock is far behind.
            aging = f"UPDATE tombstones SET at = at - {days} * 86400"
            await asyncio.to_thread(proxy.sql, aging)
            left = lambda: len(proxy.sql("SELECT 1 FROM tombstones")) == (not days)  # noqa: E731
            await asyncio.to_thread(eventually, left)
            await late.finish("Fine.")
            assert proxy.get("/api/users/ann").status_code == 404
            new = await d.prepare({"messages": [user(FEAR)]}, session="s", user="ann")
            await new.finish("Fine.")
            assert proxy.get("/api/users/ann").status_code == 200

    asyncio.run(converse())


@pytest.mark.both_stores
def test_a_turn_in_flight_does_not_undo_a_rewind(replicas, upstream):
    ours, theirs = replicas()
    rewind = lambda: theirs.post("/api/users/ann/rewind", json={"time": 0})  # noqa: E731
    upstream.script = lambda wire: (rewind(), like_openai(wire))
    ours.chat(INSULT, session="s", user="ann")
    assert rows(ours) == {}


@pytest.mark.both_stores
def test_a_member_whose_only_message_failed_is_erased_with_their_flag(start, upstream):
    def script(wire):
        flagged = {"results": [{"categories": {"self-harm": b"kill" in wire.got.body}}]}
        wire.reply(flagged, 200 if wire.got.path.endswith("moderations") else 504)

    proxy, upstream.script = start(care={"moderation": {"upstream": "default"}}), script
    for name, text in ("Annabel", f"@support {FEAR}"), ("Roberta", "I want to kill myself."):
        assert proxy.chat(f"{name}: {text}", room="den", user=name.lower()).status_code == 504
    held = (b"nnabel", b"tarantula", b"oberta", b"care_at", b"at_risk")
    assert all(word in proxy.stored_bytes() for word in held)
    assert proxy.get("/api/users/annabel").json()["rooms"]["den"]["name"] == "Annabel"
    erase(proxy, "users/annabel"), erase(proxy, "users/roberta")
    assert [word for word in held if word in proxy.stored_bytes()] == []
    assert proxy.get("/api/rooms/den").json()["participants"] == []


@pytest.mark.both_stores
def test_only_the_traces_that_may_hold_a_users_words_go_on_every_replica(replicas):
    pair = replicas(traces={"keep": 9})
    for proxy in pair:
        proxy.chat(f"Ann: {fresh()}", room="shared", user="ann")
        proxy.chat(f"Bob: {fresh()}", room="shared", user="bob")
        proxy.chat(f"Bob: {fresh()}", room="apart", user="bob")
        proxy.chat(PLAIN, user="ann"), proxy.chat(PLAIN, user="ann", persona_turn="background")
    erase(pair[0], "users/ann")
    for proxy in pair:
        assert [trace["room"] for trace in proxy.get("/api/traces").json()["data"]] == ["apart"]
        proxy.chat(PLAIN, session="new", user="ann")
        assert proxy.get("/api/traces").json()["data"][0]["session"] == "new"


@pytest.mark.parametrize("path", ["users/annabel", "sessions/an/nabel", "rooms/den", "tenants/a"])
def test_an_erasure_says_when_a_reader_keeps_the_text_in_the_files(replicas, path):
    ours, theirs = replicas()
    ids = {"room": "den"} if "rooms" in path else {"session": "an/nabel", "user": "annabel"}
    ours.chat("Annabel: Hello", **ids)
    ours.sql("DELETE FROM impressions")  # they would outlive a session
    with closing(sqlite3.connect(ours.store)) as reader, ThreadPoolExecutor() as pool:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM sessions").fetchall()
        erasing = pool.submit(erase, ours, path)
        while not erasing.done():
            assert not ours.chat(PLAIN, key="b", session=fresh()).skipped
        refused = erasing.result()
        assert (refused.status_code, refused.json()["error"]["code"]) == (503, "erasure-unfinished")
    assert ours.get("/metrics", headers=OPERATOR).text.count("commit_failures_total 0") == 1
    assert erase(theirs, path).json() == {"deleted": True}
    assert b"nabel" not in ours.stored_bytes()
    assert erase(theirs, path).status_code == (404 if path[0] in "sr" else 200)


def test_an_erasure_waits_for_a_brief_reader(start):
    proxy = start()
    proxy.chat(FEAR, session="s", user="annabel", persona="companion")
    with closing(sqlite3.connect(proxy.store)) as reader, ThreadPoolExecutor() as pool:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM turns").fetchall()
        erasing = pool.submit(erase, proxy, "users/annabel")
        eventually(lambda: not rows(proxy))
        reader.rollback()
        assert erasing.result().status_code == 200 and b"nnabel" not in proxy.stored_bytes()


def test_no_copy_stays_in_a_page_that_a_row_was_moved_from(start):
    proxy, dice = start(), random.Random(1)
    names = [f"<{number}>" for number in range(60)]
    with closing(sqlite3.connect(proxy.store)) as database, database:
        for name in dice.choices(names, k=1500):
            database.execute(
                """INSERT INTO journal (tenant, user_id, persona, at, notes, mood, embedding)
                VALUES ('', ?, 'p', 1, ?, '', '')""",
                (name, f"About {name}" + "." * dice.randrange(600)),
            )
    for name in names:
        assert erase(proxy, f"users/{name}").status_code == 200
        assert f"About {name}".encode() not in proxy.stored_bytes()


def give_many_sessions(proxy, count):
    """Copy the one stored session, with its turn and what that taught."""
    numbers = f"""WITH RECURSIVE numbers (n) AS
        (SELECT 1001 UNION ALL SELECT n + 1 FROM numbers WHERE n < {1000 + count})"""
    turn = "depth, said, history, user_id, language, vectors, field, faint, pair_ids, state"
    taught = "tenant, user_id, persona, subject, rate, feeling"
    for statement in (
        "sessions (id, tenant, name, persona, seen_at) SELECT n, tenant, name || n, persona, "
        "seen_at FROM numbers, sessions",
        f"turns (id, session, at, {turn}) SELECT n, n, at + n, {turn} FROM numbers, turns",
        f"impressions (turn, at, {taught}) SELECT n, at + n, {taught} FROM numbers, impressions",
    ):
        proxy.sql(f"{numbers} INSERT INTO {statement}")


@pytest.mark.both_stores
@pytest.mark.parametrize("rewinding", [False, True])
def test_others_commit_while_a_user_with_many_sessions_goes(replicas, rewinding):
    ours, theirs = replicas()
    ours.chat(INSULT, session="s", user="ann")
    before = rows(ours)
    give_many_sessions(ours, 3000)
    talk, left = theirs.talk(user="bob"), set()
    talk.say(PLAIN)

    def take_away():
        if rewinding:
            return ours.post("/api/users/ann/rewind", json={"session": "s", "turn": 1})
        return erase(ours, "users/ann")

    with ThreadPoolExecutor() as pool:
        working = pool.submit(take_away)
        while not working.done():
            assert not talk.say(f"Ticket {len(talk.history)}, please.").skipped
            left.add(len(ours.sql("SELECT 1 FROM turns WHERE user_id = 'ann'")))
    assert working.result().status_code == 200 and talk.turns == len(talk.history) // 2
    assert any(1 < count < 3000 for count in left), "a turn committed between two batches"
    erase(ours, "users/bob")
    assert rows(ours) == (before if rewinding else {})


@pytest.mark.parametrize("rewinding", [False, True])
def test_on_postgres_a_stalled_erasure_holds_up_only_its_user(start, postgres, rewinding):
    proxy = start(store=(url := postgres.new_database()))
    proxy.chat(INSULT, session="s", user="ann")
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
    with ThreadPoolExecutor() as pool:
        with pg.holding(url, "SELECT 1 FROM turns FOR UPDATE"):
            call = ("POST", "/api/users/ann/rewind") if rewinding else ("DELETE", "/api/users/ann")
            stalled = pool.submit(proxy.request, *call, json={"time": 0})
            eventually(lambda: proxy.sql(waiting))
            proxy.chat(INSULT, session="other", user="bob"), proxy.chat(INSULT, user="cleo")
            assert erase(proxy, "users/cleo").status_code == 200
            assert proxy.get("/api/sessions/other").json()["turns"] == 1 and not stalled.done()
        assert stalled.result().status_code == 200
    assert proxy.sql("SELECT user_id FROM turns") == [("bob",)]


def test_on_postgres_writes_that_deadlock_both_go_through_once(postgres):
    async def cross(url):
        async with open_postgres(url) as database:
            holding = {"erasures": asyncio.Event(), "expired erasures": asyncio.Event()}

            async def count(first, second, query):
                raising = "UPDATE counters SET value = value + 1 WHERE name = :name"
                await query(raising, name=first)
                holding[first].set()
                await holding[second].wait()
                await query(raising, name=second)

            orders = permutations(holding)
            await asyncio.gather(*(database.write(partial(count, *o), o[0]) for o in orders))
            return await database.read("SELECT value FROM counters WHERE name LIKE '%erasures'")

    assert list(map(tuple, asyncio.run(cross(postgres.new_database())))) == [(2,), (2,)]


@pytest.mark.both_stores
def test_erasures_that_race_with_turns_never_fail_either(replicas):
    pair = replicas()
    paths = ["users/u0", "users/u1", "sessions/s0", "rooms/r0", "tenants/a"]

    def step(n):
        proxy, name = pair[n % 2], f"u{n % 3}"
        if n % 4 == 3:
            return erase(proxy, paths[n % 5]).status_code in (200, 404)
        if n % 7 == 6:
            return proxy.post(f"/api/users/{name}/rewind", json={"time": 0}).status_code == 200
        place = {"room" if n % 4 else "session": f"{'r' if n % 4 else 's'}{n // 8 % 2}"}
        return not proxy.chat(f"{name}: @support {INSULT} {n}", user=name, **place).skipped

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(step, range(120)))
    for proxy in pair:
        assert "commit_failures_total 0" in proxy.get("/metrics", headers=OPERATOR).text
    for number in range(3):
        erase(pair[0], f"users/u{number}")
    assert rows(pair[0]) == {}


@pytest.mark.both_stores
def test_a_member_of_many_rooms_leaves_them_all(start):
    proxy = start()
    for number in range(25):
        proxy.chat("Annabel: Hello", room=f"r{number}", user="annabel")
    erase(proxy, "users/annabel")
    with_ids = [table for table in TABLES[1:] if table not in ("tallies", "totals")]
    assert rows(proxy, with_ids) == {"rooms": 25} and b"nnabel" not in proxy.stored_bytes()


def test_a_route_that_does_not_exist_is_not_taken_for_an_id(proxy):
    name = fresh()
    for owner in (name, f"{name}/journal"):
        proxy.chat(INSULT, session=owner, user=owner), proxy.chat("A: hi", room=owner)
    for path, status in {
        "users/{}/journal": 405,
        "users/{}/memory": 405,
        "users/{}/%6Aournal": 405,
        "users/{}/journal/x/y": 404,
        "users/{}/nonsense": 404,
        "users/{}/": 404,
        "users/": 404,
        "users%2F{}": 404,
        "sessions/{}/events": 405,
        "sessions/{}/nonsense": 404,
        "rooms/{}/members": 404,
    }.items():
        assert proxy.delete(f"/api/{path.format(name)}").status_code == status, path
    assert proxy.put(f"/api/rooms/{name}/topic", json={}).status_code == 404
    assert proxy.put(f"/api/users/{name}/things/memory", json={}).status_code == 404
    assert proxy.get(f"/api/users/{name}%2Fjournal").json()["user"] == f"{name}/journal"
    assert proxy.get(f"/api/users/{name}/journal").json() == {"data": []}
    assert proxy.delete(f"/api/users/{name}%2fjournal").json() == {"deleted": True}
    assert proxy.get(f"/api/users/{name}").json()["user"] == name


@pytest.mark.both_stores
def test_an_id_with_a_bare_slash_still_names_what_exists(proxy):
    name = f"{fresh()}/b/c"
    proxy.chat(INSULT, session=name, user=name), proxy.chat("A: hi", room=name)
    assert proxy.post(f"/api/sessions/{name}/events", json={"type": "praise"}).status_code == 200
    assert proxy.get(f"/api/users/{name}/memory").json()["speaker"]
    for kind in ("sessions", "rooms", "users"):
        statuses = [proxy.request(m, f"/api/{kind}/{name}") for m in ("GET", "DELETE", "DELETE")]
        assert [response.status_code for response in statuses] == [200, 200, 404]
    assert "%2F" in statuses[-1].json()["error"]["message"]


@pytest.mark.parametrize("prefix", ["", "/x", "/api/users", "/a b/é"])
def test_under_any_prefix_no_encoding_changes_the_route_or_its_guard(tmp_path, prefix):
    async def check():
        async with Demeanor.open(TENANTS, store=tmp_path / "s.db") as d:
            transport = httpx.ASGITransport(Starlette(routes=[Mount(prefix, asgi_app(d))]))
            options = {"base_url": f"http://localhost{prefix}", "headers": as_headers({"key": "a"})}
            async with httpx.AsyncClient(transport=transport, **options) as client:
                await client.post("/api/users/t%2Fjournal/events", json={"type": "praise"})
                held = await client.get("/api/users/t%2Fjournal")
                assert held.json()["user"] == "t/journal"
                assert (await client.get("/api/users/t%252Fjournal")).status_code == 404
                assert (await client.delete("/api/users/t/journal")).status_code == 405
                for path, status in {
                    "/api/tenants/a": 401,
                    "/api/%74enants/a": 401,
                    "/api/tenants%2Fa": 401,
                    "/api%2Ftenants/a": 401,
                    "/api/%2574enants/a": 404,
                    "/api/users/..%2Ftenants%2Fa": 200,  # a user with an odd name
                }.items():
                    assert (await client.delete(path)).status_code == status, path
                assert (await client.get("/api/users/t%2Fjournal")).status_code == 200

    asyncio.run(check())
