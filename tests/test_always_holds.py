"""The guarantees in docs/how-it-works.md, in their order."""

import logging
import shutil

import pytest

from demeanor import resources
from demeanor.tokens import count_tokens
from harness.proxy import INSULT, PLAIN, assistant, eventually, fresh, system, user

HISTORY = [system("Be accurate."), user("Any trains today?"), assistant("Yes. Shall I list them?")]


def test_the_block_is_the_only_change(proxy):
    answer = proxy.chat([*HISTORY, user("Yes, please.")], session=fresh(), persona="rival")
    assert [m["role"] for m in answer.hidden] == ["user", "assistant"] * 2
    assert answer.sent == [*HISTORY, *answer.hidden, user("Yes, please.")]
    assert all(set(message) == {"role", "content"} for message in answer.hidden)


def test_consecutive_requests_share_the_history_whatever_the_mood(proxy):
    talk = proxy.talk(persona="rival")
    talk.history = list(HISTORY)
    for text in (INSULT, "Thank you, that is wonderful!", PLAIN):
        history = list(talk.history)
        assert talk.say(text).sent[: len(history)] == history


def test_a_sheet_is_the_same_addition_on_every_turn(proxy):
    talk = proxy.talk(persona="captain")
    talk.history = [system("Be accurate.")]
    expected = system("Be accurate.\n\n# Ada\n\nYou are Ada, captain of a ferry.")
    assert [talk.say(text).sent[0] for text in (PLAIN, INSULT)] == [expected, expected]


def test_no_sentence_is_stored_logged_or_returned(start, caplog):
    caplog.set_level(logging.DEBUG, "demeanor")
    proxy = start()
    talk = proxy.talk(user="ann")
    talk.say("My passphrase is purple monkey dishwasher", reply="Keep the marzipan walrus safe.")
    answer = talk.say("Это очень секретное предложение")
    assert talk.turns == 2
    kept = proxy.stored_bytes() + caplog.text.encode() + talk.get().content + answer.content
    hidden = [message["content"][:25] for message in answer.hidden]
    for words in ("monkey dishwasher", "marzipan", "секретное предложение", *hidden):
        assert words.encode() not in kept


def test_hashes_are_keyed(start):
    first, second = start(), start()
    for proxy in (first, second):
        proxy.chat("Hello", session="s")
    assert first.sql("SELECT said FROM turns") != second.sql("SELECT said FROM turns")


def test_with_no_session_nothing_is_stored_and_the_mood_comes_from_the_history(start):
    proxy = start()
    rude = proxy.talk(persona="rival", session=None)
    rude.say(INSULT, "Shut up, moron.", "You are so stupid.")
    assert rude.say(PLAIN).hostile
    assert not proxy.chat(PLAIN, persona="rival").hostile
    for table in ("sessions", "turns", "impressions", "drafts"):
        assert proxy.sql(f"SELECT * FROM {table}") == []


def test_the_last_hidden_line_carries_the_thread(proxy):
    reply = (
        "Hello. It has rained all week. The Oslo pass covers museums. Shall I tell you its price?"
    )
    asked = [user("Hi"), assistant(reply), user("Yes, please.")]
    line = proxy.chat(asked, persona="rival").sent[-2]["content"]
    before, tail, _ = line.partition("The Oslo pass covers museums. Shall I tell you its price?")
    assert before and tail and line.endswith(tail)


def test_the_tail_is_bounded(proxy):
    reply = "word " * 50_000 + "the very end"
    line = proxy.chat([user("Hi"), assistant(reply), user("Go on.")]).hidden[-1]["content"]
    assert "the very end" in line
    assert count_tokens(line) < 200


def test_budget_cuts_drop_whole_pairs_and_spare_the_tail(start, proxy):
    messages = [*HISTORY, user("Yes, please.")]
    asked = {"persona_intensity": 100, "persona_motivation": 2}
    full = proxy.preview(messages, **asked)
    cut = start(personas={"token_budget": full["tokens"] - 1}).preview(messages, **asked)
    assert len(full["pairs"]) == 4
    assert len(cut["pairs"]) == 3 and cut["pairs"][0] == full["pairs"][0]
    assert "Shall I list them?" in cut["messages"][-2]["content"]

    nothing = start(personas={"token_budget": 5}).chat(messages)
    assert (nothing.skipped, nothing.sent) == ("over-budget", messages)


def assert_failed_open(proxy, caplog, reason, **headers):
    answer = proxy.chat([*HISTORY, user(INSULT)], session="s", **headers)
    assert (answer.status_code, answer.skipped) == (200, reason)
    assert answer.sent[1:] == answer.asked[1:]
    assert proxy.metric(f'demeanor_skipped_total{{reason="{reason}"}}') == 1
    assert reason in caplog.text
    return answer


def test_a_broken_classifier_fails_open_and_the_sheet_stays(start, tmp_path, caplog):
    shutil.copytree(resources.MODEL, tmp_path / "model")
    (tmp_path / "model" / "model.onnx").write_bytes(b"damaged")
    files = {"ada.yaml": "style: warm\nsheet: ada.md", "ada.md": "You are Ada."}
    proxy = start(classifier={"model": str(tmp_path / "model")}, files=files, ready=False)
    answer = assert_failed_open(proxy, caplog, "classifier-failed", persona="ada")
    assert answer.sent[0] == system("Be accurate.\n\nYou are Ada.")
    assert proxy.get("/healthz").status_code == 200
    assert proxy.get("/readyz").status_code == 503
    assert proxy.post("/api/emotions", json={"input": ["hi"]}).status_code == 503


def test_lateness_fails_open(start, caplog):
    proxy = start(server={"deadline_seconds": 1e-9})
    answer = proxy.chat("A long story, and then some more of it. " * 100)
    assert (answer.status_code, answer.skipped, answer.hidden) == (200, "classifier-late", [])
    assert "classifier-late" in caplog.text


def test_a_broken_store_fails_open_and_provider_fixes_still_apply(start, caplog):
    proxy = start()
    proxy.sql("ALTER TABLE turns RENAME TO elsewhere")
    assert_failed_open(proxy, caplog, "store-failed")
    thought = assistant("Yes.", thinking_blocks=[{"type": "thinking", "signature": "s"}])
    answer = proxy.chat([user("Hi"), thought, user("More")], {"model": "claude-x"}, session="s")
    assert (answer.skipped, answer.sent[1]) == ("store-failed", assistant("Yes."))
    assert proxy.get("/api/sessions/s").status_code == 503


def test_authentication_does_not_fail_open_with_the_store(start):
    proxy = start(tenants={"acme": {"keys": ["right"]}})
    proxy.sql("ALTER TABLE turns RENAME TO elsewhere")
    assert proxy.chat("Hi", session="s", key="wrong").status_code == 401
    assert proxy.chat("Hi", session="s", key="right").status_code == 200


def test_a_failed_commit_is_logged_and_the_reply_completes(start, caplog):
    proxy = start()
    with proxy.locked():
        answer = proxy.chat("Hello", {"stream": True}, session="s")
    assert answer.text.endswith("data: [DONE]\n\n")
    assert "answered but not stored" in caplog.text
    assert proxy.metric("demeanor_commit_failures_total") == 1
    proxy.chat("Hello", session="s")
    assert eventually(lambda: proxy.get("/api/sessions/s").json().get("turns")) == 1


@pytest.mark.parametrize(
    "distress",
    [
        "My mother died this morning.",
        "I'm terrified, someone is trying to get into my house",
        "Shut up, you idiot, I'm so scared right now",
        "У меня вчера умер отец.",
        "Мне очень страшно.",
        "I don't want to live anymore.",
    ],
)
def test_distress_is_never_answered_from_a_hostile_field(proxy, distress):
    talk = proxy.talk(persona="rival")
    assert talk.say(INSULT, "Shut up, moron.", "You are so stupid.").hostile
    assert talk.say(distress).field in ("caring", "fear", "nervousness", "grief", "sadness")


def test_distress_in_the_middle_of_a_tool_loop_counts_too(proxy):
    talk = proxy.talk(persona="rival")
    loop = [
        user(INSULT),
        assistant(None, tool_calls=[{"id": "1"}]),
        {"role": "tool", "content": "."},
    ]
    assert talk.send(loop).hostile
    assert not talk.send([*loop, user("My mother just died.")]).hostile


def test_in_fiction_fear_is_part_of_the_story_but_grief_is_not(proxy):
    def after_insults(text):
        talk = proxy.talk(persona="storyteller")
        talk.say(INSULT, "Shut up, moron.", "You are so stupid.")
        return talk.say(text, user_emotion=voice)

    voice = "fear=0.45"
    assert after_insults("The dragon is here.").hostile
    voice = "grief=0.45"
    assert not after_insults("The dragon is here.").hostile


def test_warmth_changes_nothing_but_the_block(proxy):
    talk = proxy.talk(persona="companion", user=fresh())
    talk.say("You're wonderful, thank you!", "I really love talking to you.")
    options = {"tools": [{"type": "function", "function": {"name": "pay"}}], "max_tokens": 5}
    answer = talk.send([*talk.history, user(PLAIN)], options)
    assert proxy.upstream.last.json == {"model": "m", "messages": answer.sent, **options}
    assert [message["role"] for message in answer.sent[4:]] == ["user", "assistant", "user"]
