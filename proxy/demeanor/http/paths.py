"""The paths of the providers' APIs, in OpenAI's form and in Azure's."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from starlette.types import Scope

from demeanor.errors import ApiError, quoted
from demeanor.http.context import route_path

# Each of these is also served below /personas/{persona}.
BASES = (
    "/openai/deployments/{deployment}",
    "/openai/v1/deployments/{deployment}",
    "/v1/deployments/{deployment}",
    "/openai/v1",
    "/openai",
    "/v1",
)

_ROUTE = re.compile(
    r"(?:/personas/[^/]+)?/(?:openai/v1|openai|v1)/(?:deployments/([^/]+)/)?(.*)", re.DOTALL
)
_SAFE_PATH = re.compile(r"[\w.~:@+=,%/-]+", re.ASCII)


class ApiRoute(NamedTuple):
    # The deployment that an Azure client names in place of a model.
    deployment: str | None
    path: str


def split_route(path: str) -> ApiRoute | None:
    """None for a path that is not one of a provider's API."""
    found = _ROUTE.fullmatch(path)
    return ApiRoute(found[1], found[2]) if found else None


def _check_plain(raw: str) -> None:
    decoded = unquote(raw)
    segments = decoded.removesuffix("/").split("/")
    # A percent sign that is left after decoding would be decoded again by some servers.
    plain = _SAFE_PATH.fullmatch(raw) and not re.search(r"[\x00-\x1f\\%;?#]", decoded)
    if not plain or any(not segment.strip(". ") for segment in segments):
        raise ApiError(
            f"The path {quoted(raw)} is not a plain path below /v1/.", code="invalid_path"
        )


def checked_route(scope: Scope) -> ApiRoute:
    """The request's route, with its path still percent-encoded, and unable to leave /v1/."""
    raw = (scope.get("raw_path") or scope["path"].encode()).decode("latin-1").partition("?")[0]
    mounted_at = scope["path"].removesuffix(route_path(scope))
    raw = "/".join(["", *raw.split("/")[mounted_at.count("/") + 1 :]])
    route = split_route(raw) or ApiRoute(None, raw)
    for part in filter(None, (route.deployment, route.path or "/")):
        _check_plain(part)
    return ApiRoute(route.deployment and unquote(route.deployment), route.path)
