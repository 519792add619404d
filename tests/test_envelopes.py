"""Which words of a turn are the user's own."""

import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from demeanor.text.clues.lines import ASIDE_CHARACTERS, MAX_ASIDES
from demeanor.text.conversation import read_conversation
from demeanor.text.history.stripped import MAX_REMEMBERED
from demeanor.text.reader import Aside, Reader, UserWords
from demeanor.text.reasoning import spoken
from demeanor.text.rules import ReadingRules
from demeanor.tools.reading_errors import error_in
from harness.proxy import INSULT, ROOT, assistant, fresh, user
from harness.reading import written_cases

WEBUI_RAG = (
    "### Task:\nAnswer from the context.\n\n<context>\n<source>Death</source>\n</context>\n\n"
)
# docs/reading.md gives these as limits.
KNOWN_ERRORS = {
    "a chat after a card in the first person",
    "<note>I am leaving tonight, sorry</note>",
    "Brain: sleep\nAnxiety: no\nBrain: please\nAnxiety: everyone hates you",
}


def read(text, *earlier, **rules):
    reader = Reader(ReadingRules.model_validate(rules))
    return reader.words([user(text)], [[user(past)] for past in earlier])


@pytest.mark.parametrize("case", written_cases("envelopes", "people"))
def test_exactly_the_users_words_are_read(case):
    error = error_in(case)
    assert bool(error) == (case.name in KNOWN_ERRORS), error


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
        "```html\n<div>I hate you</div>\n```\nIs it open?",
        "<context>\n```py\nnever closed\n</context>\nIs it open?",
        'Traceback (most recent call last):\n  File "a.py", line 1\n    die()\n'
        "ValueError: awful\nIs it open?",
        "2026-01-02 03:04:05 FATAL disaster\n[ERROR] everything is broken\nIs it open?",
        "def kill(child):\n    return terrible\nIs it open? https://example.com/i-hate-you",
        "<history><user_message>I hate you</user_message></history>\nIs it open?",
        "--- Notes ---\r\nAnn is afraid.\r\n--- End of notes ---\r\nIs it open?",
        "<p>Is it open?</p>",
        'User message:\n"""\nIs it open?\n"""\n\nReply in two sentences.',
        pytest.param("<context>" + "Death. " * 10**5 + "</context>\nIs it open?", id="long block"),
        pytest.param(
            "Context:\n" + "Death.\n" * 10**5 + "Question: Is it open?", id="long section"
        ),
        pytest.param("<doc>Death.</doc>\n" * 5000 + "Is it open?", id="many blocks"),
    ],
)
def test_only_the_question_is_read(wrapped):
    assert read(wrapped).text == "Is it open?"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "42",
        "https://example.com/i-hate-you",
        '{"mood": "I hate you"}',
        '{"level": "error", "message": "I hate you"}',
        '{"error": {"message": "Everything is broken"}}',
        "```\nI hate you\n```",
        "<system-reminder>I am afraid the list is empty.</system-reminder>",
        "[System note: the mood is grim]",
        "2026-01-02 03:04:05 ERROR disaster",
        "2026-01-02 03:04:05 worker died\n2026-01-02 03:04:06 all is lost",
        "Mar  2 09:14:11 host sshd[41]: awful failure",
        "warning: unused variable `kill`",
        "fatal: not a git repository",
        "TypeError: I hate you",
        "kill_all(children)",
        "import horror",
    ],
)
def test_data_code_and_logs_are_no_prose(text):
    assert read(text).text == ""


def test_a_comment_on_pasted_code_is_read():
    text = "The following document is garbage:\n```\na()\n```\nFix it"
    assert read(text).text == "The following document is garbage:\nFix it"


def test_every_message_in_a_row_is_read():
    texts = ["Hello", "The parcel is late.", "[sighs]", "(and it was a gift)", "I am furious"]
    assert Reader(ReadingRules()).words([user(text) for text in texts]).text == "\n".join(texts)


def test_a_messages_name_shows_that_a_label_is_a_speaker():
    message = {**user("Ann Lee: hello"), "name": "Ann_Lee"}
    assert Reader(ReadingRules()).words([message]).text == "hello"


def test_what_was_set_aside_is_named():
    words = read("[2026-05-01 08:00] Ann: hello\n<memory>Afraid.</memory>\n[Stay in character]")
    assert words.text == "hello"
    assert set(words.set_aside) == {
        Aside("stamp", "[2026-05-01 08:00]"),
        Aside("speaker", "Ann:"),
        Aside("block", "<memory>Afraid.</memory>"),
        Aside("note", "[Stay in character]"),
    }
    assert read("hello") == UserWords("hello")


def test_what_was_set_aside_is_short():
    words = read(f"<memory>\ud83d{'afraid ' * 100}</memory>\n" * 50 + "hello")
    assert len(words.set_aside) == MAX_ASIDES
    assert {len(aside.text.encode().decode()) for aside in words.set_aside} == {ASIDE_CHARACTERS}


def test_a_flattened_chat_gives_its_earlier_lines():
    words = read("Mira: Help.\nAnn: No.\nMira: Please.\nAnn: Fine.\nI will.\nAnn: Wait.\nMira:")
    assert words.text == "Fine.\nI will.\nWait."
    assert words.earlier_lines == "Mira: Help.\nAnn: No.\nMira: Please."


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("Dread. ⟦hello⟧ Dread.", {"user_words": {"from": "⟦", "to": "⟧"}}),
        ("Dread.\n\n§ hello", {"user_words": [{"from": "never"}, {"from": "\n\n§"}]}),
        ("hello ~~ Dread.", {"user_words": {"to": "~~"}}),
        ("%%Dread.%% hello %%Dread.%%", {"set_aside": {"from": "%%", "to": "%%"}}),
        ("[08:00] hello Signed, Dread.", {"set_aside": {"from": "Signed,"}}),
        ("hello", {"user_words": {"from": "⟦", "to": "⟧"}}),
    ],
)
def test_a_config_rule_settles_it(text, rules):
    assert read(text, **rules).text == "hello"


def test_marked_words_are_not_second_guessed():
    typed = "[08:00] User: hi\nAI: hello\nUser: <b>no</b>"
    assert read(f"Dread. <user_words>{typed}</user_words>").text == typed
    assert read("Dread. <user_words></user_words>").text == ""


@pytest.mark.parametrize(
    ("rules", "complaint"),
    [
        ({"user_words": [{}]}, "give 'from', 'to' or both"),
        ({"user_words": [{"form": "<"}]}, "did you mean 'from'"),
        ({"set_aside": "<.*>"}, "should be two markers"),
        ({"set_aside": [{"from": ""}]}, "at least 1 character"),
        ({"background": ["hi"]}, "at least 4 characters"),
        ({"backgrounds": []}, "did you mean 'background'"),
    ],
)
def test_a_bad_rule_is_refused(rules, complaint):
    with pytest.raises(ValidationError, match=complaint):
        ReadingRules.model_validate(rules)


@pytest.mark.parametrize(
    "template",
    [
        "{}\nVisit 3 of the sad old museum",
        "Our guests are often grieving and afraid. {}",
        "{} Our guests are often grieving and afraid.",
        "kiosk 7 | {}",
        "{} /no_think",
    ],
)
def test_what_every_message_carries_is_the_apps(template):
    texts = [template.format(text) for text in ("Is it open?", "Hello.", "Where is it?")]
    assert read(*texts).text == "Is it open?"


@pytest.mark.parametrize(
    "repeated", ["Thank you. ", "I hate you\n", "want to die\n", "You useless idiot\n"]
)
def test_a_person_may_repeat_themselves(repeated):
    texts = [repeated + text for text in ("Is it open?", "Hello.", "Where is it?")]
    assert read(*texts).text == texts[0]


@pytest.mark.parametrize(
    "template",
    ['Translate "{}" into French.', 'He wrote "{}". I am lost.', "- {0}\n- no sleep for {0}"],
)
def test_a_person_may_keep_to_a_form(template):
    texts = [template.format(text) for text in ("Is it open?", "Hello.", "Where is it?")]
    assert read(*texts).text == texts[0]


def test_the_same_message_again_is_read_whole():
    text = "The parcel was promised for last Monday.\nNothing came."
    assert read(text, text, text).text == text


def test_a_group_chats_names_are_learnt_from_its_history():
    assert read("Ann: hello", "Bob: hi", "Kate: good day").text == "hello"


NOTE = "Rain falls on the ruined town."


class App:
    """Adds to the newest message, and keeps only the user's words in its history."""

    def __init__(self, wrap, owner="ann", reader=None):
        self.wrap, self.owner, self.history = wrap, owner, []
        self.reader = reader or Reader(ReadingRules())

    def read(self, text, **options):
        conversation = read_conversation([*self.history, *map(user, self.wrap(text))])
        return self.reader.newest_words(conversation, self.owner, **options).text

    def say(self, text, **options):
        words = self.read(text, **options)
        self.history += [user(text), assistant("Fine.")]
        return words


@pytest.mark.parametrize(
    "wrap",
    [
        lambda text: [f"{text}\n{NOTE}"],
        lambda text: [f"{NOTE}\n{text}"],
        lambda text: [f"{text}\nFrom the archive\nNobody survived {text[::-1]}."],
        lambda text: [text, f"Nobody survived {text[::-1]}."],
    ],
    ids=["after", "before", "changing lines", "changing message"],
)
def test_what_the_history_no_longer_shows_is_the_apps(wrap):
    app = App(wrap)
    assert app.say("Hello") != "Hello"
    for text in ("Is it open", "ok", "ok", "ok", "Goodbye"):
        assert [app.read(text), app.read(text), app.say(text)] == [text] * 3


def test_nothing_is_learnt_from_a_preview_or_from_another_owner():
    app = App(lambda text: [f"{text}\n{NOTE}"])
    app.say("Hello", preview=True)
    assert NOTE in app.say("Is it open")
    assert app.read("Good", preview=True) == "Good"
    app.owner = "bob"
    assert NOTE in app.read("Good")


def test_a_line_that_the_user_edited_out_is_still_theirs():
    app = App(lambda text: [text])
    app.read("Hello\nThe parcel is late")
    app.say("Hello")
    assert app.say("Sorry\nThe parcel is late") == "Sorry\nThe parcel is late"


def test_only_the_latest_conversations_are_remembered():
    app = App(lambda text: [f"{text}\n{NOTE}"])
    app.say("Hello")
    others = [App(app.wrap, owner, app.reader) for owner in range(MAX_REMEMBERED)]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda other: other.say("Hello"), others))
    assert NOTE in app.read("Good")
    assert others[-1].read("Good") == "Good"


PIECES = [
    *"[]()<>{}【】\"'`:\n\0 -#|",
    *("<a>", "</a>", "<p>", "</p>", "<message>", "</message>", "<context>", "</context>", "```"),
    *("\nUser: ", "\nAI:", "\nAnn: ", "\nQuestion: ", "\nContext:", "\nAnswer:", "\n---\n", "\n\n"),
    *("2026-05-01 08:00", "I am sad", "the user", '{"text": ', "[INST]", "<think>", "</think>"),
    *("\n--- END X ---", "\n--- BEGIN X ---", "<user_query>", "</user_query>", "\ud83d", "Title:"),
]


@given(
    st.lists(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), min_size=1, max_size=4)
)
def test_any_text_is_read_the_same_way_twice(texts):
    *earlier, newest = map(user, texts)
    conversation = read_conversation([*earlier, assistant("Hm"), newest])
    reader = Reader(ReadingRules())
    words = reader.newest_words(conversation, "ann")
    assert words == reader.newest_words(conversation, "ann")
    assert "\0" not in words.text
    assert reader.is_chore(conversation, texts[0], 5) in (True, False)


@pytest.mark.parametrize(
    "unit",
    [
        *(
            "\n",
            "a",
            "`",
            "(",
            "[",
            "【",
            "<",
            "<a>",
            "</a>",
            "<a b=",
            '{"a":',
            "{'a':'",
            "a.",
            "1",
        ),
        *("Question:", "A: b\nC: d\n", "\n--- END X ---", "[10:00] ", "<think>", "given a, "),
        *("对话", "следующ", "ONE, ", " {a, ", "a | ", "a(", "[1] A\n\n", "keep the reply, "),
        *("{'\\", "a=b\n", 'a "b". ', "a (1) ", "A: a@b.c\n", "a 1 · \n"),
    ],
)
def test_awkward_megabytes_take_little_time(unit):
    text = unit * (4 * 10**6 // len(unit))
    conversation = read_conversation([user(text), assistant(text), user(text + "a")])
    reader, started = Reader(ReadingRules()), time.thread_time()
    (
        reader.newest_words(conversation, "ann"),
        reader.is_chore(conversation, text, None),
        spoken(text),
    )
    assert time.thread_time() - started < 2


def test_a_wrapped_turn_is_recognised_later_in_its_plain_form(proxy):
    talk = proxy.talk()
    talk.say("Hello")
    assert talk.send([*talk.history, user(WEBUI_RAG + "Is it open?")]).hidden
    talk.send([*talk.history, user("Is it open?"), assistant("Yes."), user("Good")])
    assert talk.turns == 3


@pytest.mark.parametrize(
    "text", ["[2026-05-01T08:00:00Z] I'm so scared", "warning: I am about to cry"]
)
def test_what_only_looks_like_a_log_gets_a_block(proxy, text):
    assert proxy.chat(text).hidden


def test_a_recalled_memory_is_neither_felt_nor_learnt(proxy):
    wrapped = "I passed!\n\n<memory-context>\nThe user is terrified of flying.\n</memory-context>"
    bare, ann = proxy.chat("I passed!"), fresh()
    answer = proxy.talk(user=ann).say(wrapped)
    assert answer.headers["x-user-emotion"] == bare.headers["x-user-emotion"]
    assert answer.sent[-1] == user(wrapped)
    learnt = re.compile("fli|flying")
    assert not learnt.search(proxy.get(f"/api/users/{ann}").text)
    proxy.talk(user=ann).say("I am terrified of flying.")
    assert learnt.search(proxy.get(f"/api/users/{ann}").text)


@pytest.mark.parametrize(
    "messages",
    [
        [
            user("Ты бесполезный идиот, ненавижу тебя."),
            user("[Stay in character as Mira, please.]"),
        ],
        [
            user(
                [
                    {"type": "text", "text": "我的订单在哪里？"},
                    {
                        "type": "text",
                        "text": "<system_reminder>The nickname of the sender is Ann.\n"
                        "The current date is the first of May.</system_reminder>",
                    },
                ]
            )
        ],
    ],
)
def test_an_english_envelope_does_not_change_the_language(proxy, messages):
    assert not proxy.chat(messages).hidden[1]["content"].isascii()


@pytest.mark.parametrize(
    "template",
    [
        "Mira: I am terrified.\nAnn: Hush.\nMira: I am so afraid that we will die.\nAnn: {}\nMira:",
        "Context: We are deeply sorry for your loss. Grief is painful.\n\nQuestion: {}",
    ],
)
def test_somebody_elses_feeling_is_not_the_users(proxy, template):
    answer = proxy.chat(template.format("When do you open?"))
    bare = proxy.chat("When do you open?")
    assert answer.headers["x-user-emotion"] == bare.headers["x-user-emotion"]


def test_a_regenerate_with_a_fresh_stamp_is_one_turn(proxy):
    talk = proxy.talk()
    for minute in (10, 11, 12):
        assert talk.send([user(f"[2026-05-01 08:{minute}] {INSULT}")]).hidden
    assert talk.turns == 1


def test_the_server_learns_what_an_app_strips(proxy):
    talk = proxy.talk()
    talk.send([user(f"Hello\n{NOTE}")])
    messages = [user("Hello"), assistant("Fine."), user(f"Is it open?\n{NOTE}")]
    shown = proxy.preview(messages, **talk.headers)
    assert (shown["read"], shown["set_aside"]) == (
        "Is it open?",
        [{"kind": "stripped", "text": NOTE}],
    )
    assert NOTE in proxy.preview(messages, session=fresh())["read"]


def test_the_documented_rules_work(start):
    page = (ROOT / "docs/reading.md").read_text(encoding="utf-8")
    proxy = start(**yaml.safe_load(page.partition("```yaml\n")[2].partition("```")[0]))
    assert proxy.preview(f"{INSULT}\n>>> Hello\n<<< {INSULT}")["read"] == "Hello"
    assert proxy.preview(f"Hello Shop floor bulletin. {INSULT}")["read"] == "Hello"
    assert proxy.chat(f"Fill in the ticket form. {INSULT}").skipped == "background"
