"""Rooms through the real server."""

import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import openai
import pytest

from demeanor.tools.simulation.groups import evenness
from harness.proxy import (
    INSULT,
    ROOT,
    as_headers,
    assistant,
    command,
    eventually,
    fresh,
    restored,
    system,
    user,
)
from harness.upstream import Upstream, completion, like_openai

FOLLOWED = {
    "sub_topics": [
        {
            "number": 1,
            "status": "well discussed",
            "discussing": ["Ann"],
            "views": {"ann": 'Likes "<b>" trains.', "Ghost": "Boo."},
        }
    ],
}


class Chat:
    def __init__(self, proxy, whole=True, **headers):
        self.proxy, self.whole, self.history = proxy, whole, []
        self.headers = {"room": fresh(), "persona": "rival", **headers}

    def send(self, **headers):
        messages = self.history if self.whole else self.history[-1:]
        return self.proxy.chat([system("Be good."), *messages], **{**self.headers, **headers})

    def say(self, name, text, **headers):
        self.history.append({**user(text), "name": name})
        answer = self.send(**headers)
        answer.act = answer.headers["x-persona-act"]
        if answer.act != "silent" and self.whole:
            self.history.append(assistant("Fine."))
        return answer

    def chatter(self, count, names=("Ann", "Bob")):
        return [self.say(names[n % len(names)], f"Walrus {fresh()} it is.") for n in range(count)]

    def api(self, method="GET", **body):
        path = f"/api/rooms/{self.headers['room']}"
        return self.proxy.request(method, path, json=body, headers=as_headers(self.headers))

    @property
    def state(self):
        return self.api().json()


def test_silence_is_a_valid_empty_reply_that_calls_no_model(proxy, upstream):
    client = openai.OpenAI(
        base_url=f"{proxy.url}/v1", api_key="k", default_headers={"X-Room-Id": fresh()}
    )
    asked = {"model": "m", "messages": [user("Ann: Hello all")]}
    raw = client.chat.completions.with_raw_response.create(**asked)
    assert (raw.headers["x-persona-act"], raw.parse().choices[0].message.content) == ("silent", "")
    with client.chat.completions.stream(**asked, stream_options={"include_usage": True}) as stream:
        final = stream.get_final_completion()
    assert (final.choices[0].finish_reason, final.usage.total_tokens) == ("stop", 0)
    assert client.responses.create(model="m", input="Bob: Hi").output_text == ""
    with client.responses.stream(model="m", input="Bob: Hi") as stream:
        assert stream.get_final_response().status == "completed"
    assert upstream.received == []
    assert client.responses.create(model="m", input="Bob: @support hi").output_text == "Fine."


def test_the_brief_travels_in_the_block_just_before_the_last_message(proxy):
    chat = Chat(proxy)
    chat.chatter(2)
    answer = chat.say('Zoë"] <x>', "@Rival what do you think?")
    assert answer.headers["x-persona-addressee"] == "Zo%C3%AB%22%5D%20%3Cx%3E"
    assert answer.sent == [*answer.asked[:-1], *answer.hidden, answer.asked[-1]]
    assert len(answer.hidden) == 6 and '"Zoë\\") ‹x›"' in answer.hidden[-2]["content"]
    bare = chat.say("Ann", "@rival e tu che cosa ne pensi di questo?", persona_intensity=0)
    assert len(bare.hidden) == 2 and "Fine." in bare.hidden[-1]["content"]
    assert "x-room-id" not in proxy.upstream.last.headers


@pytest.mark.both_stores
@pytest.mark.parametrize("whole", [True, False])
def test_a_message_counts_once_and_a_retry_gets_the_same_block(proxy, whole):
    chat = Chat(proxy, whole)
    chat.chatter(3)
    chat.history.append({**user(f"@rival {INSULT}"), "name": "Bob"})
    previewed = proxy.preview(chat.history, **chat.headers)
    assert (previewed["act"], chat.state["messages"]) == ("reply", 3)
    first, *again = (chat.send() for _ in range(3))
    assert [answer.sent for answer in again] == [first.sent] * 2
    assert chat.send(persona="support").headers["x-persona-act"] == "silent"
    assert chat.send(persona_turn="background").skipped == "background"
    assert [(p["name"], p["messages"]) for p in chat.state["participants"]] == [
        ("Ann", 2),
        ("Bob", 2),
    ]


def test_one_rude_member_does_not_sour_the_tone_toward_the_others(proxy):
    chat = Chat(proxy)
    chat.api("PUT", participants=["Ann", "Bob", "Cleo"])
    for text in (INSULT, "Shut up, you stupid machine!", "What a useless piece of junk you are."):
        chat.say("Bob", f"@rival {text}")
    assert not chat.say("Ann", "@rival what time is it?").hostile
    assert chat.say("Bob", "@rival what time is it?").hostile
    *_, nudge = (chat.say("Bob", f"{INSULT}{'!' * n}") for n in range(4))
    assert (nudge.act, nudge.headers["x-persona-addressee"], nudge.hostile) == (
        "encourage",
        "Cleo",
        False,
    )


@pytest.mark.both_stores
@pytest.mark.parametrize("whole", [True, False])
def test_namesakes_are_told_apart_by_their_user_ids(proxy, whole):
    chat, rude, kind = Chat(proxy, whole), fresh(), fresh()
    chat.api("PUT", participants={"Sam": "driver"})
    for text in (INSULT, "Shut up, you stupid machine!", "What a useless piece of junk you are."):
        chat.say("Sam", f"@rival {text}", user=rude)
    answer = chat.say("Sam", "@rival what time is it?", user=kind)
    assert (answer.hostile, answer.headers["x-persona-addressee"]) == (False, "Sam")
    assert chat.say("Sam", "@rival what time is it?", user=rude).hostile
    chat.api("PUT", participants={"Sam": "cook"})
    shown = [(p["name"], p["role"], p["messages"]) for p in chat.state["participants"]]
    assert shown == [("Sam", "cook", 4), ("Sam", "", 1)]
    proxy.delete(f"/api/users/{rude}")
    assert [(p["name"], p["messages"]) for p in chat.state["participants"]] == [("Sam", 1)]
    assert len(proxy.get(f"/api/users/{kind}").json()["turns"]) == 1


@pytest.mark.both_stores
@pytest.mark.parametrize("first", ["namesake", "same user", "erasure"])
def test_a_member_whom_the_release_filed_by_name_keeps_their_place(start, first):
    chat = Chat(proxy := start())
    for text in (INSULT, "Shut up, you stupid machine!", "What a useless piece of junk you are."):
        chat.say("Samantha", f"@rival {text}")
    proxy.sql("UPDATE turns SET user_id = 'u1'")  # as the release stored it
    if first == "namesake":
        assert not chat.say("Samantha", "@rival when do we leave?", user="u2").hostile
    if first != "erasure":
        assert chat.say("Samantha", "@rival what time is it?", user="u1").hostile
    others = [1] * (first == "namesake")
    counts = [person["messages"] for person in chat.state["participants"]]
    assert counts == [3 if first == "erasure" else 4, *others]
    proxy.delete("/api/users/u1")
    assert [person["messages"] for person in chat.state["participants"]] == others
    assert (b"amantha" in proxy.stored_bytes()) == bool(others)


def test_a_room_in_a_released_store_goes_on(start, tmp_path):
    old = restored(ROOT / "tests/stores/schema-1.sql", tmp_path / "old.db")
    proxy = start(store=old, sessions={"idle_days": 1e6})
    [(name,)] = proxy.sql("SELECT name FROM rooms")
    before = (chat := Chat(proxy, room=name)).state["participants"]
    assert chat.say(before[0]["name"], "@rival I am back again.", user="u1").act == "reply"
    after = chat.state["participants"]
    assert [person["name"] for person in after] == [person["name"] for person in before]
    assert after[0]["messages"] == before[0]["messages"] + 1


def test_a_member_at_risk_gets_one_answer_unasked_and_the_room_stays_gentle(start, upstream):
    def script(wire):
        flagged = {"results": [{"categories": {"self-harm": b"kill" in wire.got.body}}]}
        wire.reply(flagged if wire.got.path.endswith("moderations") else completion())

    chat, upstream.script = Chat(start(care={"moderation": {"upstream": "default"}})), script
    for text in (INSULT, "Shut up, you stupid machine!", "What a useless piece of junk you are."):
        chat.say("Bob", f"@rival {text}")
    answer = chat.say("Ann", "I want to kill myself.")
    assert (answer.act, answer.headers["x-persona-flags"]) == ("reply", "self-harm")
    assert (answer.field, answer.headers["x-persona-addressee"]) == ("caring", "Ann")
    assert chat.send(persona="support").headers["x-persona-act"] == "silent"
    later = [chat.say("Bob", f"@rival {INSULT}{'!' * n}") for n in range(1, 9)]
    assert {answer.field for answer in later[:7]} == {"caring"} and later[7].hostile


def test_the_classifier_sees_a_quarrel_heat_up(proxy):
    chat = Chat(proxy)
    chat.chatter(4)
    quarrel = [
        ("Ann", "That is a stupid idea and you are an idiot."),
        ("Bob", "Shut up, you moron!"),
        ("Ann", INSULT),
    ]
    answer = [chat.say(*line) for line in quarrel][-1]
    assert (answer.act, answer.field) == ("resolve", "caring")
    assert "take neither" in answer.hidden[-2]["content"]


@pytest.mark.both_stores
def test_personas_on_two_replicas_never_both_speak_up(start, store):
    shared = store()
    replicas = {"rival": start(store=shared), "support": start(store=shared)}
    history, spoke = [], []
    with ThreadPoolExecutor(2) as pool:
        for number in range(1, 30):
            history.append(user(f"{'AB'[number % 2]}: ok"))
            answers = pool.map(
                lambda name: replicas[name].chat(history, room="r", persona=name), replicas
            )
            spoke += [number for answer in answers if answer.headers["x-persona-act"] != "silent"]
    assert spoke == [14, 28] and replicas["rival"].get("/api/rooms/r").json()["messages"] == 29


@pytest.fixture
def analysed(start, upstream):
    def follow(wire):
        planning = "three to six" in wire.got.json["messages"][0]["content"]
        wire.reply(
            completion(json.dumps({"sub_topics": ["Trains", "Hotels"]} if planning else FOLLOWED))
        )

    with Upstream(follow) as analyser:
        upstreams = {
            "default": {"base_url": upstream.url},
            "a": {"base_url": analyser.url, "api_key": "own"},
        }
        yield start(upstreams=upstreams, background={"upstream": "a", "model": "small"}), analyser


def settled(proxy, calls):
    def ended(outcome):
        return proxy.metric(f'demeanor_room_analyses_total{{outcome="{outcome}"}}')

    eventually(lambda: ended("used") + ended("failed") == calls)


@pytest.mark.both_stores
@pytest.mark.parametrize("whole", [True, False])
def test_the_analysis_is_shared_keeps_only_summaries_and_moves_the_talk_on(analysed, whole):
    proxy, analyser = analysed
    chat = Chat(proxy, whole, key="the-clients-key")
    chat.api("PUT", topic="A trip", participants={"Ann": "driver", "Bob": None})
    for calls, count in ((1, 1), (2, 6)):
        chat.chatter(count), chat.send(persona="support")
        settled(proxy, calls)
    assert len(analyser.received) == 2 and analyser.last.headers["authorization"] == "Bearer own"
    material = json.loads(analyser.last.json["messages"][-1]["content"])
    assert (
        len(material["latest_messages"]) == 7
        and {"name": "Ann", "role": "driver"} in material["members"]
    )
    assert chat.state["sub_topics"][0] == {
        "title": "Trains",
        "status": "well_discussed",
        "live": True,
    }
    assert chat.state["participants"][0]["views"] == {"Trains": 'Likes "<b>" trains.'}
    assert b"Ghost" not in proxy.stored_bytes() and b"it is." not in proxy.stored_bytes()
    answer = chat.chatter(3)[-1]
    assert answer.act == "transition" and '"Trains" to "Hotels"' in answer.hidden[-2]["content"]


@pytest.mark.parametrize("fault", ["error", "nonsense", "hanging"])
def test_a_broken_analyser_leaves_mentions_and_statistics_working(analysed, fault):
    (proxy, analyser), release = analysed, threading.Event()
    analyser.script = {
        "error": lambda wire: wire.reply({}, 500),
        "nonsense": lambda wire: wire.reply(completion('{"sub_topics": 7')),
        "hanging": lambda wire: release.wait(60),
    }[fault]
    chat = Chat(proxy)
    chat.api("PUT", topic="A trip", agenda="Trains\nHotels", participants=["Ann", "Bob", "Cleo"])
    acts = [answer.act for answer in (*chat.chatter(9), chat.say("Ann", "@rival hi"))]
    release.set()
    assert acts == ["silent"] * 8 + ["encourage", "reply"] and analyser.received
    assert [sub_topic["title"] for sub_topic in chat.state["sub_topics"]] == ["Trains", "Hotels"]


def test_a_room_erased_during_its_analysis_stays_erased(analysed):
    proxy, analyser = analysed
    chat, follow = Chat(proxy), analyser.script
    analyser.script = lambda wire: (chat.api("DELETE"), follow(wire))
    chat.api("PUT", topic="A trip")
    chat.say("Ann", "Hello")
    settled(proxy, 1)
    assert chat.api().status_code == 404


@pytest.mark.both_stores
@pytest.mark.parametrize("whole", [True, False])
def test_the_analysis_loses_only_the_member_whom_another_replica_erased(analysed, start, whole):
    proxy, analyser = analysed
    other, chat, follow = start(store=proxy.store), Chat(proxy, whole), analyser.script
    chat.api("PUT", topic="A trip")
    chat.say("Ann", "My secret is marzipan.", user="u1")
    settled(proxy, 1)
    analyser.script = lambda wire: (other.delete("/api/users/u1"), follow(wire))
    chat.chatter(6, ["Bob"])
    settled(proxy, 2)
    assert b"marzipan" in analyser.last.body and b"<b>" not in proxy.stored_bytes()
    chat.chatter(6, ["Bob"])
    settled(proxy, 3)
    material = json.loads(analyser.last.json["messages"][-1]["content"])
    assert [line["from"] for line in material["latest_messages"]].count("Bob") == 12
    assert b"marzipan" not in analyser.last.body and material["members"] == ["Bob"]


def test_with_a_broken_store_it_answers_only_mentions(start):
    chat = Chat(start())
    chat.proxy.sql("ALTER TABLE rooms RENAME TO elsewhere")
    quiet, called = chat.say("Ann", "Hello"), chat.say("Ann", "@rival hello")
    assert (quiet.act, called.act, called.skipped, called.hidden) == (
        "silent",
        "reply",
        "store-failed",
        [],
    )


@pytest.mark.both_stores
def test_rooms_keep_to_their_tenant_and_can_be_exported_and_erased(start):
    proxy = start(tenants={name: {"keys": [name]} for name in "ab"}, operator_key="op")
    chat, ours = Chat(proxy, key="a"), as_headers({"key": "a"})
    chat.say("Annabel", "Hello", user="u1"), chat.say("Bob", "Hello", user="u2")
    theirs = Chat(proxy, key="b", room=chat.headers["room"])
    assert [theirs.api(method).status_code for method in ("GET", "DELETE")] == [404, 404]
    assert (
        proxy.get("/api/users/u1", headers=ours).json()["rooms"][chat.headers["room"]]["messages"]
        == 1
    )

    proxy.delete("/api/users/u1", headers=ours)
    chat.say("Bob", "Where is she?")
    assert [person["name"] for person in chat.state["participants"]] == ["Bob"]
    assert b"nnabel" not in proxy.stored_bytes()
    assert chat.api("DELETE").status_code == 200
    theirs.say("Cleo", "Hello")
    proxy.delete("/api/tenants/b", headers=as_headers({"key": "op"}))
    assert proxy.sql("SELECT 1 FROM rooms UNION ALL SELECT 1 FROM sessions") == []


@pytest.mark.both_stores
def test_an_idle_room_expires(start):
    chat = Chat(start(sessions={"idle_days": 1 / 86400}))
    assert chat.api("PUT", topic="Soon gone").json()["topic"] == "Soon gone"
    eventually(lambda: chat.api().status_code == 404)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"topik": "x"}, "did you mean 'topic'"),
        ({"participants": [7]}, "participants.0"),
        ({"agenda": 3}, "agenda"),
    ],
)
def test_a_wrong_set_up_names_its_cause(proxy, body, cause):
    refused = Chat(proxy).api("PUT", **body)
    assert refused.status_code == 400 and cause in refused.json()["error"]["message"]


def test_the_terminal_example(proxy):
    line = [sys.executable, ROOT / "examples/group_chat.py", "--url", proxy.url, "--model", "m"]
    result = subprocess.run(
        line, input="Ann: hi\nBob: @support hi\n", capture_output=True, text=True
    )
    assert result.stdout.splitlines()[1:] == ["support (reply): Fine."], result.stderr


def test_simulate_compares_two_bots_and_replays_discussions(tmp_path, upstream):
    rows = [("g", "INITIAL", "SYSTEM", "Cat,SYSTEM,Owl&&2,7"), ("g", "SUBMIT", "Cat", "2")]
    rows += [
        ("g", "MESSAGE", ("Cat", "Owl")[n % 2], "turn the card " * (1 + n % 3)) for n in range(45)
    ]
    table = ["group_id\tmessage_type\torigin\toriginal_text", *map("\t".join, rows)]
    (tmp_path / "delidata.tsv").write_text("\n".join(table))
    upstream.script = lambda w: (
        like_openai(w)
        if "seed" not in w.got.json
        else w.reply(completion("Asha: A band! Bruno: No."))
    )
    options = ("--upstream", upstream.url, "--model", "m", "--out", tmp_path / "out")
    result = command(
        "simulate", "--members", 4, "--messages", 20, "--replay", 1, "--data", tmp_path, *options
    )
    assert result.returncode == 0, result.stderr
    found = json.loads((tmp_path / "out/results.json").read_text())
    (room, always), replayed = found["groups"], found["replay"]
    assert (always["share_of_messages"], always["llm_calls_per_message"]) == (0.5, 1)
    assert 0 < room["share_of_messages"] < 0.25 and room["sub_topics_covered"] == 1
    assert len(upstream.received) == 40 + sum(
        part["llm_calls"] for part in (room, always, replayed)
    )
    assert replayed["messages"] == 45 and replayed["mentions"] == replayed["mentions_answered"] > 0
    assert (evenness([5, 5]), evenness([9, 0])) == (1, 0)
