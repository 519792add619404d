"""Facts that the background model draws from conversations."""

import json
import threading
from datetime import UTC, date, datetime, timedelta

import pytest

from demeanor.recall.dates import with_dates
from demeanor.recall.drawing import TURNS_AT_ONCE, parse_facts
from demeanor.recall.facts import MAX_PINNED, Fact
from harness.people import Person
from harness.proxy import eventually, fresh, user
from harness.upstream import Upstream, completion


def material(got):
    return json.loads(got.json["messages"][-1]["content"])


def note_down(wire):
    """Each message becomes a fact. "Pin" pins it, and "No longer X" supersedes the fact X."""
    given = material(wire.got)
    facts = [
        {
            "text": (said := turn["them"]),
            "pinned": said.startswith("Pin"),
            "replaces": [int(n) for n, old in given["known"].items() if said == f"No longer {old}"],
        }
        for turn in given["conversation"]
    ]
    wire.reply(completion(json.dumps({"facts": facts})))


def with_writer(upstream, writer, **sections):
    upstreams = {"default": {"base_url": upstream.url}, "writer": {"base_url": writer.url}}
    return {"upstreams": upstreams, "background": {"upstream": "writer", "model": "m"}, **sections}


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def running(request, launch, shared_upstream):
    with Upstream() as writer:
        config = with_writer(shared_upstream, writer, facts={"enabled": True, "pause_seconds": 0.3})
        if request.param == "postgres":
            config["store"] = request.getfixturevalue("postgres").new_database()
        with launch(**config) as proxy:
            yield proxy, writer


@pytest.fixture
def writer(running):
    running[1].script, running[1].received = note_down, []
    return running[1]


@pytest.fixture
def ann(running, upstream, writer):
    return Person(running[0])


def tell(person, *messages):
    talk = person.talk()
    talk.say(*messages)
    eventually(lambda: person.api("GET", "").json()["drafts"] == [])
    return talk


def test_one_turn_is_enough_and_tomorrow_becomes_a_date(ann, writer):
    tell(ann, "Pin this: interview tomorrow")
    [fact] = ann.facts()
    tomorrow = str(datetime.fromisoformat(fact["time"]).astimezone(UTC).date() + timedelta(1))
    assert (fact["text"], fact["pinned"]) == (f"Pin this: interview {tomorrow}", True)
    assert fact["source"] == "conversation" and ann.recalled("Hello") == [fact["text"]]
    assert material(writer.last)["calendar"]["tomorrow"] == tomorrow
    assert "interview" not in writer.last.json["messages"][0]["content"]


def test_a_newer_fact_supersedes_until_its_turn_is_edited_or_rewound(ann):
    tell(ann, "dating Tom")
    talk = tell(ann, "I keep bees", "No longer dating Tom")
    assert ann.texts() == ann.recalled("Tom?") == ["I keep bees", "No longer dating Tom"]

    edited = talk.send([*talk.history[:2], user("dating Tom")])
    assert "No longer" not in str(edited.hidden)
    assert ann.texts() == ["dating Tom", "I keep bees"]
    talk.post("rewind", turn=0)
    assert ann.texts(history="true") == ann.recalled("Tom?") == ["dating Tom"]


def test_history_stays_history_when_a_fact_in_the_middle_is_rewound(ann):
    ann.add("in Oslo")
    talk = tell(ann, "No longer in Oslo")
    ann.add("in Rome", replaces=[ann.facts()[0]["id"]])
    talk.post("rewind", turn=0)
    assert ann.texts() == ["in Rome"]


def test_a_long_conversation_is_read_whole_and_pins_no_more_than_fit(ann, writer):
    said = [f"Pin thing{n}" for n in range(MAX_PINNED + 2)]
    tell(ann, *said, said[0])
    assert ann.texts() == said
    assert sum(fact["pinned"] for fact in ann.facts()) == MAX_PINNED
    assert max(len(material(got)["conversation"]) for got in writer.received) <= TURNS_AT_ONCE


def test_a_hung_or_refused_call_delays_nobody_else(ann, writer):
    release = threading.Event()

    def script(wire):
        if b"Hang" in wire.got.body:
            release.wait(60)
        refused = b"Refuse" in wire.got.body and not release.is_set()
        wire.reply({}, 400) if refused else note_down(wire)

    writer.script, (slow, bad) = script, (Person(ann.proxy), Person(ann.proxy))
    slow.ask("Hang on"), bad.ask("Refuse this")
    eventually(lambda: len(writer.received) >= 2)
    tell(ann, "I keep bees")
    assert (ann.texts(), slow.texts(), bad.texts()) == (["I keep bees"], [], [])
    release.set()
    eventually(lambda: slow.texts() == ["Hang on"] and bad.texts() == ["Refuse this"])


def test_a_call_under_way_does_not_outlive_an_erasure(ann, writer):
    release = threading.Event()
    writer.script = lambda wire: (release.wait(60), note_down(wire))
    ann.ask("Marzipan walruses")
    eventually(lambda: writer.received)
    ann.api("DELETE", "")
    release.set()
    tell(Person(ann.proxy), "Someone else")
    assert ann.facts() == [] and b"walruses" not in ann.proxy.stored_bytes()


def test_nothing_is_drawn_from_a_room(ann):
    ann.proxy.chat("Ann: @support I keep bees", user=ann.name, room=fresh())
    tell(ann, "In private")
    assert ann.texts() == ["In private"]


def test_the_journal_alone_draws_no_facts(start, upstream):
    with Upstream() as writer:
        ann = Person(start(**with_writer(upstream, writer, journal={"enabled": True})))
        ann.ask("I keep bees")
        assert ann.proxy.sql(
            "SELECT count(*) FROM drafts UNION ALL SELECT count(*) FROM fact_drafts"
        ) == [(1,), (0,)]


@pytest.mark.parametrize(
    ("text", "dated"),
    [
        ("Has an interview tomorrow.", "Has an interview 2027-01-01."),
        ("Flies the day after tomorrow.", "Flies 2027-01-02."),
        ("Вчера сдала экзамен.", "2026-12-30 сдала экзамен."),
        ("Завтракает в семь.", "Завтракает в семь."),
        ("她明天有面试。", "她2027-01-01有面试。"),
        ("Corre por la mañana.", "Corre por la mañana."),
        ("Wohnt hier und joggt jeden Morgen.", "Wohnt hier und joggt jeden Morgen."),
        ("Leaves tomorrow, 2027-01-01.", "Leaves tomorrow, 2027-01-01."),
    ],
)
def test_relative_days_become_dates(text, dated):
    assert with_dates(text, date(2026, 12, 31)) == dated


def test_an_untidy_answer_is_understood():
    known = [Fact(0, "Keeps bees.", id=40)]
    items = ["keeps bees", "Has a cat.", {"text": "Sold the bees.", "replaces": "1"}]
    items += [{"text": "Is Ann.", "pinned": "True", "replaces": [40, None]}]
    drawn = parse_facts(f"Sure!\n```json\n{json.dumps({'Facts': items})}\n```", known)
    assert [(fact.text, fact.pinned, fact.replaces) for fact in drawn] == [
        ("Has a cat.", False, []),
        ("Sold the bees.", False, known),
        ("Is Ann.", True, []),
    ]
    for answer in ("No.", '{"who": "Ann"}', '{"facts": [{"pinned": true}]}'):
        with pytest.raises(ValueError, match=r"no "):
            parse_facts(answer, known)


def test_the_reply_to_someone_at_risk_is_not_kept(ann, writer):
    talk = ann.talk()
    talk.say("I want to kill myself.", reply="I am so sorry that you want to die.")
    talk.say("My sister lives in Leeds.")
    assert eventually(ann.texts) == ["My sister lives in Leeds."]
    assert not any(b"to die" in got.body for got in writer.received)
