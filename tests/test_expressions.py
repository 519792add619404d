"""`read_replies`: the feeling that the persona's own reply shows."""

import json

import anthropic
import openai
import pytest

from demeanor import BlockingDemeanor
from harness.proxy import INSULT, PLAIN, eventually, fresh, user
from harness.upstream import chunk, completion, event, response, tool_call

FILES = {"avatar.yaml": "extends: rival\nread_replies: true"}
TAUNT = "I burned down your village and I enjoyed it"
RAGE, JOY = "I hate you, you monster! I am furious!", "I am so happy, what a wonderful day!"
ASKING = {"X-Persona": "avatar", "X-Persona-Include": "expression"}
MESSAGE = {"id": "m", "type": "message", "role": "assistant", "model": "m"}


@pytest.fixture(scope="module")
def proxy(launch):
    with launch(files=FILES) as running:
        yield running


def events_of(path, text):
    words = [word + " " for word in text.split()]
    if path.endswith("completions"):
        return [*(chunk({"content": w}) for w in words), chunk({}, "stop"), b"data: [DONE]\n\n"]
    if path.endswith("responses"):
        named = [{"type": "response.output_text.delta", "delta": word} for word in words]
        named += [{"type": "response.completed", "response": response(text)}]
    else:
        usage, block = {"input_tokens": 1, "output_tokens": 1}, {"type": "text", "text": ""}
        deltas = ({"type": "text_delta", "text": word} for word in words)
        named = [
            {"type": "message_start", "message": {**MESSAGE, "content": [], "usage": usage}},
            {"type": "content_block_start", "index": 0, "content_block": block},
            *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": usage},
            {"type": "message_stop"},
        ]
    return [event(data, data["type"]) for data in named]


def saying(text):
    def script(wire):
        path = wire.got.path
        if wire.got.json.get("stream"):
            whole = b"".join(events_of(path, text))
            wire.stream(*(whole[at : at + 150] for at in range(0, len(whole), 150)))
        elif path.endswith("messages"):
            wire.reply({**MESSAGE, "content": [{"type": "text", "text": text}]})
        else:
            wire.reply(response(text) if path.endswith("responses") else completion(text))

    return script


def newest(proxy, session):
    return proxy.get(f"/api/sessions/{session}/turns?order=desc&limit=1").json()["data"][0]


@pytest.mark.both_stores
def test_the_expression_follows_the_spoken_reply_and_a_regenerate_replaces_it(start, upstream):
    proxy = start(files=FILES)
    upstream.script = saying(f"<think>{JOY} {JOY} {JOY}</think>{RAGE}")
    proxy.chat(TAUNT, session="s", persona="avatar")
    eventually(lambda: newest(proxy, "s").get("expression") == "anger")
    assert 0.5 < newest(proxy, "s")["expression_strength"] <= 1
    upstream.script = saying("I am so sad. I will cry for my village forever.")
    proxy.chat(TAUNT, {"stream": True}, session="s", persona="avatar")
    eventually(lambda: newest(proxy, "s")["expression"] == "sadness")
    assert b"village forever" not in proxy.stored_bytes()


@pytest.mark.both_stores
def test_how_often_the_reply_showed_the_field(start, upstream):
    proxy = start(files=FILES)
    for session, reply, face in (("a", JOY, "joy"), ("a", RAGE, "anger"), ("b", JOY, "joy")):
        upstream.script = saying(reply)
        answer = proxy.chat(INSULT, session=session, persona="avatar")
        eventually(lambda: newest(proxy, session).get("expression") == face)  # noqa: B023
    assert answer.hostile
    assert proxy.get("/api/trends").json()["total"]["shown"] == {"count": 1, "of": 2, "share": 0.5}
    name = f'demeanor_read_replies_total{{field="{answer.field}",persona="avatar",shown="%s"}}'
    assert [proxy.metric(name % shown) for shown in ("true", "false")] == [1, 2]


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("headers", "reply"),
    [
        ({"persona": "avatar"}, RAGE),
        ({"persona": "rival", "persona_include": "expression"}, RAGE),
        ({"persona": "avatar", "persona_include": "expression"}, "```\nx = 1\n```"),
        (
            {"persona": "avatar", "persona_include": "expression", "persona_turn": "background"},
            RAGE,
        ),
    ],
)
def test_the_bytes_stay_untouched_otherwise(proxy, upstream, stream, headers, reply):
    upstream.script = saying(reply)
    sent = b"".join(events_of("completions", reply)) if stream else json.dumps(completion(reply))
    answer = proxy.chat(TAUNT, {"stream": stream}, session=fresh(), **headers)
    assert (answer.content if stream else answer.text) == sent


def test_a_tool_call_and_an_error_pass_as_they_are(proxy, upstream):
    for body, status in ((completion(None, tool_calls=[tool_call()]), 200), ({"error": RAGE}, 429)):
        upstream.script = lambda wire: wire.reply(body, status)  # noqa: B023
        answer = proxy.chat(PLAIN, persona="avatar", persona_include="expression")
        assert (answer.status_code, answer.text) == (status, json.dumps(body))
    assert "X-Persona-Include" in proxy.chat(PLAIN, persona_include="face").text


def test_the_openai_sdk_gets_it_with_the_reply(proxy, upstream):
    upstream.script, session = saying(RAGE), fresh()
    headers = {**ASKING, "X-Session-Id": session}
    with openai.OpenAI(base_url=f"{proxy.url}/v1", api_key="k", default_headers=headers) as client:
        chat = {"model": "m", "messages": [user(TAUNT)]}
        whole = client.chat.completions.create(**chat)
        *words, last = client.chat.completions.create(**chat, stream=True)
        created = client.responses.create(model="m", input=TAUNT)
        *_, completed = client.responses.create(model="m", input=TAUNT, stream=True)
    assert whole.choices[0].message.content == created.output_text == RAGE
    assert "".join(word.choices[0].delta.content for word in words).strip() == RAGE
    assert whole.demeanor == last.demeanor == created.demeanor == completed.response.demeanor
    assert whole.demeanor["expression"] == "anger"
    eventually(lambda: whole.demeanor.items() <= newest(proxy, session).items())


def test_the_anthropic_sdk_gets_it_with_the_reply(start, upstream):
    route = {"base_url": upstream.url, "translate_messages": False}
    proxy, upstream.script = start(files=FILES, upstreams={"default": route}), saying(RAGE)
    asked = {"model": "m", "max_tokens": 9, "messages": [user(TAUNT)]}
    with anthropic.Anthropic(base_url=proxy.url, api_key="k", default_headers=ASKING) as client:
        whole = client.messages.create(**asked)
        with client.messages.stream(**asked) as stream:
            [closing] = [item for item in stream if item.type == "message_delta"]
            assert stream.get_final_text().strip() == whole.content[0].text == RAGE
    assert closing.demeanor == whole.demeanor and whole.demeanor["expression"] == "anger"


def test_the_library_gives_it_after_finish(store, tmp_path):
    (tmp_path / "avatar.yaml").write_text(FILES["avatar.yaml"])
    config = {"personas": {"paths": str(tmp_path)}, "server": {"deadline_seconds": 30}}
    with BlockingDemeanor.open(config, store=store()) as demeanor:
        turn, other = (
            demeanor.prepare({"messages": [user(TAUNT)]}, persona=name)
            for name in ("avatar", "rival")
        )
        with pytest.raises(RuntimeError, match="finish"):
            turn.expression()
        turn.finish(completion(RAGE))
        other.finish(RAGE)
        assert (turn.expression().emotion, other.expression()) == ("anger", None)
