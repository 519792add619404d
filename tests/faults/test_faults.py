"""A real server under the faults that production brings. `scripts/faults` runs these."""

import asyncio
import os
import random
import resource
import statistics
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psutil
import pytest

from demeanor.tools.bench.load import Tally, play
from demeanor.tools.bench.traffic import Traffic, request
from harness.proxy import PLAIN, as_headers, command, eventually, fresh, serving_process, user
from harness.upstream import like_openai

KILLS = int(os.environ.get("KILLS", "50"))
SOAK_MINUTES = float(os.environ.get("SOAK_MINUTES", "10"))
FAILURES = "demeanor_commit_failures_total"


@pytest.fixture
def serving(tmp_path, upstream):
    upstream.script = lambda wire: (upstream.received.clear(), like_openai(wire))
    return lambda *more: serving_process(tmp_path, upstream, "--upstream", upstream.url, *more)


def ask(proxy, text, **headers):
    body = {"model": "m", "messages": [user(text)], "stream": len(text) % 2 == 0}
    return proxy.post("/v1/chat/completions", json=body, headers=as_headers(headers))


@pytest.mark.both_stores
def test_no_acknowledged_turn_is_lost_to_kill_9(serving, store):
    location, rng, acknowledged = store(), random.Random(0), Counter()

    def client(proxy, session):
        with suppress(httpx.TransportError):
            while True:
                reply = ask(
                    proxy,
                    "Thank you!" + "!" * rng.randrange(9),
                    session=session,
                    user=session,
                    turn=fresh(),
                )
                acknowledged[session] += "x-persona-skipped" not in reply.headers

    for kill in range(KILLS):
        with ThreadPoolExecutor(8) as pool, serving("--store", location) as (process, proxy):
            for number in range(8):
                pool.submit(client, proxy, f"s{kill}-{number}")
            eventually(lambda kill=kill: acknowledged[f"s{kill}-0"])
            time.sleep(rng.uniform(0, 0.3))
            process.kill()
            pool.shutdown()
    with serving("--store", location) as (_, proxy):
        for session, count in acknowledged.items():
            # One more may have been stored, with its reply cut off.
            assert (
                count <= proxy.get(f"/api/sessions/{session}").json().get("turns", 0) <= count + 1
            )
    print(f"\n{KILLS} kills, {acknowledged.total()} acknowledged turns, none lost")


def test_a_full_disk_costs_no_reply_and_nothing_that_was_stored(serving):
    with serving() as (process, proxy):
        assert ask(proxy, PLAIN, session="before").status_code == 200
        # From here no file of the process can grow, which SQLite meets as it meets a full disk.
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        with ThreadPoolExecutor(8) as pool:
            replies = list(pool.map(lambda n: ask(proxy, PLAIN, session=f"full{n}"), range(40)))
        assert {reply.status_code for reply in replies} == {200}
        assert proxy.metric(FAILURES) == 40
        assert proxy.post("/api/sessions/before/events", json={"type": "praise"}).status_code == 503

        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        ask(proxy, PLAIN, session="after")
        assert proxy.sql("SELECT name FROM sessions ORDER BY id") == [("before",), ("after",)]
        assert proxy.sql("PRAGMA integrity_check") == [("ok",)]


def test_a_locked_file_costs_no_reply(serving):
    with serving() as (_, proxy):
        with proxy.locked(), ThreadPoolExecutor(20) as pool:
            replies = list(pool.map(lambda n: ask(proxy, PLAIN, session=f"s{n}"), range(20)))
        assert {reply.status_code for reply in replies} == {200} and proxy.metric(FAILURES) == 20
        ask(proxy, PLAIN, session="after")
        assert proxy.get("/api/sessions/after").json()["turns"] == 1


@pytest.mark.parametrize("damaged", ["header", "schema", "turns"])
def test_a_corrupt_file_is_never_overwritten(serving, tmp_path, damaged):
    with serving() as (process, proxy):
        for number in range(30):
            ask(proxy, PLAIN, session=f"s{number}", user="ann")
        process.terminate(), process.wait()
    content = bytearray(proxy.store.read_bytes())
    pages = proxy.sql("SELECT rootpage FROM sqlite_master WHERE tbl_name = 'turns'")
    spans = {"header": [(0, 100)], "schema": [(100, 4096)]}
    for start, end in spans.get(damaged, [((page - 1) * 4096, page * 4096) for (page,) in pages]):
        content[start:end] = random.Random(0).randbytes(end - start)
    proxy.store.write_bytes(content)
    if damaged in spans:
        result = command("serve", "--port", 0, cwd=tmp_path)
        assert result.returncode == 2 and "left as it is" in result.stderr
    else:  # deep inside, where only use can find it
        with serving() as (process, proxy):
            reply = ask(proxy, PLAIN, session="s1", user="ann")
            assert (reply.status_code, reply.headers["x-persona-skipped"]) == (200, "store-failed")
            process.terminate(), process.wait()
    unchanged = proxy.store.read_bytes() == content  # pytest would take minutes to show a diff
    assert unchanged


def test_overload_fails_open_at_once_and_is_counted(serving):
    texts = [f"{said} " * 40 for said, _ in Traffic(None).turns(1500)]

    async def flood(url):
        waiting = [[request([user(text)], fresh(), fresh())] for text in texts]
        return await play(url, "none", waiting, 400, Tally())

    with serving() as (_, proxy):
        tally = asyncio.run(flood(proxy.url))
        print(f"\n{len(tally.latencies)} styled; sent on without a persona: {dict(tally.unserved)}")
        assert tally.unserved.most_common(1)[0][0] == "classifier-busy"
        for reason, count in tally.unserved.items():
            assert proxy.metric(f'demeanor_skipped_total{{reason="{reason}"}}') == count
        eventually(lambda: "x-persona-skipped" not in ask(proxy, PLAIN, session="after").headers)


def test_memory_stays_flat_in_a_soak(serving):
    traffic, tally, samples, over = Traffic(None), Tally(), [], threading.Event()

    def load(url):
        while not over.wait(0.5):
            asyncio.run(play(url, "none", traffic.conversations(32, stream=True), 8, tally))
            asyncio.run(play(url, "none", traffic.conversations(32), 8, tally))

    with serving() as (process, proxy), ThreadPoolExecutor() as pool:
        server, running = psutil.Process(process.pid), pool.submit(load, proxy.url)
        try:
            for _ in range(100):
                time.sleep(SOAK_MINUTES * 60 / 100)
                samples.append((server.memory_info().rss / 1e6, server.num_fds()))
        finally:
            over.set()
        running.result()
    # The caches fill during the first fifth.
    (early, files_early), (late, files_late) = (
        map(statistics.median, zip(*part, strict=True)) for part in (samples[20:40], samples[80:])
    )
    print(f"\n{len(tally.latencies)} turns; {early:.1f} MB after a third, {late:.1f} MB at the end")
    assert not tally.unserved and late < early * 1.02 and files_late < files_early + 20
