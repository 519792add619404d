"""One adapter for each wire format. Nothing here does I/O.

An adapter reads a request, says where the block and the cache markers go, reads a reply, and
writes an empty reply or an error. Code outside this package never asks which format it has.
"""

from collections.abc import Mapping
from typing import Any

from demeanor.dialects.anthropic import MESSAGES
from demeanor.dialects.base import ChatRequest, Dialect
from demeanor.dialects.chat import CHAT
from demeanor.dialects.responses import RESPONSES

__all__ = ["CHAT", "DIALECTS", "MESSAGES", "RESPONSES", "ChatRequest", "Dialect"]

DIALECTS: Mapping[str, Dialect] = {dialect.name: dialect for dialect in (CHAT, RESPONSES, MESSAGES)}


def dialect_of_body(body: Mapping[str, Any]) -> Dialect:
    """For a request that came by no route of its own: a preview, or a call to the library."""
    if "input" in body and "messages" not in body:
        return RESPONSES
    return MESSAGES if "system" in body else CHAT


def dialect_of_path(path: str) -> Dialect:
    """`path` is below /v1/. Routes that take no conversation report errors as chat does."""
    first = path.partition("/")[0]
    return next((dialect for dialect in DIALECTS.values() if dialect.path == first), CHAT)
