import gzip
import json
import socket
from urllib.parse import quote

import pytest

from harness.proxy import PLAIN, user

HELLO = b'"messages": [{"role": "user", "content": "Hi"}]'


def assert_refused(response, upstream, status, *words):
    assert response.status_code == status
    error = response.json()["error"]
    assert set(error) == {"message", "type", "param", "code"}
    assert all(word in error["message"] for word in words), error["message"]
    assert len(error["message"]) < 600
    assert upstream.received == []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not a JSON object"),
        (b'{"messages": [', "not a JSON object"),
        (b"[1]", "not a JSON object"),
        (b"{%s,}" % HELLO, "not a JSON object"),
        (b'{"messages": [{"role": "user"},]}', "not a JSON object"),
        (b"{%s} {}" % HELLO, "Extra data"),
        (b'{%s, "n": NaN}' % HELLO, "NaN"),
        (b"{%s, %s}" % (HELLO, HELLO), "twice"),
        (b'{"a": "\xff"}', "UTF-8"),
        (b'{"x": %s}' % (b"[" * 200_000), "deeply"),
        (b'{"messages": [%s]}' % (b'{"a":' * 200_000), "deeply"),
        (b'{"messages": [%s{}]}' % (b"{}," * 10**6), "50,000"),
        (b"{}", "`messages`"),
        (b'{"messages": []}', "`messages`"),
        (b'{"messages": "Hi"}', "`messages`"),
        (b'{"messages": ["Hi"]}', "messages[0]"),
        (b'{"messages": [{"content": "Hi"}]}', "messages[0].role"),
        (b'{"messages": [{"role": ["user"]}]}', "messages[0].role"),
        (b'{"messages": [{"role": "user", "content": 5}]}', "messages[0].content"),
        (b'{"messages": [{"role": "user", "content": ["Hi"]}]}', "messages[0].content"),
        (b'{%s, "model": 5}' % HELLO, "`model`"),
    ],
    ids=lambda value: str(value[:40]),
)
@pytest.mark.parametrize("path", ["/v1/chat/completions", "/api/preview"])
def test_a_bad_body(proxy, upstream, path, body, cause):
    assert_refused(proxy.post(path, content=body), upstream, 400, cause)


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("X-Persona-Intensity", "101"),
        ("X-Persona-Intensity", "loud"),
        ("X-Persona-Intensity", "5_0"),
        ("X-Persona-Motivation", "3"),
        ("X-Persona-Turn", "perhaps"),
        ("X-User-Emotion", "fear"),
        ("X-User-Emotion", "fear=nan"),
        ("X-User-Emotion", "fear=2"),
        ("X-User-Emotion", "dread=0.5"),
        ("X-Session-Id", "s" * 1000),
        ("X-User-Id", "a\tb"),
    ],
)
def test_a_bad_header_loses_nothing(proxy, upstream, header, value):
    talk = proxy.talk()
    talk.say(PLAIN)
    stored, upstream.received = talk.stored, []
    headers = {"X-Session-Id": talk.session, header: value}
    response = proxy.post("/v1/chat/completions", content=b"{%s}" % HELLO, headers=headers)
    assert_refused(response, upstream, 400, header)
    assert talk.stored == stored


@pytest.mark.parametrize("name", ["pirate", "../support", "пират", "x" * 5000])
def test_an_unknown_persona_lists_the_known_ones(proxy, upstream, name):
    assert_refused(proxy.chat("Hi", persona=name), upstream, 400, "support", "rival", "kiosk")


@pytest.mark.parametrize("body", [{}, {"input": [1]}, {"input": None}, {"input": ["a"] * 5000}])
def test_a_bad_list_of_texts(proxy, upstream, body):
    assert_refused(proxy.post("/api/emotions", json=body), upstream, 400, "input")


def test_an_unknown_route_or_session(proxy, upstream):
    assert_refused(proxy.post("/chat/completions"), upstream, 404, "/v1")
    assert_refused(proxy.get("/api/sessions/nobody"), upstream, 404, "nobody")
    assert_refused(proxy.delete("/api/sessions/nobody"), upstream, 404, "nobody")


def test_a_body_over_the_limit(start, upstream):
    proxy = start(server={"max_body_mb": 1})
    big = json.dumps({"messages": [user("a" * 2**20)]}).encode()
    packed = {"content": gzip.compress(big * 50), "headers": {"content-encoding": "gzip"}}
    for path in ("/v1/chat/completions", "/v1/embeddings", "/api/emotions"):
        for sending in ({"content": big}, {"content": iter([big[:9], big[9:]])}, packed):
            assert_refused(proxy.post(path, **sending), upstream, 413, "max_body_mb")


def test_the_default_limit_is_told_before_the_body_is_sent(proxy):
    with socket.create_connection(("127.0.0.1", proxy.base_url.port)) as connection:
        head = (
            b"POST /v1/chat/completions HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"
        )
        connection.sendall(head % (64 * 2**20 + 1))
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_a_bad_encoding(proxy, upstream):
    def post(body, encoding):
        return proxy.post(
            "/v1/chat/completions", content=body, headers={"content-encoding": encoding}
        )

    assert_refused(post(b"plain", "gzip"), upstream, 400, "Content-Encoding")
    assert_refused(post(gzip.compress(b"{%s}" % HELLO)[:-9], "gzip"), upstream, 400, "cut short")
    assert_refused(post(b"x", "br"), upstream, 415, "gzip")


@pytest.mark.parametrize("session", ["a/b", "'; DROP TABLE turns; --", "сессия 1", "100%?#"])
def test_an_id_is_only_text(proxy, session):
    proxy.chat("Hi", session=session)
    path = f"/api/sessions/{quote(session, safe='')}"
    assert proxy.get(path).json()["turns"] == 1
    assert proxy.delete(path).status_code == 200
    assert proxy.get(path).status_code == 404


@pytest.mark.parametrize(
    "text",
    [
        "\n" * 10**6 + "a",
        "a" * 10**6,
        "Question:" * 10**5 + " Answer:",
        "`" * 10**6,
        "(" * 10**6 + "a",
    ],
    ids=["lines", "word", "marks", "fences", "brackets"],
)
def test_awkward_megabytes_are_answered(proxy, text):
    answer = proxy.chat([user(text), {"role": "assistant", "content": text}, user(text)], user="u")
    assert answer.status_code == 200
    assert answer.skipped in (None, "no-prose")
