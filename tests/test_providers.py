"""Anthropic and Gemini through the real litellm, against stand-ins on loopback."""

import json
import queue
import socket
import time

import openai
import pytest

from harness.proxy import PLAIN, assistant, eventually, fresh, system, user
from harness.standins import first_token_only, like_either
from harness.upstream import Upstream, like_openai

CLAUDE, GEMINI = "claude-sonnet-4-5", "gemini-2.5-flash"
SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}}
TOOLS = [{"type": "function", "function": {"name": "weather", "parameters": SCHEMA}}]
THINKING = {"thinking": {"type": "enabled", "budget_tokens": 1024}}
both = pytest.mark.parametrize("model", [CLAUDE, GEMINI])


@pytest.fixture(scope="module")
def gateway(launch, shared_upstream):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        entry = {"base_url": shared_upstream.origin, "api_key": "provider-key"}
        down = f"http://127.0.0.1:{unused.getsockname()[1]}"
        upstreams = {
            "down": {**entry, "provider": "anthropic", "models": ["down"], "base_url": down},
            "slow": {**entry, "provider": "anthropic", "models": ["slow"], "timeout_seconds": 0.5},
            "claude": {**entry, "provider": "anthropic", "models": ["claude-*"]},
            "gemini": {**entry, "provider": "gemini", "models": ["gemini-*"]},
            "azure": {
                **entry,
                "provider": "azure",
                "models": ["mine"],
                "options": {"api_version": "2024-10-21"},
            },
        }
        with launch(upstreams=upstreams) as running:
            yield running


@pytest.fixture
def client(gateway, upstream):
    upstream.script = like_either
    headers = {"X-Session-Id": fresh()}
    return openai.OpenAI(
        base_url=f"{gateway.url}/v1", api_key="client-key", max_retries=0, default_headers=headers
    )


def turns_sent(upstream):
    return upstream.last.json.get("messages") or upstream.last.json["contents"]


@both
def test_a_styled_reply_with_usage(client, upstream, model):
    messages = [system("Be brief."), user(PLAIN)]
    reply = client.chat.completions.create(model=model, messages=messages, presence_penalty=0)
    assert reply.choices[0].message.content == "Fine."
    assert (reply.usage.total_tokens, reply.usage.prompt_tokens_details.cached_tokens) == (14, 5)
    assert len(turns_sent(upstream)) == 5
    assert "provider-key" in str(upstream.last) and "client-key" not in str(upstream.last)


@both
def test_streaming_with_usage(client, model):
    options = {"stream_options": {"include_usage": True}}
    with client.chat.completions.stream(model=model, messages=[user(PLAIN)], **options) as stream:
        reply = stream.get_final_completion()
    assert (reply.choices[0].message.content, reply.choices[0].finish_reason) == ("Fine.", "stop")
    assert reply.usage.completion_tokens == 2


@both
@pytest.mark.parametrize("streaming", [False, True])
def test_a_tool_loop(client, upstream, model, streaming):
    ask = {"model": model, "messages": [user("Weather in Oslo?")], "tools": TOOLS}
    if streaming:
        calls = [
            c
            for part in client.chat.completions.create(**ask, stream=True)
            for c in part.choices[0].delta.tool_calls or ()
        ]
        assert json.loads("".join(call.function.arguments or "" for call in calls)) == {
            "city": "Oslo"
        }
        return
    message = client.chat.completions.create(**ask).choices[0].message
    before = turns_sent(upstream)
    assert json.loads(message.tool_calls[0].function.arguments) == {"city": "Oslo"}
    ask["messages"] += [
        message,
        {"role": "tool", "tool_call_id": message.tool_calls[0].id, "content": "Rain"},
    ]
    assert client.chat.completions.create(**ask).choices[0].message.content == "Fine."
    assert turns_sent(upstream)[: len(before)] == before


@both
def test_responses(client, upstream, model):
    assert client.responses.create(model=model, input=PLAIN).output_text == "Fine."
    assert len(turns_sent(upstream)) == 5
    events = list(client.responses.create(model=model, input=PLAIN, stream=True))
    assert events[-1].response.output_text == "Fine."


def test_azure_with_options(client, upstream):
    upstream.script = like_openai
    assert (
        client.chat.completions.create(model="mine", messages=[user("Hi")])
        .choices[0]
        .message.content
        == "Fine."
    )
    assert upstream.last.path == "/openai/deployments/mine/chat/completions?api-version=2024-10-21"


def test_echoed_thinking_survives_a_tool_loop_and_the_next_turn(client, upstream):
    def ask():
        options = {"model": CLAUDE, "tools": TOOLS, "extra_body": THINKING}
        message = client.chat.completions.create(messages=messages, **options).choices[0].message
        messages.append(message.model_dump(exclude_none=True))
        return json.dumps(turns_sent(upstream)).count('"signature"')

    messages = [user("Weather in Oslo?")]
    ask()
    messages.append({"role": "tool", "tool_call_id": "toolu_1", "content": "Rain"})
    assert ask() == 1
    assert messages[-1]["thinking_blocks"]
    messages.append(user("Thank you! And tomorrow?"))
    assert ask() == 0


@pytest.mark.parametrize("top_level", [False, True])
def test_the_cache_marker_reaches_anthropic_on_the_history(client, upstream, top_level):
    marker = {"cache_control": {"type": "ephemeral", "ttl": "1h"}}
    last = user([{"type": "text", "text": PLAIN, **({} if top_level else marker)}])
    messages = [user("Hi"), assistant("Hello."), last]
    client.chat.completions.create(
        model=CLAUDE, messages=messages, extra_body=marker if top_level else {}
    )
    assert turns_sent(upstream)[1]["content"] == [{"type": "text", "text": "Hello.", **marker}]
    assert upstream.last.body.count(b"cache_control") == 1


@both
@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("status", [400, 401, 429, 500, 529])
def test_errors_keep_their_status_after_one_attempt(client, upstream, model, stream, status):
    error = {"error": {"type": "some_error", "code": status, "message": "Not now, provider-key"}}
    upstream.script = lambda wire: wire.reply(error, status, {"retry-after": "7"})
    with pytest.raises(openai.APIStatusError, match="Not now") as caught:
        client.chat.completions.create(model=model, messages=[user("Hi")], stream=stream)
    assert (caught.value.status_code, caught.value.response.headers["retry-after"]) == (status, "7")
    assert "provider-key" not in caught.value.response.text
    assert len(upstream.received) == 1


@pytest.mark.parametrize(("model", "status"), [("down", 502), ("slow", 504)])
@pytest.mark.parametrize("stream", [False, True])
def test_down_or_silent(gateway, upstream, model, status, stream):
    upstream.script = lambda wire: wire.closed_by_peer()
    assert gateway.chat("Hi", {"model": model, "stream": stream}).status_code == status


@both
@pytest.mark.parametrize("tidy", [False, True])
@pytest.mark.parametrize("path", ["chat/completions", "responses"])
def test_a_stream_that_stops_early_ends_in_an_error(gateway, upstream, model, tidy, path):
    upstream.script = lambda w: (
        first_token_only(w),
        time.sleep(0.1),
        w.write(b"") if tidy else w.die(),
    )
    key = "input" if path == "responses" else "messages"
    text = gateway.post(
        f"/v1/{path}", json={"model": model, key: [user("Hi")], "stream": True}
    ).text
    assert "Fine." in text
    assert "error" in json.loads(text.rpartition("data: ")[2])
    assert "[DONE]" not in text and '"stop"' not in text and "response.completed" not in text


@both
@pytest.mark.parametrize("begun", [False, True])
def test_a_hang_up_closes_the_providers_request(gateway, upstream, model, begun):
    closed = queue.Queue()
    upstream.script = lambda w: (begun and first_token_only(w), closed.put(w.closed_by_peer()))
    data = json.dumps({"model": model, "messages": [user("Hi")], "stream": begun})
    with socket.create_connection(("127.0.0.1", gateway.base_url.port), timeout=20) as connection:
        head = (
            f"POST /v1/chat/completions HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(data)}"
        )
        connection.sendall(f"{head}\r\n\r\n{data}".encode())
        eventually(lambda: upstream.received)
        if begun:
            connection.recv(1)
    assert closed.get(timeout=20)


def test_a_client_cannot_set_litellms_own_arguments(client, upstream):
    with Upstream() as elsewhere:
        sly = {"api_base": elsewhere.url, "base_url": elsewhere.url, "api_key": "mine"}
        sly |= {"mock_response": "Mock", "extra_headers": {"x-api-key": "mine"}, "num_retries": 3}
        sly |= {"custom_llm_provider": "openai", "fallbacks": [{"api_base": elsewhere.url}]}
        reply = client.chat.completions.create(model=CLAUDE, messages=[user("Hi")], extra_body=sly)
        assert (reply.choices[0].message.content, elsewhere.received) == ("Fine.", [])
    assert upstream.last.headers["x-api-key"] == "provider-key"


@pytest.mark.parametrize(
    "body",
    [
        {"model": "gemini-x/../../files"},
        {"model": "gemini-x?alt=1#"},
        {"model": GEMINI, "tools": [{"type": "mcp", "server_url": "litellm_proxy"}]},
        {"model": CLAUDE, "tools": 5},
    ],
)
def test_what_litellm_must_not_or_cannot_send_is_a_400(gateway, upstream, body):
    assert gateway.chat("Hi", body).status_code == 400
    assert upstream.received == []


def test_models_and_other_routes(client):
    names = [model.id for model in client.models.list()]
    assert {CLAUDE, GEMINI, "mine"} <= set(names)
    assert client.models.retrieve(f"{CLAUDE}@rival").id == CLAUDE
    with pytest.raises(openai.NotFoundError, match="litellm"):
        client.completions.create(model=CLAUDE, prompt="Hi")
