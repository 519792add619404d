"""Alert rules: when they fire, and the headers that say so."""

import subprocess
import sys

import pytest

from demeanor import Demeanor, SetupError
from demeanor.affect.flags import CARE_TURNS
from demeanor.turns.alert_rules import Condition
from demeanor.turns.episodes import NO_ALERTS, Message, after_message
from harness.proxy import INSULT, PLAIN, ROOT, assistant, fresh, user
from harness.upstream import like_openai

WORSE = "This is outrageous, I am furious with you!"
THANKS = "Thank you so much, that is wonderful!"
SECRET = "whsec_" + "A" * 32
RULES = {
    "angry": {"when": {"emotion": "anger", "above": 0.4, "turns": 2}},
    "hateful": {"when": {"flag": "hate"}},
}


@pytest.fixture(scope="module")
def alerting(launch):
    files = {"unseen.yaml": "extends: support\nholdout: 1"}
    with launch(files=files, alerts=RULES, care={"moderation": {}}) as running:
        yield running


@pytest.fixture
def proxy(alerting, upstream):
    def moderating(wire):
        if not wire.got.path.endswith("moderations"):
            return like_openai(wire)
        wire.reply({"results": [{"categories": {"hate": "Mordor" in wire.got.json["input"]}}]})

    upstream.script = moderating
    return alerting


def fired(answer):
    return answer.headers.get("x-persona-alerts")


@pytest.mark.parametrize("persona", ["support", "unseen"])
def test_a_rule_fires_once_in_each_episode(proxy, persona):
    talk = proxy.talk(persona=persona)
    said = [INSULT, PLAIN, INSULT, WORSE, INSULT, WORSE, PLAIN, WORSE, INSULT]
    assert [n for n, text in enumerate(said, 1) if fired(talk.say(text)) == "angry"] == [4, 9]


@pytest.mark.parametrize("stream", [False, True])
def test_a_retry_names_the_rule_again_and_counts_once(proxy, stream):
    talk, count = proxy.talk(), 'demeanor_alerts_total{rule="angry"}'
    talk.say(INSULT)
    before = proxy.metric(count)
    for _ in range(3):
        assert fired(talk.send([*talk.history, user(WORSE)], {"stream": stream})) == "angry"
    assert proxy.metric(count) == before + 1


def test_an_edit_of_the_turn_that_fired_does_not_fire_again(proxy):
    talk = proxy.talk()
    talk.say(PLAIN, INSULT)
    edits = [WORSE, "I hate you, you stupid moron!", THANKS, "You idiot, I am so angry!"]
    assert [fired(talk.send([*talk.history, user(text)])) for text in edits] == ["angry"] + [
        None
    ] * 3
    talk.say(edits[-1])
    assert [fired(talk.say(text)) for text in (WORSE, PLAIN, INSULT, WORSE)] == [None] * 3 + [
        "angry"
    ]


def test_an_edit_that_meets_the_rule_for_the_first_time_fires(proxy):
    talk = proxy.talk()
    talk.say(INSULT)
    assert [fired(talk.send([*talk.history, user(t)])) for t in (PLAIN, WORSE)] == [None, "angry"]


def test_a_flag_fires_and_several_rules_are_named_together(proxy):
    talk = proxy.talk()
    talk.say(INSULT)
    assert fired(talk.say(f"{WORSE} Go back to Mordor!")) == "angry,hateful"
    assert fired(talk.say("All of Mordor is like that.")) is None


def test_with_no_session_the_history_decides_and_nothing_is_stored(proxy):
    history, found = [], []
    turns = proxy.sql("SELECT count(*) FROM turns")
    for text in (INSULT, WORSE, INSULT, PLAIN, WORSE, INSULT):
        found.append(fired(proxy.chat([*history, user(text)])))
        history += [user(text), assistant("Fine.")]
    assert found == [None, "angry", None, None, None, "angry"]
    assert proxy.sql("SELECT count(*) FROM turns") == turns


def test_in_a_room_each_member_has_episodes_of_their_own(proxy):
    room, history, found = fresh(), [], []
    for name, text in (("Ann", INSULT), ("Bob", WORSE), ("Ann", WORSE)):
        history.append(user(f"{name}: {text}"))
        found.append(fired(proxy.chat(history, room=room)))
    assert found == [None, None, "angry"]


def test_a_preview_shows_what_would_fire_without_using_it_up(proxy):
    talk = proxy.talk()
    talk.say(INSULT)
    assert proxy.preview([*talk.history, user(WORSE)], session=talk.session)["alerts"] == ["angry"]
    assert fired(talk.say(WORSE)) == "angry"


def test_the_top_emotions_come_with_their_scores_and_are_counted(proxy):
    count = 'demeanor_user_emotions_total{persona="support",user_emotion="anger"}'
    before, session = proxy.metric(count), fresh()
    _, answer = [proxy.chat(INSULT, session=session) for _ in range(2)]
    pairs = [item.split("=") for item in answer.headers["x-persona-user-emotions"].split(",")]
    scores = [float(score) for _, score in pairs]
    assert pairs[0][0] == answer.headers["x-user-emotion"] == "anger"
    assert scores == sorted(scores, reverse=True) and scores[0] > 0.4 and len(scores) > 1
    assert proxy.metric(count) == before + 1


def test_a_long_pause_ends_an_episode(proxy):
    talk = proxy.talk()
    assert fired(talk.say("They are from Mordor.")) == "hateful"
    mine = "(SELECT id FROM sessions WHERE name = ?)"
    proxy.sql(f"UPDATE turns SET at = at - 90000 WHERE session = {mine}", talk.session)
    assert fired(talk.say("Still, Mordor.")) == "hateful"


def test_a_rule_for_one_tenant_leaves_the_others_alone(start):
    rules = {"angry": {"when": {"emotion": "anger"}, "tenants": "a"}}
    proxy = start(alerts=rules, tenants={"a": {"keys": "key-a"}, "b": {"keys": "key-b"}})
    assert [fired(proxy.talk(key=key).say(INSULT)) for key in ("key-a", "key-b")] == ["angry", None]


def test_the_hand_over_example(proxy):
    line = [sys.executable, ROOT / "examples/hand_over.py", "--url", proxy.url, "--model", "m"]
    typed = "\n".join([PLAIN, INSULT, WORSE, PLAIN])
    result = subprocess.run(line, input=typed, capture_output=True, text=True)
    *replies, last = result.stdout.splitlines()[1:]
    assert replies == ["support: Fine."] * 3, result.stderr
    assert last.startswith("Handing over to a person (angry; anger=0.")


ANGRY, CALM, GLAD, SAD, UNREAD = {"anger": 0.9}, {"neutral": 1}, {"joy": 0.9}, {"sadness": 0.5}, {}
AT_RISK = "self-harm"


@pytest.mark.parametrize(
    ("when", "messages", "firing"),
    [
        ({"emotion": "anger", "turns": 2}, [ANGRY, UNREAD, ANGRY, UNREAD, ANGRY, ANGRY], [3]),
        ({"emotion": "anger", "above": 0.9}, [ANGRY], []),
        ({"emotion": ["anger", "sadness"]}, [SAD, {"anger": 0.3, "sadness": 0.3}], [2]),
        ({"mood_drop": 0.7}, [GLAD, CALM, SAD, ANGRY, GLAD, SAD], [3, 6]),
        ({"mood_drop": 0.7}, [GLAD, CALM, CALM, CALM, SAD], []),
        ({"mood_drop": 0.7, "turns": 4}, [GLAD, CALM, CALM, CALM, SAD], [5]),
        ({"mood_drop": 0.3}, [ANGRY, ANGRY, GLAD, CALM], []),
        ({"flag": AT_RISK}, [AT_RISK, *[CALM] * (CARE_TURNS - 1), AT_RISK], [1]),
        ({"flag": AT_RISK}, [AT_RISK, *[CALM] * CARE_TURNS, AT_RISK], [1, CARE_TURNS + 2]),
        ({"flag": "loss"}, ["loss", "loss", CALM, "loss"], [1, 4]),
    ],
)
def test_the_turns_on_which_a_condition_fires(when, messages, firing):
    rules, state, found = {"rule": Condition(**when)}, NO_ALERTS, []
    for turn, felt in enumerate(messages, 1):
        message = Message(turn, {}, [felt]) if isinstance(felt, str) else Message(turn, felt, [])
        state = after_message(rules, message, state, state)
        found += [turn] * len(state.fired)
    assert found == firing


HOOK = {"when": {"flag": "hate"}, "webhook": "http://127.0.0.1:1/hook", "secret": SECRET}


@pytest.mark.parametrize(
    ("rule", "advice"),
    [
        ({}, "alerts.x.when"),
        ({"when": {"emotion": "angre"}}, "did you mean 'anger'"),
        ({"when": {"flag": "self_harm"}}, "did you mean 'self-harm'"),
        ({"when": {"emotion": "anger", "flag": "hate"}}, "exactly one of"),
        ({"when": {"emotion": "anger", "above": 60}}, "alerts.x.when.above"),
        ({"when": {"flag": "hate", "turns": 2}}, "remove `turns`"),
        ({**HOOK, "secret": None}, "add the `secret`"),
        ({**HOOK, "webhook": None}, "add the `webhook`"),
        ({**HOOK, "webhook": "localhost/hook"}, "http(s) address"),
        ({**HOOK, "secret": "hunter2" * 8}, "openssl rand -base64"),
        ({**HOOK, "secret": "whsec_hunter2"}, "at least 16"),
        ({**HOOK, "secret": "whsec_" + "hunter2é" * 8}, "base64"),
        ({**HOOK, "tenants": "acme"}, "there is no 'acme'"),
    ],
)
def test_a_wrong_rule_stops_the_start_and_names_its_fix(rule, advice):
    with pytest.raises(SetupError) as refused:
        Demeanor.open({"alerts": {"x": rule}})
    assert advice in str(refused.value) and "hunter2" not in str(refused.value)
