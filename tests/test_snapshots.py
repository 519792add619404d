"""Saved games."""

import copy
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from harness.people import CHORES, Person, quoted_facts
from harness.proxy import INSULT, PLAIN, assistant, eventually, fresh, restored, user
from harness.upstream import like_openai

STORES = Path(__file__).parent / "stores"
VERSION_1 = json.loads((STORES / "snapshot-1.json").read_text(encoding="utf-8"))


def play(person):
    """A grudge, an event, an edit, and facts of which one is history."""
    old = person.add("Is dating Tom.")
    person.add("Broke up with Tom.", replaces=[old["id"]], pinned=True), person.add_all(CHORES[:7])
    talk = person.talk(persona_event="praise")
    talk.say(INSULT, PLAIN)
    talk.history = talk.history[:2]
    talk.say("I am terrified of spiders.")
    talk.post("events", type="failure")
    person.talk(persona="rival").say(INSULT)
    return talk


def fixture():
    """The version-1 snapshot, under a session id of its own."""
    snapshot = copy.deepcopy(VERSION_1)
    snapshot["sessions"][0]["id"] = fresh()
    return snapshot


@pytest.mark.both_stores
def test_a_restore_replaces_all_that_came_since(proxy):
    ann = Person(proxy)
    talk = play(ann)
    saved, state, history = ann.save(), talk.stored, list(talk.history)
    last = talk.send(history[:-1])
    talk.say("Thank you so much!"), ann.add("Won the lottery.")
    later = ann.talk()
    later.say(PLAIN)

    assert ann.restore(saved).json() == {"restored": True, "sessions": 2, "facts": 9, "entries": 0}
    assert (ann.save(), talk.stored, later.get().status_code) == (saved, state, 404)
    assert quoted_facts(last) and talk.send(history[:-1]).sent == last.sent
    assert talk.turns == 2
    talk.post("rewind", turn=1)
    assert "spider" not in ann.api("GET", "/memory").json()["things"]


def test_a_game_goes_on_in_another_deployment_with_another_kind_of_store(proxy, start, postgres):
    ann = Person(proxy)
    talk = play(ann)
    proxy.sql("UPDATE turns SET flags = 'loss', care_turns = 3 WHERE user_id = ?", ann.name)
    saved, state = ann.save(), talk.stored
    moved = Person(start(store=postgres.new_database()), "another-id")
    assert moved.restore(saved).status_code == 200
    assert moved.save() == {**saved, "user": "another-id"}
    assert ann.restore(moved.save()).status_code == 200 and ann.save() == saved

    there = moved.talk(session=talk.session)
    there.history = list(talk.history)
    assert there.stored == state
    assert moved.recalled("Tom?")[0] == "Broke up with Tom."
    assert moved.proxy.preview([*there.history, user(PLAIN)], **there.headers)["care"]
    for depth in (3, 4):
        there.say(PLAIN)
        assert there.turns == depth


@pytest.mark.both_stores
def test_a_version_1_snapshot_is_restored(proxy):
    ann, snapshot = Person(proxy), fixture()
    assert ann.restore(snapshot).status_code == 200
    again = ann.save()
    assert again["sessions"] == snapshot["sessions"]
    assert ann.texts() == ["Is allergic to peanuts.", "Broke up with Tom."]
    assert ann.texts(q="boyfriend", limit=1) == ["Broke up with Tom."]
    assert [e["discussed"] for e in ann.api("GET", "/journal").json()["data"]] == ["Spiders."]
    assert ann.api("GET", "").json()["drafts"] == [{"you": "Fine.", "them": "I fear spiders."}]
    assert proxy.get(f"/api/sessions/{snapshot['sessions'][0]['id']}").json()["turns"] == 2


def test_all_of_a_released_store_can_be_saved_and_restored(start, tmp_path):
    proxy = start(
        store=restored(STORES / "schema-1.sql", tmp_path / "old.db"), sessions={"idle_days": 10**5}
    )
    [(name,), *_] = proxy.sql("SELECT user_id FROM turns WHERE user_id IS NOT NULL")
    saved = (old := Person(proxy, name)).save()
    assert saved["sessions"] and old.restore(saved).status_code == 200 and old.save() == saved


def test_an_old_game_does_not_expire_once_it_is_loaded(proxy):
    snapshot = fixture()
    for turn in snapshot["sessions"][0]["turns"]:
        turn["time"], turn["events"] = 1000.0, []
    Person(proxy).restore(snapshot)
    name = snapshot["sessions"][0]["id"]
    assert proxy.sql("SELECT seen_at > 1e9 FROM sessions WHERE name = ?", name) == [(1,)]


@pytest.mark.both_stores
def test_other_peoples_sessions_are_neither_saved_nor_touched(start):
    proxy = start(tenants={"a": {"keys": "ka"}, "b": {"keys": "kb"}})
    ann, bob = Person(proxy, "ann", key="ka"), Person(proxy, "bob", key="ka")
    own, shared = ann.talk(), ann.talk()
    own.say(INSULT), shared.say(PLAIN), shared.say(INSULT, user="bob"), bob.add("Is Bob.")
    proxy.chat("Ann: Support, hello!", user="ann", room="hall", key="ka")
    saved, bobs, state = ann.save(), bob.save(), own.stored
    assert [session["id"] for session in saved["sessions"]] == [own.session]

    refused = bob.restore(saved)
    assert (refused.status_code, refused.json()["error"]["code"]) == (400, "session_taken")
    assert bob.save() == bobs
    assert Person(proxy, "bob", key="kb").restore(saved).status_code == 200
    assert (own.stored, ann.save()) == (state, saved)
    assert ann.restore({"version": 1, "sessions": [], "personas": {}}).status_code == 200
    assert (own.turns, shared.turns) == (0, 2)


def test_a_tenants_limits_hold_for_a_snapshot(start):
    proxy = start(
        tenants={"off": {"keys": "ko", "memory": False}, "few": {"keys": "kf", "personas": "rival"}}
    )
    for key, code in (("ko", "memory_off"), ("kf", "persona_not_allowed")):
        assert Person(proxy, key=key).restore(fixture()).json()["error"]["code"] == code


TURN, FACT = ("sessions", 0, "turns", 1), ("personas", "support", "facts", 0)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("version",), 2, "reads version 1"),
        (("version",), True, "reads version 1"),
        (("sessions",), None, "sessions"),
        (("personas", "nobody"), {}, "no persona 'nobody'"),
        (("sessions", 0, "id"), "hall\x1fbob", "sessions.0.id"),
        ((*TURN, "parent"), 99, "parent"),
        ((*TURN, "state"), {"rage": 1}, "'rage' is not an emotion"),
        ((*TURN, "state"), {"anger": 7}, "state.anger"),
        ((*TURN, "time"), 1e300, "time"),
        ((*TURN, "hashes", "said"), "xyz", "hashes.said"),
        ((*TURN, "language"), "\0", "language"),
        ((*TURN, "alerts"), {"valences": ["NaN"]}, "valences"),
        ((*TURN, "alerts"), {"firings": [["\0", 1, 1]]}, "firings"),
        (
            FACT[:-1],
            [{"id": n, "text": "x", "time": 0, "pinned": True} for n in range(99)],
            "pinned",
        ),
        ((*FACT, "text"), "", "facts.0.text"),
        ((*FACT, "turn"), 99, "no turn 99"),
        ((*FACT, "replaces"), [99], "replaces 99"),
        ((*FACT, "id"), 2, "two facts"),
        ((*FACT, "embedding"), "AAAA", "facts.0.embedding"),
    ],
)
def test_a_bad_snapshot_is_refused_by_name_and_changes_nothing(proxy, path, value, cause):
    ann, snapshot = Person(proxy), fixture()
    ann.add("Keeps bees.")
    before, part = ann.save(), snapshot
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value
    refused = ann.restore(snapshot)
    assert refused.status_code == 400 and cause in refused.json()["error"]["message"]
    assert ann.save() == before


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"{}", b'{"version": 1', b"\xff\xfe\xff", b"[" * 10**5]
)
def test_what_is_no_snapshot_is_refused(proxy, body):
    refused = proxy.put("/api/users/ann/snapshot", content=body)
    assert (refused.status_code, refused.json()["error"]["code"]) == (400, "invalid_snapshot")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_read(proxy, encoding):
    body = json.dumps(fixture(), indent=1).replace("\n", "\r\n").encode(encoding)
    assert proxy.put(f"/api/users/{fresh()}/snapshot", content=body).json()["facts"] == 3


@pytest.mark.both_stores
def test_a_large_snapshot_is_restored_whole(proxy):
    ann = Person(proxy)
    ann.add("Has a greyhound."), ann.add(CHORES[0])
    saved = ann.save()
    facts = saved["personas"]["support"]["facts"]
    facts += [{**facts[1], "id": n, "text": f"Pays rent number {n}."} for n in range(3, 1201)]
    assert len(json.dumps(saved)) > 2**20 and ann.restore(saved).status_code == 200
    assert ann.save() == saved and "Has a greyhound." in ann.recalled("My dog is ill")


@pytest.mark.both_stores
def test_a_turn_under_way_does_not_land_in_the_restored_game(proxy, upstream):
    ann, release = Person(proxy), threading.Event()
    saved, talk = ann.save(), ann.talk()
    upstream.script = lambda wire: (release.wait(30), like_openai(wire))
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(talk.send, [assistant("Hello."), user(INSULT)])
        eventually(lambda: upstream.received)
        ann.restore(saved)
        release.set()
        assert answer.result().status_code == 200
    assert ann.save() == saved


def test_a_restored_session_is_listed_and_its_alert_does_not_fire_again(start, upstream):
    when = {"emotion": "anger", "above": 0.2}
    proxy = start(alerts={"angry": {"when": when}})
    talk = (ann := Person(proxy)).talk()
    talk.post("events", type="praise"), talk.say(INSULT)
    assert ann.restore(ann.save()).status_code == 200
    talk.say(f"{INSULT} Really!")
    [session] = proxy.get("/api/sessions").json()["data"]
    assert (session["id"], session["began"], session["turns"]) == (talk.session, "upset", 2)
    turns = proxy.get(f"/api/sessions/{talk.session}/turns").json()["data"]
    assert [turn["alerts"] for turn in turns] == [["angry"], []]


def test_a_fact_in_a_language_that_cannot_be_read_is_restored(proxy):
    ann = Person(proxy)
    ann.add("ዛሬ በጣም ተናድጃለሁ እና ማንንም ማየት አልፈልግም።")
    assert ann.restore(ann.save()).status_code == 200
