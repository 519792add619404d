"""Safe by default, with no tenants."""

import http.client

import pytest

from demeanor.errors import SetupError
from harness.proxy import INSULT, PLAIN

PUBLIC = {"host": "0.0.0.0"}


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "rebound.example"},
        {"host": "localhost.example:8000"},
        {"origin": "https://page.example"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
    ],
)
def test_a_page_from_another_origin_is_refused(proxy, upstream, headers):
    for path in ("/v1/models", "/api/personas"):
        assert proxy.get(path, headers=headers).status_code == 403
    assert upstream.received == []


def test_its_own_origin_and_names_pass(proxy):
    for headers in ({"origin": proxy.url}, {"host": "localhost:1"}, {"host": "[::1]:1"}):
        assert proxy.get("/api/personas", headers=headers).status_code == 200


def test_cors_and_host_names_are_opt_in(start):
    page = "https://app.example"
    proxy = start(server={"cors_origins": [page], "allowed_hosts": ["host.docker.internal"]})
    asking = {
        "origin": page,
        "access-control-request-method": "POST",
        "access-control-request-headers": "x-persona",
    }
    assert proxy.options("/v1/chat/completions", headers=asking).status_code == 200
    assert (
        proxy.get("/v1/models", headers={"origin": page}).headers["access-control-allow-origin"]
        == page
    )
    assert proxy.get("/v1/models", headers={"origin": "https://other.example"}).status_code == 403
    assert proxy.get("/v1/models", headers={"host": "host.docker.internal:8000"}).status_code == 200


def test_on_a_public_address_the_api_is_closed_and_keys_keep_sessions_apart(start):
    proxy = start(server=PUBLIC)
    for path in ("/api/traces", "/api/rooms/r", "/api/personas", "/api/sessions/s", "/metrics"):
        assert proxy.get(path).status_code in (401, 403)
    proxy.talk(persona="rival", session="s", key="sk-ann").say(
        INSULT, "Shut up, moron.", "So stupid."
    )
    assert not proxy.chat(PLAIN, persona="rival", session="s", key="sk-bob").hostile
    assert proxy.chat(PLAIN, persona="rival", session="s", key="sk-ann").hostile
    assert b"sk-ann" not in proxy.stored_bytes()


@pytest.mark.parametrize("entry", [{"api_key": "sk-1"}, {"provider": "bedrock"}])
def test_a_public_proxy_with_no_tenants_will_not_hold_a_key(start, upstream, entry):
    with pytest.raises(SetupError, match="Add `tenants`"):
        start(server=PUBLIC, upstreams={"default": {"base_url": upstream.url, **entry}})


@pytest.mark.parametrize(
    "path",
    [
        "/v1/../admin",
        "/v1/%2e%2e/admin",
        "/v1/models/..%2F..%2Fadmin",
        "/v1/%252e%252e/admin",
        "/v1/..;/admin",
        "/v1/..\\admin",
        "/v1//admin",
        "/v1%2F../admin",
        "/v1/a%0d%0aHost:b",
        "/personas/rival/v1/../../admin",
    ],
)
def test_no_path_escapes_v1(proxy, upstream, path):
    connection = http.client.HTTPConnection("127.0.0.1", proxy.base_url.port)  # sends it untidied
    connection.request("GET", path)
    assert connection.getresponse().status in (400, 404)
    connection.close()
    assert upstream.received == []


def test_no_header_chooses_the_upstreams_address_or_path(proxy, upstream):
    sly = {"x-forwarded-host": "other.example", "x-original-url": "/admin", "host": "localhost:9"}
    proxy.get("/v1/models", headers=sly)
    assert upstream.last.headers["host"] == f"127.0.0.1:{upstream.server_port}"
    assert not {"x-forwarded-host", "x-original-url"} & set(upstream.last.headers)
