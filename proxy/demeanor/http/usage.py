"""Read what a relayed reply says, for metrics and traces, without parsing it on the way."""

import json
import re
import zlib
from contextlib import suppress
from typing import Any

MAX_INFLATED = 2**20

# Inside a string its quotes would be escaped, so a model's words cannot match.
_COUNT = re.compile(rb'"(\w+)"\s*:\s*(\d{1,9})\b')
_KINDS = {
    b"prompt_tokens": "prompt",
    b"input_tokens": "prompt",
    b"cached_tokens": "cached",
    b"prompt_cache_hit_tokens": "cached",  # DeepSeek
    b"cache_n": "cached",  # llama.cpp
}


def inflated(body: bytes, encoding: str) -> bytes:
    if encoding in ("", "identity"):
        return body
    try:
        return zlib.decompressobj(32 + zlib.MAX_WBITS).decompress(body, MAX_INFLATED)
    except zlib.error:
        return b""


def token_counts(body: bytes) -> dict[str, int]:
    start = body.rfind(b'"usage"')
    found = _COUNT.findall(body, start, start + 2000) if start >= 0 else ()
    return {_KINDS[name]: int(count) for name, count in found if name in _KINDS}


def _words(event: Any) -> str:
    if event.get("type") == "response.output_text.delta":
        return str(event["delta"])
    if "output" in event:
        parts = (part for item in event["output"] for part in item.get("content") or ())
        return "".join(part["text"] for part in parts if part["type"] == "output_text")
    choice = event["choices"][0]
    return str((choice.get("delta") or choice["message"])["content"] or "")


def reply_text(body: bytes) -> str:
    """The assistant's words in a whole reply or in the start of a stream, in either API's shape."""
    whole = body.lstrip().startswith(b"{")
    events = [body] if whole else re.findall(rb"^data:(.*)", body, re.MULTILINE)
    text = ""
    for event in events:
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            text += _words(json.loads(event))
    return text
