"""Config, persona and style files, as people really write and save them."""

import re

import pytest

from demeanor.config import load_config
from demeanor.errors import SetupError
from demeanor.personas.library import Library
from harness.proxy import PLAIN, ROOT, command, eventually

PERSONA = "description: Ворчун\nstyle: ironic\nfiction: false\nweights:\n  anger: 1.5\n"
TABLE = "fields:\n  neutral:\n    mild:\n      - {user: %s, assistant: no}\n"


def persona(folder, content):
    (folder / "grump.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return Library([folder]).raise_any_faults().characters["grump"]


def config(folder, text, **flags):
    (folder / "config.yaml").write_text(text)
    return load_config(folder / "config.yaml", **flags)


@pytest.mark.parametrize(
    "saved",
    [
        PERSONA.encode("utf-8-sig"),
        PERSONA.encode("utf-16"),
        PERSONA.encode("utf-16-be"),
        PERSONA.replace("\n", "\r\n").encode("utf-16-le"),
        PERSONA.replace("\n", "\r"),
        PERSONA.replace(" ", "\u00a0"),
        PERSONA.replace("false", "off"),
        PERSONA.replace("false", "No"),
        PERSONA.replace("anger", "Anger").replace("ironic", "IRONIC"),
        f"---\n{PERSONA}redirects:\n",
    ],
    ids=range(10),
)
def test_a_persona_loads_the_same_however_it_was_saved(tmp_path, saved):
    assert (
        persona(tmp_path, saved).persona.model_dump()
        == persona(tmp_path, PERSONA).persona.model_dump()
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PERSONA.encode("cp1251"), "line 1.*save the file as UTF-8"),
        ("style: warm\nweights:\n\tanger: 1", "line 3.*tab"),
        ("```yaml\nstyle: warm\n```", "line 1.*Markdown fence"),
        ("style: warm\nstyle: formal", "line 2.*twice"),
        ("style: warm\ndescription: a: b", "line 2.*quotes"),
        ("", "style: is missing"),
        ("- a", "should be a mapping"),
        ("style: worm", "style: .*did you mean 'warm'"),
        ("style: warm\nwieghts: {}", "'wieghts'.*did you mean 'weights'"),
        ("style: warm\nweights: {angry: 1}", "weights.angry.*did you mean 'anger'"),
        ("style: warm\nweights: {anger: 1, Anger: 2}", "weights.*twice"),
        ("style: warm\nweights:\n  anger: 1,5", "weights.anger.*such as 0.5"),
        ("style: warm\nweights: {anger: -1}", "weights.anger.*0"),
        ("style: warm\nweights: {anger: }", "weights.anger.*number"),
        ("style: warm\nalpha: 2", "alpha.*1"),
        ("style: warm\nbeta: nan", "beta"),
        ("style: warm\nredirects: {anger: fear, fear: caring}", "itself redirected"),
        ("style: warm\nredirects: {anger: fear}\nweights: {fear: 0}", "forbids"),
        ("style: warm\nfallback_language: no", "no table for 'no'"),
        ("style: warm\nsheet: lost.md", "sheet: .*lost.md"),
    ],
)
def test_a_wrong_persona_names_the_file_the_field_and_the_fix(tmp_path, text, message):
    with pytest.raises(SetupError, match=f"grump.yaml.*{message}") as caught:
        persona(tmp_path, text)
    assert len(str(caught.value).splitlines()) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("upstream: {}", "did you mean 'upstreams'"),
        ("upstreams: {a: {}}", "upstreams.a: give `base_url`"),
        ("upstreams: {a: {base_url: localhost:1}}", "upstreams.a.base_url.*http"),
        ("upstreams: {a: {base_url: 'http://me:secret@h'}}", "api_key"),
        ("upstreams: {a: {base_url: 'http://h', api_key: '${NOT_SET}'}}", "a.api_key.*NOT_SET"),
        ("server: {port: 70000}", "server.port"),
        ("store: mysql://me:secret@h/db", "store.*SQLite"),
        ("tenants: {a: {}}", "tenants.a.keys"),
        ("tenants: {a: {keys: ['']}}", "tenants.a.keys"),
        ("tenants: {a: {keys: [$A_KEY]}}", "tenants.a.keys.*not filled in.*braces"),
        ("tenants: {a: {keys: ['${A_KEY:-secret}']}}", "tenants.a.keys.*not filled in"),
        ("server:\n  allowed_hosts: a, b", "server.allowed_hosts.*brackets"),
        ("upstreams: {a: {provider: openai, models: 'a*, b*'}}", "a.models.*brackets"),
        ("tenants: {a: {keys: [secret]}, b: {keys: [secret]}}", "tenants.b.keys.*tenants.a"),
        ("tenants: {a: {keys: [k], upstreams: [x]}}", "tenants.a.upstreams.*default"),
        ("journal: {enabled: on}", "journal.*background"),
        ("a: &a [*a]", "refers to itself"),
    ],
)
def test_a_wrong_config_names_the_file_the_field_and_the_fix(tmp_path, text, message):
    with pytest.raises(SetupError, match=f"config.yaml.*{message}") as caught:
        config(tmp_path, text)
    assert "secret" not in str(caught.value)


def test_values_stay_text_and_paths_start_at_the_file(tmp_path, monkeypatch):
    monkeypatch.setenv("KEY", "a:b#{c}")
    loaded = config(tmp_path, "store: s.db\ntenants:\n  no:\n    keys: [007, off, '${KEY}']\n")
    assert [key.get_secret_value() for key in loaded.tenants["no"].keys] == [
        "007",
        "off",
        "a:b#{c}",
    ]
    assert loaded.store == str(tmp_path / "s.db")


def test_the_upstream_flag_replaces_only_the_default_entry(tmp_path):
    text = "upstreams:\n  a: {base_url: 'http://a'}\n  default: {base_url: 'http://b', api_key: k}"
    upstreams = config(tmp_path, text, upstream="http://c/v1/").upstreams
    assert [(u.base_url, u.api_key) for u in upstreams.values()] == [
        ("http://a", None),
        ("http://c/v1", None),
    ]


def test_the_example_and_the_documented_configs_load(tmp_path, monkeypatch):
    assert load_config(ROOT / "config.yaml").routes["default"].base_url
    pages = [page for page in (ROOT / "docs").glob("*.md") if page.name != "personas.md"]
    examples = [
        e
        for page in pages
        for e in re.findall(r"```yaml\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    ]
    assert len(examples) > 3
    for example in examples:
        for name in re.findall(r"\$\{(\w+)\}", example):
            monkeypatch.setenv(name, f"whsec_{'A' * 32}" if "SECRET" in name else name)
        if example.startswith("extends:"):
            (folder := tmp_path / "personas").mkdir(exist_ok=True)
            (folder / "documented.yaml").write_text(example, encoding="utf-8")
            assert "documented" in Library([folder]).raise_any_faults().characters
        else:
            config(tmp_path, example)


def test_the_documented_persona_files_load(tmp_path):
    page = (ROOT / "docs/personas.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"`my-personas/(\S+)`:\n\n```\w+\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    guard = Library([tmp_path]).raise_any_faults().characters["guard"]
    assert guard.short_sheet and guard.sheet and "en" in guard.style


def test_a_sheets_short_version_serves_background_calls(proxy, upstream):
    assert (
        proxy.chat(PLAIN, persona="captain", persona_turn="background").sent[0]["content"]
        == "A ferry captain."
    )
    proxy.post(
        "/v1/responses",
        json={"input": PLAIN, "instructions": "Hi."},
        headers={"x-persona": "captain"},
    )
    assert upstream.last.json["instructions"].startswith("Hi.\n\n# Ada")


def test_files_reload_and_a_broken_edit_keeps_the_last_good_one(start, caplog):
    files = {
        "mine.yaml": "style: own\nsheet: s.md",
        "s.md": "First",
        "styles/own/en.yaml": TABLE % "yes",
    }
    proxy = start(files=files)

    def contents(name="mine"):
        return [message["content"] for message in proxy.chat("Hello", persona=name).sent]

    assert contents() == ["First", "yes", "no", "Hello"]
    (proxy.personas / "mine.yaml").write_text("style: [")
    eventually(lambda: "mine.yaml" in caplog.text)
    (proxy.personas / "new.yaml").write_text("style: own")
    (proxy.personas / "styles/own/en.yaml").write_text(TABLE % "well")
    eventually(lambda: contents("new")[:1] == ["well"])
    assert contents()[0] == "First"
    (proxy.personas / "mine.yaml").write_text(files["mine.yaml"])
    (proxy.personas / "s.md").write_text("Second")
    (proxy.personas / "new.yaml").unlink()
    eventually(lambda: contents()[:2] == ["Second", "well"] and not contents("new"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("personas: {default: nobody}", "personas.default"),
        ("personas: {paths: [nowhere]}", "nowhere is not a folder"),
        ("classifier: {model: ./nowhere}", "classifier.model"),
        ("store: nowhere/s.db", "cannot open"),
        ("server: [", "config.yaml, line"),
    ],
)
def test_a_wrong_file_stops_the_start_without_a_traceback(tmp_path, text, cause):
    (tmp_path / "config.yaml").write_text(text)
    result = command("serve", "--config", "config.yaml", "--port", 0, cwd=tmp_path)
    assert (result.returncode, cause in result.stderr, "Traceback" in result.stderr) == (
        2,
        True,
        False,
    )
