"""The cue, the opening and the closing, and the messages that go without them."""

import json

import pytest

from demeanor.core.block import build_block
from demeanor.core.followup import asks_what_was_said, is_follow_up
from demeanor.core.style import TOOL_REMINDER, Pair, Voicing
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


def test_a_message_that_stands_alone_gets_the_cue_openings_and_closing(pirate):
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


def test_a_follow_up_gets_only_the_pairs_and_the_tail(pirate):
    assert hidden(pirate, [*BEFORE, user("Yes, please.")]) == [
        "So?",
        "I sail at dawn.",
        "So?",
        "HMS Plum, that be. Parking is free. Shall I book it?",
    ]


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


def test_the_reminder_brings_no_english_into_another_language(proxy):
    asked = [user("Какая сегодня погода в Казани?")]
    lines = hidden(proxy, asked, "support", body={"functions": [{"name": "weather"}]})
    assert lines
    assert lines == hidden(proxy, asked, "support")


def test_the_reminder_outlasts_the_pairs_that_the_budget_drops():
    pairs = [Pair(str(n), "So?", line) for n, line in enumerate(LINES)]
    block = build_block([], pairs, None, "", Voicing(reminder="Mind."), 40, len)
    assert [line["content"] for line in block.messages] == ["So? Mind.", LINES[0]]


def test_an_everyday_cue_is_not_pressed_on_a_user_in_distress(pirate):
    grieving = [user("My mother died last night and I am so sad.")]
    assert hidden(pirate, grieving)[:2] == ["So?", LINES[0]]
    assert "sarcastic" in hidden(pirate, [user(PLAIN)], "rival")[0]
    assert "no jokes" in hidden(pirate, grieving, "rival")[0]


def test_a_question_about_what_was_said_gets_no_block(proxy):
    asked = [*BEFORE, user("What did I just ask you?")]
    answer = proxy.chat(asked)
    assert (answer.skipped, answer.sent) == ("asks-what-was-said", asked)


@pytest.mark.parametrize(
    ("message", "asks"),
    [
        ("Wait, what were my last words?", True),
        ("Do you remember what I told you?", True),
        ("What have we been discussing?", True),
        ("Please summarize our conversation.", True),
        ("That is not what I asked, you fool.", False),
        ("What should I say to my boss?", False),
        ("Summarize the plot of Hamlet.", False),
    ],
)
def test_such_questions_are_told_from_others(message, asks):
    assert asks_what_was_said(message) == asks


def test_motivation_alone_brings_no_cue(proxy):
    assert "butler" not in " ".join(hidden(proxy, [user(PLAIN)], "kiosk", persona_intensity=0))


def test_new_pairs_do_not_inherit_the_old_voice(start):
    table = json.dumps({"extends": "warm", "fields": {"Neutral": {"mild": NEUTRAL["mild"]}}})
    proxy = start(files={"pirate.yaml": "style: pirate", "styles/pirate/en.yaml": table})
    assert hidden(proxy, [user(PLAIN)])[:2] == ["So?", LINES[0]]
    assert "warm old friend" in hidden(proxy, [user("I'm so happy, I got the job!")])[0]


@pytest.mark.parametrize(
    ("message", "leans"),
    [
        ("Yes, please.", True),
        ("What is its price?", True),
        ("I'll go with the second one", True),
        ("Да, давайте", True),
        ("第二个。", True),
        ("What is the capital of France?", False),
        ("I need a hotel, and it should have free parking and a pool.", False),
        ("我想订一张周一去上海的票。", False),
        ("x" * 1000, False),
    ],
)
def test_follow_ups_are_told_from_new_questions(message, leans):
    assert is_follow_up(message) == leans
