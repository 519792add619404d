"""Which turn a request is, when apps wrap, cut and summarise the history."""

import pytest

from harness.proxy import INSULT, PLAIN, assistant, system, user

pytestmark = pytest.mark.both_stores

CALM = "Make it a window seat."
# None of these is a kind that the reader need know: a turn is known by where it stands.
WRAPPERS = {
    "stamp": lambda text, n: [user(f"[2026-05-01T08:00:{n:02}Z] {text}")],
    "suffix": lambda text, n: [user(f"{text} ~ desk {n}")],
    "part": lambda text, n: [user([{"type": "text", "text": t} for t in (text, f"<m>{n}</m>")])],
    "message": lambda text, n: [user(text), user(f"[Stay in character. Take {n}.]")],
}


def reply(n):
    return assistant(f"This is the answer with the number {n}.")


@pytest.fixture
def talk(proxy):
    return proxy.talk(persona="rival")


@pytest.mark.parametrize("wrap", WRAPPERS.values(), ids=WRAPPERS)
@pytest.mark.parametrize("window", [2, 100])
@pytest.mark.parametrize("answer", [reply, lambda n: assistant("Fine.")], ids=["varied", "same"])
def test_a_wrapper_on_the_newest_message_breaks_no_retry_or_edit(talk, wrap, window, answer):
    history = []
    for n, text in enumerate(["Hello", "Monday", "Two seats", PLAIN], 1):
        for take in range(1 if n == 1 else 2):
            talk.send([*history[-window:], *wrap(text, 2 * n + take)])
            assert talk.turns == n
        history += [user(text), answer(n)]
    talk.send([*history[-window:], *wrap(INSULT, 20)])
    assert (talk.turns, talk.irritation > 0.15) == (5, True)
    talk.send([*history[-window:], *wrap(CALM, 21)])
    assert (talk.turns, talk.irritation < 0.05) == (5, True)
    talk.send([*[*history, user(CALM), answer(5)][-window:], *wrap("Go on", 22)])
    assert (talk.turns, talk.irritation < 0.05) == (6, True)


def test_an_edit_far_back_is_taken_back_under_a_wrapper(talk):
    history = []
    for n in range(9):
        talk.send([*history, *WRAPPERS["suffix"](text := f"{INSULT} {n}" if n else "Hi", n)])
        history += [user(text), reply(n)]
    talk.send([*history[:2], *WRAPPERS["suffix"](CALM, 30)])
    assert (talk.turns, talk.irritation < 0.05) == (2, True)


def test_a_message_that_an_app_keeps_at_a_fixed_depth_does_not_pull_the_session_back(talk):
    history = []
    for n in range(1, 9):
        messages = [*history, user(f"Tell me about the number {n}, please.")]
        talk.send([*messages[:-5], user("[Author's note: be brief]"), *messages[-5:]])
        assert talk.turns == n
        history = [*messages, reply(n)]


SUMMARY = "Summary so far: the user was rude."


@pytest.mark.parametrize(
    "compacted",
    [
        [],
        [system(SUMMARY)],
        [user(SUMMARY), assistant("Fine.")],
        [assistant(SUMMARY)],
        [user("Hello"), assistant(SUMMARY)],
        [user("Hello"), assistant("Fine."), user(SUMMARY)],
        [user("Hello"), assistant("Fine."), user(SUMMARY), assistant("Fine.")],
        [user(SUMMARY), assistant("Fine."), user("yes"), assistant("Fine.")],
    ],
)
@pytest.mark.parametrize("opening", ["Hello", PLAIN])
def test_a_compacted_history_never_goes_back_to_an_old_turn(talk, compacted, opening):
    compacted = [user(opening) if message == user("Hello") else message for message in compacted]
    talk.say(opening, "yes", *(f"{INSULT} {n}" for n in range(7)))
    for _ in range(2):
        talk.send([*compacted, user("yes")])
        assert (talk.turns, talk.irritation > 0.2) == (10, True)
    talk.send([*compacted, user("yes"), assistant("Fine."), user("Go on")])
    assert talk.turns == 11


@pytest.mark.parametrize("window", [3, 5])
def test_the_same_word_through_a_sliding_window_counts_while_the_replies_differ(talk, window):
    history = []
    for n in range(1, 25):
        for _ in range(2):
            talk.send([*history, user("ok")][-window:])
        assert talk.turns == n
        history += [user("ok"), reply(n)]


def test_a_request_that_is_the_same_in_every_way_is_a_retry_and_loses_no_state(talk):
    talk.say(INSULT)
    for _ in range(6):
        talk.history = talk.history[-4:]
        talk.say("ok")
    stored = talk.stored
    talk.send([*talk.history[-4:], user("ok")])
    assert talk.stored == stored and stored["turns"] == 4
    talk.send([*talk.history[-4:], user("Go on")])
    assert talk.turns == 5


def test_short_messages_that_come_round_again_in_a_window_are_new_turns(talk):
    for n, text in enumerate(["yes", "no", "yes", "no", "yes", "no"], 1):
        talk.history = talk.history[-2:]
        talk.say(text)
        assert talk.turns == n


@pytest.mark.parametrize("before", [[], [user("Hello"), assistant("Fine.")]])
@pytest.mark.parametrize(
    "partials",
    [
        ["I am", "I am so sca", "I am so scared.", "I am so scared, of the exam"],
        ["我很", "我很害怕", "我很害怕考试。"],
    ],
)
def test_growing_transcripts_of_one_utterance_are_one_turn(talk, before, partials):
    talk.send(before[:1] or [user(partials[0])])
    for text in partials:
        talk.send([*before, user(text)])
    assert talk.turns == 1 + bool(before)


def test_a_lone_message_that_only_starts_alike_is_a_new_turn(talk):
    for text in ("no", "nothing else", "nothing more"):
        talk.send([user(text)])
    assert talk.turns == 3


def test_a_swiped_reply_does_not_count_the_next_message_twice(talk):
    talk.send([user(PLAIN)])
    for n in range(3):
        talk.send([user(PLAIN), reply(n), user(INSULT)])
        assert talk.turns == 2


def test_a_history_that_is_stamped_anew_each_time_breaks_no_retry_or_edit(talk):
    minutes, history = iter(range(60)), []

    def send(text):
        stamp = f"[{next(minutes)} minutes ago]"
        earlier = [message for past, answer in history for message in (user(stamp + past), answer)]
        talk.send([*earlier, user(f"{stamp} {text}")])
        return talk.turns

    for n, text in enumerate(["Hello", "Monday", "Two seats"], 1):
        assert [send(text), send(text)] == [n, n]
        history.append((text, reply(n)))
    assert [send(INSULT), send(CALM), talk.irritation < 0.05] == [4, 4, True]


def test_an_edit_of_a_flattened_chat_is_taken_back(talk):
    chat = "User: Hello\nAssistant: Good day.\n"
    for text in ("User: Hello", f"{chat}User: {INSULT}", f"{chat}User: {CALM}"):
        talk.send([user(f"{text}\nAssistant:")])
    assert (talk.turns, talk.irritation < 0.05) == (2, True)


def test_a_fixed_example_chat_makes_no_message_an_edit(talk):
    for text in ("Monday", "Two seats", PLAIN, CALM):
        talk.send([user(f"User: Hello\nAssistant: Good day.\nUser: {text}\nAssistant:")])
    assert talk.turns == 4


@pytest.mark.parametrize("window", [2, 3, 100])
def test_one_long_reply_again_and_again_makes_no_wrapped_message_an_edit(talk, window):
    history = []
    for n, text in enumerate(["Hello", "Monday", "Two seats", PLAIN, CALM], 1):
        talk.send([*history[-window:], *WRAPPERS["stamp"](text, n)])
        assert talk.turns == n
        history += [user(text), reply(0)]
