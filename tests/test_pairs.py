"""The `pairs` form, which a table with no leads gets: its cue, opening and closing."""

import json

import pytest

from demeanor.block.direction import TOOL_REMINDER
from harness.proxy import PLAIN, assistant, user

BEFORE = [user("Is there parking?"), assistant("Parking is free. Shall I book it?")]
LINES = ("Aye, it be so.", "I sail at dawn.", "HMS Plum, that be.", "Aye, matey, and gladly.")
NEUTRAL = {
    "cue": "Talk like a pirate.",
    "opening": ["Aye, matey,", "Arr!"],
    "closing": "Yo ho.",
    "mild": [{"user": "So?", "assistant": line} for line in LINES],
}


@pytest.fixture
def pirate(start):
    table = json.dumps({"fields": {"neutral": NEUTRAL}})
    return start(files={"pirate.yaml": "style: pirate", "styles/pirate/en.yaml": table})


def hidden(proxy, messages, persona="pirate", **asked):
    seen = proxy.preview(messages, persona=persona, **asked)
    return [seen["messages"][n]["content"] for n in seen["hidden"]]


def test_a_message_gets_the_cue_openings_and_closing(pirate):
    assert hidden(pirate, [*BEFORE, *BEFORE, user(PLAIN)], persona_intensity=100) == [
        "So? Talk like a pirate.",
        "Aye, matey, HMS Plum, that be.",
        "So?",
        "Aye, matey, and gladly.",
        "So?",
        "Aye, matey, it be so. Parking is free. Shall I book it? Yo ho.",
    ]
    assert hidden(pirate, [user("Hi")])[3] == "Aye, matey, I sail at dawn."
    assert hidden(pirate, [*BEFORE, user(PLAIN)])[1] == "Arr! I sail at dawn."


def test_a_follow_up_gets_the_same(pirate):
    assert hidden(pirate, [*BEFORE, user("Yes, please.")]) == hidden(pirate, [*BEFORE, user(PLAIN)])


@pytest.mark.parametrize(
    "offer",
    [
        {"tools": [{"type": "function", "function": {"name": "book"}}]},
        {"tools": [{"type": "function", "function": {"name": "book"}}], "tool_choice": "none"},
        {"functions": [{"name": "book"}]},
    ],
)
def test_beside_tools_a_reminder_takes_the_place_of_the_opening(pirate, offer):
    assert hidden(pirate, [user(PLAIN)], body=offer) == [
        "So? Talk like a pirate.",
        LINES[0],
        f"So? {TOOL_REMINDER}",
        LINES[1],
    ]
    assert TOOL_REMINDER in hidden(pirate, [*BEFORE, user("Yes, please.")], body=offer)[-2]
    assert hidden(pirate, [user(PLAIN)], body={"tools": []}) == hidden(pirate, [user(PLAIN)])


def test_the_reminder_brings_no_english_into_another_language(start):
    proxy = start(files={"old.yaml": "style: warm\nblock: pairs"})
    asked = [user("Какая сегодня погода в Казани?")]
    lines = hidden(proxy, asked, "old", body={"functions": [{"name": "weather"}]})
    assert lines
    assert lines == hidden(proxy, asked, "old")


def test_the_reminder_outlasts_the_pairs_that_the_budget_drops(start):
    table = json.dumps({"fields": {"neutral": NEUTRAL}})
    files = {"pirate.yaml": "style: pirate", "styles/pirate/en.yaml": table}
    proxy = start(files=files, personas={"token_budget": 45})
    assert hidden(proxy, [user(PLAIN)], body={"functions": [{"name": "book"}]}) == [
        f"So? Talk like a pirate. {TOOL_REMINDER}",
        LINES[0],
    ]


def test_an_everyday_cue_is_not_pressed_on_a_user_in_distress(pirate):
    grieving = [user("My mother died last night and I am so sad.")]
    assert hidden(pirate, grieving)[:2] == ["So?", LINES[0]]


def test_motivation_alone_brings_no_cue(proxy):
    assert "butler" not in " ".join(hidden(proxy, [user(PLAIN)], "kiosk", persona_intensity=0))


@pytest.mark.parametrize(
    ("own", "first_line", "first_reply"),
    [
        ({"mild": NEUTRAL["mild"]}, "So?", LINES[0]),
        ({"cue": "Shout."}, "Can we go on? Shout.", "Of course we can."),
        ({"opening": "Aye,"}, "Can we go on? Talk like", "Aye, of course we can."),
    ],
)
def test_an_heirs_own_lines_are_not_hidden_by_inherited_leads(start, own, first_line, first_reply):
    table = json.dumps({"extends": "warm", "fields": {"Neutral": own}})
    proxy = start(files={"pirate.yaml": "style: pirate", "styles/pirate/en.yaml": table})
    line, reply, *_ = hidden(proxy, [user(PLAIN)])
    assert line.startswith(first_line) and reply.startswith(first_reply)
    assert "Your voice" in hidden(proxy, [user("I'm so happy, I got the job!")])[0]


def test_a_persona_can_ask_for_pairs_and_gets_leads_where_there_are_none(start):
    files = {name + ".yaml": f"style: {name}\nblock: Pairs" for name in ("warm", "plain")}
    proxy = start(files=files)
    lines = hidden(proxy, [*BEFORE, user(PLAIN)], "warm")
    assert "warm old friend" in lines[0] and lines[-1].endswith(" Shall I book it?")
    assert "Is there parking?" not in " ".join(lines)
    assert "Your voice" in hidden(proxy, [user(PLAIN)], "plain")[0]
