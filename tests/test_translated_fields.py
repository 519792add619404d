"""Through litellm, every field is passed, refused by name, or named in a header."""

import json
import typing

import pytest
from openai.types.responses import ResponseStreamEvent

from harness.proxy import PLAIN, fresh, user
from harness.standins import first_token_only, like_either
from harness.upstream import like_openai

CLAUDE, GEMINI, GPT, ROUTED = "claude-opus-4-6", "gemini-2.5-flash", "gpt-4o", "x/y"
CHAT_FIELDS = {
    "metadata": {"ticket": "41"},
    "store": True,
    "moderation": {"model": "m"},
    "output_config": {"effort": "low"},
    "reasoning": {"effort": "low"},
    "provider": {"order": ["a"]},
}
RESPONSES_FIELDS = {
    "conversation": "conv_1",
    "background": True,
    "metadata": {"ticket": "41"},
    "store": True,
    "moderation": {"model": "m"},
    "max_tool_calls": 2,
}
EVENTS = {
    typing.get_args(kind.model_fields["type"].annotation)[0]: kind
    for kind in typing.get_args(typing.get_args(ResponseStreamEvent)[0])
}


@pytest.fixture(scope="module")
def running(launch, shared_upstream):
    providers = {"anthropic": CLAUDE, "gemini": GEMINI, "openai": GPT, "openrouter": ROUTED}
    entry = {"base_url": shared_upstream.origin, "api_key": "ours"}
    upstreams = {name: {**entry, "provider": name, "models": [m]} for name, m in providers.items()}
    with launch(upstreams=upstreams) as proxy:
        yield proxy


@pytest.fixture
def gateway(running, upstream):
    upstream.script = lambda wire: (
        like_openai if wire.got.path.endswith(("completions", "responses")) else like_either
    )(wire)
    return running


def valid_events(text):
    lines = (line[5:] for line in text.splitlines() if line.startswith("data:"))
    return [EVENTS[data["type"]].model_validate(data) for data in map(json.loads, lines)]


@pytest.mark.parametrize("model", [CLAUDE, GEMINI, GPT, ROUTED])
@pytest.mark.parametrize(
    ("path", "key", "fields"),
    [("chat/completions", "messages", CHAT_FIELDS), ("responses", "input", RESPONSES_FIELDS)],
)
def test_a_field_that_matters_is_passed_or_refused_by_name(
    gateway, upstream, model, path, key, fields
):
    for name, value in fields.items():
        response = gateway.post(
            f"/v1/{path}", json={"model": model, key: [user(PLAIN)], name: value}
        )
        if model in (GPT, ROUTED) or (model, name) == (CLAUDE, "output_config"):
            assert (response.status_code, upstream.last.json[name]) == (200, value)
        else:
            assert (response.status_code, response.json()["error"]["param"]) == (400, name)


def test_any_other_field_that_cannot_be_passed_is_named(gateway, upstream):
    extras = {"presence_penalty": 0.5, "min_p": 0.1, "store": False, "mock_response": "x"}
    answer = gateway.chat(PLAIN, {"model": CLAUDE, "temperature": 1, **extras})
    assert (answer.status_code, answer.headers["x-persona-dropped"]) == (200, ",".join(extras))
    answer = gateway.chat(PLAIN, {"model": ROUTED, **extras, "models": ["dearer"]})
    assert answer.headers["x-persona-dropped"] == "mock_response,models"
    assert upstream.last.json["min_p"] == 0.1 and "models" not in upstream.last.json
    assert "x-persona-dropped" not in gateway.chat(PLAIN, {"model": GEMINI}).headers


@pytest.mark.parametrize(
    ("path", "key"), [("chat/completions", "messages"), ("responses", "input")]
)
def test_a_value_that_the_model_does_not_take_is_named(start, upstream, path, key):
    entry = {"provider": "openai", "base_url": upstream.url, "api_key": "ours"}
    proxy = start(upstreams={"default": entry})
    for model, temperature, passed in (("gpt-5", 0.3, False), ("gpt-5", 1, True), (GPT, 0.3, True)):
        body = {"model": model, key: [user(PLAIN)], "temperature": temperature}
        dropped = proxy.post(f"/v1/{path}", json=body).headers.get("x-persona-dropped")
        assert ("temperature" in upstream.last.json, dropped is None) == (passed, passed)


def test_closing_one_demeanor_leaves_litellm_working_for_the_rest_of_the_process(
    gateway, launch, upstream
):
    assert gateway.chat(PLAIN, {"model": GPT}).status_code == 200
    with launch(upstreams={"default": {"provider": "openai", "base_url": upstream.url}}):
        pass
    assert gateway.chat(PLAIN, {"model": GPT}).status_code == 200


def test_no_extra_field_redirects_an_openai_shaped_provider(gateway, upstream):
    sly = {"api_base": f"{upstream.origin}/elsewhere", "api_key": "mine", "timeout": 1}
    sly |= {"base_url": sly["api_base"], "extra_body": {"model": "dearer"}, "headers": {"a": "b"}}
    gateway.chat(PLAIN, {"model": GPT, **sly})
    assert (upstream.last.path, upstream.last.json["model"]) == ("/chat/completions", GPT)
    assert upstream.last.headers["authorization"] == "Bearer ours"


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("model", "error", "code", "param"),
    [
        (GPT, {"code": "context_length_exceeded", "param": "messages"}, None, "messages"),
        (ROUTED, {"code": "content_filter", "param": "prompt"}, None, "prompt"),
        (CLAUDE, {"message": "prompt is too long: 9 tokens > 8"}, "context_length_exceeded", None),
    ],
)
def test_an_errors_code_and_param_are_kept(gateway, upstream, model, error, code, param, stream):
    upstream.script = lambda wire: wire.reply({"error": {"message": "No", **error}}, 400)
    answer = gateway.chat(PLAIN, {"model": model, "stream": stream})
    told = answer.json()["error"]
    assert (answer.status_code, told["code"], told["param"]) == (400, code or error["code"], param)


def test_translated_broken_and_silent_responses_are_valid_under_the_sdk(gateway, upstream):
    body = {"model": CLAUDE, "input": "Ann: nice day", "stream": True}
    whole = valid_events(gateway.post("/v1/responses", json=body).text)
    silent = valid_events(
        gateway.post("/v1/responses", json=body, headers={"x-room-id": fresh()}).text
    )
    upstream.script = lambda wire: (first_token_only(wire), wire.write(b""))
    broken = valid_events(gateway.post("/v1/responses", json=body).text)
    for events, last in (
        (whole, "response.completed"),
        (silent, "response.completed"),
        (broken, "error"),
    ):
        assert [event.sequence_number for event in events] == list(range(len(events)))
        assert events[-1].type == last


def test_a_very_long_string_reaches_a_translated_provider_whole(gateway, upstream):
    text = "Zwölf 😀 " * 100_000 + PLAIN
    assert gateway.chat(text, {"model": GPT}).sent[-1] == user(text)
