"""Cache markers land on the history, which the next request shares."""

import json

import pytest

from harness.proxy import PLAIN, assistant, system, user
from harness.upstream import tool_call

MARK = {"type": "ephemeral"}
CLAUDE = {"model": "anthropic/claude-sonnet-4-5"}
RESULT = {"role": "tool", "tool_call_id": "call_1", "content": "Rain"}
LOOP = [assistant(None, tool_calls=[tool_call()]), RESULT]


def marked(message, marker=MARK):
    return {
        **message,
        "content": [{"type": "text", "text": message["content"], "cache_control": marker}],
    }


def places(messages, key="cache_control"):
    return [index for index, message in enumerate(messages) if key in json.dumps(message)]


def test_a_marker_moves_from_the_last_message_and_keeps_its_ttl(proxy):
    hour = {**MARK, "ttl": "1h"}
    sent = proxy.chat([user("Hi"), assistant("Hello."), marked(user(PLAIN), hour)], CLAUDE).sent
    assert (places(sent), sent[1]) == ([1], marked(assistant("Hello."), hour))


def test_a_top_level_marker_moves_to_the_last_block_that_can_bear_it(proxy, upstream):
    messages = [user("Hi"), assistant(""), user(PLAIN)]
    assert places(proxy.chat(messages, {**CLAUDE, "cache_control": MARK}).sent) == [0]
    assert "cache_control" not in upstream.last.json


def test_no_marker_is_added_or_moved_unasked(proxy):
    assert places(proxy.chat([user("Hi"), assistant("Hello."), user(PLAIN)], CLAUDE).sent) == []
    assert places(
        proxy.chat(
            [marked(system("Rules")), user("Hi"), assistant("Hello."), user(PLAIN)], CLAUDE
        ).sent
    ) == [0]


def test_a_tool_loop_keeps_the_tails_marker_too(proxy, upstream):
    messages = [user("Hi"), assistant("Hello."), user(PLAIN), LOOP[0]]
    sent = proxy.chat([*messages, marked(RESULT)], CLAUDE).sent
    assert places(sent) == [1, len(sent) - 1]
    assert places(proxy.chat([*messages, RESULT], {**CLAUDE, "cache_control": MARK}).sent) == [1]
    assert upstream.last.json["cache_control"] == MARK


def test_there_are_never_more_than_four(proxy, upstream):
    tools = [{"type": "function", "function": {"name": "f"}, "cache_control": MARK}]
    messages = [
        marked(system("Rules")),
        marked(user("Hi")),
        assistant("Hello."),
        user(PLAIN),
        LOOP[0],
        marked(RESULT),
    ]
    sent = proxy.chat(messages, {**CLAUDE, "tools": tools}).sent
    assert places(sent) == [0, 2, len(sent) - 1]
    assert upstream.last.body.count(b"cache_control") == 4


def test_a_long_last_turn_gets_a_second_marker_within_look_back(proxy):
    history = [user("Hi"), assistant("Hello."), user("Dig"), *LOOP * 8, assistant("Done.")]
    assert places(proxy.chat([*history, marked(user(PLAIN))], CLAUDE).sent) == [1, len(history) - 1]


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        *((name, [2, 4]) for name in ("gpt-5.6", "openai/gpt-5.10-mini", "gpt-6")),
        *(
            (name, [])
            for name in ("gpt-5.5", "gpt-5", "gpt-4o", "gpt-35-turbo", "gpt-oss-20b", "llama")
        ),
    ],
)
def test_breakpoints_go_on_the_last_two_user_messages_of_the_history(proxy, model, expected):
    messages = [*[user("Hi"), assistant("Hello.")] * 3, user(PLAIN)]
    assert (
        places(proxy.chat(messages, {"model": model}).sent, "prompt_cache_breakpoint") == expected
    )


def test_breakpoints_in_responses(proxy, upstream):
    items = [user("Hi"), assistant("Hello."), user(PLAIN)]
    proxy.post("/v1/responses", json={"model": "gpt-5.6", "input": items})
    part = {"type": "input_text", "text": "Hi", "prompt_cache_breakpoint": {"mode": "explicit"}}
    assert upstream.last.json["input"][0] == user([part])


def test_markers_can_be_left_to_the_client(start, proxy, upstream):
    messages = [user("Hi"), assistant("Hello."), user(PLAIN)]
    explicit = {"model": "gpt-5.6", "prompt_cache_options": {"mode": "explicit"}}
    assert proxy.chat(messages, explicit).sent[0] == user("Hi")
    plain = start(upstreams={"default": {"base_url": upstream.url, "cache_markers": False}})
    assert plain.chat(messages, {"model": "gpt-5.6"}).sent[0] == user("Hi")


def test_only_claudes_finished_thinking_is_dropped(proxy):
    thought, text = (
        {"type": "thinking", "thinking": "Hm", "signature": "s"},
        {"type": "text", "text": "A"},
    )
    messages = [
        user("Hi"),
        assistant([thought, text]),
        user(PLAIN),
        {**LOOP[0], "thinking_blocks": [thought]},
        RESULT,
    ]
    sent = proxy.chat(messages, CLAUDE).sent
    assert (sent[1], sent[-2:]) == (assistant([text]), messages[-2:])
    assert proxy.chat(messages, {"model": "deepseek"}).sent[1] == messages[1]
