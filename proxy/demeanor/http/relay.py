"""The rest of /v1/, which is passed on without a persona."""

import logging
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import quote, unquote

from starlette.requests import Request
from starlette.responses import Response

from demeanor.dialects.document import Document
from demeanor.engine.tenants import Tenant
from demeanor.errors import ApiError
from demeanor.http.bodies import json_response, read_body
from demeanor.http.guard import context
from demeanor.http.headers import going_up
from demeanor.http.isolation import check_stateless, checked_path
from demeanor.http.passthrough import Passthrough
from demeanor.personas.library import OFF
from demeanor.upstreams.base import Call, Upstream
from demeanor.upstreams.routing import list_models, route

log = logging.getLogger(__name__)

_PREFIX = re.compile(r"(?:/personas/[^/]+)?/v1/")
_FORM_MODEL = re.compile(
    rb'form-data; name="model"\r\n(?:[^\r\n]{1,200}\r\n)?\r\n([^\r\n]{1,256})\r\n'
)


def _without_persona(model: str, tenant: Tenant) -> tuple[str, str | None]:
    """`model@persona`. Any other suffix is the model's own, as in `claude@20250929`."""
    base, _, suffix = model.rpartition("@")
    known = suffix.lower() == OFF or suffix.lower() in tenant.library.characters
    return (base, suffix) if base and known else (model, None)


def split_model(fields: Mapping[str, Any], tenant: Tenant) -> tuple[Mapping[str, Any], str | None]:
    model = fields.get("model")
    model, persona = _without_persona(model, tenant) if isinstance(model, str) else (model, None)
    return ({**fields, "model": model} if persona else fields), persona


def _call(request: Request, path: str, fields: Mapping[str, Any] | None = None) -> Call:
    headers = going_up(request, context(request)[0].config)
    query = request.scope["query_string"].decode("latin-1")
    return Call(request.method, path, headers, fields=fields, query=query)


def checked_call(
    request: Request, upstream: Upstream, path: str, fields: Mapping[str, Any] | None
) -> Call:
    call = _call(request, path, fields)
    if upstream.name in context(request)[1].shared:
        check_stateless(call)
    return call


def _hint_once(request: Request) -> None:
    if not getattr(request.app.state, "hinted", False):
        request.app.state.hinted = True
        log.warning(
            "/v1/completions is relayed with no persona. If the client is LlamaIndex's OpenAILike, "
            "pass is_chat_model=True."
        )


async def relay(request: Request) -> Response:
    services, tenant = context(request)
    raw_path = request.scope["raw_path"].decode("latin-1")
    prefix = _PREFIX.match(raw_path)
    path = checked_path(raw_path[prefix.end() :] if prefix else raw_path)
    body = await read_body(request, services.config.server.max_body_bytes)

    fields = model = None
    if path.startswith("models/"):
        model, persona = _without_persona(unquote(path.removeprefix("models/")), tenant)
        path = f"models/{quote(model, safe=':/@')}" if persona else path
    elif body.startswith(b"--"):
        model = found[1].decode("latin-1") if (found := _FORM_MODEL.search(body)) else None
    elif body:
        try:
            document = Document(body)
        except ApiError:
            if tenant.shared:  # what cannot be read cannot be checked
                raise
        else:
            fields, _ = split_model(document.fields, tenant)
            body, model = document.render(fields), fields.get("model")
    if path == "completions":
        _hint_once(request)
    upstream = route(tenant.upstreams, model if isinstance(model, str) else None)
    return Passthrough(upstream, replace(checked_call(request, upstream, path, fields), body=body))


async def models(request: Request) -> Response:
    services, tenant = context(request)
    with_personas = services.config.personas.list_as_models
    call = _call(request, "models")
    if len(tenant.upstreams) == 1 and not (with_personas or tenant.upstreams[0].config.models):
        return Passthrough(tenant.upstreams[0], call)
    listed = await list_models(tenant.upstreams, call)
    if with_personas:
        listed += [{**m, "id": f"{m['id']}@{name}"} for m in listed for name in tenant.characters]
    return json_response({"object": "list", "data": listed})
