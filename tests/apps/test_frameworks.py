"""The same conversations through each framework, in each of the ways that it keeps a history."""

import pytest
from provider import messages_in, text_in
from watching import GREETING, WEATHER, assert_only_pleased

from harness.proxy import INSULT, PLAIN

SENDS_ITS_HISTORY = [
    ("agents", "session"),
    ("agents", "streamed"),
    ("agents", "chat"),
    ("langgraph", "chat"),
    ("langgraph", "responses"),
    ("pydantic-ai", "responses"),
    ("pydantic-ai", "chat"),
    ("vercel", "chat"),
    ("vercel", "unstored"),
    ("pipecat", "chat"),
]
# These leave their history at the provider, and send only ids for it.
CHAINS = [("agents", "chain"), ("vercel", "references"), ("vercel", "streamed-references")]
SYSTEM_PROMPT = "You work at the museum's front desk."


def through(*clients):
    return pytest.mark.parametrize(("client", "mode"), clients)


def with_instructions(test):
    return pytest.mark.parametrize("stored_chains", ["instructions"])(test)


@through(*SENDS_ITS_HISTORY)
def test_the_block_is_there_and_the_thread_is_whole(chat, watch, talk):
    first, second = chat.say(GREETING), chat.say(INSULT)
    chat.say(PLAIN)
    calls = watch.calls
    assert (first, second) == ("That is at desk 1.", "That is at desk 2.")
    assert [call.read for call in calls] == [GREETING, INSULT, PLAIN]
    assert calls[-1].thread == [GREETING, first, INSULT, second, PLAIN]
    for call, reply in zip(calls, ("", first, second), strict=True):
        call.assert_block_leads_from(reply)
    assert (talk.turns, talk.irritation > 0.1) == (3, True)


@through(*SENDS_ITS_HISTORY, *CHAINS)
def test_a_regenerated_reply_counts_once(chat, talk):
    chat.say(GREETING), chat.say(INSULT)
    before = talk.stored
    for _ in range(2):
        chat.take_back(), chat.say(INSULT)
    assert (talk.stored, before["turns"]) == (before, 2)


@through(*SENDS_ITS_HISTORY, *CHAINS)
def test_an_edit_is_taken_back(chat, talk):
    chat.say(GREETING), chat.say(INSULT)
    assert talk.irritation > 0.2
    chat.take_back(), chat.say(GREETING)
    assert talk.turns == 2
    assert_only_pleased(talk)


@through(*SENDS_ITS_HISTORY, *CHAINS)
def test_the_same_words_again_are_a_new_turn(chat, talk):
    for _ in range(3):
        chat.say("Yes, please.")
    assert talk.turns == 3


@through(*SENDS_ITS_HISTORY)
def test_a_tool_loop_is_one_turn_with_one_block(chat, watch, talk):
    chat.offer_tool()
    first, second = chat.say(GREETING), chat.say(WEATHER)
    chat.say(GREETING)
    _, asks, answers, goes_on = watch.calls
    assert b"storm" in answers.received.body
    assert answers.block == asks.block
    asks.assert_block_leads_from(first), goes_on.assert_block_leads_from(second)
    assert talk.turns == 3
    assert_only_pleased(talk)


@through(*CHAINS)
@pytest.mark.parametrize("stored_chains", ["skip", "instructions"])
def test_a_tool_loop_in_a_chain_is_one_turn(chat, watch, talk):
    chat.offer_tool()
    chat.say(WEATHER), chat.say(WEATHER)
    calls = watch.calls
    assert [call.turn for call in calls] == [1, 1, 2, 2]
    assert len({call.received.json.get("instructions") for call in calls[2:]}) == 1
    assert talk.turns == 2
    assert_only_pleased(talk)


@through(*CHAINS)
def test_a_chain_moves_the_state_but_gets_no_block(chat, watch, talk):
    chat.say(GREETING), chat.say(INSULT)
    assert (watch.last.skipped, watch.last.block) == ("history-at-provider", [])
    assert (talk.turns, talk.irritation > 0.2) == (2, True)


@through(*CHAINS)
@with_instructions
def test_a_chain_can_get_the_persona_in_its_instructions(chat, watch, talk):
    chat.say(GREETING), chat.say(INSULT)
    prompts = []
    for call in watch.calls:
        body = call.received.json
        system = [text_in(m) for m in messages_in(body) if m.get("role") in ("system", "developer")]
        prompts.append("\n".join([*system, body["instructions"]]))
        assert (call.skipped, call.block) == (None, [])
    assert all(prompt.startswith(SYSTEM_PROMPT + "\n") for prompt in prompts)
    assert (len(set(prompts)), talk.turns) == (2, 2)


@through(("agents", "session"))
def test_a_handoff_is_one_turn(chat, watch, talk):
    chat.offer_handoff()
    chat.say(WEATHER)
    desk, forecaster = watch.calls
    assert desk.received.json["instructions"] != forecaster.received.json["instructions"]
    assert (bool(desk.block), bool(forecaster.block), talk.turns) == (True, True, 1)


@through(("pydantic-ai", "responses"), ("pydantic-ai", "chat"))
def test_extracting_data_moves_no_state(chat, watch, talk):
    chat.say(GREETING)
    before = talk.stored
    assert chat.extract(f"{INSULT} So is the weather in Oslo.") == "Oslo"
    assert (watch.last.skipped, watch.last.block, talk.stored) == ("background", [], before)


@through(("langgraph", "chat"), ("pipecat", "chat"))
def test_a_summary_moves_no_state_and_the_session_goes_on(chat, watch, talk):
    chat.say(GREETING), chat.say(INSULT)
    reply = chat.say(INSULT)
    chat.summarise()
    chat.say(PLAIN)
    summary, after = watch.calls[3:]
    assert (summary.skipped, summary.block) == ("background", [])
    assert GREETING not in after.thread
    after.assert_block_leads_from(reply)
    assert (after.read, talk.turns, talk.irritation > 0.1) == (PLAIN, 4, True)


@through(("pipecat", "chat"))
@pytest.mark.parametrize("role", ["system", "developer"])
def test_a_bot_that_speaks_unprompted_counts_no_turn(chat, watch, talk, role):
    greeting = chat.prompt(role, "Greet the caller.")
    assert talk.turns == 0
    chat.say(INSULT)
    watch.last.assert_block_leads_from(greeting)
    before = talk.stored
    nudge = chat.prompt(role, "The user has been quiet. Ask if they are still there.")
    assert talk.stored == before
    chat.say(PLAIN)
    watch.last.assert_block_leads_from(nudge)
    assert (watch.last.read, talk.turns) == (PLAIN, 2)
