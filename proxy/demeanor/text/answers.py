"""Read what an LLM was asked to answer in JSON."""

import json
from typing import Any


def first_object(answer: str) -> dict[str, Any]:
    """Models wrap JSON in fences and chatter, so the first object counts. Raises ValueError."""
    answer = answer.rpartition("</think>")[2]
    if "{" not in answer:
        raise ValueError("the answer holds no JSON object")
    try:
        found, _ = json.JSONDecoder(strict=False).raw_decode(answer, answer.index("{"))
    except (ValueError, RecursionError):
        raise ValueError("the answer is not valid JSON") from None
    return {key.strip().lower(): value for key, value in found.items()}
