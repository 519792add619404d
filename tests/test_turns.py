"""A turn counts once, wherever in the conversation's tree it falls."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.proxy import INSULT, PLAIN, as_headers, assistant, eventually, system, user
from harness.upstream import chunk, like_openai, tool_call

pytestmark = pytest.mark.both_stores

THANKS = "Thank you so much, that is lovely!"
LOOP = [
    assistant(None, tool_calls=[tool_call()]),
    {"role": "tool", "tool_call_id": "call_1", "content": "It is terrible and frightening."},
]
TOOLS = {"tools": [{"type": "function", "function": {"name": "weather"}}]}


def dialogue(*texts):
    return [line for text in texts for line in (user(text), assistant("Fine."))][:-1]


@pytest.fixture
def talk(proxy):
    return proxy.talk(persona="rival")


def test_a_turn_records_its_parent_user_persona_pairs_and_state(proxy):
    talk = proxy.talk(persona="rival", user="ann")
    talk.say(PLAIN, INSULT)
    first, second = proxy.sql(
        "SELECT turns.id, parent, user_id, persona, pair_ids, state FROM turns "
        "JOIN sessions ON sessions.id = session WHERE sessions.name = ? ORDER BY turns.id",
        talk.session,
    )
    assert second[1:4] == (first[0], "ann", "rival")
    assert len(json.loads(second[4])) == 2
    assert json.loads(second[5])["anger"] == talk.stored["state"]["anger"] > 0


@pytest.mark.parametrize(
    "after",
    [[], LOOP, [*LOOP, user("And Bergen?")], [assistant("Well, I")], [system("Continue.")]],
    ids=["retry", "tool step", "interjection", "prefill", "continue"],
)
def test_a_replay_has_the_same_block_and_changes_nothing(talk, after):
    talk.say(PLAIN)
    first, stored = talk.say(INSULT), talk.stored
    again = talk.send([*first.asked, *after])
    assert again.sent == [*first.sent, *after]
    assert again.headers["x-persona-mood"] == first.headers["x-persona-mood"]
    assert talk.stored == stored


def test_regenerating_an_earlier_turn_leaves_the_head(talk):
    first = talk.say(PLAIN)
    talk.say(INSULT)
    assert talk.send(first.asked).sent == first.sent
    assert talk.turns == 2


def test_an_edit_branches_off_and_the_old_branch_can_be_resumed(talk):
    talk.say(PLAIN, INSULT, "Shut up, moron.")
    talk.send(dialogue(PLAIN, THANKS))
    assert (talk.turns, talk.irritation < 0.05) == (2, True)
    talk.say("Go on.")
    assert (talk.turns, talk.irritation > 0.3) == (4, True)


@pytest.mark.parametrize("window", [1, 2, 3, 100])
def test_trimmed_history_continues(talk, window):
    said = []
    for text in ("Hello", "Monday", "Two seats", "Window", "By card"):
        said.append(text)
        for _ in range(2):
            talk.send(dialogue(*said[-window:]))
            assert talk.turns == len(said)


def test_the_same_word_again_and_again_is_a_new_turn_each_time(talk):
    for count in range(1, 41):
        answer = talk.say("yes")
        talk.send(answer.asked)
        assert talk.turns == count


def test_the_longest_match_beats_the_newest(talk):
    talk.say(INSULT, "ok")
    talk.send(dialogue(INSULT, "Sorry, I was rude."))
    talk.send(dialogue(INSULT, "Sorry, I was rude.", "ok"))
    talk.send(dialogue(INSULT, "ok", "Next"))
    assert talk.turns == 3


def test_among_equal_matches_the_newest_wins(talk):
    talk.say("ok", "Monday", "ok")
    talk.send([user("Tuesday")])
    talk.send(dialogue("Monday", "ok", "Tuesday", "Wednesday")[2:])
    assert talk.turns == 5


def test_messages_that_were_never_counted_do_not_break_the_chain(talk):
    talk.say("Hello", "12345", INSULT, "67890", "Go on")
    assert talk.turns == 3


def test_joining_a_conversation_that_is_under_way(talk):
    messages = dialogue("ok", "Monday", "ok")
    talk.send(messages), talk.send(messages)
    assert talk.turns == 1


def test_a_turn_id_tells_a_repeat_from_a_retry(talk):
    for turn, expected in (("a", 1), ("a", 1), ("b", 2), ("a", 2)):
        talk.send([user(INSULT)], turn=turn)
        assert talk.turns == expected
    talk.send([user("Other words")], turn="b")
    assert talk.turns == 2


def test_state_is_kept_per_persona(proxy, talk):
    talk.say(INSULT, "Shut up, moron.")
    talk.say(PLAIN, persona="kiosk")
    assert (talk.stored["persona"], talk.turns, talk.irritation < 0.05) == ("kiosk", 1, True)
    assert proxy.get(f"/api/sessions/{talk.session}?persona=rival").json()["turns"] == 2


@pytest.mark.parametrize("status", [400, 429, 500])
def test_a_refused_turn_does_not_count(talk, upstream, status):
    upstream.script = lambda wire: wire.reply({"error": {}}, status)
    assert talk.send([user(INSULT)]).status_code == status
    assert talk.get().status_code == 404


def test_a_turn_counts_even_if_its_stream_breaks(talk, upstream):
    upstream.script = lambda wire: (wire.start_stream(), wire.write(chunk({})), wire.die())
    talk.send([user(INSULT)], {"stream": True})
    assert talk.turns == 1


@pytest.mark.parametrize("stream", [False, True])
def test_the_reply_does_not_end_before_the_commit(proxy, talk, upstream, stream):
    ended = threading.Event()

    def ask():
        body = {"model": "m", "messages": [user("Hi")], "stream": stream}
        headers = as_headers(talk.headers)
        with proxy.stream("POST", "/v1/chat/completions", json=body, headers=headers) as response:
            next(line for line in response.iter_lines() if '"stop"' in line)
            ended.set()

    with ThreadPoolExecutor() as pool:
        with proxy.locked():
            asking = pool.submit(ask)
            eventually(lambda: upstream.received)
            assert not ended.wait(0.3)
        asking.result()
    assert talk.turns == 1


def test_concurrent_turns_are_siblings_and_the_last_committed_is_the_head(talk, upstream):
    talk.say(PLAIN)
    release = threading.Event()
    upstream.script = lambda w: (INSULT.encode() in w.got.body and release.wait(20), like_openai(w))
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(talk.send, dialogue(PLAIN, INSULT))
        eventually(lambda: len(upstream.received) == 2)
        talk.send(dialogue(PLAIN, THANKS))  # would hang if a lock were held
        assert (talk.turns, talk.irritation < 0.05) == (2, True)
        release.set()
        slow.result()
    assert (talk.turns, talk.irritation > 0.2) == (2, True)


def test_a_retry_that_overlaps_its_original_counts_once(proxy, talk, upstream):
    together = threading.Barrier(3)
    upstream.script = lambda wire: (together.wait(20), like_openai(wire))
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(talk.send, [[user(INSULT)]] * 3))
    count = "SELECT count(*) FROM turns JOIN sessions s ON s.id = session WHERE s.name = ?"
    assert proxy.sql(count, talk.session) == [(1,)]


def test_a_session_erased_in_mid_turn_stays_erased(proxy, talk, upstream):
    talk.say(PLAIN)
    upstream.script = lambda w: (proxy.delete(f"/api/sessions/{talk.session}"), like_openai(w))
    talk.say(INSULT)
    assert talk.get().status_code == 404


@pytest.mark.parametrize("session", ["kept", None])
def test_a_tool_loop_keeps_its_first_decision(proxy, session):
    forced = {**TOOLS, "tool_choice": "required"}
    chat, chore = proxy.talk(), proxy.talk()
    if session is None:
        chat.headers["session"] = chore.headers["session"] = None
    block = chat.send([user("Weather in Oslo?")], TOOLS).hidden
    assert chat.send([user("Weather in Oslo?"), *LOOP], forced).hidden == block != []
    assert chore.send([user("Extract the city")], forced).skipped == "background"
    assert chore.send([user("Extract the city"), *LOOP], TOOLS).skipped == "background"


def test_a_preview_shows_what_is_sent_and_changes_nothing(proxy, talk, upstream):
    talk.say(PLAIN)
    stored, calls = talk.stored, len(upstream.received)
    preview = proxy.preview([*talk.history, user(INSULT)], **talk.headers)
    assert (talk.stored, len(upstream.received)) == (stored, calls)
    answer = talk.say(INSULT)
    assert preview["messages"] == answer.sent
    assert [answer.sent[index] for index in preview["hidden"]] == answer.hidden
    assert preview["state"] == pytest.approx(talk.stored["state"], abs=1e-3)
    assert len(preview["user_emotion"]) == len(preview["feeling"]) == len(preview["reaction"]) == 28


def test_idle_sessions_expire_and_busy_ones_do_not(start):
    proxy = start(sessions={"idle_days": 2 / 86_400})
    idle, busy = proxy.talk(), proxy.talk()
    busy.say("Hello"), idle.say("Hello")
    eventually(lambda: busy.say("More") and idle.get().status_code == 404)
    assert busy.turns == len(busy.history) // 2
