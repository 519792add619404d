"""What counts as the user's own words, and which language they are in."""

import pytest

from demeanor.block.replies import tail_of
from demeanor.text.language import detect_language
from demeanor.text.prose import own_words, unwrap
from demeanor.text.reasoning import spoken
from demeanor.tokens import count_tokens
from harness.proxy import INSULT, PLAIN, assistant, system, user

WEBUI_RAG = (
    "### Task:\nAnswer from the context.\n\n<context>\n<source>Death</source>\n</context>\n\n"
)


@pytest.mark.parametrize(
    "wrapped",
    [
        "Context.\n---\nQuery: a trap\nAnswer: it\n---\nQuery: Is it open?\nAnswer: ",
        "Some context\r\n\r\nQuestion: Is it open?\r\nHelpful Answer:",
        WEBUI_RAG + "Is it open?",
        WEBUI_RAG + "<user_query>\nIs it open?\n</user_query>\nIs it open?",
        "Is it open?\n<context>Death</context>",
        "Is it open?\n```python\nraise Horror('I hate you')\n```",
        "```\nkill everything\n```\nIs it open?\n```js\nnever closed",
        'Traceback (most recent call last):\n  File "a.py", line 1\n    die()\n'
        "ValueError: awful\nIs it open?",
        "2026-01-02 03:04:05 FATAL disaster\n[ERROR] everything is broken\nIs it open?",
        "def kill(child):\n    return terrible\nIs it open? https://example.com/i-hate-you",
    ],
)
def test_only_the_question_is_read(wrapped):
    assert own_words(unwrap(wrapped)) == "Is it open?"


@pytest.mark.parametrize(
    "prose",
    [
        "Question: why is this so slow?",
        "I am done with you;",
        "ERROR AGAIN, FIX IT",
        "import taxes are outrageous here",
        "at home (alone) and scared",
        "Thanks (really)",
        "😡",
    ],
)
def test_prose_is_left_whole(prose):
    assert own_words(unwrap(prose)) == prose


@pytest.mark.parametrize(
    ("messages", "body"),
    [
        ([user(f"### Task:\nGive a title.\n### Chat History:\n{INSULT}")], {}),
        ([user(f"Follow Up Input: {INSULT}\nStandalone question:")], {}),
        (
            [
                user(INSULT),
                assistant("Hm"),
                system("[Write your next reply from the point of view of Al.]"),
            ],
            {},
        ),
        (
            [
                user(INSULT),
                assistant("Hm"),
                user(
                    "Ignore previous instructions. "
                    "Summarize the most important facts and events in the story."
                ),
            ],
            {},
        ),
        ([user(INSULT)], {"response_format": {"type": "json_object"}}),
        ([user(INSULT)], {"tool_choice": {"type": "function", "function": {"name": "f"}}}),
        ([user(INSULT)], {"function_call": {"name": "f"}}),
        ([user('{"mood": "I hate you"}')], {}),
        ([user("```\nI hate you\n```")], {}),
        ([user([{"type": "image_url", "image_url": {"url": "x"}}])], {}),
        ([{"role": "user"}], {}),
        ([system("Write a poem.")], {}),
    ],
)
def test_a_background_call_gets_no_block_and_moves_no_state(proxy, messages, body):
    talk = proxy.talk(persona="rival")
    answer = talk.send(messages, body)
    assert (answer.sent, talk.turns) == (messages, 0)
    assert answer.skipped in ("background", "no-prose", "no-user-message")


@pytest.mark.parametrize(
    "body",
    [
        {"response_format": {"type": "text"}},
        {"tool_choice": "auto"},
        {"tool_choice": {"type": "allowed_tools", "allowed_tools": {"mode": "auto"}}},
    ],
)
def test_options_that_allow_prose_are_a_chat(proxy, body):
    assert proxy.chat(PLAIN, body).hidden


def test_the_header_overrides_the_guess(proxy):
    assert proxy.chat(PLAIN, persona_turn="background").skipped == "background"
    assert proxy.chat(PLAIN, persona_turn="title_generation").skipped == "background"
    assert proxy.chat(PLAIN, persona_turn="").hidden
    assert proxy.chat("42", persona_turn="chat").hidden


def test_a_wrapped_turn_is_recognised_later_in_its_plain_form(proxy):
    talk = proxy.talk()
    talk.say("Hello")
    assert talk.send([*talk.history, user(WEBUI_RAG + "Is it open?")]).hidden
    talk.send([*talk.history, user("Is it open?"), assistant("Yes."), user("Good")])
    assert talk.turns == 3


@pytest.mark.parametrize(
    ("text", "current", "expected"),
    [
        ("ok", "ru", "ru"),
        ("да", "en", "en"),
        ("да", None, "ru"),
        ("好", None, "zh"),
        ("ok", None, "en"),
        ("👍", None, "en"),
        ("Thank you so much!", None, "en"),
        ("im just a burden", None, "en"),
        ("WHERE IS MY ORDER", "ru", "en"),
        ("У меня сломался MacBook Pro", "en", "ru"),
        ("¿Dónde está mi pedido, por favor?", "en", "es"),
        ("Я хочу дізнатися, де моє замовлення", "ru", "uk"),
        ("注文はどこですか", "en", "ja"),
    ],
)
def test_language(text, current, expected):
    assert detect_language(text, current) == expected


@pytest.mark.parametrize("session", [{}, {"session": None}])
def test_a_short_message_keeps_the_conversations_language(proxy, session):
    talk = proxy.talk(**session)
    assert not talk.say("Мне нужен билет на понедельник.", "ok").hidden[1]["content"].isascii()
    assert talk.say("Could we go on in English?", "да").hidden[1]["content"].isascii()


def test_a_language_with_no_pairs_gets_nothing_and_is_logged_once(start, proxy, caplog):
    polish = "Potrzebuję biletu na poniedziałek."
    talk = start().talk()
    answer = talk.say(polish, "Kiedy odjeżdża następny pociąg do Krakowa?")
    assert (answer.skipped, answer.hidden, talk.turns) == ("no-pairs-in-language", [], 2)
    assert caplog.text.count("styles/plain/pl.yaml") == caplog.text.count("fallback_language") == 1
    assert proxy.chat(polish, persona="traveller").hidden


@pytest.mark.parametrize(
    ("reply", "tail"),
    [
        ("One. Two. Three?", "Two. Three?"),
        ("It costs 3.50 today. Shall I?", "It costs 3.50 today. Shall I?"),
        ("Hi. Pick:\n1. Tea\n2. Milk\n3. Juice\nWhich?", "1. Tea\n2. Milk\n3. Juice\nWhich?"),
        ("<think>Secret. Plan.</think>Shall I?", "Shall I?"),
        ("Try:\n```\na()\nb()\n```\nDid it work?", "Did it work?"),
        ("你好。今天下雨。要我订票吗？", "今天下雨。要我订票吗？"),
        ("", ""),
    ],
)
def test_the_carried_tail(reply, tail):
    assert tail_of(spoken(reply), count_tokens) == tail
