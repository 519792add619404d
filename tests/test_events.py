"""Events that come with a turn or before the first, and a character that speaks first."""

import asyncio

import pytest

from demeanor import Demeanor
from harness.people import Person
from harness.proxy import INSULT, PLAIN, assistant, system, user

SCENE = system("You guard the town gate.")


@pytest.mark.both_stores
def test_an_event_before_the_first_turn_sets_the_mood_that_it_starts_from(proxy):
    talk = proxy.talk(persona="guard")
    talk.post("events", type="theft")
    begun = talk.post("events", type="theft").json()
    assert (begun["turns"], begun["persona"]) == (0, "guard") and begun["mood"]["valence"] < -0.2

    first = talk.send([SCENE, assistant("Halt!"), user(PLAIN)])
    assert first.field == "disapproval" and talk.send(first.asked).sent == first.sent
    assert talk.send([*first.asked, assistant("No."), user("Please?")]) and talk.turns == 2
    listed = proxy.get(f"/api/sessions/{talk.session}/turns").json()["data"]
    assert [turn["turn"] for turn in listed] == [1, 2]
    assert talk.post("rewind", turn=1).json()["mood"]["valence"] < 0


def test_a_bad_event_begins_no_session(proxy):
    talk = proxy.talk()
    assert (talk.post("events", type="theft").status_code, talk.get().status_code) == (400, 404)


@pytest.mark.parametrize(
    ("header", "body"),
    [
        ("Theft", {"type": "theft"}),
        ("theft=0.5", {"type": "theft", "intensity": 0.5}),
        ('{"emotions": {"fear": 1}}', {"emotions": {"fear": 1}}),
    ],
)
def test_an_event_with_a_turn_is_the_same_as_one_before_it_and_counts_once(proxy, header, body):
    before, along = proxy.talk(persona="guard"), proxy.talk(persona="guard")
    before.post("events", **body), before.say(PLAIN)
    for _ in range(2):
        along.send([user(PLAIN)], persona_event=header)
        assert along.stored["state"] == pytest.approx(before.stored["state"], abs=0.002)
    assert along.stored["mood"]["valence"] < 0
    assert "x-persona-event" not in proxy.upstream.last.headers


@pytest.mark.parametrize("header", ["arson", "praise=2", "praise=", "{", '{"emotions": {"x": 1}}'])
def test_a_bad_event_header_is_refused(proxy, header):
    talk = proxy.talk()
    refused = talk.send([user(PLAIN)], persona_event=header)
    assert refused.status_code == 400 and "X-Persona-Event" in refused.json()["error"]["message"]
    assert talk.turns == 0


def test_the_library_takes_an_event(tmp_path):
    async def emotions():
        async with Demeanor.open(store=tmp_path / "store.db") as demeanor:
            body = {"model": "m", "messages": [user(PLAIN)]}
            events = (None, {"emotions": {"joy": 1}})
            return [
                (await demeanor.prepare(body, persona="companion", event=e)).emotion for e in events
            ]

    plain, glad = asyncio.run(emotions())
    assert glad == "joy" != plain


@pytest.mark.both_stores
def test_a_character_that_speaks_first_has_its_mood(proxy):
    posted, along = proxy.talk(persona="guard"), proxy.talk(persona="guard")
    posted.post("events", type="theft")
    for talk, event in ((posted, None), (along, "theft"), (along, "theft")):
        opening = talk.send([SCENE], persona_event=event)
        assert (opening.field, opening.skipped) == ("disapproval", None)
        assert opening.sent[0] == SCENE and opening.sent[-1]["role"] == "user"
        assert talk.stored["state"] == pytest.approx(posted.stored["state"], abs=0.002)
        assert talk.turns == 0
    along.send([SCENE, assistant("Thief!"), user(PLAIN)])
    assert along.turns == 1 and along.stored["mood"]["valence"] < 0


def test_a_character_that_speaks_first_remembers_the_user(proxy):
    ann = Person(proxy)
    ann.api("POST", "/facts?persona=rival", text="Is called Ann.", pinned=True)
    ann.talk(persona="rival").say(INSULT, INSULT, INSULT)
    opening = ann.talk(persona="rival").send([SCENE])
    assert opening.hostile and "Is called Ann." in str(opening.hidden)


def test_a_system_prompt_alone_is_left_alone_once_the_talk_has_begun(proxy):
    talk, summary = proxy.talk(persona="rival"), [system("Sum up the story so far.")]
    talk.say(INSULT, INSULT)
    assert talk.send(summary).sent == summary
    assert talk.send([SCENE], persona_turn="chat").hostile and talk.turns == 2


def test_an_event_makes_a_turn_of_a_message_with_no_words(proxy):
    picture = [{"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}]
    talk = proxy.talk(persona="guard")
    assert talk.say(picture, persona_event="theft").hostile and talk.turns == 1
