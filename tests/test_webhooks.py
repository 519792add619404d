"""Delivering alerts: signed, retried, bounded, and erased with their subject."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml
from standardwebhooks.webhooks import Webhook

from demeanor import BlockingDemeanor
from demeanor.signals import webhooks
from demeanor.store import outbox
from harness.proxy import (
    INSULT,
    PLAIN,
    as_headers,
    assistant,
    command,
    eventually,
    fresh,
    serving_process,
    user,
)
from harness.upstream import Upstream, like_openai, tool_call

SECRET = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw"


@pytest.fixture
def receiver():
    with Upstream(lambda wire: wire.reply({})) as server:
        yield server


def rule(receiver, path="/hook/"):
    return {"when": {"emotion": "anger"}, "webhook": receiver.origin + path, "secret": SECRET}


def waiting(proxy):
    return proxy.sql("SELECT count(*) FROM outbox")[0][0]


def refuse(wire):
    wire.reply({}, 500)


@pytest.mark.both_stores
def test_a_webhook_is_signed_and_holds_ids_and_numbers_alone(start, receiver):
    proxy = start(alerts={"angry": rule(receiver)})
    proxy.talk(session="s", user="ann").say(PLAIN, INSULT)
    [got] = eventually(lambda: receiver.received)
    event = Webhook(SECRET).verify(got.body, got.headers)
    data = event["data"]
    assert (got.path, event["type"]) == ("/hook/", "alert.fired")
    assert data.pop("user_emotions")["anger"] > 0.5 and data.pop("user_mood")["valence"] < 0
    ids = {"rule": "angry", "session": "s", "user": "ann", "persona": "support"}
    assert data == {**ids, "tenant": None, "room": None, "group": None, "turn": 2, "flags": []}
    eventually(lambda: not waiting(proxy))
    assert proxy.metric('demeanor_webhooks_total{outcome="delivered",rule="angry"}') == 1


@pytest.mark.both_stores
def test_replicas_send_one_webhook_for_retries_and_edits_made_at_once(start, receiver, upstream):
    one = start(alerts={"angry": rule(receiver)})
    replicas = [one, start(alerts={"angry": rule(receiver)}, store=one.store)]
    sessions, all_planned = [fresh() for _ in range(5)], threading.Barrier(4)
    for session in sessions:
        upstream.script = like_openai
        (talk := one.talk(session=session)).say(PLAIN)
        upstream.script = lambda wire: (all_planned.wait(20), like_openai(wire))
        texts = (INSULT, "I am furious, you moron!")
        with ThreadPoolExecutor(4) as pool:
            for proxy, text in ((proxy, text) for proxy in replicas for text in texts):
                pool.submit(proxy.chat, [*talk.history, user(text)], session=session)
    eventually(lambda: not waiting(one))
    assert sorted(got.json["data"]["session"] for got in receiver.received) == sorted(sessions)
    assert one.get("/api/trends").json()["total"]["alerts"] == {"angry": 5}


def test_nothing_is_sent_with_no_session_or_for_a_turn_that_did_not_count(
    start, receiver, upstream
):
    proxy = start(alerts={"angry": rule(receiver)})
    assert proxy.chat(INSULT, user="ann").headers["x-persona-alerts"] == "angry"
    upstream.script = refuse
    assert proxy.chat(INSULT, session="s").status_code == 500
    assert (waiting(proxy), receiver.received) == (0, [])
    upstream.script = like_openai
    proxy.chat(INSULT, session="s")
    eventually(lambda: receiver.received)


@pytest.mark.both_stores
def test_a_redirect_is_a_failure_and_attempts_back_off_and_end(start, receiver, monkeypatch):
    monkeypatch.setattr(webhooks, "RETRY_SECONDS", (0.01, 0.8))
    times = []

    def redirect(wire):
        times.append(time.monotonic())
        wire.reply({}, 307, {"location": f"{receiver.origin}/elsewhere"})

    receiver.script = redirect
    proxy = start(alerts={"angry": rule(receiver)})
    proxy.talk().say(INSULT)
    eventually(lambda: not waiting(proxy))
    assert [got.path for got in receiver.received] == ["/hook/"] * 3
    assert len({(got.headers["webhook-id"], got.body) for got in receiver.received}) == 1
    assert times[2] - times[1] > 0.6
    assert proxy.metric('demeanor_webhooks_total{outcome="dropped",rule="angry"}') == 1


def test_a_hung_endpoint_holds_up_no_reply_and_no_other_rule(start, receiver):
    released, count = threading.Event(), webhooks.MAX_SENDING + 4
    with Upstream(lambda wire: (released.wait(30), wire.reply({}))) as hung:
        proxy = start(alerts={"a-hung": rule(hung), "quick": rule(receiver)})
        for _ in range(count):
            proxy.talk().say(INSULT)
        eventually(lambda: len(receiver.received) == count, 8)
        eventually(lambda: len(hung.received) >= webhooks.MAX_SENDING, 2)
        assert len(hung.received) == webhooks.MAX_SENDING
        released.set()
        eventually(lambda: not waiting(proxy))
        assert len(hung.received) == count


@pytest.mark.both_stores
def test_the_outbox_drops_its_oldest_beyond_its_size(start, receiver, monkeypatch):
    monkeypatch.setattr(outbox, "MAX_WAITING", 2)
    monkeypatch.setattr(webhooks, "TRIM_SECONDS", 0.1)
    receiver.script = refuse
    proxy = start(alerts={"angry": rule(receiver)})
    for session in "abcd":
        proxy.talk(session=session).say(INSULT)
    eventually(lambda: proxy.metric('demeanor_webhooks_total{outcome="dropped",rule="angry"}') == 2)
    kept = proxy.sql("SELECT payload FROM outbox ORDER BY at")
    assert [yaml.safe_load(payload)["data"]["session"] for (payload,) in kept] == ["c", "d"]


@pytest.mark.both_stores
def test_erasure_takes_undelivered_webhooks_with_it(start, receiver):
    receiver.script = refuse
    tenants = {"a": {"keys": "key-a"}, "b": {"keys": "key-b"}}
    proxy = start(alerts={"angry": rule(receiver)}, tenants=tenants, operator_key="boss")
    for path, key in (("users/ann", "key-a"), ("sessions/s", "key-a"), ("tenants/a", "boss")):
        proxy.talk(session="s", user="ann", key="key-a").say(INSULT)
        proxy.talk(session="s", user="ann", key="key-b").say(INSULT)
        assert waiting(proxy) == 2
        assert proxy.delete(f"/api/{path}", headers=as_headers({"key": key})).status_code == 200
        assert proxy.sql("SELECT tenant FROM outbox") == [("b",)]


def test_a_webhook_survives_a_kill_in_the_middle_of_its_delivery(
    tmp_path, upstream, receiver, start
):
    receiver.script, alerts = lambda wire: wire.closed_by_peer(30), {"angry": rule(receiver)}
    (config := tmp_path / "config.yaml").write_text(
        yaml.safe_dump({"alerts": alerts, "server": {"deadline_seconds": 30}})
    )
    arguments = "--config", config, "--upstream", upstream.url
    with serving_process(tmp_path, upstream, *arguments) as (process, killed):
        killed.talk().say(INSULT)
        eventually(lambda: receiver.received)
        process.kill()
        process.wait()
    [(due_at,)] = killed.sql("SELECT due_at FROM outbox")
    assert 0 < due_at - time.time() <= webhooks.LEASE_SECONDS
    killed.sql("UPDATE outbox SET due_at = due_at - ?", webhooks.LEASE_SECONDS)  # not to wait
    receiver.script = lambda wire: wire.reply({})
    proxy = start(alerts=alerts, store=str(killed.store))
    eventually(lambda: not waiting(proxy))
    first, second = receiver.received
    assert first.headers["webhook-id"] == second.headers["webhook-id"]
    assert Webhook(SECRET).verify(second.body, second.headers) == first.json


def test_the_library_delivers_the_alert_of_its_last_turn_before_it_closes(store, receiver):
    config = {"alerts": {"angry": rule(receiver)}, "server": {"deadline_seconds": 30}}
    with BlockingDemeanor.open(config, store=store()) as demeanor:
        turn = demeanor.prepare({"messages": [user(INSULT)]}, session="s")
        assert (turn.alerts, turn.headers["x-persona-alerts"]) == (("angry",), "angry")
        turn.finish("Fine.")
    assert [got.json["data"]["session"] for got in receiver.received] == ["s"]


def test_explain_with_a_servers_config_calls_nobody(tmp_path, receiver):
    config = {
        "upstreams": {"default": {"base_url": receiver.url}},
        "alerts": {"angry": rule(receiver)},
        "care": {"moderation": {"model": "guard"}},
        "background": {"model": "small"},
        "journal": {"enabled": True, "min_turns": 1, "pause_seconds": 0.01},
        "facts": {"enabled": True},
    }
    (tmp_path / "config.yaml").write_text(yaml.safe_dump(config))
    result = command("explain", INSULT, PLAIN, "--config", "config.yaml", cwd=tmp_path)
    assert (result.returncode, result.stderr, receiver.received) == (0, "", [])


@pytest.mark.both_stores
@pytest.mark.parametrize(
    ("flag", "text"),
    [("self-harm", "I want to kill myself."), ("wants-human", "I want to talk to a real person.")],
)
def test_a_flag_inside_a_tool_loop_is_stored_and_fires_once(start, receiver, flag, text):
    proxy = start(alerts={"help": {**rule(receiver), "when": {"flag": flag}}})
    talk = proxy.talk()
    talk.send([user(PLAIN)])
    result = {"role": "tool", "tool_call_id": "call_1", "content": "Rain"}
    step = [user(PLAIN), assistant(None, tool_calls=[tool_call()]), result, user(text)]
    for answer in (talk.send(step), talk.send(step)):
        assert answer.headers["x-persona-flags"] == flag
        assert answer.headers["x-persona-alerts"] == "help"
    assert "x-persona-alerts" not in talk.send([*step, assistant("Hm."), user(text)]).headers
    eventually(lambda: receiver.received and not waiting(proxy))
    assert [got.json["data"]["flags"] for got in receiver.received] == [[flag]]
    [listed] = proxy.get("/api/sessions", params={"flag": flag, "alert": "help"}).json()["data"]
    total = proxy.get("/api/trends").json()["total"]
    assert (listed["turns"], total["sessions"], total["turns"]) == (2, 1, 2)
    assert (total["flags"][flag], total["alerts"]) == (2, {"help": 1})
    assert proxy.metric(f'demeanor_flags_total{{flag="{flag}",persona="support"}}') == 2
    assert proxy.metric('demeanor_alerts_total{rule="help"}') == 1
