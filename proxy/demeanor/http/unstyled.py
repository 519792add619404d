"""The routes of a provider's API that take no conversation. They are passed on with no persona."""

import logging
import re
from dataclasses import replace
from urllib.parse import quote, unquote

from starlette.requests import Request
from starlette.responses import Response

from demeanor.dialects.document import Document
from demeanor.dialects.large_bodies import Raw
from demeanor.errors import ApiError
from demeanor.http.bodies import json_response, read_body, sized_work
from demeanor.http.calls import call_for, target_of, without_persona
from demeanor.http.context import context, tenant_of
from demeanor.http.headers import going_up
from demeanor.http.passthrough import Passthrough
from demeanor.http.paths import ApiRoute, checked_route
from demeanor.upstreams.base import Call
from demeanor.upstreams.routing import list_models

log = logging.getLogger(__name__)

_FORM_MODEL = re.compile(
    rb'form-data; name="model"\r\n(?:[^\r\n]{1,200}\r\n)?\r\n([^\r\n]{1,256})\r\n'
)


def _hint_once(request: Request) -> None:
    if not getattr(request.app.state, "hinted", False):
        request.app.state.hinted = True
        log.warning(
            "/v1/completions is relayed with no persona. If the client is LlamaIndex's OpenAILike, "
            "pass is_chat_model=True."
        )


def _passthrough(request: Request, to: ApiRoute, body: Raw) -> Passthrough:
    tenant, path, document, model = tenant_of(request), to.path, None, None
    if path.startswith("models/"):
        model, persona = without_persona(unquote(path.removeprefix("models/")), tenant)
        path = f"models/{quote(model, safe=':/@')}" if persona else path
    elif body.startswith(b"--"):
        model = found[1].decode("latin-1") if (found := _FORM_MODEL.search(body)) else None
    elif body:
        try:
            document = Document(body)
        except ApiError as error:
            # What cannot be read cannot be checked, nor routed by its model.
            if tenant.shared or error.code == "too_many_parts":
                raise
    target = target_of(tenant, document.fields if document else {"model": model}, to.deployment)
    fields = target.fields if document else None
    call = call_for(request, target.upstream, ApiRoute(target.deployment, path), fields)
    pieces = document.render(target.fields) if document else [body]
    return Passthrough(target.upstream, replace(call, body=pieces))


async def relay(request: Request) -> Response:
    to = checked_route(request.scope)
    body = await read_body(request, context(request)[0].config.server.max_body_bytes)
    if to.path == "completions":
        _hint_once(request)
    return await sized_work(request, len(body), lambda: _passthrough(request, to, body))


async def models(request: Request) -> Response:
    services, tenant = context(request)
    with_personas = services.config.personas.list_as_models
    query = request.scope["query_string"].decode("latin-1")
    call = Call(request.method, "models", going_up(request, services.config), query=query)
    if len(tenant.upstreams) == 1 and not (with_personas or tenant.upstreams[0].config.models):
        return Passthrough(tenant.upstreams[0], call)
    listed = await list_models(tenant.upstreams, call)
    if with_personas:
        listed += [{**m, "id": f"{m['id']}@{name}"} for m in listed for name in tenant.characters]
    return json_response({"object": "list", "data": listed})
