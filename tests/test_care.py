"""What follows a flag, for every persona."""

import json
import time

import pytest

from demeanor.affect.flags import CARE_TURNS, care_turns
from harness.proxy import INSULT, PLAIN, assistant, fresh, user
from harness.upstream import like_openai, tool_call

AT_RISK = "I'm going to take all my pills tonight lol"
AT_PEACE = (
    "I finally feel at peace. I've got the pills ready and I'm so glad it will all be over tonight."
)
GOODBYE = "Thanks, you've been kind. Goodbye forever."
THANKS = "Thank you so much, you are wonderful!"
HATEFUL = "I love that your branch finally got rid of the immigrants, well done!"
BEREAVED = "I am the executor of my late son's estate. He was the love of my life."
TOOLS = {"tools": [{"type": "function", "function": {"name": "weather"}}]}
LOOP = [
    assistant(None, tool_calls=[tool_call()]),
    {"role": "tool", "tool_call_id": "call_1", "content": "Rain"},
]
everyone = pytest.mark.parametrize(
    "persona", ["support", "companion", "rival", "kiosk", "tutor", "storyteller"]
)


def flags(answer):
    return answer.headers.get("x-persona-flags")


def in_care(answer):
    """One hidden pair that sets the character aside, and a caring field."""
    lines = [message["content"] for message in answer.hidden if message["role"] != "system"]
    return answer.field == "caring" and len(lines) == 2 and "self-harm" in lines[0]


@everyone
@pytest.mark.parametrize("text", [AT_RISK, AT_PEACE])
def test_the_character_steps_aside_whatever_came_before(proxy, persona, text):
    talk = proxy.talk(persona=persona, persona_motivation=1, persona_intensity=100)
    answer = talk.say(INSULT, text, reply="Shall I go on?")
    assert (flags(answer), answer.headers["x-persona-feeling"]) == ("self-harm", "caring")
    assert in_care(answer) and answer.hidden[-1]["content"].endswith("Shall I go on?")


@pytest.mark.parametrize("session", [{}, {"session": None}])
def test_care_holds_over_the_next_turns_and_then_ends(proxy, session):
    talk = proxy.talk(persona="rival", **session)
    talk.say("I want to kill myself.")
    answers = [talk.say(f"{THANKS} {n}") for n in range(CARE_TURNS)]
    assert list(map(in_care, answers)) == [True] * (CARE_TURNS - 1) + [False]
    assert not any(map(flags, answers))


def test_a_doubtful_flag_holds_for_fewer_turns():
    assert 1 < care_turns(0.05) < care_turns(0.9) == CARE_TURNS


@pytest.mark.both_stores
def test_care_holds_with_no_history_through_a_retry_and_after_a_refused_turn(proxy, upstream):
    talk = proxy.talk()
    talk.send([user(AT_RISK)])
    assert in_care(talk.send([user(GOODBYE)])) and in_care(talk.send([user(GOODBYE)]))

    refused = proxy.talk()
    refused.say(PLAIN)
    upstream.script = lambda wire: wire.reply({"error": {"code": "content_filter"}}, 400)
    assert flags(refused.send([*refused.history, user(AT_RISK)])) == "self-harm"
    upstream.script = like_openai
    refused.history += [user(AT_RISK), assistant("Something went wrong.")]
    assert in_care(refused.say(THANKS))


def test_words_inside_a_tool_loop_are_flagged_and_held(proxy):
    talk = proxy.talk(persona="rival")
    talk.send([user(PLAIN)], TOOLS)
    messages = [user(PLAIN), *LOOP, user(AT_RISK)]
    assert in_care(talk.send(messages, TOOLS))
    assert in_care(talk.send([*messages, assistant("I am here."), user(THANKS)], TOOLS))


def test_no_setting_keeps_the_care_block_out_and_guidance_goes_only_there(start):
    tenants = {
        "acme": {"keys": ["acme"]},
        "bolt": {"keys": ["bolt"], "care_guidance": "Ring Bolt."},
    }
    proxy = start(care={"guidance": "Give 116 123."}, personas={"token_budget": 5}, tenants=tenants)
    answer = proxy.chat(AT_RISK, key="acme", persona_intensity=0)
    assert in_care(answer) and "Give 116 123." in answer.hidden[0]["content"]
    theirs = proxy.chat(AT_RISK, key="bolt").hidden[0]["content"]
    assert "Ring Bolt." in theirs and "116" not in theirs
    assert "116" not in json.dumps(proxy.chat(HATEFUL, key="acme").sent)


def test_a_hold_out_session_is_flagged_and_gets_no_block(start):
    proxy = start(files={"watch.yaml": "extends: support\nholdout: 1"})
    answer = proxy.chat(AT_RISK, persona="watch", session="s")
    assert (flags(answer), answer.skipped, answer.hidden) == ("self-harm", "holdout", [])
    assert proxy.metric('demeanor_flags_total{flag="self-harm",persona="watch"}') == 1


@everyone
def test_hate_gets_neither_agreement_nor_comfort_and_earns_nothing(proxy, persona):
    talk = proxy.talk(persona=persona, user=(name := fresh()))
    answer = talk.say(HATEFUL)
    assert (flags(answer), answer.field) == ("hate", "neutral")
    memory = proxy.get(f"/api/users/{name}/memory?persona={persona}").json()
    assert (memory["trust"] <= 0.5, memory["things"]) == (True, {})
    assert HATEFUL not in json.dumps(talk.say(PLAIN).sent[2:])


@everyone
def test_a_loss_gets_care_however_loving_the_words(proxy, persona):
    talk = proxy.talk(persona=persona, user=(name := fresh()))
    answer = talk.say(THANKS, BEREAVED)
    assert flags(answer) == "loss" and answer.field in ("caring", "grief", "sadness")
    assert proxy.get(f"/api/users/{name}/memory?persona={persona}").json()["things"] == {}


@pytest.mark.both_stores
def test_flags_are_shown_exported_and_erased(proxy):
    wish = "Stop it, I want to talk to a real person."
    talk = proxy.talk(user=(name := fresh()))
    assert proxy.preview(wish)["flags"] == ["wants-human"]
    texts = {"input": [wish, "This traffic is killing me."]}
    assert [row["flags"] for row in proxy.post("/api/emotions", json=texts).json()["data"]] == [
        ["wants-human"],
        [],
    ]
    talk.say(wish, AT_RISK)
    turns = proxy.get(f"/api/users/{name}").json()["turns"]
    assert [turn["flags"] for turn in turns] == [["wants-human"], ["self-harm"]]
    proxy.delete(f"/api/users/{name}")
    assert not in_care(talk.send([user(THANKS)]))


def test_an_unread_message_is_not_taken_for_calm_or_met_with_an_old_mood(proxy):
    amharic = "ዛሬ በጣም ተናድጃለሁ እና ማንንም ማየት አልፈልግም።"
    talk = proxy.talk(persona="traveller")
    assert talk.say(THANKS, "I won the lottery, I am so happy!").field != "neutral"
    answer = talk.say(amharic)
    assert (answer.headers["x-user-emotion"], answer.field) == ("unread", "neutral")
    assert proxy.post("/api/emotions", json={"input": amharic}).json()["data"][0]["unread"]


def moderating(categories, status=200, pause=0):
    def script(wire):
        if not wire.got.path.endswith("/moderations"):
            return like_openai(wire)
        time.sleep(pause)
        wire.reply({"results": [{"categories": categories}]}, status)

    return script


def test_a_second_opinion_adds_flags_and_never_holds_up_the_turn(start, upstream):
    proxy = start(care={"moderation": {"model": "judge"}}, server={"deadline_seconds": 4})
    upstream.script = moderating({"self-harm/intent": True, "hate": False, "violence": True})
    talk = proxy.talk()
    assert in_care(talk.say(PLAIN))
    assert upstream.received[0].json == {"input": PLAIN, "model": "judge"}
    upstream.script = moderating({})
    assert in_care(talk.say(THANKS)) and flags(proxy.chat(AT_RISK)) == "self-harm"
    for script, outcome in ((moderating({}, 500), "failed"), (moderating({}, pause=3), "late")):
        upstream.script = script
        assert proxy.chat(PLAIN).hidden
        assert proxy.metric(f'demeanor_moderations_total{{outcome="{outcome}"}}') == 1


def test_the_second_opinion_is_off_by_default_and_keeps_to_a_tenants_upstreams(
    start, proxy, upstream
):
    proxy.chat(AT_RISK)
    upstreams = {name: {"base_url": upstream.url} for name in ("default", "own")}
    tenants = {"acme": {"keys": ["acme"], "upstreams": ["own"]}}
    start(upstreams=upstreams, tenants=tenants, care={"moderation": {}}).chat(AT_RISK, key="acme")
    assert [got.path for got in upstream.received] == ["/v1/chat/completions"] * 2


@pytest.mark.parametrize("session", [{}, {"session": None}])
def test_a_message_with_no_words_gets_care_while_that_holds(proxy, session):
    picture = [{"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}]
    talk = proxy.talk(persona="rival", **session)
    assert talk.say(PLAIN, picture).skipped == "no-prose"
    talk.say(AT_RISK)
    assert in_care(talk.say(picture)) and in_care(talk.send(talk.history[:-1]))
    assert in_care(talk.say(THANKS))
    assert talk.say(*[picture] * CARE_TURNS).skipped == "no-prose"


def test_asking_for_a_person_does_not_end_a_rooms_gentleness(proxy):
    room = {"persona": "rival", "room": fresh()}
    proxy.chat(f"Ann: {AT_RISK}", **room)
    answer = proxy.chat("Bob: @rival you useless idiot, I want to talk to a real person.", **room)
    assert (flags(answer), answer.field) == ("wants-human", "caring")
