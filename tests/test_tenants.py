import logging

import pytest

from harness.proxy import INSULT, PLAIN, as_headers, eventually, fresh, user

ACME, BOLT, SOLO, OPERATOR = (
    as_headers({"key": k}) for k in ("acme-key", "bolt-key", "solo-key", "op-key")
)


@pytest.fixture(scope="module")
def running(launch, shared_upstream, tmp_path_factory):
    own = tmp_path_factory.mktemp("acme")
    (own / "mascot.yaml").write_text("style: warm")
    config = {
        "operator_key": "op-key",
        "gateway_key": "gate-key",
        "upstreams": {
            "private": {"base_url": shared_upstream.url, "api_key": "private-key"},
            "default": {"base_url": shared_upstream.url, "api_key": "common-key"},
        },
        "tenants": {
            "acme": {
                "keys": ["acme-key", "acme-2"],
                "upstreams": "default",
                "persona_paths": str(own),
            },
            "bolt": {
                "keys": "bolt-key",
                "upstreams": "default",
                "personas": ["kiosk", "rival"],
                "default_persona": "rival",
                "max_intensity": 30,
                "max_motivation": 0,
            },
            "solo": {"keys": "solo-key", "upstreams": "private", "memory": False},
            "slow": {"keys": "slow-key", "upstreams": "default", "requests_per_minute": 2},
        },
    }
    with launch(**config) as proxy:
        yield proxy


@pytest.fixture
def proxy(running, upstream):
    return running


@pytest.mark.parametrize("key", [None, "", "acme", "acme-key ½", "op-key"])
def test_every_route_but_health_and_the_page_needs_a_tenants_key(proxy, upstream, key):
    headers = {"authorization": f"Bearer {key}".strip().encode()} if key is not None else {}
    paths = [
        "/v1/models",
        "/personas/rival/v1/chat/completions",
        "/api/personas",
        "/api/users/u",
        "/api/rooms/r",
        "/elsewhere",
    ]
    for path in paths:
        assert proxy.get(path, headers={**headers, "x-tenant-id": "acme"}).status_code == 401
    assert proxy.get("/healthz").status_code == proxy.get("/readyz").status_code == 200
    assert upstream.received == []


def test_the_key_is_never_logged_stored_or_sent_on(proxy, upstream, caplog):
    caplog.set_level(logging.DEBUG, "demeanor")
    proxy.chat(PLAIN, key="acme-key", session=fresh(), api_key="acme-key")
    proxy.get("/v1/models", headers={"api-key": "acme-key", "openai-project": "theirs"})
    assert [r.headers["authorization"] for r in upstream.received] == ["Bearer common-key"] * 2
    assert "acme-key" not in f"{upstream.received}{caplog.text}{proxy.stored_bytes()}"
    assert "openai-project" not in upstream.last.headers


def test_personas_and_limits(proxy):
    def names(headers):
        return [p["name"] for p in proxy.get("/api/personas", headers=headers).json()["data"]]

    assert names(BOLT) == ["kiosk", "rival"]
    assert "mascot" in names(ACME) and "mascot" not in names(SOLO)
    assert proxy.chat(PLAIN, key="bolt-key").headers["x-persona"] == "rival"
    assert proxy.chat(PLAIN, key="bolt-key", persona="support").status_code == 403
    assert proxy.chat(PLAIN, {"model": "m@support"}, key="bolt-key").status_code == 403
    assert proxy.chat(PLAIN, key="solo-key", persona="mascot").status_code == 400
    assert (
        len(proxy.chat(PLAIN, key="bolt-key", persona="kiosk", persona_intensity=100).hidden) == 2
    )


def test_no_tenant_reads_moves_or_erases_anothers_state(proxy):
    name = fresh()
    talk = proxy.talk(key="acme-key", persona="rival", session=name, user=name)
    talk.say(INSULT)
    before = talk.stored, len(proxy.get(f"/api/users/{name}", headers=ACME).json()["turns"])
    other = {**BOLT, "x-tenant-id": "acme"}
    assert proxy.get(f"/api/users/{name}/memory", headers=other).json()["speaker"] == {}
    for method, path, body in [
        ("GET", f"sessions/{name}", None),
        ("DELETE", f"sessions/{name}", None),
        ("POST", f"sessions/{name}/rewind", {"turn": 0}),
        ("GET", f"users/{name}", None),
    ]:
        assert proxy.request(method, f"/api/{path}", json=body, headers=other).status_code == 404
    own = proxy.post(f"/api/sessions/{name}/events", json={"type": "praise"}, headers=other)
    assert own.json()["turns"] == 0
    assert proxy.preview(PLAIN, key="bolt-key", session=name, user=name)["turn"] == 1
    proxy.chat(PLAIN, key="bolt-key", session=name, user=name)
    proxy.put(f"/api/users/{name}/memory", json={}, headers=other)
    proxy.post(f"/api/users/{name}/rewind", json={"time": 0}, headers=other)
    proxy.delete(f"/api/users/{name}", headers=other)
    held = proxy.get(f"/api/users/{name}", headers=as_headers({"key": "acme-2"})).json()
    assert (talk.stored, len(held["turns"])) == before
    assert held["personas"]["rival"]["speaker"]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("GET", "files", None),
        ("GET", "responses/r1", None),
        ("GET", "chat/completions", None),
        ("DELETE", "models/ft:m", None),
        ("POST", "chat/completions/c1", {}),
        ("POST", "batches", {}),
        ("POST", "responses", {"input": "Hi", "previous_response_id": "r1"}),
        ("POST", "responses/compact", {"previous_response_id": "r1"}),
        ("POST", "responses", {"input": [{"id": "msg_1"}]}),
        (
            "POST",
            "responses",
            {"input": "Hi", "tools": [{"type": "file_search", "vector_store_ids": ["v"]}]},
        ),
        (
            "POST",
            "chat/completions",
            {"messages": [user([{"type": "file", "file": {"file_id": "f"}}])]},
        ),
    ],
)
def test_what_the_provider_stores_is_closed_where_its_key_is_shared(
    proxy, upstream, method, path, body
):
    assert proxy.request(method, f"/v1/{path}", json=body, headers=ACME).status_code == 403
    assert upstream.received == []
    assert proxy.request(method, f"/v1/{path}", json=body, headers=SOLO).status_code == 200


def test_stateless_requests_pass_a_shared_upstream(proxy):
    tool = {
        "type": "function",
        "function": {"name": "f", "parameters": {"properties": {"file_id": {"type": "string"}}}},
    }
    assert (
        proxy.chat(
            PLAIN, {"tools": [tool], "metadata": {"conversation": "1"}}, key="acme-key"
        ).status_code
        == 200
    )
    assert proxy.post("/v1/embeddings", json={"model": "e"}, headers=ACME).status_code == 200


def test_a_gateway_names_the_tenant(proxy):
    assert proxy.chat(PLAIN, key="gate-key", tenant_id="bolt").headers["x-persona"] == "rival"
    assert proxy.chat(PLAIN, key="gate-key").status_code == 403
    assert proxy.chat(PLAIN, key="gate-key", tenant_id="nobody").status_code == 403


def test_memory_can_be_switched_off(proxy):
    name = fresh()
    proxy.talk(key="solo-key", user=name).say(INSULT)
    assert proxy.get(f"/api/users/{name}", headers=SOLO).json()["personas"] == {}
    assert proxy.put(f"/api/users/{name}/memory", json={}, headers=SOLO).status_code == 403


def test_the_rate_limit_is_one_tenants_alone(proxy):
    answers = [proxy.chat(PLAIN, key="slow-key") for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert 1 <= int(answers[2].headers["retry-after"]) <= 30
    assert proxy.chat(PLAIN, key="acme-key").status_code == 200


def test_the_operator_reads_metrics_and_erases_a_tenant(proxy):
    gone, kept = (proxy.talk(key=key, user="ann") for key in ("bolt-key", "acme-key"))
    gone.say(INSULT), kept.say(INSULT)
    for headers in ({}, BOLT):
        assert proxy.get("/metrics", headers=headers).status_code == 401
        assert proxy.delete("/api/tenants/bolt", headers=headers).status_code == 401
    assert "demeanor_styled_total" in proxy.get("/metrics", headers=OPERATOR).text
    assert proxy.delete("/api/tenants/bolt", headers=OPERATOR).status_code == 200
    assert (gone.turns, kept.turns) == (0, 1)
    assert proxy.get("/api/users/ann", headers=BOLT).status_code == 404


@pytest.mark.both_stores
def test_retention_is_per_tenant_and_covers_memory(start):
    proxy = start(
        tenants={
            "acme": {"keys": "acme-key", "retention_days": 1 / 86_400},
            "bolt": {"keys": "bolt-key"},
        }
    )
    kept, brief = (proxy.talk(key=key, user="ann") for key in ("bolt-key", "acme-key"))
    kept.say(INSULT), brief.say(INSULT)
    eventually(lambda: proxy.get("/api/users/ann", headers=ACME).status_code == 404)
    assert kept.turns == 1
