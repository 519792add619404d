"""The playground's files, and the traces that it shows."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from demeanor.errors import ApiError
from demeanor.http.bodies import json_response
from demeanor.http.context import demeanor_of, services_of

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_FILES = {
    path.name: path
    for path in (Path(__file__).parents[1] / "playground").iterdir()
    if path.suffix in _TYPES
}
_HEADERS = {
    # With trusted types and no policy, a browser refuses to turn any string into markup.
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


async def file(request: Request) -> Response:
    path = _FILES.get(request.path_params.get("name", "index.html"))
    if not (path and demeanor_of(request).config.playground.enabled):
        raise HTTPException(404)
    return Response(path.read_bytes(), headers=_HEADERS, media_type=_TYPES[path.suffix])


async def traces(request: Request) -> Response:
    """A tenant's own, or everybody's for the operator."""
    services = services_of(request)
    if not services.traces.enabled:
        raise ApiError(
            "Traces hold users' words, so they are off. Set `traces: {keep: 200}` in the config.",
            status=404,
            code="traces_off",
        )
    await services.forgetting.catch_up()
    tenant = request.scope["demeanor.tenant"]
    found = services.traces.newest(tenant.name if tenant else None)
    return json_response({"data": found}, headers={"Cache-Control": "no-store"})
