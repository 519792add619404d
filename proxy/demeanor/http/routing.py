"""Routes under /api/, which match the path as it was sent: `{name}` is one percent-encoded segment.

Starlette matches the decoded path, where the user `team/journal` and the journal of the user `team`
look the same. An id may still be sent with a bare slash, but only if no part of it after the first
is a word of some route, and the thing exists. So a mistyped route is never taken for an id.
"""

import re
from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import Any
from urllib.parse import unquote

from starlette.convertors import PathConvertor, StringConvertor
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Route
from starlette.types import Receive, Scope, Send

from demeanor.engine.options import checked_id
from demeanor.errors import ApiError, quoted
from demeanor.http.context import route_path, services_of, tenant_of

# What the first id of a route names, for the routes where it may have bare slashes.
_KINDS = {"users": "user", "sessions": "session", "rooms": "room"}
_ID_AT = 2
_SEGMENTS, _BARE_SLASH = "demeanor.segments", "demeanor.bare_slash"


def _segments(scope: Scope) -> list[str]:
    """The decoded segments below the mount point, or none if the raw path does not show them.

    Joined, they are the path on which `Access` decides, so no encoding can get past it.
    """
    path = route_path(scope)
    raw = (scope.get("raw_path") or b"").decode("utf-8", "replace").partition("?")[0]
    if "%2f" not in raw.lower():
        return path.split("/")[1:]
    segments: list[str] = []
    length = 0
    for segment in map(unquote, reversed(raw.split("/"))):
        if length >= len(path):
            break
        segments.append(segment)
        length += 1 + len(segment)
    segments.reverse()
    return segments if "/".join(["", *segments]) == path else []


class SegmentRoute(Route):
    def __init__(
        self,
        path: str,
        endpoint: Callable[[Request], Awaitable[Response]],
        *,
        methods: Collection[str],
    ) -> None:
        super().__init__(path, endpoint, methods=methods)
        self.parts = self.path_format.split("/")[1:]
        has_id = len(self.parts) > _ID_AT and self.parts[_ID_AT].startswith("{")
        self.kind = _KINDS.get(self.parts[_ID_AT - 1]) if has_id else None

    def _parameters(self, segments: Sequence[str]) -> dict[str, Any] | None:
        parameters = {}
        for part, segment in zip(self.parts, segments, strict=True):
            convertor = self.param_convertors.get(part[1:-1]) if part.startswith("{") else None
            if convertor is None:
                if part != segment:
                    return None
            elif segment and isinstance(convertor, StringConvertor | PathConvertor):
                parameters[part[1:-1]] = segment
            elif segment and re.fullmatch(convertor.regex, segment):
                parameters[part[1:-1]] = convertor.convert(segment)
            else:
                return None
        return parameters

    def _route_words(self, scope: Scope) -> set[str]:
        routes = (route for route in scope["app"].routes if isinstance(route, SegmentRoute))
        return {w for route in routes if route.kind == self.kind for w in route.parts[_ID_AT + 1 :]}

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        if scope["type"] != "http":
            return Match.NONE, {}
        if _SEGMENTS not in scope:
            scope[_SEGMENTS] = _segments(scope)
        segments, bare_id = scope[_SEGMENTS], None
        if self.kind and (extra := len(segments) - len(self.parts)) > 0:
            pieces = segments[_ID_AT : _ID_AT + extra + 1]
            if not self._route_words(scope).isdisjoint(pieces[1:]):
                return Match.NONE, {}
            bare_id = "/".join(pieces)
            segments = [*segments[:_ID_AT], bare_id, *segments[_ID_AT + extra + 1 :]]
        if len(segments) != len(self.parts) or (found := self._parameters(segments)) is None:
            return Match.NONE, {}
        parameters = {**scope.get("path_params", {}), **found}
        child = {"endpoint": self.endpoint, "path_params": parameters, _BARE_SLASH: bare_id}
        if scope["method"] in (self.methods or ()):
            return Match.FULL, child
        return (Match.NONE, {}) if bare_id else (Match.PARTIAL, child)

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self.kind and (name := scope[_BARE_SLASH]):
            request, name = Request(scope), checked_id(f"The {self.kind} id", name)
            forgetting = services_of(request).forgetting
            if not await forgetting.remembers(self.kind, tenant_of(request).name, name):
                raise ApiError(
                    f"There is no route {request.method} {quoted(route_path(scope))}, and no "
                    f"{self.kind} {quoted(name)}. Write a slash in an id as %2F.",
                    status=404,
                    code=f"{self.kind}_not_found",
                )
        await super().handle(scope, receive, send)
