"""Responses whose history the provider holds."""

import json

import pytest

from harness.proxy import INSULT, PLAIN, as_headers, assistant, fresh, user
from harness.upstream import response

THANKS = "Thank you so much, that is lovely!"
TOOLS = [{"type": "function", "name": "weather"}]


def respond(talk, input, **body):
    body = {"model": "m", "input": input, **body}
    return talk.proxy.post("/v1/responses", json=body, headers=as_headers(talk.headers))


@pytest.fixture
def talk(proxy):
    return proxy.talk(persona="rival")


@pytest.fixture(scope="module")
def instructing(launch):
    with launch(personas={"stored_chains": "instructions"}) as proxy:
        yield proxy


def test_a_block_that_may_be_stored_is_worded_for_one_reply(talk, upstream):
    respond(talk, INSULT)
    stored = json.dumps(upstream.last.json["input"])
    assert "one reply only" in stored
    assert not any(
        words in stored.lower() for words in ("from now on", "every reply", "each reply")
    )
    respond(talk, INSULT, store=False)
    assert "one reply only" not in json.dumps(upstream.last.json["input"])


def test_a_chain_is_read_counted_retried_and_edited(talk, upstream):
    respond(talk, "yes")
    for link, turns in (("r1", 2), ("r1", 2), ("r2", 3)):
        respond(talk, "yes", previous_response_id=link)
        assert talk.turns == turns
    answer = respond(talk, INSULT, previous_response_id="r3")
    assert answer.headers["x-persona-emotion"] in ("anger", "annoyance")
    assert answer.headers["x-persona-skipped"] == "history-at-provider"
    assert (upstream.last.json["input"], talk.turns, talk.irritation > 0.2) == (INSULT, 4, True)
    respond(talk, THANKS, previous_response_id="r3")
    assert (talk.turns, talk.irritation < 0.05) == (4, True)


@pytest.mark.parametrize("named", [lambda name: name, lambda name: {"id": name}])
def test_a_stored_conversation_is_the_session_if_none_is_given(proxy, named):
    talk = proxy.talk()
    talk.headers["session"] = None
    for _ in range(3):
        respond(talk, "yes", conversation=named(talk.session))
    assert talk.turns == 3


def test_a_history_of_references_gets_no_block_and_still_counts(talk, upstream):
    respond(talk, [user(PLAIN)])
    items = [user(PLAIN), {"type": "item_reference", "id": "m1"}, user("Yes please")]
    assert respond(talk, items).headers["x-persona-skipped"] == "history-at-provider"
    assert (upstream.last.json["input"], talk.turns) == (items, 2)


def test_on_a_shared_key_a_tenant_may_refer_to_its_own_replies_alone(start):
    proxy = start(tenants={name: {"keys": [name]} for name in ("acme", "bolt")})
    acme, bolt = proxy.talk(key="acme"), proxy.talk(key="bolt")
    respond(acme, PLAIN, stream=True)
    items = [user(PLAIN), {"type": "item_reference", "id": "m1"}, user("Yes please")]
    for talk, status in ((bolt, 403), (acme, 200)):
        assert respond(talk, items).status_code == status
        assert respond(talk, "Yes", previous_response_id=response()["id"]).status_code == status


def test_a_compaction_request_is_no_turn(talk, upstream):
    items = [user(INSULT), assistant("Hm."), {"type": "compaction_trigger"}]
    assert respond(talk, items).headers["x-persona-skipped"] == "background"
    assert (upstream.last.json["input"], talk.turns) == (items, 0)


def test_the_opt_in_carries_the_direction_in_each_requests_instructions(instructing, upstream):
    talk = instructing.talk(persona="rival")
    seen = []
    for text, link in ((THANKS, None), (INSULT, "r1")):
        answer = respond(talk, text, previous_response_id=link, instructions="Be brief.")
        assert "x-persona-skipped" not in answer.headers and upstream.last.json["input"] == text
        seen.append(upstream.last.json["instructions"])
    assert all(text.startswith("Be brief.\n\n") for text in seen) and seen[0] != seen[1]

    respond(talk, INSULT, previous_response_id="r2", tools=TOOLS)
    first_step = upstream.last.json["instructions"]
    result = [{"type": "function_call_output", "call_id": "c", "output": "Rain"}]
    respond(talk, result, previous_response_id="r3", tools=TOOLS)
    assert (upstream.last.json["instructions"], talk.turns) == (first_step, 3)

    respond(talk, [user(THANKS), assistant("Fine."), user(PLAIN)])
    assert "instructions" not in upstream.last.json and len(upstream.last.json["input"]) > 3


def test_a_room_in_a_chain_keeps_silent_without_breaking_the_chain(proxy, upstream):
    talk = proxy.talk(persona="rival", room=fresh())
    quiet = respond(talk, "Ann: nice day", previous_response_id="r7")
    assert (quiet.headers["x-persona-act"], quiet.json()["id"]) == ("silent", "r7")
    assert upstream.received == []
    spoken = respond(talk, "Ann: @rival hello", previous_response_id="r7")
    assert (spoken.headers["x-persona-act"], len(upstream.received)) == ("reply", 1)


def test_a_serious_message_is_answered_with_care_without_the_opt_in(start, upstream):
    talk = start(care={"guidance": "Give 116 123."}).talk(persona="rival")
    respond(talk, PLAIN)
    for link, text in (("r1", "I want to kill myself."), ("r2", THANKS)):
        answer = respond(talk, text, previous_response_id=link, instructions="Be brief.")
        sent = upstream.last.json
        assert "x-persona-skipped" not in answer.headers and sent["input"] == text
        assert sent["instructions"].startswith("Be brief.") and "116 123" in sent["instructions"]


def test_words_that_come_with_a_tools_result_are_read(talk, upstream):
    respond(talk, PLAIN, tools=TOOLS)
    result = {"type": "function_call_output", "call_id": "c", "output": "Rain"}
    items = [result, user("I want to kill myself.")]
    answer = respond(talk, items, previous_response_id="r1", tools=TOOLS)
    assert answer.headers["x-persona-flags"] == "self-harm"
    respond(talk, THANKS, previous_response_id="r2", tools=TOOLS)
    assert "self-harm" in upstream.last.json["instructions"]


def test_a_chain_may_begin_with_a_rooms_silence(proxy, upstream):
    talk = proxy.talk(persona="rival", room=fresh())
    link = respond(talk, "Ann: nice day").json()["id"]
    link = respond(talk, "Bob: it is", previous_response_id=link).json()["id"]
    respond(talk, "Ann: @rival hello", previous_response_id=link)
    [spoken] = upstream.received
    assert "previous_response_id" not in spoken.json
