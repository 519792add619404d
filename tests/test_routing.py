"""Which upstream and which persona a request gets."""

import pytest

from harness.proxy import PLAIN
from harness.upstream import Upstream


def listing(*names):
    return lambda wire: wire.reply({"data": [{"id": name} for name in names]})


@pytest.fixture
def local():
    with Upstream() as server:
        yield server


@pytest.fixture
def upstreams(local, upstream):
    first = {"base_url": local.url, "models": ["llama-*", "whisper"], "api_key": "local-key"}
    return {"local": first, "default": {"base_url": upstream.url}}


def test_the_first_match_serves_with_its_own_key_or_the_clients(start, upstreams, local, upstream):
    proxy = start(upstreams=upstreams)
    proxy.chat(PLAIN, {"model": "llama-3"}, key="client-key")
    proxy.chat(PLAIN, {"model": "gpt-4o"}, key="client-key")
    assert [r.headers["authorization"] for r in local.received] == ["Bearer local-key"]
    assert [r.headers["authorization"] for r in upstream.received] == ["Bearer client-key"]

    proxy.post("/v1/embeddings", json={"model": "llama-embed"})
    proxy.post("/v1/audio/transcriptions", data={"model": "whisper"}, files={"file": b"RIFF"})
    proxy.get("/v1/files")
    assert [r.path for r in local.received[1:]] == ["/v1/embeddings", "/v1/audio/transcriptions"]
    assert upstream.last.path == "/v1/files"


def test_a_model_that_nobody_serves(start, upstreams):
    answer = start(upstreams={"local": upstreams["local"]}).chat(PLAIN, {"model": "gpt-4o"})
    assert (answer.status_code, "llama-*" in answer.text) == (404, True)


def test_models_are_listed_across_upstreams(start, upstreams, local, upstream):
    proxy = start(upstreams=upstreams, personas={"list_as_models": True})

    def names():
        return [model["id"] for model in proxy.get("/v1/models").json()["data"]]

    local.script, upstream.script = listing("llama-3", "unrouted"), listing("gpt-4o", "llama-3")
    assert names()[:2] == ["llama-3", "gpt-4o"]
    assert {"gpt-4o@rival", "llama-3@support"} < set(names())
    local.script = lambda wire: wire.reply(b"<html>")
    assert names()[0] == "gpt-4o"
    upstream.script = local.script
    assert proxy.get("/v1/models").status_code == 502


@pytest.mark.parametrize(
    ("model", "base", "header", "persona", "sent"),
    [
        ("m", "", None, "support", "m"),
        ("m@rival", "", None, "rival", "m"),
        ("m@rival", "/personas/kiosk", None, "kiosk", "m"),
        ("m@rival", "/personas/kiosk", "Companion", "companion", "m"),
        ("claude@20250929", "", None, "support", "claude@20250929"),
        ("claude@20250929@off", "", None, "off", "claude@20250929"),
    ],
)
def test_the_three_ways_to_name_a_persona(proxy, upstream, model, base, header, persona, sent):
    answer = proxy.chat(PLAIN, {"model": model}, f"{base}/v1/chat/completions", persona=header)
    assert (answer.headers["x-persona"], upstream.last.json["model"]) == (persona, sent)
    assert bool(answer.hidden) == (persona != "off")


def test_other_session_headers_and_sources_of_the_user(start, upstream):
    proxy = start(sessions={"headers": ["X-Chat"]}, users={"from_body": True, "default": "me"})
    proxy.chat(PLAIN, {"user": "ann"}, chat="one")
    proxy.chat(PLAIN, chat="two")
    assert "x-chat" not in upstream.last.headers
    sessions = [
        proxy.get(f"/api/users/{name}").json()["turns"][0]["session"] for name in ("ann", "me")
    ]
    assert sessions == ["one", "two"]
