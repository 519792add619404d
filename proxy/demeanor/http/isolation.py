"""Keep a relayed request inside /v1/, and tenants out of each other's data at the provider."""

import re
from typing import Any
from urllib.parse import unquote

from demeanor.errors import ApiError, quoted
from demeanor.upstreams.base import Call

# fmt: off
_STATELESS = (
    "chat/completions", "completions", "responses", "responses/input_tokens", "responses/compact",
    "embeddings", "moderations", "rerank", "audio/speech", "audio/transcriptions",
    "audio/translations", "images/generations", "images/edits", "images/variations",
)
# Ways for a request to reach something that is stored at the provider.
_REFERENCES = (
    "previous_response_id", "conversation", "conversation_id", "file_id", "file_ids",
    "vector_store_ids", "container", "container_id", "cached_content",
)
# fmt: on
# These hold the app's own schemas and data, whose keys mean nothing to the provider.
_OPAQUE = ("parameters", "schema", "json_schema", "input_schema", "metadata")
_SAFE_PATH = re.compile(r"[\w.~:@+=,%/-]+", re.ASCII)


def checked_path(raw: str) -> str:
    decoded = unquote(raw)
    segments = decoded.removesuffix("/").split("/")
    # A percent sign that is left after decoding would be decoded again by some servers.
    plain = _SAFE_PATH.fullmatch(raw) and not re.search(r"[\x00-\x1f\\%;?#]", decoded)
    if not plain or any(not segment.strip(". ") for segment in segments):
        raise ApiError(
            f"The path {quoted(raw)} is not a plain path below /v1/.", code="invalid_path"
        )
    return raw


def _reference(value: Any) -> str | None:
    if isinstance(value, list):
        return next(filter(None, map(_reference, value)), None)
    if not isinstance(value, dict):
        return None
    for key in _REFERENCES:
        fresh_container = key == "container" and isinstance(value.get(key), dict)
        if value.get(key) and not fresh_container:
            return key
    if value.get("type") == "item_reference" or (
        value.get("id") and not any(map(value.get, value.keys() - {"id"}))
    ):
        return "id"
    return _reference([item for key, item in value.items() if key not in _OPAQUE])


def check_stateless(call: Call) -> None:
    listing = call.method == "GET" and call.path.split("/")[0] == "models"
    if not listing and (call.method != "POST" or call.path not in _STATELESS):
        what = f"{call.method} {quoted('/v1/' + call.path)}"
    elif key := _reference(dict(call.fields or {})):
        what = f"`{key}`"
    else:
        return
    raise ApiError(
        f"{what} reaches what the provider stores, and this upstream's account is shared between "
        "tenants. Send the content itself, or give this tenant an upstream with its own key.",
        status=403,
        code="shared_upstream",
    )
