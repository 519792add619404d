"""No tenant's load comes before another's turn. The times are measured by `demeanor bench`."""

import json
import queue
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from demeanor.classifier import service
from demeanor.classifier.model import Model
from demeanor.classifier.queue import FairQueue
from harness.proxy import PLAIN, eventually, user

TENANTS = {name: {"keys": [name]} for name in ("noisy", "quiet")}


def raw_post(proxy, path, body):
    data = json.dumps(body).encode()
    connection = socket.create_connection(("127.0.0.1", proxy.base_url.port), timeout=20)
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer noisy\r\n"
    connection.sendall(f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data)
    return connection


@pytest.fixture
def held(start, monkeypatch):
    """A proxy whose classifier waits for `release` on any text that begins with "Slow"."""
    proxy, real = start(tenants=TENANTS), Model.read
    proxy.release, proxy.begun = threading.Event(), []

    def read(model, text, *options):
        if text.startswith("Slow"):
            proxy.begun.append(text)
            proxy.release.wait(60)
        return real(model, text, *options)

    monkeypatch.setattr(Model, "read", read)
    yield proxy
    proxy.release.set()


def test_tenants_take_turns_at_the_classifier():
    pool, release, order = FairQueue(1, "test"), threading.Event(), []
    pool.submit("noisy", release.wait)
    jobs = [pool.submit(t, lambda t=t: order.append(t)) for t in ["noisy"] * 5 + ["quiet"]]
    jobs[2].cancel()
    release.set()
    jobs[4].result(20), pool.close()
    assert order.index("quiet") <= 1 and len(order) == 5


def test_bulk_work_holds_up_no_turn_and_stops_when_its_client_has_gone(held):
    batches = [{"input": [f"Slow {batch} {n}" for n in range(50)]} for batch in range(8)]
    connections = [raw_post(held, "/api/emotions", batch) for batch in batches]
    eventually(lambda: held.begun)
    assert held.chat(PLAIN, key="quiet").hidden and held.chat(PLAIN, key="noisy").hidden
    for connection in connections:
        connection.close()
    held.chat("By now the hang-ups have been seen.", key="quiet")
    held.release.set()
    answer = held.post("/api/emotions", json={"input": ["Hi"] * 20}, headers={"x-api-key": "noisy"})
    assert len(answer.json()["data"]) == 20 and len(held.begun) == 1


def test_a_tenant_with_too_many_turns_waiting_is_the_only_one_turned_away(held, monkeypatch):
    monkeypatch.setattr(service, "MAX_WAITING", 1)
    with ThreadPoolExecutor() as pool:
        pool.submit(held.chat, "Slow one", key="noisy")
        eventually(lambda: held.begun)
        assert held.chat("Slow two", key="noisy").skipped == "classifier-busy"
        theirs = pool.submit(held.chat, PLAIN, key="quiet")
        threading.Timer(1, held.release.set).start()  # on one core it has to wait its turn
        assert theirs.result().skipped is None
        held.release.set()


@pytest.mark.parametrize("stream", [True, False])
def test_a_client_that_stops_reading_is_dropped(start, upstream, stream):
    proxy, ended = start(server={"stalled_client_seconds": 0.5}), queue.Queue()

    def script(wire):
        wire.start_stream() if stream else wire.begin(200, {"transfer-encoding": "chunked"})
        try:
            while True:
                wire.write(b"data: " + b"x" * 2**16 + b"\n\n")
        finally:
            ended.put(True)

    upstream.script = script
    with raw_post(proxy, "/v1/chat/completions", {"messages": [user(PLAIN)], "stream": stream}):
        assert ended.get(timeout=20)
