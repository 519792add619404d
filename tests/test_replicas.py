"""Several processes on one store, and moving to PostgreSQL."""

import os
import re
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psutil
import pytest

from demeanor.errors import SetupError
from demeanor.store.migrations import TABLES
from harness import postgres as pg
from harness.proxy import (
    INSULT,
    PLAIN,
    ROOT,
    Talk,
    command,
    eventually,
    fresh,
    restored,
    serving_process,
)
from harness.upstream import Upstream, completion

STORY = [PLAIN, INSULT, "I am terrified of spiders.", "Shut up!", "Sorry about that.", "Spiders?"]
NOTES = '{"who": "Ann.", "discussed": "Trains.", "relationship": "Fine."}'


@pytest.mark.both_stores
def test_two_replicas_taking_turns_give_the_state_that_one_would(start, store):
    shared = store()
    one, pair = start(), [start(store=shared), start(store=shared)]
    alone, together = (p.talk(session="s", user="ann", persona="rival") for p in (one, pair[0]))
    for turn, text in enumerate(STORY):
        together.proxy = pair[turn % 2]
        assert together.say(text).sent == alone.say(text).sent
        together.proxy = pair[1 - turn % 2]
        together.send(together.history[:-1])  # a retry, at the other one
    assert together.turns == alone.turns == len(STORY)
    assert together.stored["state"] == pytest.approx(alone.stored["state"], abs=0.005)
    ours, theirs = (p.get("/api/users/ann/memory?persona=rival").json() for p in (pair[0], one))
    assert ours["trust"] == pytest.approx(theirs["trust"], abs=0.005) != 0.5
    assert ours["things"].keys() == theirs["things"].keys()


@pytest.mark.both_stores
def test_racing_replicas_lose_no_event_and_count_a_retry_once(start, store):
    shared = store()
    replicas = [start(store=shared), start(store=shared)] * 6

    def race(proxy):
        proxy.chat(INSULT, session="s", user="ann")
        proxy.post("/api/users/bob/events", json={"emotions": {"pride": 0.1}})

    with ThreadPoolExecutor(len(replicas)) as pool:
        list(pool.map(race, replicas))
    assert replicas[0].sql("SELECT count(*) FROM turns") == [(1,)]
    pride = replicas[0].get("/api/users/bob/memory").json()["speaker"]["pride"]
    assert pride == pytest.approx(1 - 0.9 ** len(replicas), abs=0.002)


@pytest.mark.both_stores
def test_a_journal_entry_is_written_once_however_slow_its_writer(start, store, upstream):
    with Upstream(lambda wire: (time.sleep(0.5), wire.reply(completion(NOTES)))) as writer:
        config = {
            "store": store(),
            "upstreams": {"default": {"base_url": upstream.url}, "w": {"base_url": writer.url}},
            "background": {"upstream": "w", "model": "small"},
            "journal": {"enabled": True, "min_turns": 1, "pause_seconds": 0.1},
        }
        first, _ = start(**config), start(**config)
        for _ in range(4):
            first.chat(PLAIN, session=fresh(), user="ann")
        eventually(lambda: not first.sql("SELECT 1 FROM drafts"))
        assert len(first.sql("SELECT 1 FROM journal")) == len(writer.received) == 4


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_replies_keep_flowing_while_the_database_restarts(start, postgres, mode):
    proxy, over, answers = start(store=postgres.new_database()), threading.Event(), []
    talk = proxy.talk(persona="rival")
    talk.say(INSULT)

    def traffic():
        while not over.wait(0.01):
            answers.append(proxy.chat(PLAIN, {"stream": True}, session=fresh(), user="u"))

    with ThreadPoolExecutor() as pool:
        running = pool.submit(traffic)
        try:
            postgres.stop(mode)
            try:
                eventually(lambda: sum(a.skipped == "store-failed" for a in answers) > 3)
                assert proxy.get("/readyz").status_code == 200
            finally:
                postgres.start()
            eventually(lambda: not answers[-1].skipped)
        finally:
            over.set()
        running.result()
    assert all(answer.text.endswith("[DONE]\n\n") for answer in answers)
    assert not talk.say(PLAIN).skipped and talk.turns == 2


def test_a_frozen_database_holds_no_reply_up(start, postgres):
    url = postgres.new_database()
    proxy = start(store=url, server={"deadline_seconds": 1})
    eventually(lambda: not proxy.chat(PLAIN, session="s").skipped)
    ours = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() "
    ours += "AND application_name = 'demeanor'"
    backends = [pid for (pid,) in pg.run(url, ours)]
    try:
        for pid in backends:
            os.kill(pid, signal.SIGSTOP)
        assert proxy.chat(PLAIN, session="s").skipped == "store-late"
        eventually(lambda: not proxy.chat(PLAIN, session="s").skipped)
    finally:
        for pid in backends:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGCONT)


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        (["CREATE SCHEMA demeanor", "CREATE TABLE theirs (x int)"], "another program's"),
        (
            ["CREATE SCHEMA demeanor", "CREATE TABLE schema_version AS SELECT 99 AS version"],
            "newer",
        ),
    ],
)
def test_a_database_that_is_not_ours_to_use_is_refused(start, postgres, sql, message):
    url = postgres.new_database()
    for statement in sql:
        pg.run(url, statement)
    with pytest.raises(SetupError, match=message):
        start(store=url)


def test_an_apps_own_tables_may_share_the_database(start, postgres):
    pg.run(url := postgres.new_database(), "CREATE TABLE public.sessions (theirs text)")
    assert not start(store=url).chat(PLAIN, session="s").skipped


@pytest.mark.parametrize(
    "rest", ["/nowhere", "/nowhere?password=sesame", "x/bad", "/postgres?sslmode=no"]
)
def test_a_wrong_address_stops_the_start_without_showing_the_password(postgres, rest):
    result = command("serve", "--port", 0, "--store", postgres.origin + rest)
    assert result.returncode == 2 and "cannot open postgresql://127.0.0.1" in result.stderr
    assert "sesame" not in result.stderr and "Traceback" not in result.stderr


def test_store_copy_moves_everything_and_conversations_go_on(start, postgres, tmp_path):
    old = restored(ROOT / "tests/stores/schema-1.sql", tmp_path / "old.db")
    before = start(store=old, sessions={"idle_days": 1e6})
    for number in range(300):  # more than one batch
        before.post(
            "/api/users/many/events" if number % 3 else f"/api/users/u{number}/events",
            json={"type": "praise"},
        )
    before.chat("Bob: Hello", room="r", user="bob")
    eventually(lambda: not before.sql("SELECT 1 FROM tallies"))  # they last only until folded
    before.sql("INSERT INTO expressions SELECT id, 'joy', 0.5, 1 FROM turns")
    before.sql("INSERT INTO outbox SELECT 'msg', max(id), '', 'angry', '{}', 1, 0, 0 FROM turns")
    older = before.post("/api/users/ann/facts", json={"text": "Lives in Oslo."}).json()
    before.post("/api/users/ann/facts", json={"text": "Moved.", "replaces": [older["id"]]})
    before.sql("INSERT INTO fact_drafts SELECT * FROM drafts")
    url = postgres.new_database()
    assert command("store", "copy", old, url).returncode == 0
    after = start(store=url, sessions={"idle_days": 1e6})
    for table in set(TABLES) - {"tallies", "revisions"}:  # those two are empty
        rows = f"SELECT * FROM {table} ORDER BY 1"
        assert after.sql(rows) == before.sql(rows) != []
    after.post("/api/users/ann/facts", json={"text": "Moved again."})
    assert after.sql("SELECT revision FROM facts ORDER BY id") == [(1,), (2,), (3,)]

    talk = after.talk(session="old", persona="rival", user="ann")
    talk.say(INSULT, "I am terrified of spiders.", PLAIN, "And one more thing.")
    assert talk.turns == 4
    again = command("store", "copy", old, url)
    assert (again.returncode, "already holds" in again.stderr, talk.turns) == (2, True, 4)


def test_store_copy_names_a_wrong_source_and_creates_nothing(tmp_path):
    target = "postgresql://127.0.0.1:1/x"
    assert "not a file" in command("store", "copy", "typo.db", target, cwd=tmp_path).stderr
    assert "FROM must be" in command("store", "copy", target, "new.db", cwd=tmp_path).stderr
    assert list(tmp_path.iterdir()) == []


def workers_of(process):
    return [
        c for c in psutil.Process(process.pid).children() if "spawn_main" in " ".join(c.cmdline())
    ]


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


@pytest.mark.both_stores
def test_workers_share_sessions_metrics_and_the_rate_limit(tmp_path, upstream, store):
    (tmp_path / "c.yaml").write_text(
        "server: {deadline_seconds: 30}\noperator_key: op\n"
        "tenants: {a: {keys: ka}, b: {keys: kb, requests_per_minute: 2}}"
    )
    arguments = (
        "--config",
        "c.yaml",
        "--upstream",
        upstream.url,
        "--store",
        store(),
        "--workers",
        2,
    )
    with serving_process(tmp_path, upstream, *arguments) as (process, proxy):
        proxy.headers["connection"] = "close"
        proxy.get("/healthz")  # and with that, the one that was open
        workers, limited = workers_of(process), []
        talk = Talk(proxy, {"session": "s", "key": "ka"})
        for turn, text in enumerate(STORY[:4]):
            workers[turn % 2].suspend()  # so the other has to serve
            try:
                talk.say(text)
                limited.append(proxy.chat(PLAIN, key="kb", persona="off").status_code)
            finally:
                workers[turn % 2].resume()
        assert (talk.turns, limited) == (4, [200, 200, 429, 429])
        metrics = proxy.get("/metrics", headers={"authorization": "Bearer op"}).text
        assert sum(map(float, re.findall(r"^demeanor_styled_total.* (\S+)$", metrics, re.M))) == 4

        workers[0].kill()
        eventually(lambda: "starting another" in proxy.log.read_text())
        eventually(lambda: len(workers_of(process)) == 2)
        assert not talk.say(PLAIN).skipped
        workers = workers_of(process)
        process.terminate()
        assert process.wait(60) == 0 and not any(map(alive, workers))


def test_workers_do_not_outlive_a_killed_parent(tmp_path, upstream):
    with serving_process(tmp_path, upstream, "--workers", 2) as (process, proxy):
        workers = workers_of(process)
        process.kill()
        eventually(lambda: not any(map(alive, workers)))
        with pytest.raises(httpx.TransportError):
            proxy.get("/healthz")


def test_a_fault_that_the_workers_find_stops_the_start(tmp_path):
    (tmp_path / "c.yaml").write_text("personas: {default: nobody}")
    result = command("serve", "--config", "c.yaml", "--port", 0, "--workers", 2, cwd=tmp_path)
    assert (result.returncode, result.stderr.count("personas.default")) == (2, 1)
