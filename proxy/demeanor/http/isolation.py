"""Where tenants share a provider's account, keep each out of what the others have stored there."""

from collections.abc import Iterable
from typing import Any

from demeanor.dialects.responses import is_reference
from demeanor.errors import ApiError, quoted
from demeanor.upstreams.base import Call

REMEMBERED_IDS = 100_000

# fmt: off
_STATELESS = (
    "chat/completions", "completions", "responses", "responses/input_tokens", "responses/compact",
    "messages", "messages/count_tokens", "embeddings", "moderations", "rerank", "audio/speech",
    "audio/transcriptions", "audio/translations", "images/generations", "images/edits",
    "images/variations",
)
# Ways for a request to reach something that is stored at the provider.
_REFERENCES = (
    "previous_response_id", "previous_message_id", "conversation", "conversation_id", "file_id",
    "file_ids", "vector_store_ids", "container", "container_id", "cached_content", "skill_id",
)
# fmt: on
# These hold the app's own schemas and data, whose keys mean nothing to the provider.
_OPAQUE = ("parameters", "schema", "json_schema", "input_schema", "metadata")


class IssuedIds:
    """The ids of the latest replies that this process relayed. A tenant may refer to its own."""

    def __init__(self) -> None:
        self._by_tenant: dict[str, dict[str, None]] = {}

    def add(self, tenant: str, ids: Iterable[str]) -> None:
        held = self._by_tenant.setdefault(tenant, {})
        for name in ids:
            held.pop(name, None)
            held[name] = None
        while len(held) > REMEMBERED_IDS:
            del held[next(iter(held))]

    def foreign_reference(self, tenant: str, value: Any) -> str | None:
        """The first key in `value` that names a stored thing which may be someone else's."""
        if isinstance(value, list):
            found = (self.foreign_reference(tenant, item) for item in value)
            return next(filter(None, found), None)
        if not isinstance(value, dict):
            return None
        own = self._by_tenant.get(tenant, {})
        for key in value.keys() & _REFERENCES:
            named = value[key]
            fresh = key == "container" and isinstance(named, dict) and not named.get("id")
            if named and not fresh and not (key == "previous_response_id" and str(named) in own):
                return str(key)
        if is_reference(value) and str(value.get("id")) not in own:
            return "id"
        opaque = (*_OPAQUE, "input") if value.get("type") == "tool_use" else _OPAQUE
        inner = [v for k, v in value.items() if k not in opaque and isinstance(v, dict | list)]
        return self.foreign_reference(tenant, inner)


def check_stateless(call: Call, tenant: str, issued: IssuedIds) -> None:
    listing = call.method == "GET" and call.path.split("/")[0] == "models"
    if not listing and (call.method != "POST" or call.path not in _STATELESS):
        what = f"{call.method} {quoted('/v1/' + call.path)}"
    elif key := issued.foreign_reference(tenant, dict(call.fields or {})):
        what = f"`{key}`"
    else:
        return
    raise ApiError(
        f"{what} reaches what the provider stores, and this upstream's account is shared between "
        "tenants. Send the content itself (with `store: false`, most clients do), or give this "
        "tenant an upstream with its own key.",
        status=403,
        code="shared_upstream",
    )
