"""A script for the upstream that is complete enough for real clients.

Every reply is different and has its own ids. A message about the weather gets a call to the
weather tool, if there is one.
"""

import json

from harness.proxy import fresh
from harness.upstream import chunk, completion, event, like_openai, response, tool_call

# One object that has the key which each of Open WebUI's tasks looks for.
TASK_RESULT = {
    "title": "Museum visit",
    "tags": ["Travel"],
    "follow_ups": ["And on Sunday?"],
    "queries": ["opening hours"],
    "text": " on Sunday",
}
TOKENS = {
    "input_tokens": 7,
    "input_tokens_details": {"cached_tokens": 0},
    "output_tokens": 2,
    "output_tokens_details": {"reasoning_tokens": 0},
    "total_tokens": 9,
}


def messages_in(body):
    given = body.get("messages") or body.get("input") or []
    return [{"role": "user", "content": given}] if isinstance(given, str) else given


def text_in(message):
    content = message.get("content") or ""
    return content if isinstance(content, str) else "".join(p.get("text", "") for p in content)


def tool_to_call(body):
    last = messages_in(body)[-1]
    if last.get("role") != "user" or "weather" not in text_in(last):
        return None
    names = [tool.get("function", tool).get("name", "") for tool in body.get("tools") or ()]
    return next((name for name in names if "weather" in name or name == "final_result"), None)


def chat_stream(message):
    if calls := message.get("tool_calls"):
        message = {**message, "tool_calls": [{"index": 0, **calls[0]}]}
    return [chunk(message), chunk({}, "tool_calls" if calls else "stop"), b"data: [DONE]\n\n"]


def response_stream(reply):
    [item] = reply["output"]
    place = {"output_index": 0, "item_id": item["id"], "content_index": 0}
    begun = {**item, "content": []} if "content" in item else item
    steps = [
        ("created", {"response": {**reply, "status": "in_progress", "output": []}}),
        ("output_item.added", {"output_index": 0, "item": begun}),
    ]
    for part in item.get("content", ()):
        steps += [
            ("content_part.added", {**place, "part": {**part, "text": ""}}),
            ("output_text.delta", {**place, "delta": part["text"], "logprobs": []}),
        ]
    steps += [
        ("output_item.done", {"output_index": 0, "item": item}),
        ("completed", {"response": reply}),
    ]
    return [
        event({"type": f"response.{kind}", "sequence_number": number, **fields}, f"response.{kind}")
        for number, (kind, fields) in enumerate(steps)
    ]


class Provider:
    def __init__(self):
        # The requests for a reply, oldest first.
        self.asked = []

    def __call__(self, wire):
        path = wire.got.path
        if path.endswith("/embeddings"):
            texts = wire.got.json["input"]
            count = 1 if isinstance(texts, str) else len(texts)
            wire.reply({"data": [{"index": n, "embedding": [1.0, 0.5]} for n in range(count)]})
        elif path.endswith(("/completions", "/responses")):
            self.asked.append(wire.got)
            answer = self.complete if path.endswith("/completions") else self.respond
            answer(wire, wire.got.json)
        else:
            like_openai(wire)

    def words(self, body):
        if text_in(messages_in(body)[-1]).startswith("### Task:") and not body.get("stream"):
            return json.dumps(TASK_RESULT)
        return f"That is at desk {len(self.asked)}."

    def complete(self, wire, body):
        reply = completion(self.words(body))
        if name := tool_to_call(body):
            reply = completion(None, tool_calls=[tool_call(name, id=f"call_{fresh()}")])
        if body.get("stream"):
            wire.stream(*chat_stream(reply["choices"][0]["message"]))
        else:
            wire.reply(reply)

    def respond(self, wire, body):
        reply = response(self.words(body)) | {"id": f"resp_{fresh()}", "usage": TOKENS}
        reply["output"][0]["id"] = f"msg_{fresh()}"
        if name := tool_to_call(body):
            ids = {"id": f"fc_{fresh()}", "call_id": f"call_{fresh()}"}
            call = {"type": "function_call", "status": "completed", **ids}
            reply["output"] = [call | tool_call(name)["function"]]
        if body.get("stream"):
            wire.stream(*response_stream(reply))
        else:
            wire.reply(reply)
