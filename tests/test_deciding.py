"""`with_tools: decide-first`: the model decides on tools with no block."""

import gzip
import json

import pytest
from openai import OpenAI

from harness.people import Person
from harness.proxy import INSULT, assistant, eventually, fresh, user
from harness.upstream import chunk, completion, event, response, tool_call

TOOLS = {"tools": [{"type": "function", "function": {"name": "weather"}}]}
RESULT = {"role": "tool", "tool_call_id": "call_1", "content": "Rain"}
ASKED = [user(INSULT)]
either_way = pytest.mark.parametrize("stream", [False, True])


@pytest.fixture(scope="module")
def deciding(launch):
    files = {"agent.yaml": "extends: rival\nwith_tools: decide-first"}
    with launch(files=files, personas={"default": "agent"}, traces={"keep": 5}) as running:
        yield running


def has_block(got):
    return b"Your voice" in got.body


def answer(wire, text, call=False):
    if not wire.got.json.get("stream"):
        return wire.reply(completion(text, **({"tool_calls": [tool_call()]} if call else {})))
    calling = chunk({"tool_calls": [{"index": 0, **tool_call()}]}) if call else b""
    body = (chunk({"content": text}) if text else b"") + calling + chunk({}, "stop")
    # In small pieces, so that the call's marks are split between them.
    wire.stream(*(body[n : n + 7] for n in range(0, len(body), 7)), b"data: [DONE]\n\n")


def in_words(wire):
    answer(wire, "Styled." if has_block(wire.got) else 'Plain, with "tool_calls": [{ in it.')


@either_way
def test_a_tool_call_is_passed_on_from_a_request_with_no_block(deciding, upstream, stream):
    upstream.script = lambda wire: answer(wire, "Let me look.", call=True)
    talk = deciding.talk()
    got = talk.send(ASKED, {**TOOLS, "stream": stream})
    assert [sent.json for sent in upstream.received] == [
        {"model": "m", "messages": ASKED, **TOOLS, "stream": stream}
    ]
    assert "Let me look." in got.text and "Oslo" in got.text
    assert (got.skipped, got.hostile, talk.turns) == ("tool-call", True, 1)
    trace = deciding.get("/api/traces").json()["data"][0]
    assert (trace["skipped"], trace["hidden"]) == ("tool-call", [])


@either_way
def test_a_reply_in_words_is_asked_for_again_with_the_block(deciding, upstream, stream):
    upstream.script = in_words
    counted = 'demeanor_second_calls_total{upstream="default"}'
    talk, before = deciding.talk(), deciding.metric(counted)
    got = talk.send(ASKED, {**TOOLS, "stream": stream})
    first, second = upstream.received
    assert first.json["messages"] == ASKED and "tool_choice" not in first.json
    assert has_block(second) and second.json["tool_choice"] == "none"
    assert second.json["tools"] == TOOLS["tools"]
    assert "Styled." in got.text and "Plain" not in got.text
    assert (got.skipped, talk.turns) == (None, 1)
    eventually(lambda: deciding.metric(counted) == before + 1)


def test_both_calls_tokens_are_counted_and_the_block_once(start, upstream):
    proxy = start(files={"agent.yaml": "extends: support\nwith_tools: decide-first"})
    proxy.chat("Hello there", TOOLS, persona="agent")
    eventually(
        lambda: proxy.metric('demeanor_tokens_total{kind="prompt",upstream="default"}') == 14
    )
    assert proxy.metric('demeanor_styled_total{field="neutral",persona="agent"}') == 1


def test_a_whole_loop_is_one_turn_and_ends_in_the_persona(deciding, upstream):
    def model(wire):
        done = wire.got.json["messages"][-1]["role"] == "tool"
        return in_words(wire) if done else answer(wire, None, call=True)

    upstream.script, talk = model, deciding.talk()
    called = talk.send(ASKED, TOOLS).json()["choices"][0]["message"]
    assert "Styled." in talk.send([*ASKED, called, RESULT], TOOLS).text
    assert list(map(has_block, upstream.received)) == [False, False, True] and talk.turns == 1


def test_no_block_is_put_before_thinking_that_was_signed_without_one(deciding, upstream):
    thought = [{"type": "thinking", "thinking": "Hm.", "signature": "s"}]
    loop = [*ASKED, assistant(None, tool_calls=[tool_call()], thinking_blocks=thought), RESULT]
    got = deciding.chat(loop, {**TOOLS, "model": "claude-x"})
    assert (got.skipped, got.sent, len(upstream.received)) == ("signed-thinking", loop, 1)
    later = [*loop, assistant("Rain."), user("And tomorrow?")]
    assert deciding.chat(later, {**TOOLS, "model": "claude-x"}).skipped is None


@either_way
@pytest.mark.parametrize(
    "second",
    [
        lambda wire: wire.reply({"error": {"message": "Slow down."}}, 429),
        lambda wire: wire.die(),
        lambda wire: answer(wire, None, call=True),
    ],
    ids=["refused", "cut off", "ignores tool_choice"],
)
def test_if_the_second_call_goes_wrong_the_first_reply_is_used(deciding, upstream, stream, second):
    upstream.script = lambda wire: second(wire) if has_block(wire.got) else answer(wire, "Plain.")
    got = deciding.chat(ASKED, {**TOOLS, "stream": stream})
    assert (got.status_code, got.skipped) == (200, "second-call-failed")
    assert "Plain." in got.text and "Oslo" not in got.text


def test_a_refusal_of_the_first_call_is_the_answer(deciding, upstream):
    upstream.script = lambda wire: wire.reply({"error": {}}, 429, {"retry-after": "7"})
    talk = deciding.talk()
    got = talk.send(ASKED, TOOLS)
    assert (got.status_code, got.headers["retry-after"]) == (429, "7")
    assert (len(upstream.received), talk.turns) == (1, 0)


def test_a_reply_that_cannot_be_read_is_never_replaced(deciding, upstream):
    packed = gzip.compress(json.dumps(completion(None, tool_calls=[tool_call()])).encode())
    upstream.script = lambda wire: wire.reply(packed, headers={"content-encoding": "gzip"})
    assert "Oslo" in deciding.chat(ASKED, TOOLS).text
    assert [got.headers["accept-encoding"] for got in upstream.received] == ["identity"]


@pytest.mark.parametrize("body", [{}, {**TOOLS, "tool_choice": "none"}])
def test_with_nothing_to_decide_there_is_one_call(deciding, upstream, body):
    assert deciding.chat(ASKED, body).hidden and len(upstream.received) == 1
    assert not deciding.preview(ASKED, body)["decides_first"]


def test_the_older_functions_form_is_forbidden_in_its_own_words(deciding, upstream):
    deciding.chat(ASKED, {"functions": [{"name": "weather"}]})
    assert upstream.last.json["function_call"] == "none" and "tool_choice" not in upstream.last.json


@either_way
@pytest.mark.parametrize(
    ("item", "calls"), [("function_call", 1), ("web_search_call", 1), (None, 2)]
)
def test_the_responses_api_with_the_sdk(deciding, upstream, stream, item, calls):
    def model(wire):
        body = response("Styled." if has_block(wire.got) else "Plain.")
        body["output"] += [{"type": item, "id": "i", "call_id": "c"}] if item else []
        done = {"type": "response.completed", "sequence_number": 0, "response": body}
        return wire.stream(event(done, done["type"])) if stream else wire.reply(body)

    upstream.script = model
    with OpenAI(base_url=f"{deciding.url}/v1", api_key=fresh()) as client:
        tools = [{"type": "function", "name": "weather"}]
        got = client.responses.create(model="m", input=INSULT, tools=tools, stream=stream)
        got = list(got)[-1].response if stream else got
    assert (got.output_text, len(upstream.received)) == ("Plain." if item else "Styled.", calls)


def test_the_reply_after_a_tool_call_has_the_users_facts(deciding, upstream):
    ann = Person(deciding)
    ann.add("Is allergic to peanuts.", pinned=True)
    talk = ann.talk()
    upstream.script = lambda wire: answer(wire, "", call=True)
    assert talk.send(ASKED, TOOLS).skipped == "tool-call"
    upstream.script = in_words
    talk.send([*ASKED, assistant(None, tool_calls=[tool_call()]), RESULT], TOOLS)
    assert b"peanuts" in upstream.last.body
