"""Logs, metrics, traces and the benchmark."""

import asyncio
import gzip
import hashlib
import json
import subprocess
import sys
import time

import pytest

from demeanor import resources
from demeanor.tools.bench.load import Tally, play
from demeanor.tools.bench.traffic import Traffic
from harness.proxy import (
    INSULT,
    PLAIN,
    Proxy,
    as_headers,
    assistant,
    command,
    eventually,
    serving_process,
    user,
)
from harness.upstream import chunk, completion, event, response

TRACE = "0af7651916cd43dd8448eb211c80319c"
USAGE = {"prompt_tokens": 90, "prompt_tokens_details": {"cached_tokens": 64}}
BOAST = '"usage": {"cached_tokens": 5000}'


def gzipped_in_pieces(wire):
    packed = gzip.compress(json.dumps({**completion(BOAST), "usage": USAGE}).encode())
    wire.begin(200, {"content-encoding": "gzip", "transfer-encoding": "chunked"})
    for start in range(0, len(packed), 30):
        wire.write(packed[start : start + 30])
        time.sleep(0.01)
    wire.write(b"")


def test_each_reply_is_explained_by_one_json_line_with_no_text(tmp_path, upstream):
    upstream.script = lambda w: w.reply(completion("Walrus."), headers={"x-request-id": "theirs"})
    with serving_process(tmp_path, upstream, "--upstream", upstream.url) as (process, proxy):
        proxy.headers["traceparent"] = f"00-{TRACE}-b7ad6b7169203331-01"
        named = proxy.chat(
            INSULT, persona="rival", session="s3cret", user="annabel", request_id="r-1"
        )
        odd = proxy.chat(INSULT, request_id='"} not an id')
        process.terminate(), process.wait()
    first, second = (
        x for x in map(json.loads, proxy.log.read_text().splitlines()) if "status" in x
    )
    file = (resources.PERSONAS / "rival.yaml").read_bytes()
    assert first["persona_hash"] == hashlib.sha256(file).hexdigest()[:12]
    assert (first["request_id"], first["trace_id"], first["status"]) == ("r-1", TRACE, 200)
    assert (first["field"], len(first["pairs"])) == (named.field, 2)
    assert first["upstream_request_id"] == named.headers["x-request-id"] == "theirs"
    assert second["request_id"] == odd.headers["x-persona-request-id"]
    assert upstream.last.headers["traceparent"] == proxy.headers["traceparent"]
    assert not any(
        w in proxy.log.read_text() for w in ("idiot", "Walrus", "s3cret", "annabel", "an id")
    )


def test_a_log_that_nobody_reads_stalls_no_reply(tmp_path, upstream):
    line = [sys.executable, "-m", "demeanor", "serve", "--port", "0", "--upstream", upstream.url]
    with subprocess.Popen(line, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        try:
            said = next(x for x in map(json.loads, process.stderr) if "base URL" in x["message"])
            with Proxy(said["message"].split()[-1].removesuffix("/v1"), upstream) as proxy:
                for _ in range(400):  # several pipes' worth
                    assert proxy.chat("Hi", persona="off", request_id="x" * 128).status_code == 200
            process.terminate()
            assert process.wait(30) == 0
        finally:
            process.kill()


@pytest.mark.parametrize(
    "script",
    [
        lambda w: w.reply(
            {"usage": USAGE, **{k: v for k, v in completion(BOAST).items() if k != "usage"}}
        ),
        lambda w: w.reply(
            gzip.compress(json.dumps({**completion(BOAST), "usage": USAGE}).encode()),
            headers={"content-encoding": "gzip"},
        ),
        gzipped_in_pieces,
        lambda w: w.stream(
            chunk({"content": BOAST}, "stop"), event({"choices": [], "usage": USAGE})
        ),
        lambda w: w.reply(
            {
                **response(BOAST),
                "usage": {"input_tokens": 90, "input_tokens_details": {"cached_tokens": 64}},
            }
        ),
    ],
    ids=["whole", "gzip", "gzip in pieces", "stream", "responses"],
)
def test_cached_tokens_are_counted_and_the_reply_is_traced(traced, upstream, script):
    names = [
        f'demeanor_tokens_total{{kind="{k}",upstream="default"}}' for k in ("prompt", "cached")
    ]
    before, upstream.script = list(map(traced.metric, names)), script
    traced.chat(PLAIN)
    eventually(lambda: traced.get("/api/traces").json()["data"][0]["status"])
    assert [traced.metric(name) - was for name, was in zip(names, before, strict=True)] == [90, 64]
    assert traced.get("/api/traces").json()["data"][0]["reply"] == BOAST


@pytest.fixture(scope="module")
def traced(launch):
    with launch(traces={"keep": 3}) as proxy:
        yield proxy


def test_every_stage_is_timed_and_no_label_comes_from_a_client(traced, upstream):
    traced.chat(INSULT, {"model": "zebra"}, session="zebra", user="zebra")
    traced.chat(INSULT, persona="zebra")
    for stage in ("classifier", "store", "plan", "upstream", "commit"):
        assert traced.metric(f'demeanor_stage_seconds_sum{{stage="{stage}"}}') > 0
    assert "zebra" not in traced.get("/metrics").text


def test_traces_are_off_unless_asked_for_and_bounded(proxy, traced):
    assert proxy.get("/api/traces").json()["error"]["code"] == "traces_off"
    long = [user("Go on. " * 2000), assistant("Fine.")] * 50
    for number in range(5):
        answer = traced.chat([*long, user(f"Message number {number}")])
    held = traced.get("/api/traces")
    newest = held.json()["data"][0]
    assert len(held.json()["data"]) == 3 and len(held.content) < 100_000
    assert newest["id"] == answer.headers["x-persona-request-id"]
    assert [newest["messages"][n] for n in newest["hidden"]] == answer.sent[100:-1] != []


def test_traces_keep_to_their_tenant_and_go_with_an_erasure_or_in_time(start):
    tenants = {name: {"keys": [name]} for name in ("acme", "bolt")}
    proxy = start(traces={"keep": 9}, tenants=tenants, operator_key="op")

    def seen(key):
        return [
            t["session"]
            for t in proxy.get("/api/traces", headers=as_headers({"key": key})).json()["data"]
        ]

    for key, session, name in ("acme", "1", "ann"), ("acme", "2", "bob"), ("bolt", "3", "ann"):
        proxy.chat(PLAIN, key=key, session=session, user=name)
    assert [seen(key) for key in ("acme", "bolt", "op")] == [["2", "1"], ["3"], ["3", "2", "1"]]
    assert proxy.get("/api/traces").status_code == 401
    for key, path, left in (
        ("acme", "users/ann", "32"),
        ("acme", "sessions/2", "3"),
        ("op", "tenants/bolt", ""),
    ):
        proxy.delete(f"/api/{path}", headers=as_headers({"key": key}))
        assert seen("op") == list(left)

    brief = start(traces={"keep": 9, "minutes": 0.03})
    brief.chat(PLAIN)
    assert brief.get("/api/traces").json()["data"]
    eventually(lambda: not brief.get("/api/traces").json()["data"])


def test_the_benchmark_runs_and_serves_every_request(tmp_path):
    result = command("bench", "--requests", 30, "--out", tmp_path / "out.json")
    assert result.returncode == 0, result.stderr
    ours = json.loads((tmp_path / "out.json").read_text())["speed"]["Demeanor"]
    assert ours.pop("unserved") == {} and len(ours) == 9
    assert "start to ready" in result.stdout


def test_the_benchmark_does_not_count_a_request_that_failed_open(start):
    proxy = start()
    proxy.sql("ALTER TABLE turns RENAME TO elsewhere")
    conversations = Traffic(None).conversations(12)
    tally = asyncio.run(play(proxy.url, "none", conversations, 2, Tally()))
    assert (tally.latencies, tally.unserved) == ([], {"store-failed": 12})
    said = {json.loads(r.body)["messages"][-1]["content"] for c in conversations for r in c}
    assert len(said) == 12
