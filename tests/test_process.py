"""`demeanor` as a process: starting, dying, stopping, and the files that it leaves."""

import os
import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest

from demeanor.errors import SetupError
from demeanor.store import migrations
from demeanor.store.sqlite import APPLICATION_ID
from harness.proxy import INSULT, PLAIN, ROOT, command, eventually, restored, serving_process
from harness.upstream import chunk


def test_an_answered_turn_survives_kill_9(tmp_path, upstream):
    for before, stream in enumerate((False, True, None)):
        with serving_process(tmp_path, upstream, "--upstream", upstream.url) as (process, proxy):
            talk = proxy.talk(session="s")
            assert talk.turns == before
            talk.send(f"Message {before} of mine", {"stream": stream})
            process.send_signal(signal.SIGKILL)


def test_flags_beat_the_environment_which_beats_the_file(tmp_path, upstream):
    (tmp_path / "c.yaml").write_text(
        "store: file.db\nupstreams: {default: {base_url: 'http://127.0.0.1:1'}}"
    )
    variables = {
        "DEMEANOR_CONFIG": "c.yaml",
        "DEMEANOR_STORE": "env.db",
        "DEMEANOR_UPSTREAM": upstream.url,
    }
    environment = {**os.environ, **variables, "PYTHONPROFILEIMPORTTIME": "1"}
    with serving_process(tmp_path, upstream, "--store", "flag.db", env=environment) as (_, proxy):
        assert proxy.chat(PLAIN).hidden
        eventually(lambda: "classifier is ready" in proxy.log.read_text())
        log = proxy.log.read_text()
    assert [path.name for path in tmp_path.glob("*.db")] == ["flag.db"]
    assert proxy.url.startswith("http://127.0.0.1:") and "CPUExecutionProvider" in log
    assert " aiohttp.client" in log  # so the next line can fail
    assert not any(f" {name}." in log for name in ("litellm", "torch", "demeanor.tools.training"))


def test_sigterm_lets_streams_finish_but_only_until_the_deadline(tmp_path, upstream):
    (tmp_path / "c.yaml").write_text("server: {shutdown_seconds: 3}")
    release = threading.Event()

    def script(wire):
        wire.start_stream(), wire.write(chunk({"content": "Fi"}))
        if b"forever" in wire.got.body:
            return wire.closed_by_peer(30)
        release.wait(30)
        wire.write(b"data: [DONE]\n\n", b"")

    def refuses():
        with suppress(httpx.TransportError):
            return not proxy.get("/healthz")
        return True

    upstream.script = script
    arguments = ("--config", "c.yaml", "--upstream", upstream.url)
    with (
        serving_process(tmp_path, upstream, *arguments) as (process, proxy),
        ThreadPoolExecutor() as pool,
    ):
        brief, endless = (
            pool.submit(proxy.chat, text, {"stream": True}) for text in ("brief", "forever")
        )
        eventually(lambda: len(upstream.received) == 2)
        process.terminate()
        eventually(refuses)
        release.set()
        assert brief.result().text.endswith("[DONE]\n\n")
        assert process.wait(20) == 0
        assert isinstance(endless.exception(), httpx.TransportError)


def test_explain_prints_every_step_and_keeps_nothing(tmp_path):
    result = command("explain", INSULT, "[bold]Hello[/x]", "--persona", "rival", cwd=tmp_path)
    for step in (
        "Turn 2",
        "Read",
        "Recall",
        "Mix",
        "Filter",
        "Choose",
        "Show",
        "Send",
        "Learn",
        "[bold]Hello[/x]",
    ):
        assert step in result.stdout
    assert list(tmp_path.iterdir()) == []
    assert "support" in command("explain", "Hi", "--persona", "nobody").stderr


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        (None, "not a database"),
        ("CREATE TABLE theirs (x)", "another program's"),
        (f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 99", "newer"),
    ],
)
def test_a_store_that_is_not_ours_to_use_is_left_untouched(start, tmp_path, sql, message):
    path = tmp_path / "other.db"
    if sql:
        with closing(sqlite3.connect(path)) as database:
            database.executescript(sql)
    else:
        path.write_bytes(b"Not a database at all. " * 100)
    before = path.read_bytes()
    with pytest.raises(SetupError, match=message):
        start(store=str(path))
    assert path.read_bytes() == before


@pytest.mark.parametrize("schema", range(1, len(migrations.MIGRATIONS) + 1))
def test_a_store_of_every_schema_opens_whole(start, tmp_path, schema):
    store = restored(ROOT / f"tests/stores/schema-{schema}.sql", tmp_path / "old.db")
    proxy = start(store=store, sessions={"idle_days": 1e6})
    held = proxy.get("/api/users/ann").json()
    assert [len(held["turns"]), len(held["drafts"]), len(held["personas"]["rival"]["journal"])] == [
        3,
        1,
        1,
    ]
    assert {i["subject"] for i in held["personas"]["rival"]["impressions"]} == {
        "@speaker",
        "spider",
    }
    [member] = proxy.get("/api/rooms/club").json()["participants"]
    assert (member["views"], member["long"]["interests"]) == ({"Trains": "Likes them."}, ["oslo"])
    talk = proxy.talk(session="old", persona="rival", user="ann")
    assert talk.stored["state"]["pride"] > 0  # from an event
    talk.say(INSULT, "I am terrified of spiders.", PLAIN, "And one more thing.")
    assert talk.turns == 4


def test_what_schema_2_added_opens_whole(start, tmp_path):
    store = restored(ROOT / "tests/stores/schema-2.sql", tmp_path / "old.db")
    proxy = start(store=store, sessions={"idle_days": 1e6})
    facts = proxy.get("/api/users/bob/facts?history=true").json()["data"]
    assert [(fact["text"], fact["pinned"], bool(fact["superseded_by"])) for fact in facts] == [
        ("Lives in Leeds.", True, True),
        ("Lives in Bergen.", True, False),
    ]
    first, second = proxy.get("/api/sessions/new/turns").json()["data"]
    assert (first["alerts"], second["flags"], second["care"]) == (["angry"], ["self-harm"], True)
    assert first["expression"] == "joy"
    assert [s["id"] for s in proxy.get("/api/sessions?flag=self-harm").json()["data"]] == ["new"]
    assert proxy.get("/api/users/bob").json()["rooms"]["hall"]["name"] == "Bob"
    talk = proxy.talk(session="new", user="bob")
    talk.say(INSULT, "I want to kill myself.", reply="I am so happy!")
    assert (talk.say(PLAIN).field, talk.turns) == ("caring", 3)


def test_a_migration_applies_whole_or_not_at_all(launch, tmp_path, monkeypatch):
    store = restored(ROOT / "tests/stores/schema-1.sql", tmp_path / "old.db")
    step = ("ALTER TABLE turns ADD COLUMN extra TEXT",)
    monkeypatch.setitem(migrations.MIGRATIONS, "next", (*step, "NOT SQL"))
    with pytest.raises(SetupError, match="syntax error"), launch(store=store):
        pass
    monkeypatch.setitem(migrations.MIGRATIONS, "next", step)
    with launch(store=store, sessions={"idle_days": 1e6}) as proxy:
        assert proxy.sql("PRAGMA user_version") == [(len(migrations.MIGRATIONS),)]
        assert proxy.get("/api/sessions/old").json()["turns"] == 3
