"""When a persona speaks in a room: the pure rules."""

import json
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demeanor.rooms import analysis
from demeanor.rooms.policy import UNPROMPTED, hear
from demeanor.rooms.posts import read_posts
from demeanor.rooms.room import Member, Room, SubTopic, member_of_user
from demeanor.rooms.settings import RoomSettings
from harness.proxy import user

LONG = "one two three four five six seven eight nine ten eleven twelve"


class Group:
    def __init__(self, *listed, **settings):
        self.room = Room(members={n.lower(): Member(name=n, listed=True) for n in listed})
        self.settings, self.history = RoomSettings(**settings), []

    def send(self, lines, persona="bot", name=None, heat=0, user_id=None, at_risk=False):
        posts = read_posts(b"key", list(map(user, lines)), user_id)
        heard = hear(self.room, persona, posts, name, heat, [], self.settings, at_risk=at_risk)
        return heard[1].model_copy()

    def say(self, line, **options):
        self.history.append(line)
        return self.send(self.history, **options)

    def spoken(self, speakers, messages, text="ok", **options):
        """The acts that were not silence, by the room's count."""
        acts = {}
        for number in range(messages):
            decision = self.say(f"{speakers[number % len(speakers)]}: {text}", **options)
            if decision.act != "silent":
                acts[self.room.count] = decision
        return acts


@pytest.mark.parametrize(
    ("text", "act"),
    [
        *((text, "reply") for text in ("@bot hi", "so, @BOT?", "(@Bot).", "＠bot你好", "好@bot")),
        *((text, "silent") for text in ("bot, hi", "@bots", "@bot-two", "me@bot.com", "@bot.v2")),
    ],
)
def test_a_mention(text, act):
    assert Group().say(f"Ann: {text}").act == act


@pytest.mark.parametrize(
    ("message", "name", "text"),
    [
        ({"name": "Ann", "content": "Note: hi"}, "Ann", "Note: hi"),
        ({"name": "Ann_Lee", "content": "Ann Lee: hi"}, "Ann_Lee", "hi"),
        ({"content": "**Иван Петров:** привет"}, "Иван Петров", "привет"),
        ({"content": [{"type": "text", "text": "[小明]：你好"}]}, "小明", "你好"),
        ({"content": "https://example.com is down"}, "someone", "https://example.com is down"),
        ({"content": "at 10:30 then"}, "someone", "at 10:30 then"),
        ({"content": "[Ann] hello"}, "Ann", "hello"),
        ({"content": "<ann> hello"}, "ann", "hello"),
        ({"content": "[2026-05-01 08:00] Ann: hello"}, "Ann", "hello"),
        ({"content": "(10:32) [Ann] hello"}, "Ann", "hello"),
        ({"content": "Maria de la Cruz: hola"}, "Maria de la Cruz", "hola"),
        ({"content": "Here is what I think: no"}, "someone", None),
        ({"content": "[the docs](https://example.com) say so"}, "someone", None),
        ({"name": "A\r\nB\0\ud83d", "content": None}, "A B", ""),
    ],
)
def test_who_is_speaking(message, name, text):
    [post] = read_posts(b"key", [{"role": "user", **message}])
    assert (post.name, post.text) == (name, message["content"] if text is None else text)


def test_a_summary_needs_enough_from_enough_people():
    acts = Group().spoken("ABC", 50, LONG)
    assert [at for at, d in acts.items() if d.act == "summarize"] == [24, 48]
    assert "summarize" not in {d.act for d in Group().spoken("ABCDEFGH", 120).values()}


def test_a_lurker_is_encouraged_after_3p_and_then_less_and_less_often():
    group = Group("A", "B", "C", "Dee", summary_words=999)
    acts = group.spoken("ABC", 50)
    assert list(acts) == [12, 22, 34, 48]
    assert {(d.act, d.addressee) for d in acts.values()} == {("encourage", "dee")}
    group.say("Dee: sorry, I was away")
    assert not group.spoken("ABC", 7)


def test_few_messages_are_no_lurking_if_they_are_long():
    group = Group("A", "B", "Dee")
    group.say(f"Dee: {LONG}")
    assert "encourage" not in {d.act for d in group.spoken("AB", 20).values()}


@pytest.mark.parametrize(
    ("status", "views", "discussing", "moves"),
    [
        ("well_discussed", "abcd", "abcd", True),
        ("being_discussed", "a", "a", True),
        ("being_discussed", "abc", "a", True),
        ("being_discussed", "ab", "a", False),
    ],
)
def test_a_transition_waits_5p_and_then_7p(status, views, discussing, moves):
    group = Group(*"ABCD", chime_in_above=1, summary_words=999)
    now = SubTopic(
        title="Food",
        status=status,
        live=True,
        views=dict.fromkeys(views, "Yes."),
        discussing=list(discussing),
    )
    group.room.sub_topics = [
        now,
        SubTopic(title="Done", status="well_discussed"),
        SubTopic(title="Music"),
    ]
    acts = group.spoken("ABCD", 50)
    assert list(acts) == ([20, 48] if moves else [])
    assert all(d.act == "transition" and '"Food" to "Music"' in d.brief for d in acts.values())


def test_a_quarrel_is_resolved_but_one_rude_member_is_no_quarrel():
    assert Group().spoken("AB", 6, heat=0.9)[6].act == "resolve"
    assert not Group().spoken("A", 12, heat=0.9)


@pytest.mark.parametrize(
    ("finding", "act", "addressee"),
    [
        ({"stalled_disagreement": True}, "resolve", None),
        ({"stuck": True}, "chime_in", None),
        ({"unanswered": "@b"}, "chime_in", "b"),
        ({"unanswered": "Nobody", "stuck": "maybe"}, "silent", None),
    ],
)
def test_what_the_analysis_finds_is_acted_on_once(finding, act, addressee):
    group = Group()
    group.spoken("AB", 6)
    analysis.follow(group.room, json.dumps({"sub_topics": [], **finding}), 6)
    decision = group.say("A: well")
    assert (decision.act, decision.addressee) == (act, addressee)
    assert not group.spoken("AB", 6)


def test_long_silence_alone_brings_a_remark():
    assert {at: d.act for at, d in Group().spoken("AB", 28).items()} == {
        14: "chime_in",
        28: "chime_in",
    }


def test_the_highest_eligible_act_wins():
    group = Group("A", "B", "Dee", spacing=24)
    assert [d.act for d in group.spoken("AB", 24, LONG, heat=0.9).values()] == ["summarize"]


def test_crossed_messages_and_late_retries_count_once():
    group = Group()
    for lines in (
        ["A: hi"],
        ["A: hi", "B: x"],
        ["A: hi", "C: y"],
        ["A: hi", "C: y", "B: x", "A: z"],
    ):
        group.send(lines)
    group.send(["A: hi", "B: x"])
    assert group.room.count == 4


def test_a_client_that_sends_only_the_newest_message():
    group = Group()
    for line in (f"A: {LONG}", "B: ok", "B: ok", "A: so", f"A: {LONG}", "B: no", "B: ok"):
        group.send([line])
    assert group.room.count == 5
    for name in ("n1", "n2", "n1"):
        group.send(["B: ok"], name=name)
    assert group.room.count == 7


def test_a_mention_that_was_not_forwarded_by_itself_is_still_answered():
    group = Group()
    group.say("A: hi")
    assert group.send(["A: hi", "B: @bot help", "C: lol"]).addressee == "b"


@pytest.mark.parametrize("name", [None, "n"])
def test_namesakes_who_say_the_same_are_each_counted_once(name):
    group = Group()
    for user_id in ("u1", "u2", "u1", "u2"):
        group.send([f"Sam: {LONG}"], user_id=user_id, name=name and name + user_id)
    assert [member.messages for member in group.room.members.values()] == [1, 1]


def test_a_user_who_changes_their_name_is_still_one_member():
    group = Group()
    group.say("Sam: hi", user_id="u1"), group.say("Samuel: me again", user_id="u1")
    group.say("no name this time", user_id="u1")
    assert [(m.name, m.messages) for m in group.room.members.values()] == [("Samuel", 3)]


def test_a_message_with_no_id_goes_to_the_only_member_of_that_name():
    group = Group()
    group.say("Sam: hi", user_id="u1"), group.say("Sam: there")
    assert [member.messages for member in group.room.members.values()] == [2]
    group.say("Sam: hello", user_id="u2"), group.say("Sam: which one am I?")
    assert [member.messages for member in group.room.members.values()] == [2, 1, 1]


def test_the_analysis_tells_namesakes_apart():
    group = Group()
    group.say("Sam: trains", user_id="u1"), group.say("Sam: buses", user_id="u2")
    group.room.sub_topics = [SubTopic(title="Travel")]
    views = {"Sam": "Trains.", "Sam (2)": "Buses."}
    analysis.follow(group.room, json.dumps({"sub_topics": [{"number": 1, "views": views}]}), 2)
    material = json.loads(analysis.following_prompt(group.room, [])[-1]["content"])
    assert (material["members"], material["sub_topics"][0]["views"]) == (list(views), views)
    group.room.erase(member_of_user("u1"), "new")
    assert list(group.room.sub_topics[0].views.values()) == ["Buses."]


def test_erasing_one_member_at_risk_leaves_the_care_for_another():
    group = Group()
    group.say("Ann: help", at_risk=True), group.say("Bob: me too", at_risk=True)
    group.room.erase("bob", "new")
    assert group.room.care_at == 1
    group.room.erase("ann", "newer")
    assert group.room.care_at == 0 and not any(entry.at_risk for entry in group.room.log)


LINES = st.tuples(
    st.sampled_from("ABC"), st.sampled_from(["ok", "no", LONG, "@one hi"]), st.booleans()
)


@settings(max_examples=25)
@given(st.lists(LINES, min_size=20, max_size=60), st.integers(0, 2))
def test_whatever_is_said_and_resent(lines, resends):
    group, unprompted = Group("Lurker"), []
    for number, (name, text, hot) in enumerate(lines[:50], 1):
        group.history.append(f"{name}: {text}")
        for persona in ("one", "two"):
            first, *again = (
                group.send(group.history, persona, heat=hot) for _ in range(1 + resends)
            )
            assert all(decision == first for decision in again)
            assert (first.act == "reply") == (persona == "one" and "@one" in text)
            unprompted += [number] * (first.act in UNPROMPTED)
        assert group.room.count == number
    assert all(later - earlier >= 6 for earlier, later in pairwise(unprompted))


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(0, 2)
    | st.sampled_from(["A", "well discussed", "Food", "\0"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["number", "title", "status", "views", "discussing", "A"]), inner
        )
    ),
    max_leaves=12,
)


@given(st.dictionaries(st.sampled_from(["sub_topics", "stuck", "unanswered"]), JUNK))
def test_no_answer_of_the_analyser_can_break_a_room(answer):
    group = Group("A", "B", transition_warm_up_p=0, spacing=1)
    group.room.sub_topics = [SubTopic(title="Food"), SubTopic(title="Music")]
    before = group.room.model_copy(deep=True)
    try:
        analysis.follow(group.room, json.dumps(answer), 1)
    except ValueError:
        assert group.room == before
    group.room = Room.model_validate_json(group.room.model_dump_json())
    assert group.say("A: @bot hi").act == "reply"
    group.spoken("AB", 3)
