"""The real AzureOpenAI client, in front of Azure and of other providers."""

import anthropic
import openai
import pytest

from harness.proxy import INSULT, eventually, user

VERSION = "2025-04-01-preview"


def azure(**options):
    return openai.AzureOpenAI(
        **{"api_key": "theirs", **options}, api_version=VERSION, max_retries=0
    )


def chat(client, model="prod", **options):
    create = client.chat.completions.with_raw_response.create
    return create(model=model, messages=[user(INSULT)], **options)


@pytest.mark.parametrize(
    ("key", "path"),
    [
        ("azure_endpoint", ""),
        ("azure_endpoint", "/personas/support"),
        ("base_url", "/v1"),
        ("base_url", "/openai"),
        ("base_url", "/openai/v1"),
        ("base_url", "/openai/deployments/prod"),
    ],
)
def test_an_azure_client_reaches_an_ordinary_upstream(proxy, upstream, key, path):
    raw = chat(azure(**{key: proxy.url + path}))
    assert (raw.parse().choices[0].message.content, raw.headers["x-persona"]) == (
        "Fine.",
        "support",
    )
    assert (upstream.last.path, len(upstream.last.json["messages"])) == ("/v1/chat/completions", 5)
    assert upstream.last.headers["authorization"] == "Bearer theirs"


@pytest.mark.parametrize(("entry", "key"), [({}, "theirs"), ({"api_key": "ours"}, "ours")])
def test_azure_itself_gets_its_own_paths_and_header(start, upstream, entry, key):
    proxy = start(upstreams={"default": {"base_url": f"{upstream.origin}/openai", **entry}})
    client = azure(azure_endpoint=proxy.url)
    assert chat(client, "prod@rival", stream=True).headers["x-persona"] == "rival"
    assert len(upstream.last.json["messages"]) == 5
    client.responses.create(model="prod", input=INSULT)
    assert len(upstream.last.json["input"]) == 5
    client.embeddings.with_raw_response.create(model="small", input="Hi")
    paths = ["deployments/prod/chat/completions", "responses", "deployments/small/embeddings"]
    assert [r.path for r in upstream.received] == [
        f"/openai/{p}?api-version={VERSION}" for p in paths
    ]
    assert all(r.headers["api-key"] == key for r in upstream.received)
    assert not any("authorization" in r.headers for r in upstream.received)


def test_other_clients_and_the_background_model_reach_azure_too(start, upstream):
    entry = {"base_url": f"{upstream.origin}/openai?api-version={VERSION}", "api_key": "ours"}
    facts = {"enabled": True, "pause_seconds": 0.1}
    proxy = start(upstreams={"default": entry}, background={"model": "prod"}, facts=facts)
    claude = anthropic.Anthropic(base_url=proxy.url, api_key="theirs", max_retries=0)
    claude.messages.create(model="prod", max_tokens=9, messages=[user(INSULT)])
    proxy.talk(user="ann").say("I live in Leeds.")
    eventually(lambda: len(upstream.received) > 2)
    assert {got.path for got in upstream.received} == {"/openai/v1/chat/completions"}
    assert upstream.last.headers["api-key"] == "ours"


def test_another_providers_address_may_end_like_azures(start, upstream):
    proxy = start(upstreams={"default": {"base_url": f"{upstream.origin}/openai", "api_key": "k"}})
    proxy.chat(INSULT)
    got = upstream.last
    assert (got.path, got.headers["authorization"]) == ("/openai/chat/completions", "Bearer k")


def test_the_deployment_chooses_the_upstream_and_api_key_the_tenant(start, upstream):
    entry = {"provider": "azure", "base_url": upstream.origin, "api_key": "ours"}
    upstreams = {"azure": {**entry, "models": ["prod"], "options": {"api_version": VERSION}}}
    proxy = start(
        upstreams=upstreams, tenants={name: {"keys": [name]} for name in ("acme", "bolt")}
    )
    client = azure(azure_endpoint=proxy.url, azure_deployment="prod", api_key="acme")
    assert chat(client, "gpt-4o").headers["x-persona-emotion"] == "caring"
    assert upstream.last.path.startswith("/openai/deployments/prod/chat/completions")
    with pytest.raises(openai.AuthenticationError):
        chat(azure(azure_endpoint=proxy.url))


@pytest.mark.parametrize("name", ["%2e%2e", "..%2Fadmin", "a%0d%0ab"])
def test_no_deployment_escapes_the_upstreams_path(proxy, upstream, name):
    answer = proxy.chat("Hi", path=f"/openai/deployments/{name}/chat/completions")
    assert (answer.status_code, upstream.received) == (400, [])
