"""The proxy is invisible on the wire, whatever the upstream and the client get up to."""

import gzip
import json
import queue
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import openai
import pytest

from harness.proxy import eventually, fresh, user
from harness.upstream import chunk, completion, like_openai

PATH = "/v1/chat/completions"
ASK = {"model": "m", "messages": [user("Hello")]}
STREAM = {**ASK, "stream": True}
DONE = b"data: [DONE]\n\n"


def raw_request(proxy, body, path=PATH):
    data = json.dumps(body).encode()
    connection = socket.create_connection(("127.0.0.1", proxy.base_url.port), timeout=20)
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(data)}\r\n\r\n"
    connection.sendall(head.encode() + data)
    return connection


def read_until(connection, mark):
    seen = b""
    while mark not in seen:
        more = connection.recv(4096)
        assert more, seen
        seen += more


def test_everything_but_the_block_arrives_as_it_was_written(proxy, upstream):
    values = [
        '{"z": 1, "a": [1.10000000000000000001, 1e400, -0, 123456789012345678901234567890]}',
        '{"content": null, "role": "assistant", "odd":  "\\u00e9\\/é"}',
        '{"role": "user", "content": "Half an emoji \\ud83d"}',
    ]
    body = '{{"vendor": {}, "temperature": 0, "messages": [{}, {}], "model": "m"}}'.format(*values)
    assert proxy.post(PATH, content=body).headers["x-persona-emotion"]
    assert all(value.encode() in upstream.last.body for value in values)
    assert list(upstream.last.json) == ["vendor", "temperature", "messages", "model"]
    assert upstream.last.headers["content-type"] == "application/json"
    proxy.post(PATH, content=body, headers={"x-persona": "off"})
    assert upstream.last.body == body.encode()


def test_headers_and_the_query_pass_but_the_proxys_own_do_not(proxy, upstream):
    own = {"x-session-id": fresh(), "x-user-id": "u", "x-persona": "rival", "x-turn-id": "1"}
    own |= {"x-persona-intensity": "9", "x-persona-motivation": "1", "x-persona-turn": "chat"}
    own |= {"x-user-emotion": "joy=1", "x-tenant-id": "t", "x-room-id": "r"}
    theirs = {"authorization": "Bearer sk-1", "openai-project": "p", "traceparent": "00-1-2-01"}
    asked = {**ASK, "messages": [user("Ann: @rival hello")]}
    back = {"x-request-id": "7", "set-cookie": "a=b", "access-control-allow-origin": "*"}
    upstream.script = lambda wire: wire.reply(completion(), headers=back)
    for _ in range(2):
        response = proxy.post(f"{PATH}?a=%2F&b", json=asked, headers={**own, **theirs})
    assert upstream.last.path == f"{PATH}?a=%2F&b"
    assert theirs.items() <= upstream.last.headers.items()
    assert not {*own, "cookie"} & set(upstream.last.headers)
    assert set(back) & set(response.headers) == {"x-request-id"}
    assert response.headers["server-timing"].startswith("demeanor;dur=")


@pytest.mark.parametrize(
    "writes",
    [
        [b'data: {"a": "\xd0', b'\xb6"}\n', b"\n", DONE],
        ['data: {"a": "x\u2028y\x85z"}\n\n'.encode(), DONE],
        [b'data: {"a": "' + b"x" * 2**20 + b'"}\n\n', DONE],
        [b"data: " + b"x" * 6 * 2**20, b"\n\n", DONE],
        [b'data:{"a":1}\r\n\r', b"\nid: 4\r\rdata:[DONE]"],
    ],
    ids=["split character", "separators", "1 MB", "6 MB", "no space, no last newline"],
)
def test_a_stream_is_delivered_byte_for_byte(proxy, upstream, writes):
    upstream.script = lambda wire: wire.stream(*writes)
    assert proxy.post(PATH, json=STREAM).content == b"".join(writes)
    assert upstream.last.headers["accept-encoding"] == "identity"


@pytest.mark.parametrize("first", [b": ping\n", b": ping", chunk({"content": "ping"})])
def test_what_has_come_is_forwarded_at_once(proxy, upstream, first):
    upstream.script = lambda wire: (wire.start_stream(), wire.write(first), wire.closed_by_peer(30))
    with raw_request(proxy, STREAM) as connection:
        read_until(connection, b"ping")


@pytest.mark.parametrize("cut", [b"", b'data: {"id": "c', b'data: {"choices": []}\n'])
@pytest.mark.parametrize("chunked", [True, False])
def test_a_stream_that_dies_ends_in_an_error_and_no_done(proxy, upstream, cut, chunked):
    def script(wire):
        sent = chunk({"content": "Fi"}) + cut
        if chunked:
            wire.start_stream(), wire.write(sent)
        else:
            wire.begin(200, {"content-type": "text/event-stream", "connection": "close"})
            wire.wfile.write(sent)
        time.sleep(0.05)
        wire.die()

    upstream.script = script
    assert b"[DONE]" not in proxy.post(PATH, json=STREAM).content
    stream = openai.OpenAI(base_url=f"{proxy.url}/v1", api_key="k").chat.completions.create(
        **STREAM
    )
    assert next(stream).choices[0].delta.content == "Fi"
    with pytest.raises(openai.APIError, match="broke off"):
        list(stream)


def test_a_responses_stream_that_dies_ends_in_its_own_kind_of_error(proxy, upstream):
    upstream.script = lambda wire: (wire.start_stream(), wire.die())
    text = proxy.post("/v1/responses", json={"model": "m", "input": "Hi", "stream": True}).text
    assert text.startswith("event: error\n")
    assert json.loads(text.partition("data:")[2])["type"] == "error"


def test_a_body_that_is_cut_never_looks_whole(proxy, upstream):
    def cut_from(length):
        return lambda w: (w.begin(200, {"content-length": length}), w.wfile.write(b"{}"), w.die())

    upstream.script = cut_from(100)
    assert proxy.post(PATH, json=ASK).status_code == 502
    upstream.script = cut_from(10**7)
    with pytest.raises(httpx.TransportError):
        proxy.post(PATH, json=ASK)


@pytest.mark.parametrize(
    ("body", "begun"),
    [(ASK, False), (STREAM, False), (STREAM, True)],
    ids=["plain", "before", "after"],
)
@pytest.mark.parametrize("path", [PATH, "/v1/completions"])
def test_a_hang_up_closes_the_upstream_request(proxy, upstream, path, body, begun):
    closed = queue.Queue()

    def script(wire):
        if begun:
            wire.start_stream(), wire.write(chunk({"content": "token"}))
        closed.put(wire.closed_by_peer())

    upstream.script = script
    with raw_request(proxy, body, path) as connection:
        eventually(lambda: upstream.received)
        if begun:
            read_until(connection, b"token")
    assert closed.get(timeout=20)


@pytest.mark.parametrize(
    ("status", "kind"),
    [(200, "application/json"), (400, "application/json"), (200, "text/event-stream")],
)
def test_a_gzipped_answer_keeps_its_bytes(proxy, upstream, status, kind):
    packed = gzip.compress(json.dumps(completion()).encode())
    upstream.script = lambda w: w.reply(
        packed, status, {"content-encoding": "gzip", "content-type": kind}
    )
    response = proxy.post(PATH, json=ASK)
    assert (response.status_code, response.json()) == (status, completion())
    assert response.headers["content-length"] == str(len(packed))


def test_a_gzipped_request_is_styled(proxy, upstream):
    packed = gzip.compress(json.dumps(ASK).encode())
    proxy.post(PATH, content=packed, headers={"content-encoding": "gzip"})
    assert len(upstream.last.json["messages"]) == 5
    assert "content-encoding" not in upstream.last.headers


@pytest.mark.parametrize("status", [307, 400, 401, 429, 503])
@pytest.mark.parametrize("body", [ASK, STREAM])
def test_a_refusal_is_passed_on_after_one_attempt(proxy, upstream, status, body):
    headers = {"retry-after": "7", "location": f"{upstream.url}/elsewhere"}
    upstream.script = lambda wire: wire.reply(b'{ "error": "no" }', status, headers)
    response = proxy.post(PATH, json=body)
    assert (response.status_code, response.content) == (status, b'{ "error": "no" }')
    assert response.headers["retry-after"] == "7"
    assert len(upstream.received) == 1


def test_an_upstream_that_is_down_or_silent(start, upstream):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        down = {"base_url": f"http://127.0.0.1:{unused.getsockname()[1]}/v1", "models": ["down"]}
        slow = {"base_url": upstream.url, "timeout_seconds": 0.3}
        proxy = start(upstreams={"down": down, "slow": slow})
        assert proxy.post(PATH, json={**ASK, "model": "down"}).status_code == 502
    upstream.script = lambda wire: wire.closed_by_peer()
    assert proxy.post(PATH, json=ASK).status_code == 504
    upstream.script = lambda wire: (wire.start_stream(), wire.closed_by_peer())
    assert "upstream_timeout" in proxy.post(PATH, json=STREAM).text
    upstream.script = lambda wire: wire.die()
    assert proxy.post(PATH, json=ASK).status_code == 502
    assert len(upstream.received) == 3


def test_150_open_streams_a_12_mb_image_and_a_6_s_pause(proxy, upstream):
    all_open = threading.Barrier(150)

    def script(wire):
        wire.start_stream()
        all_open.wait(60)
        time.sleep(6)
        wire.write(DONE, b"")

    def stream(number):
        url = "data:image/png;base64," + "A" * (12 * 2**20 if number == 0 else 4)
        parts = [{"type": "text", "text": "Look"}, {"type": "image_url", "image_url": {"url": url}}]
        with raw_request(proxy, {**STREAM, "messages": [user(parts)]}) as connection:
            connection.settimeout(90)
            read_until(connection, b"[DONE]")

    upstream.script = script
    with ThreadPoolExecutor(150) as pool:
        list(pool.map(stream, range(150)))
    assert max(len(received.body) for received in upstream.received) > 12 * 2**20


def test_a_slow_reader_holds_the_upstream_back(proxy, upstream):
    written, line = [0], b"data: " + b"x" * 2**16 + b"\n\n"

    def script(wire):
        wire.start_stream()
        while written[0] < 400 * 2**20:
            wire.write(line)
            written[0] += len(line)

    def stalled():
        before = written[0]
        time.sleep(0.5)
        return written[0] == before > 0

    upstream.script = script
    with raw_request(proxy, STREAM):
        eventually(stalled)
        assert written[0] < 64 * 2**20  # the kernel's buffers, and no more


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/v1/embeddings", b'{"model": "e",   "input": "Hi"}'),
        ("POST", "/v1/files", b"--x\r\n\x00\xff\r\n--x--"),
        ("GET", "/v1/files/file-1/content?limit=2", b""),
        ("GET", "/v1/models/org%2Fname:tag", b""),
        ("GET", "/v1/models", b""),
        ("DELETE", "/v1/responses/r1", b""),
    ],
)
def test_the_rest_of_v1_is_relayed(proxy, upstream, method, path, body):
    upstream.script = lambda wire: wire.reply(b"\x00\xff", 201, {"content-type": "audio/mpeg"})
    for prefix in ("", "/personas/rival"):
        response = proxy.request(method, prefix + path, content=body)
        assert (upstream.last.method, upstream.last.path, upstream.last.body) == (
            method,
            path,
            body,
        )
        assert (response.status_code, response.content) == (201, b"\x00\xff")


def test_connections_to_the_upstream_are_reused(start, upstream):
    proxy, ports = start(), set()
    upstream.script = lambda wire: (ports.add(wire.client_address), like_openai(wire))
    for body in (ASK, STREAM) * 3:
        proxy.post(PATH, json=body)
    assert len(ports) == 1
