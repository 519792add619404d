"""The playground's files, the two routes that only it uses, and the traces that it shows."""

from pathlib import Path
from typing import Annotated

from pydantic import Field
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from demeanor.classifier.spellings import spellings_of
from demeanor.errors import ApiError
from demeanor.http.bodies import json_response, off_the_loop, read_as
from demeanor.http.context import demeanor_of, persona_asked, services_of, tenant_of
from demeanor.schema import Section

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


class SpellingsWanted(Section):
    stems: Annotated[list[str], Field(max_length=1000)]
    texts: Annotated[list[Annotated[str, Field(max_length=2000)]], Field(max_length=50)]
    languages: Annotated[list[Annotated[str, Field(pattern="^[a-z]{2,3}$")]], Field(max_length=3)]


def _check_enabled(request: Request) -> None:
    if not demeanor_of(request).config.playground.enabled:
        raise HTTPException(404)


async def file(request: Request) -> Response:
    _check_enabled(request)
    if not (path := _FILES.get(request.path_params.get("name", "index.html"))):
        raise HTTPException(404)
    return Response(path.read_bytes(), headers=_HEADERS, media_type=_TYPES[path.suffix])


async def setup(request: Request) -> Response:
    """Say whose key this is, and what it may use."""
    _check_enabled(request)
    tenant = tenant_of(request)
    allowed = tenant.config
    keyless = any(not upstream.config.api_key for upstream in tenant.upstreams)
    return json_response(
        {
            "tenant": tenant.name,
            "limits": {
                "intensity": [allowed.min_intensity, allowed.max_intensity],
                "motivation": [allowed.min_motivation, allowed.max_motivation],
            },
            "memory": allowed.memory,
            "journals": tenant.journals,
            "analyses": tenant.analyses,
            # With tenants, a client's key never goes on to the provider.
            "takes_provider_key": keyless and not demeanor_of(request).config.tenants,
        }
    )


async def spellings(request: Request) -> Response:
    """Find memory's stems among the texts sent and the persona's presets. Nothing is stored."""
    _check_enabled(request)
    wanted = await read_as(SpellingsWanted, request)
    presets = tenant_of(request).character(persona_asked(request)).persona.feelings
    texts = [*presets, *wanted.texts]
    found = await off_the_loop(request, lambda: spellings_of(wanted.stems, texts, wanted.languages))
    return json_response(found)


async def traces(request: Request) -> Response:
    """List a tenant's own traces, or everybody's for the operator."""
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
