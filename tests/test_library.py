"""Demeanor inside another program: the library, its blocking twin and the mounted app."""

import asyncio
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

import anthropic
import httpx
import openai
import pytest
from starlette.applications import Starlette
from starlette.routing import Mount

from demeanor import ApiError, BlockingDemeanor, Demeanor, SetupError, asgi_app
from harness.proxy import INSULT, PLAIN, ROOT, assistant, fresh, user
from harness.standins import like_anthropic
from harness.upstream import completion

TOOLS = [{"type": "function", "function": {"name": "weather"}}]


def asking(*messages, **more):
    return {"model": "m", "messages": [*messages], **more}


@pytest.fixture(scope="module")
def demeanor(tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    (folder / "careful.yaml").write_text("style: warm\nwith_tools: decide-first")
    config = {"personas": {"paths": [folder]}, "server": {"deadline_seconds": 30}}
    with BlockingDemeanor.open(config, store=folder / "store.db") as opened:
        yield opened


def depth(demeanor, session):
    """How many turns the session has had."""
    body = asking(user("And one more thing, quite unlike the rest."))
    return demeanor.prepare(body, session=session, preview=True).explain()["turn"] - 1


def test_the_library_sends_what_the_proxy_sends(demeanor, proxy):
    body = asking(user(PLAIN), assistant("Which train?"), user(INSULT), temperature=0)
    before = json.dumps(body)
    turn = demeanor.prepare(body, persona="rival", intensity=80, user_emotion={"Anger": 0.5})
    answer = proxy.chat(
        body["messages"], persona="rival", persona_intensity=80, user_emotion="anger=0.5"
    )
    assert turn.body == {**body, "messages": answer.sent} and json.dumps(body) == before
    assert (turn.emotion, turn.skipped, turn.flags, turn.silent) == (answer.field, None, (), False)
    assert turn.headers["x-persona-mood"] == answer.headers["x-persona-mood"]


def test_a_turn_counts_only_when_it_is_finished_and_then_once(demeanor):
    session = fresh()
    demeanor.prepare(asking(user(PLAIN)), session=session, preview=True).finish("Fine.")
    turn = demeanor.prepare(asking(user(INSULT)), session=session)
    assert depth(demeanor, session) == 0
    turn.finish("Fine."), turn.finish("Fine.")
    demeanor.prepare(asking(user(INSULT)), session=session).finish(completion())
    assert depth(demeanor, session) == 1


def test_the_real_sdks_objects_go_in_as_history_and_as_replies(upstream, tmp_path):
    async def converse():
        chat = openai.AsyncOpenAI(base_url=upstream.url, api_key="k")
        claude = anthropic.AsyncAnthropic(base_url=upstream.origin, api_key="k")
        async with Demeanor.open({"traces": {"keep": 9}}, store=tmp_path / "s.db") as demeanor:
            turn = await demeanor.prepare(asking(user(PLAIN)), session="s")
            await turn.finish(reply := await chat.chat.completions.create(**turn.body))
            body = asking(user(PLAIN), reply.choices[0].message, user("Go on"), stream=True)
            turn = await demeanor.prepare(body, session="s")
            stream = await chat.chat.completions.create(**turn.body)
            with pytest.raises(TypeError, match="stream"):
                await turn.finish(stream)
            await turn.finish([chunk async for chunk in stream])
            turn = await demeanor.prepare({"model": "m", "input": INSULT}, session="s")
            await turn.finish(await chat.responses.create(**turn.body))
            upstream.script = like_anthropic
            body = asking(user(PLAIN), max_tokens=99)
            turn = await demeanor.prepare(body, api="messages", persona="tutor")
            await turn.finish(await claude.messages.create(**turn.body))
            return demeanor.services.traces.newest(None)[::-1]

    traces = asyncio.run(converse())
    assert [(t["turn"], t["reply"]) for t in traces] == [(n, "Fine.") for n in (1, 2, 3, 1)]
    assert upstream.last.json["system"] and len(upstream.last.json["messages"]) > 1


def test_tools_stay_callable_for_a_decide_first_persona(demeanor):
    turn = demeanor.prepare(asking(user(INSULT), tools=TOOLS), persona="careful")
    assert "tool_choice" not in turn.body and len(turn.body["messages"]) == 3


def test_a_room_says_when_to_keep_silent(demeanor):
    names = {"room": fresh(), "persona": "rival"}
    assert demeanor.prepare(asking(user("Ann: nice day")), **names).silent
    assert not demeanor.prepare(asking(user("Bob: @rival hello")), **names).silent


def test_threads_share_the_blocking_twin(demeanor):
    def talk(session):
        demeanor.prepare(asking(user(PLAIN)), session=session).finish("Fine.")
        return depth(demeanor, session)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(talk, [fresh() for _ in range(8)])) == [1] * 8


@pytest.mark.parametrize(
    ("body", "options", "cause"),
    [
        ("Hello", {}, "`body`"),
        ({"messages": ["Hi"]}, {}, r"messages\[0\]"),
        (None, {"persona": "pirate"}, "rival"),
        (None, {"session": 41}, "`session`"),
        (None, {"user": "a\x1fb"}, "`user`"),
        (None, {"intensity": 101}, "`intensity`"),
        (None, {"kind": "title"}, "`kind`"),
        (None, {"user_emotion": {"dread": 1}}, "dread"),
        (None, {"user_emotion": "fear=0.8"}, "`user_emotion`"),
        (None, {"tenant": "acme"}, "`tenant`"),
        (None, {"tenant": 7}, "`tenant`"),
        (None, {"api": "gemini"}, "messages"),
    ],
)
def test_a_wrong_argument_is_named(demeanor, body, options, cause):
    with pytest.raises(ApiError, match=cause):
        demeanor.prepare(body or asking(user(PLAIN)), **options)


def test_a_misspelt_argument_a_wrong_config_and_use_before_opening(demeanor, tmp_path):
    with pytest.raises(TypeError, match="sesion"):
        demeanor.prepare(asking(user(PLAIN)), sesion="s")
    with pytest.raises(SetupError, match="personas"):
        Demeanor.open({"persona": {}})
    with pytest.raises(SetupError, match="nowhere"):
        Demeanor.open(tmp_path / "nowhere.yaml")
    with pytest.raises(ApiError, match="async with"):
        asyncio.run(Demeanor.open().prepare(asking(user(PLAIN))))


def test_it_changes_nothing_in_the_host_process(tmp_path):
    program = """
import asyncio, gc, logging, os, signal, sys, threading, time

def settings():
    ours = logging.getLogger("demeanor")
    logs = [(each.level, each.handlers[:]) for each in (logging.root, ours)]
    handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
    collector = gc.get_freeze_count(), gc.isenabled(), gc.get_threshold()
    policy = type(asyncio.get_event_loop_policy())
    return logs, handlers, collector, policy, dict(os.environ), sys.getswitchinterval()

before = settings()
from demeanor import BlockingDemeanor

with BlockingDemeanor.open() as demeanor:
    demeanor.prepare({"messages": [{"role": "user", "content": "Hi"}]}, session="s").finish("Yes?")
    assert settings() == before
assert not {"litellm", "uvicorn", "starlette"} & set(sys.modules)
for thread in set(threading.enumerate()) - {threading.main_thread()}:
    thread.join(10)
    assert not thread.is_alive(), thread
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


@asynccontextmanager
async def mounted(config, prefix, client="127.0.0.1"):
    demeanor = Demeanor.open(config)
    host = Starlette(routes=[Mount(prefix, asgi_app(demeanor))])
    transport = httpx.ASGITransport(host, client=(client, 1))
    async with httpx.AsyncClient(transport=transport, base_url=f"http://localhost{prefix}") as http:
        assert (await http.get("/readyz")).status_code == 503
        async with demeanor:
            yield http


@pytest.mark.parametrize("prefix", ["/x", "/v1", "/api/v1/my llm"])
def test_a_mounted_app_keeps_its_routes_and_guards(upstream, tmp_path, prefix):
    config = {"store": str(tmp_path / "s.db"), "operator_key": "op"}
    config |= {"tenants": {"acme": {"keys": ["acme"]}}}
    config |= {"upstreams": {"default": {"base_url": upstream.url}}}

    async def statuses(http, key):
        headers = {"authorization": f"Bearer {key}", "x-session-id": "s"}
        answers = [
            await http.post("/v1/chat/completions", json=asking(user(PLAIN)), headers=headers),
            await http.post("/v1/embeddings", json={"model": "e"}, headers=headers),
            await http.get("/api/sessions/s", headers=headers),
            await http.get("/metrics", headers=headers),
            await http.delete("/api/tenants/other", headers=headers),
            await http.get("/healthz"),
            await http.get("/playground/main.js"),
        ]
        return [answer.status_code for answer in answers]

    async def check():
        async with mounted(config, prefix) as http:
            assert await statuses(http, "acme") == [200, 200, 200, 401, 401, 200, 200]
            assert await statuses(http, "op") == [401, 401, 401, 200, 200, 200, 200]

    asyncio.run(check())
    assert [r.path for r in upstream.received] == ["/v1/chat/completions", "/v1/embeddings"]


def test_a_mounted_app_with_no_tenants_is_closed_to_other_machines(upstream, tmp_path):
    config = {"store": str(tmp_path / "s.db"), "upstreams": {"default": {"base_url": upstream.url}}}

    async def check():
        async with mounted(config, "/x", client="192.0.2.1") as http:
            return [(await http.get(path)).status_code for path in ("/api/personas", "/v1/models")]

    assert asyncio.run(check()) == [403, 403]


@pytest.mark.parametrize(
    "code", re.findall(r"```python\n(.*?)```", (ROOT / "docs/library.md").read_text(), re.DOTALL)
)
def test_the_documented_examples_run(upstream, tmp_path, monkeypatch, capsys, code):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OPENAI_API_KEY", "k")
    monkeypatch.setenv("OPENAI_BASE_URL", upstream.url)
    (tmp_path / "config.yaml").write_text(f"upstreams: {{default: {{base_url: '{upstream.url}'}}}}")
    exec(code, names := {})
    if app := names.get("app"):
        from starlette.testclient import TestClient

        with TestClient(app, base_url="http://localhost") as client:
            print(client.post("/llm/v1/chat/completions", json=asking(user(PLAIN))).text)
    assert "Fine." in capsys.readouterr().out
    assert len(upstream.last.json["messages"]) >= 5
