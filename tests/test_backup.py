"""`demeanor store backup`, and restoring what it writes."""

import asyncio
import os
import sqlite3
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from demeanor.config import is_postgres
from demeanor.errors import SetupError
from demeanor.store import backup, migrations
from demeanor.store.backup import back_up
from demeanor.store.copying import copy_store
from demeanor.store.migrations import TABLES
from demeanor.store.opening import open_database
from harness.postgres import run
from harness.proxy import INSULT, PLAIN, ROOT, Proxy, command, eventually, restored

KEEP_OLD_SESSIONS = {"idle_days": 1e6}


def sql(location, statement):
    if is_postgres(str(location)):
        return run(location, statement)
    with closing(sqlite3.connect(location)) as database, database:
        return database.execute(statement).fetchall()


def contents(location):
    return {table: sorted(sql(location, f"SELECT * FROM {table}"), key=repr) for table in TABLES}


def set_up(location):
    async def opening():
        async with open_database(location):
            pass

    asyncio.run(opening())
    return location


def restore(file, empty):
    """As the docs say: into PostgreSQL with `store copy`, and for SQLite by copying the file."""
    if is_postgres(empty):
        asyncio.run(copy_store(str(file), empty, lambda *_: None))
    else:
        Path(empty).write_bytes(Path(file).read_bytes())
    return empty


@pytest.fixture
def released(tmp_path):
    """A store that the first release wrote, with rows in each of its tables."""
    return Path(restored(ROOT / "tests/stores/schema-1.sql", tmp_path / "released.db"))


@pytest.fixture
def filled(released, store):
    return set_up(restore(released, store()))


@pytest.fixture
def target(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "monday #1?.db"


@pytest.mark.both_stores
def test_a_restore_has_every_row_of_every_table(filled, store, target, monkeypatch):
    monkeypatch.setattr(backup, "BATCH", 2)
    before = contents(filled)
    back_up(filled, target)
    assert list(target.parent.iterdir()) == [target]
    assert len(before["turns"]) > 2
    assert contents(restore(target, store())) == before == contents(filled)


@pytest.mark.both_stores
def test_a_backup_under_live_traffic_restores_and_conversations_go_on(start, store, target):
    live, finished = start(), threading.Event()
    ann = live.talk(persona="rival", user="ann")
    ann.say(INSULT, "I am terrified of spiders.")

    def chatter(name):
        with Proxy(live.url, live.upstream) as client:
            while not finished.wait(0.005):
                assert not client.talk(user=name).say(INSULT, PLAIN).skipped

    def turns():
        return live.sql("SELECT count(*) FROM turns")[0][0]

    with ThreadPoolExecutor() as pool:
        chatting = [pool.submit(chatter, name) for name in ("bob", "eve")]
        try:
            before = eventually(lambda: (count := turns()) > 10 and count)
            result = command("store", "backup", target, "--store", live.store)
            [(saved,)] = sql(target, "SELECT count(*) FROM turns")
            eventually(lambda: turns() > saved)
        finally:
            finished.set()
    assert [future.exception() for future in chatting] == [None, None]
    assert (result.returncode, "sesame" in result.stdout + result.stderr) == (0, False)
    assert saved >= before and sql(target, "PRAGMA foreign_key_check") == []
    assert live.metric("demeanor_commit_failures_total") == 0

    # The same history is known again only if the key for the hashes came along.
    irritation, ann.proxy = ann.irritation, start(store=restore(target, store()))
    assert (ann.turns, ann.irritation) == (2, pytest.approx(irritation, rel=0.2))
    ann.say(PLAIN)
    assert ann.turns == 3


@pytest.mark.parametrize("store", ["postgres"], indirect=True)
def test_all_of_postgresql_is_read_at_one_moment(filled, target, monkeypatch):
    before, copy_table = contents(filled), backup._copy_table

    async def and_then_erase(*arguments):
        await copy_table(*arguments)
        await asyncio.to_thread(run, filled, "DELETE FROM sessions")

    monkeypatch.setattr(backup, "_copy_table", and_then_erase)
    back_up(filled, target)
    assert contents(filled)["turns"] == []
    assert contents(target) == before


@pytest.mark.both_stores
def test_a_deleted_id_is_not_given_out_again(filled, store, target, start):
    [(last,)] = sql(filled, "SELECT max(id) FROM turns")
    sql(filled, "DELETE FROM turns")
    back_up(filled, target)
    after = start(store=restore(target, store()), sessions=KEEP_OLD_SESSIONS)
    after.talk().say(PLAIN)
    assert after.sql("SELECT min(id) FROM turns")[0][0] > last


@pytest.mark.both_stores
def test_an_older_store_is_saved_as_it_is_and_not_migrated(store, target, monkeypatch):
    with monkeypatch.context() as older:
        older.setattr(migrations, "MIGRATIONS", dict([*migrations.MIGRATIONS.items()][:1]))
        location = set_up(store())
    back_up(location, target)
    version = "SELECT * FROM schema_version" if is_postgres(location) else "PRAGMA user_version"
    assert sql(location, version) == sql(target, "PRAGMA user_version") == [(1,)]
    secrets = "SELECT * FROM secrets"
    assert sql(set_up(restore(target, store())), secrets) == sql(location, secrets)


@pytest.mark.both_stores
def test_the_backup_is_as_private_as_the_store(filled, target):
    mode = 0o600
    if not is_postgres(filled):
        Path(filled).chmod(mode := 0o640)
    back_up(filled, target)
    assert stat.S_IMODE(target.stat().st_mode) == mode


def test_the_command_finds_the_store_in_the_config_and_replaces_only_by_force(released, target):
    (config := released.parent / "config.yaml").write_text(f"store: {released.name}")
    target.write_text("last week's")
    refused = command("store", "backup", target, "--config", config)
    assert (refused.returncode, "--force" in refused.stderr) == (2, True)
    assert target.read_text() == "last week's"
    assert command("store", "backup", target, "--config", config, "--force").returncode == 0
    assert sql(target, "SELECT * FROM turns") == sql(released, "SELECT * FROM turns")


def test_a_file_that_appears_meanwhile_is_not_replaced(released, target, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: target.write_text("another job's"))
    with pytest.raises(SetupError, match="already exists"):
        back_up(str(released), target)
    assert [file.read_text() for file in target.parent.iterdir()] == ["another job's"]


def test_even_force_replaces_no_store_that_is_in_use(released, start):
    (link := released.with_name("link.db")).symlink_to(released)
    whole = released.read_bytes()
    for name in (released, link, Path(f"{released}-wal"), Path(start().store)):
        with pytest.raises(SetupError, match="choose another name"):
            back_up(str(released), name, replace=True)
    assert released.read_bytes() == whole


@pytest.mark.both_stores
def test_a_failure_halfway_leaves_the_last_backup(filled, target):
    if is_postgres(filled):
        sql(filled, "DROP TABLE rooms CASCADE")
    else:
        [(page,)] = sql(filled, "SELECT rootpage FROM sqlite_master WHERE name = 'turns'")
        with Path(filled).open("r+b") as file:
            file.seek((page - 1) * 4096)
            file.write(b"\xff" * 64)
    target.write_text("last week's")
    with pytest.raises(SetupError, match=r"rooms|damaged"):
        back_up(filled, target, replace=True)
    assert [file.read_text() for file in target.parent.iterdir()] == ["last week's"]


def test_a_full_disk_is_named_and_leaves_nothing(released, target):
    resource = pytest.importorskip("resource")

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))

    result = command("store", "backup", target, "--store", released, preexec_fn=limit_file_size)
    assert (result.returncode, "free space" in result.stderr) == (2, True)
    assert list(target.parent.iterdir()) == []


@pytest.mark.both_stores
def test_a_store_that_is_not_there_is_neither_made_nor_saved(store, target):
    location = store()
    with pytest.raises(SetupError, match="name one with --store"):
        back_up(location, target)
    assert list(target.parent.iterdir()) == []
    if is_postgres(location):
        assert sql(location, "SELECT 1 FROM pg_namespace WHERE nspname = 'demeanor'") == []
    else:
        assert not Path(location).exists()


@pytest.mark.parametrize(("name", "advice"), [(".", "is a folder"), ("no/b.db", "no folder")])
def test_a_wrong_target_is_named(released, name, advice):
    with pytest.raises(SetupError, match=advice):
        back_up(str(released), released.parent / name)
