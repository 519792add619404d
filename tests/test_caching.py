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


@pytest.mark.parametrize("model", ["gpt-41", "gpt-45-preview", "gpt-41-mini"])
def test_azures_names_for_older_models_get_no_breakpoints(proxy, model):
    messages = [user("Hi"), assistant("Hello."), user(PLAIN)]
    assert places(proxy.chat(messages, {"model": model}).sent, "prompt_cache_breakpoint") == []


def test_only_hosts_that_are_known_or_said_to_take_breakpoints_get_them(start):
    entries = {
        "gpt-6-a": {"base_url": "https://api.openai.com/v1"},
        "gpt-6-b": {"base_url": "https://router.example/v1"},
        "gpt-6-c": {"base_url": "https://router.example/v1", "cache_markers": True},
    }
    proxy = start(upstreams={name: {**entry, "models": [name]} for name, entry in entries.items()})
    messages = [user("Hi"), assistant("Hello."), user(PLAIN)]
    previews = [proxy.preview(messages, {"model": name})["messages"] for name in entries]
    assert [places(sent, "prompt_cache_breakpoint") for sent in previews] == [[0], [], [0]]


@pytest.mark.parametrize("options", [{}, {"prompt_cache_options": {"mode": "explicit"}}])
def test_a_clients_own_breakpoint_moves_to_the_history(proxy, options):
    own = {"type": "text", "text": PLAIN, "prompt_cache_breakpoint": {"mode": "explicit"}}
    sent = proxy.chat([user("Hi"), assistant("Hello."), user([own])], options).sent
    assert places(sent, "prompt_cache_breakpoint") == [0]


def test_a_marker_passes_over_a_system_note_before_the_last_message(proxy):
    messages = [user("Hi"), assistant("Hello."), system("Note"), marked(user(PLAIN))]
    assert places(proxy.chat(messages, CLAUDE).sent) == [1]


def test_a_message_that_gains_a_marker_keeps_its_numbers_as_written(proxy, upstream):
    messages = [user("Hi"), assistant("Hello.", extra=[{"price": 123456}]), marked(user(PLAIN))]
    body = json.dumps({**CLAUDE, "messages": messages}).replace("123456", "1.10")
    proxy.post("/v1/chat/completions", content=body)
    assert places(upstream.last.json["messages"]) == [1] and b"1.10" in upstream.last.body


def test_hidden_replies_have_a_reasoning_field_where_the_provider_wants_one(proxy):
    def shaped(messages, body):
        hidden = proxy.chat(messages, body).hidden
        return {"reasoning_content" in m for m in hidden if m["role"] == "assistant"}

    tools = {"tools": [{"type": "function", "function": {"name": "f"}}]}
    thought = [user("Hi"), assistant("Hello.", reasoning_content="Hm"), user(PLAIN)]
    assert shaped(thought, tools) == shaped(PLAIN, {**tools, "model": "deepseek-chat"}) == {True}
    assert shaped(PLAIN, tools) == {False}
