"""Just enough of Anthropic's and Gemini's wire formats, with the rules that they enforce."""

import hashlib
import json

from harness.upstream import event


def blocks(message):
    content = message["content"]
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _signature(messages):
    """Claude signs thinking together with the messages before it. Markers are not part of that."""
    texts = [[block.get("text") for block in blocks(message)] for message in messages]
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()


def _anthropic_fault(body):
    messages = body["messages"]
    if "presence_penalty" in body:
        return "presence_penalty: Extra inputs are not permitted"
    if json.dumps(body).count('"cache_control"') > 4:
        return "A maximum of 4 blocks with cache_control may be provided"
    for index, message in enumerate(messages):
        if not message["content"] or message.keys() != {"role", "content"}:
            return f"messages.{index}: must have a role and some content, and nothing else"
        for block in blocks(message):
            if block["type"] == "thinking" and block["signature"] != _signature(messages[:index]):
                return "Invalid signature in thinking block"
    return None


def _anthropic_content(body):
    answered = blocks(body["messages"][-1])[0]["type"] == "tool_result"
    thinking = {"type": "thinking", "thinking": "Hm.", "signature": _signature(body["messages"])}
    call = {"type": "tool_use", "id": "toolu_1", "name": "weather", "input": {"city": "Oslo"}}
    may_call = body.get("tools") and body.get("tool_choice") != {"type": "none"}
    last = call if may_call and not answered else {"type": "text", "text": "Fine."}
    return [thinking, last] if body.get("thinking") else [last]


def anthropic_events(body):
    block = _anthropic_content(body)[-1]
    calls = block["type"] == "tool_use"
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": body["model"]}
    usage = {"input_tokens": 7, "output_tokens": 1, "cache_read_input_tokens": 5}
    delta = {"type": "text_delta", "text": "Fine."}
    if calls:
        delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
    steps = {
        "message_start": {"message": {**message, "content": [], "usage": usage}},
        "content_block_start": {
            "index": 0,
            "content_block": {**block, **({"input": {}} if calls else {"text": ""})},
        },
        "content_block_delta": {"index": 0, "delta": delta},
        "content_block_stop": {"index": 0},
        "message_delta": {
            "delta": {"stop_reason": "tool_use" if calls else "end_turn"},
            "usage": {"output_tokens": 2},
        },
        "message_stop": {},
    }
    return [event({"type": name, **data}, name) for name, data in steps.items()]


def like_anthropic(wire):
    body = wire.got.json
    if fault := _anthropic_fault(body):
        error = {"type": "invalid_request_error", "message": fault}
        return wire.reply({"type": "error", "error": error}, 400)
    if "count_tokens" in wire.got.path:
        return wire.reply({"input_tokens": len(body["messages"])})
    if body.get("stream"):
        return wire.stream(*anthropic_events(body))
    content = _anthropic_content(body)
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": body["model"]}
    message["stop_reason"] = "tool_use" if content[-1]["type"] == "tool_use" else "end_turn"
    usage = {"input_tokens": 7, "output_tokens": 2, "cache_read_input_tokens": 5}
    wire.reply({**message, "content": content, "usage": usage})


def _gemini_answer(body):
    answered = any("text" not in part for part in body["contents"][-1]["parts"])
    call = {"functionCall": {"name": "weather", "args": {"city": "Oslo"}}}
    parts = [call if body.get("tools") and not answered else {"text": "Fine."}]
    usage = {"promptTokenCount": 12, "candidatesTokenCount": 2, "totalTokenCount": 14}
    candidate = {"content": {"role": "model", "parts": parts}, "finishReason": "STOP", "index": 0}
    return {"candidates": [candidate], "usageMetadata": {**usage, "cachedContentTokenCount": 5}}


def gemini_events(body):
    answer = _gemini_answer(body)
    [candidate] = answer["candidates"]
    ending = {**candidate, "content": {"role": "model", "parts": [{"text": ""}]}}
    opening = {"candidates": [{"content": candidate["content"], "index": 0}]}
    return [event(opening), event({**answer, "candidates": [ending]})]


def like_gemini(wire):
    if ":streamGenerateContent" in wire.got.path:
        return wire.stream(*gemini_events(wire.got.json))
    wire.reply(_gemini_answer(wire.got.json))


def like_either(wire):
    (like_anthropic if "/messages" in wire.got.path else like_gemini)(wire)


def first_token_only(wire):
    """Start a stream in the right format, and stop writing after its first token."""
    claude = wire.got.path.endswith("/messages")
    wire.start_stream()
    wire.write(
        *(anthropic_events(wire.got.json)[:3] if claude else gemini_events(wire.got.json)[:1])
    )
