"""`demeanor check`. Every config here names an upstream on loopback."""

import asyncio
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import yaml

from demeanor.config import is_postgres
from demeanor.store import migrations
from demeanor.store.opening import open_database
from demeanor.tools.checkup import run as checkup
from demeanor.tools.checkup.config import CheckedConfig
from demeanor.tools.checkup.store import check_store
from harness.postgres import run
from harness.proxy import ROOT, command, fresh, restored
from harness.upstream import like_openai

KEY = "sk-open-sesame"


def said(findings, level):
    return [finding.message for finding in findings if finding.level == level]


def assert_errors(findings, *parts):
    """Exactly one error for each part, and no secret in any line."""
    errors = said(findings, "error")
    assert len(errors) == len(parts), errors
    assert all(any(part in error for error in errors) for part in parts), errors
    assert "sesame" not in repr(findings)


def provider(wire):
    """Like OpenAI, it wants a key, and quotes the one that it refuses."""
    path, headers = wire.got.path, wire.got.headers
    if headers.get("authorization") != f"Bearer {KEY}":
        wire.reply({"error": {"message": f"Bad key: {headers.get('authorization')}"}}, 401)
    elif path == "/v1/models":
        wire.reply({"data": [{"id": "small"}, {"id": "guard"}, {"id": "llama:latest"}]})
    elif path == "/v1/models/alias":
        wire.reply({"id": "small", "object": "model"})
    else:
        wire.reply({"error": {}}, 400 if path == "/v1/moderations" else 404)


@pytest.fixture
def closed_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield unused.getsockname()[1]


@pytest.fixture
def write(tmp_path, upstream):
    def writing(files=None, entry=None, **config):
        upstream_entry = {"base_url": upstream.url, **(entry or {})}
        config = {"upstreams": {"default": upstream_entry}, "store": "store.db", **config}
        for name, text in {"config.yaml": yaml.safe_dump(config), **(files or {})}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / "config.yaml"

    return writing


@pytest.fixture
def check(write, upstream, monkeypatch):
    check_upstream = checkup.check_upstream

    async def only_on_loopback(config, name):
        assert "//127.0.0.1:" in config.routes[name].base_url
        return await check_upstream(config, name)

    monkeypatch.setattr(checkup, "check_upstream", only_on_loopback)

    def checking(flags=None, **config):
        async def collect():
            return [found async for found in checkup.check_all(write(**config), **flags or {})]

        return asyncio.run(collect())

    return checking


def test_a_sound_deployment_passes_with_nothing_made_or_spent(write, upstream, tmp_path):
    upstream.script = provider
    care = {"moderation": {"model": "guard"}}
    config = write(entry={"api_key": KEY}, background={"model": "small"}, care=care)
    result = command("check", "--config", config, cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    for part in (
        "config",
        "personas",
        "classifier",
        "store",
        "background.model",
        "accepts the key",
    ):
        assert any(part in line for line in result.stdout.splitlines() if line.startswith("ok"))
    assert result.stdout.endswith("Errors: 0. Warnings: 0.\n") and "sesame" not in result.stdout
    assert list(tmp_path.iterdir()) == [config]
    assert {got.body for got in upstream.received} == {b"", b"{}"}


def test_one_run_reports_a_fault_in_every_part(write, upstream, closed_port):
    upstream.script = provider
    config = write(
        files={"mine/bad.yaml": "style: nope"},
        entry={"api_key": "wrong-sesame"},
        server={"port": "eighty"},
        personas={"paths": "mine"},
        classifier={"model": "./nowhere"},
    )
    store = f"postgresql://ann:sesame@127.0.0.1:{closed_port}/db"
    result = command("check", "--config", config, "--store", store)
    errors = [line for line in result.stdout.splitlines() if line.startswith("error")]
    parts = ("server.port", "bad.yaml", "classifier.model", "store: cannot open", "refused the key")
    assert all(part in error for part, error in zip(parts, errors, strict=True))
    assert (result.returncode, result.stderr, "sesame" in result.stdout) == (2, "", False)


def test_every_fault_of_a_config_is_reported_once(check, upstream):
    findings = check(
        serverr={},
        loggs={},
        server={"prot": 1, "port": 99999, "workers": 0},
        upstreams={
            "good": {"base_url": upstream.url},
            "unset": {"base_url": upstream.url, "api_key": "${NOT_SET_1}"},
            "misspelt": {"base_ulr": upstream.url},
        },
        background={"upstream": "misspelt", "model": "m"},
        journal={"enabled": True},
        tenants={
            "a": {"keys": ["${NOT_SET_2}"]},
            "B.b": {"keys": KEY, "upstreams": "god"},
            "c": {"keys": KEY},
            "d": {"keys": "k", "min_intensity": 90, "max_intensity": 10},
        },
    )
    assert_errors(
        findings,
        *("'serverr'", "'loggs'", "'prot'", "server.port", "server.workers", "'base_ulr'"),
        *("NOT_SET_1", "NOT_SET_2", "did you mean 'good'", "also in", "swap them"),
    )
    assert [got.path for got in upstream.received] == ["/v1/models"]
    assert said(findings, "skipped") == ["other upstreams: mend the config first"]


@pytest.mark.parametrize(
    "text",
    [
        "upstreams: {default: {api_key:sk-open-sesame}}",
        "tenants: {a: {keys: one, sk-open-sesame}}",
        "operator_key: !sesame",
        "operator_key: open sesame",
        "store: postgres+asyncpg://ann:sesame@127.0.0.1/db",
        "upstreams: {default: {base_url: 'http://ann:sesame@127.0.0.1'}}",
        "upstream: {default: {base_url: 'http://127.0.0.1'}}",
        "- a list",
        "a: b: c",
        "a: &a [*a]",
        "1: 2\n~: 3",
        "upstreams: {Bad Name: {}, a: [], A: 1}",
    ],
)
def test_a_broken_config_shows_no_secret_and_the_default_upstream_is_not_called(check, text):
    findings = check(files={"config.yaml": text})
    assert said(findings, "error") and "sesame" not in repr(findings)
    assert "upstreams: mend the config first" in said(findings, "skipped")


def test_flags_are_checked_and_beat_the_file(check, upstream, tmp_path):
    assert_errors(check(flags={"upstream": "nonsense", "store": "a://b"}), "base_url", "store")
    assert upstream.received == []
    flags = {"upstream": upstream.url, "store": str(tmp_path / "other.db")}
    findings = check(flags=flags, entry={"base_url": "nonsense"}, store="a://b")
    store, default = said(findings, "ok")[-2:]
    assert "other.db" in store and "answers" in default


def test_a_path_under_nobodys_home_is_an_error(check):
    assert_errors(check(store="~typo/store.db"), "no folder")
    assert_errors(check(flags={"store": "~typo/store.db"}), "no folder")


def test_a_missing_config_is_an_error(tmp_path):
    assert_errors(CheckedConfig(tmp_path / "typo.yaml", {}).findings, "cannot be read")


def test_a_key_that_the_server_would_refuse_to_lend_is_an_error(check):
    assert_errors(check(flags={"host": "0.0.0.0"}, entry={"api_key": KEY}), "could spend")


def test_every_tenants_personas_and_styles_are_checked(check):
    findings = check(
        files={
            "common/broken.yaml": "intensity: 900",
            "acme/styles/odd/en.yaml": "fields: 3",
            "acme/own.yaml": "style: warm",
        },
        personas={"paths": "common"},
        tenants={
            "acme": {"keys": "1", "persona_paths": "acme", "personas": ["own", "broken", "rivl"]},
            "other": {"keys": "2", "personas": ["own", "support"], "default_persona": "kiosk"},
            "lost": {"keys": "3", "persona_paths": "gone", "personas": "theirs"},
        },
    )
    assert any("odd/en.yaml" in error for error in said(findings, "error"))
    assert_errors(
        [finding for finding in findings if "odd/en.yaml" not in finding.message],
        *("broken.yaml", "did you mean 'rival'", "tenants.other.personas"),
        *("tenants.other.default_persona", "tenants.lost.persona_paths"),
    )


@pytest.mark.parametrize(
    ("status", "body", "level", "advice"),
    [
        (200, b"<html>", "error", "not a list of models"),
        (200, {"data": []}, "ok", "the key is untested"),
        (301, {}, "error", "redirects"),
        (403, {}, "error", "refused the key"),
        (403, {"error": "Missing scopes: api.model.read"}, "warning", "may not list"),
        (404, {}, "error", "usually ends in /v1"),
        (405, {}, "warning", "lists no models"),
        (429, {}, "warning", "quota"),
        (503, {"error": KEY}, "error", "answered 503"),
    ],
)
def test_an_upstreams_answer_is_explained(check, upstream, status, body, level, advice):
    upstream.script = lambda wire: wire.reply(body, status)
    findings = check(entry={"base_url": f"{upstream.url}?key=sesame", "api_key": KEY})
    assert (findings[-1].level, advice in findings[-1].message) == (level, True)
    assert "sesame" not in repr(findings)


def test_upstreams_that_are_down_silent_or_unknown_are_each_named(check, upstream, closed_port):
    upstream.script = lambda wire: wire.closed_by_peer()
    upstreams = {
        "down": {"base_url": f"http://127.0.0.1:{closed_port}/v1"},
        "silent": {"base_url": upstream.url, "timeout_seconds": 0.2},
        "unknown": {"base_url": upstream.url, "provider": "antropic"},
    }
    assert_errors(check(upstreams=upstreams), "no connection", "no answer", "mean 'anthropic'")


def test_anthropic_is_asked_in_its_own_way(check, upstream):
    def anthropic(wire):
        headers = wire.got.headers
        known = headers.get("x-api-key") == KEY and "anthropic-version" in headers
        like_openai(wire) if known and wire.got.path == "/v1/models" else wire.reply({}, 401)

    upstream.script = anthropic
    entry = {"provider": "anthropic", "base_url": upstream.origin, "api_key": KEY}
    assert "accepts the key" in check(entry=entry)[-1].message


def test_what_cannot_be_tested_for_free_is_a_warning(check, upstream):
    def azure(wire):
        known = wire.got.headers.get("api-key") == KEY and "api-version=" in wire.got.path
        like_openai(wire) if known else wire.reply({}, 401)

    upstream.script = azure
    upstreams = {
        "default": {"base_url": f"{upstream.origin}/openai", "api_key": KEY},
        "local": {"base_url": upstream.origin, "provider": "ollama_chat"},
    }
    findings = check(upstreams=upstreams, background={"model": "my-deployment"})
    assert_errors(findings)
    assert "accepts the key" in said(findings, "ok")[-1]
    deployment, translated = said(findings, "warning")
    assert "could not confirm" in deployment and "only a real request" in translated


@pytest.mark.parametrize(
    ("model", "faults"), [("alias", []), ("llama", []), ("smal", ["nearest are: 'small'"])]
)
def test_the_background_model_must_exist(check, upstream, model, faults):
    upstream.script = provider
    assert_errors(check(entry={"api_key": KEY}, background={"model": model}), *faults)


def test_only_demeanors_own_calls_need_a_key_in_the_config(check, upstream):
    upstream.script = provider
    assert_errors(check())
    findings = check(background={"model": "small"}, care={"moderation": {}})
    assert_errors(findings, "background: these calls", "care.moderation: these calls")


def test_moderation_needs_its_route_and_its_model(check, upstream):
    upstream.script = lambda wire: wire.reply({}, 404) if wire.got.body else like_openai(wire)
    findings = check(care={"moderation": {"model": "guard"}})
    assert_errors(findings, "has no /moderations", "has no 'guard'")


def about(location):
    return asyncio.run(check_store(str(location)))


def set_up(location, steps, monkeypatch):
    async def opening():
        async with open_database(location):
            pass

    with monkeypatch.context() as other_release:
        other_release.setattr(migrations, "MIGRATIONS", dict(steps))
        asyncio.run(opening())
    return location


def snapshot(location):
    if is_postgres(location):
        columns = "SELECT table_name, column_name FROM information_schema.columns ORDER BY 1, 2"
        return run(location, columns), run(location, "SELECT nspname FROM pg_namespace")
    return {file: file.read_bytes() for file in Path(location).parent.iterdir()}


@pytest.mark.both_stores
def test_a_store_of_any_age_is_described_and_left_as_it_is(store, monkeypatch):
    steps = list(migrations.MIGRATIONS.items())
    for location, level, words in [
        (store(), "ok", "the first start"),
        (set_up(store(), steps[:1], monkeypatch), "warning", "pending, from schema 1"),
        (set_up(store(), steps, monkeypatch), "ok", "up to date"),
        (set_up(store(), [*steps, ("next", ())], monkeypatch), "error", "upgrade Demeanor"),
    ]:
        before = snapshot(location)
        [finding] = about(location)
        assert (finding.level, words in finding.message) == (level, True), finding
        assert snapshot(location) == before and "sesame" not in finding.message


def test_the_log_that_a_crash_left_is_read_and_kept(start, tmp_path):
    live, crashed = start(), tmp_path / "crashed" / "store.db"
    live.talk().say("Hello")
    crashed.parent.mkdir()
    files = {Path(f"{crashed}{end}"): Path(live.store + end).read_bytes() for end in ("", "-wal")}
    for file, content in files.items():
        file.write_bytes(content)
    assert [finding.level for finding in (*about(crashed), *about(live.store))] == ["ok", "ok"]
    assert {file: file.read_bytes() for file in files} == files


def test_a_file_that_is_no_store_is_named(tmp_path):
    (tmp_path / "text").write_text("Not a database, but long enough to have a header." * 9)
    with closing(sqlite3.connect(tmp_path / "other")) as other:
        other.execute("CREATE TABLE theirs (x)")
    damaged = Path(restored(ROOT / "tests/stores/schema-1.sql", tmp_path / "damaged"))
    whole = damaged.read_bytes()
    damaged.write_bytes(whole[:4096] + b"\xff" * 64 + whole[4096 + 64 :])
    for name, advice in {
        "text": "not a database",
        "other": "another program's",
        "damaged": "restore a backup",
        "": "is a folder",
        "gone/store.db": "no folder",
        "x" * 300: "too long",
    }.items():
        assert_errors(about(tmp_path / name), advice)


@pytest.mark.parametrize(
    "location",
    [
        "postgresql://ann:sesame/x@127.0.0.1/db",
        "postgresql://ann:sesame#x@127.0.0.1/db",
        "postgresql:/ann:sesame@127.0.0.1/db",
        "host=127.0.0.1 password=sesame",
    ],
)
def test_a_malformed_address_is_not_repeated(location):
    assert_errors(about(location), "postgresql://USER@HOST")


def test_postgresql_must_let_this_role_write(postgres, monkeypatch):
    url, role = postgres.new_database(), f"r{fresh()}"
    run(url, f"CREATE ROLE {role} LOGIN")
    guest = url.replace("tester", role)
    assert_errors(about(guest), "may not create")

    set_up(url, migrations.MIGRATIONS, monkeypatch)
    run(url, f"GRANT USAGE ON SCHEMA demeanor TO {role}")
    run(url, f"GRANT SELECT ON ALL TABLES IN SCHEMA demeanor TO {role}")
    assert_errors(about(guest), "lacks rights on")

    run(url, f"ALTER ROLE {role} SET default_transaction_read_only = on")
    assert_errors(about(guest), "read-only")
    assert_errors(about(f"{postgres.origin}/typo"), "does not exist")
