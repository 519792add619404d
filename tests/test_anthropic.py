"""Anthropic's own route, with its real SDK: relayed where it is spoken, translated elsewhere."""

import json

import anthropic
import pytest

from harness.people import Person
from harness.proxy import INSULT, PLAIN, assistant, eventually, fresh, system, user
from harness.standins import anthropic_events, first_token_only, like_anthropic, like_either
from harness.upstream import like_openai

CLAUDE, GEMINI, LOCAL, OPENAI_ONLY = "claude-sonnet-4-5", "gemini-2.5-flash", "llama", "mistral"
TOOLS = [{"name": "weather", "input_schema": {"type": "object", "properties": {}}}]
THINKING = {"type": "enabled", "budget_tokens": 1024}
MARK = {"type": "ephemeral"}
FILES = {
    "ada.yaml": "style: warm\nsheet: ada.md",
    "ada.md": "You are Ada.",
    "careful.yaml": "style: warm\nwith_tools: decide-first",
}
everywhere = pytest.mark.parametrize("model", [CLAUDE, LOCAL, GEMINI, OPENAI_ONLY])


def like_any(wire):
    (like_openai if wire.got.path.endswith("completions") else like_either)(wire)


def marked(text):
    return [{"type": "text", "text": text, "cache_control": MARK}]


@pytest.fixture(scope="module")
def gateway(launch, shared_upstream):
    origin, url = {"base_url": shared_upstream.origin}, {"base_url": shared_upstream.url}
    upstreams = {
        "claude": {**origin, "provider": "anthropic", "api_key": "ours", "models": ["claude-*"]},
        "gemini": {**origin, "provider": "gemini", "api_key": "ours", "models": ["gemini-*"]},
        "openai": {**url, "translate_messages": True, "models": [OPENAI_ONLY]},
        "default": url,
    }
    with launch(upstreams=upstreams, files=FILES, traces={"keep": 1}) as running:
        yield running


@pytest.fixture
def talk(gateway, upstream):
    upstream.script = like_any
    return gateway.talk()


@pytest.fixture
def client(gateway, talk):
    headers = {"X-Session-Id": talk.session, "X-Persona": "rival"}
    return anthropic.Anthropic(
        base_url=gateway.url, api_key="theirs", max_retries=0, default_headers=headers
    )


def ask(client, messages, model=CLAUDE, **options):
    create = client.messages.with_raw_response.create
    return create(
        model=model, max_tokens=options.pop("max_tokens", 2000), messages=messages, **options
    )


def turns_sent(upstream):
    return upstream.last.json.get("messages") or upstream.last.json["contents"]


@everywhere
def test_a_reply_is_styled_and_counted(client, upstream, talk, model):
    raw = ask(client, [user(INSULT)], model)
    assert raw.parse().content[0].text == "Fine."
    assert raw.headers["x-persona-emotion"] in ("anger", "annoyance")
    assert (len(turns_sent(upstream)), talk.turns) == (5, 1)


@everywhere
def test_a_stream_is_styled_counted_and_traced(client, gateway, upstream, talk, model):
    with client.messages.stream(model=model, max_tokens=200, messages=[user(PLAIN)]) as stream:
        assert stream.get_final_text() == "Fine."
    assert (len(turns_sent(upstream)), talk.turns) == (5, 1)
    assert eventually(lambda: gateway.get("/api/traces").json()["data"][0]["reply"]) == "Fine."


@everywhere
def test_counting_tokens_includes_the_block_and_moves_nothing(client, talk, model):
    count = client.messages.count_tokens
    styled = count(model=model, messages=[user(INSULT)], system="Be brief.").input_tokens
    plain = count(model=model, messages=[user(INSULT)], extra_headers={"X-Persona": "off"})
    assert styled > plain.input_tokens > 0
    assert talk.turns == 0


def test_the_bytes_key_version_and_beta_reach_a_provider_that_speaks_it(client, upstream):
    upstream.script = lambda wire: wire.stream(*anthropic_events(wire.got.json))
    create = client.beta.messages.with_streaming_response.create
    options = {"max_tokens": 99, "messages": [user(PLAIN)], "stream": True, "betas": ["b-1"]}
    for model, key in ((CLAUDE, "ours"), (LOCAL, "theirs")):
        with create(
            model=model, **options, extra_body={"novel": 1}, extra_query={"beta": "true"}
        ) as response:
            assert response.read() == b"".join(anthropic_events(upstream.last.json))
        headers = upstream.last.headers
        assert (upstream.last.path, upstream.last.json["novel"]) == ("/v1/messages?beta=true", 1)
        [given] = [headers[name] for name in ("x-api-key", "authorization") if name in headers]
        assert (given.removeprefix("Bearer "), headers["anthropic-beta"]) == (key, "b-1")
        assert "anthropic-version" in headers


def test_translating_never_lends_a_key_from_the_environment(gateway, upstream, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-of-the-host")
    answer = gateway.chat(PLAIN, {"model": OPENAI_ONLY, "max_tokens": 99}, path="/v1/messages")
    assert answer.status_code == 200
    assert "sk-of-the-host" not in str(upstream.last)


@pytest.mark.parametrize("model", [CLAUDE, GEMINI])
def test_a_tool_loop_is_one_turn_with_one_block(client, upstream, talk, model):
    messages = [user("Weather in Oslo?")]
    call = ask(client, messages, model, tools=TOOLS).parse()
    first = turns_sent(upstream)
    result = {"type": "tool_result", "tool_use_id": call.content[0].id, "content": INSULT}
    messages += [assistant(call.content), user([result])]
    assert ask(client, messages, model, tools=TOOLS).parse().content[0].text == "Fine."
    assert turns_sent(upstream)[: len(first)] == first and len(first) > 1
    assert (talk.turns, talk.irritation < 0.05) == (1, True)


def test_thinking_is_kept_within_its_turn_and_dropped_after_it(client, upstream):
    def go_on():
        reply = ask(client, messages, tools=TOOLS, thinking=THINKING).parse()
        messages.append(assistant(reply.content))
        return upstream.last.body.count(b'"signature"')

    messages = [user("Weather in Oslo?")]
    go_on()
    messages.append(user([{"type": "tool_result", "tool_use_id": "toolu_1", "content": "Rain"}]))
    assert go_on() == 1
    messages += [user("Thanks!"), assistant(messages[-1]["content"][:1]), user("And tomorrow?")]
    assert go_on() == 0


def test_cache_markers_move_to_the_history_and_stay_within_four(client, upstream):
    history = [user(marked("Hi")), assistant("Hello."), user("Well"), assistant("Yes?")]
    messages = [*history, system("Note"), user(marked(PLAIN))]
    ask(client, messages, system=[*marked("One"), *marked("Two")])
    places = [n for n, m in enumerate(turns_sent(upstream)) if "cache_control" in json.dumps(m)]
    assert places == [0, 3]
    ask(client, [user(marked(PLAIN))], system="Rules")
    assert upstream.last.json["system"] == marked("Rules")
    assert upstream.last.body.count(b"cache_control") == 1


def test_cached_tokens_are_part_of_the_prompt(client, gateway):
    names = [f'demeanor_tokens_total{{kind="{k}",upstream="claude"}}' for k in ("prompt", "cached")]
    before = list(map(gateway.metric, names))
    list(ask(client, [user(PLAIN)], stream=True).parse())
    ask(client, [user(PLAIN)])
    assert [gateway.metric(name) - was for name, was in zip(names, before, strict=True)] == [24, 10]


@pytest.mark.parametrize(
    ("given", "sent"),
    [
        ("Rules", "Rules\n\nYou are Ada."),
        (marked("Rules"), [*marked("Rules"), {"type": "text", "text": "You are Ada."}]),
        (anthropic.omit, "You are Ada."),
    ],
)
def test_a_sheet_joins_the_top_level_system_prompt(client, upstream, given, sent):
    ask(client, [user(PLAIN)], system=given, extra_headers={"X-Persona": "ada"})
    assert upstream.last.json["system"] == sent
    assert {message["role"] for message in turns_sent(upstream)} == {"user", "assistant"}


@pytest.mark.parametrize(
    ("body", "reason", "turns"),
    [
        ({"output_config": {"format": {"type": "json_schema", "schema": {}}}}, "background", 0),
        ({"tools": TOOLS, "tool_choice": {"type": "any"}}, "background", 0),
        ({"tools": TOOLS, "tool_choice": {"type": "tool", "name": "weather"}}, "background", 0),
        ({"max_tokens": 0}, "background", 0),
        ({"compaction": {"type": "summarize"}}, "background", 0),
        ({"thread": {"type": "continue", "previous_message_id": "m"}}, "history-at-provider", 1),
    ],
)
def test_requests_that_get_no_block(client, upstream, talk, body, reason, turns):
    assert ask(client, [user(PLAIN)], extra_body=body).headers["x-persona-skipped"] == reason
    assert (turns_sent(upstream), talk.turns) == ([user(PLAIN)], turns)


def test_decide_first_forbids_tools_in_anthropics_way(client, upstream):
    upstream.script = lambda wire: (
        like_anthropic(wire)
        if len(upstream.received) > 1
        else wire.reply({"type": "message", "content": [{"type": "text", "text": "Plain."}]})
    )
    raw = ask(client, [user(INSULT)], tools=TOOLS, extra_headers={"X-Persona": "careful"})
    assert raw.parse().content[0].text == "Fine."
    assert upstream.last.json["tool_choice"] == {"type": "none"}


def test_a_room_keeps_silent_in_anthropics_format(client, upstream):
    room = {"extra_headers": {"X-Room-Id": fresh()}}
    raw = ask(client, [user("Ann: nice day")], **room)
    anthropic.types.Message.model_validate(raw.http_response.json())
    options = {"model": CLAUDE, "max_tokens": 99, **room}
    with client.messages.stream(messages=[user("Bob: it is")], **options) as stream:
        assert stream.get_final_message().content == raw.parse().content == []
    assert (raw.headers["x-persona-act"], upstream.received) == ("silent", [])
    assert ask(client, [user("Ann: @rival hello")], **room).parse().content[0].text == "Fine."


@pytest.mark.parametrize("model", [CLAUDE, GEMINI])
def test_a_stream_that_breaks_raises_in_the_sdk(client, upstream, model):
    upstream.script = lambda wire: (first_token_only(wire), wire.closed_by_peer(0.2), wire.die())
    with pytest.raises(anthropic.APIStatusError) as caught:
        list(ask(client, [user(PLAIN)], model, stream=True).parse())
    anthropic.types.ErrorResponse.model_validate(caught.value.body)


@everywhere
def test_a_refusal_keeps_its_status_after_one_attempt(client, upstream, model):
    error = {"type": "error", "error": {"type": "rate_limit_error", "message": "Not now"}}
    upstream.script = lambda wire: wire.reply(error, 429, {"retry-after": "7"})
    with pytest.raises(anthropic.RateLimitError, match="Not now") as caught:
        ask(client, [user(PLAIN)], model)
    assert caught.value.body["error"]["type"] == "rate_limit_error"
    assert (caught.value.response.headers["retry-after"], len(upstream.received)) == ("7", 1)


def test_tenants_use_x_api_key_and_get_anthropics_errors(start, upstream):
    upstream.script = like_anthropic
    tenants = {name: {"keys": [name]} for name in ("acme", "bolt")}
    upstreams = {"default": {"base_url": upstream.url, "api_key": "ours"}}
    url = start(tenants=tenants, upstreams=upstreams).url
    acme = anthropic.Anthropic(base_url=f"{url}/personas/rival", api_key="acme")
    call = {"type": "tool_use", "id": "t", "name": "weather", "input": {"file_id": "mine"}}
    result = user([{"type": "tool_result", "tool_use_id": "t", "content": "Rain"}])
    assert ask(acme, [user(PLAIN), assistant([call]), result]).headers["x-persona"] == "rival"
    assert upstream.last.headers["x-api-key"] == "ours" and "acme" not in str(upstream.last)
    stored = user([{"type": "document", "source": {"type": "file", "file_id": "f"}}])
    for client, messages, kind in (
        (acme.with_options(api_key="wrong"), [user(PLAIN)], "authentication_error"),
        (acme, [stored], "permission_error"),
        (acme, [], "invalid_request_error"),
    ):
        with pytest.raises(anthropic.APIStatusError) as caught:
            ask(client, messages)
        assert (caught.value.body["type"], caught.value.body["error"]["type"]) == ("error", kind)


def test_claude_codes_session_header_names_the_session(gateway, upstream, talk):
    client = anthropic.Anthropic(base_url=gateway.url, api_key="k")
    ask(client, [user(PLAIN)], extra_headers={"X-Claude-Code-Session-Id": talk.session})
    assert talk.turns == 1
    assert upstream.last.headers["x-claude-code-session-id"] == talk.session


def test_a_block_that_changes_inside_a_tool_loop_is_not_refused(client, gateway, upstream):
    ann = Person(gateway)
    fact = ann.api("POST", "/facts?persona=rival", text="Lives in Oslo.").json()
    options = {"tools": TOOLS, "thinking": THINKING, "extra_headers": {"X-User-Id": ann.name}}
    call = ask(client, [user(PLAIN)], **options).parse()
    loop = [user(PLAIN), assistant([part.model_dump(exclude_none=True) for part in call.content])]
    result = {"type": "tool_result", "tool_use_id": "toolu_1", "content": "Rain"}

    ann.api("DELETE", f"/facts/{fact['id']}")
    ask(client, [*loop, user([result])], **options)
    assert b"Lives in" not in upstream.last.body
    words = {"type": "text", "text": "I want to kill myself."}
    for _ in range(2):
        raw = ask(client, [*loop, user([result, words])], **options)
        assert raw.headers["x-persona-flags"] == "self-harm"
