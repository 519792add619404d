"""Choose a request's upstream, and begin the call to it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from starlette.requests import Request

from demeanor.engine.tenants import Tenant
from demeanor.http.context import context
from demeanor.http.headers import going_up
from demeanor.http.isolation import check_stateless
from demeanor.http.paths import ApiRoute
from demeanor.personas.library import OFF
from demeanor.upstreams.base import Call, Upstream
from demeanor.upstreams.routing import model_for_deployment, route


class Target(NamedTuple):
    upstream: Upstream
    # The body, with the model's name as the upstream is to get it.
    fields: Mapping[str, Any]
    # The persona in `model@persona`.
    persona: str | None
    deployment: str | None


def without_persona(model: str, tenant: Tenant) -> tuple[str, str | None]:
    """Split `model@persona`. Any other suffix is the model's own, as in `claude@20250929`."""
    base, _, suffix = model.rpartition("@")
    known = suffix.lower() == OFF or suffix.lower() in tenant.library.characters
    return (base, suffix) if base and known else (model, None)


def target_of(tenant: Tenant, fields: Mapping[str, Any], deployment: str | None) -> Target:
    given = fields.get("model")
    model, persona = without_persona(given, tenant) if isinstance(given, str) else (None, None)
    if deployment:
        deployment, suffix = without_persona(deployment, tenant)
        model = model_for_deployment(tenant.upstreams, deployment, model)
        persona = persona or suffix
    named = fields if model in (None, given) else {**fields, "model": model}
    return Target(route(tenant.upstreams, model), named, persona, deployment)


def call_for(
    request: Request, upstream: Upstream, to: ApiRoute, fields: Mapping[str, Any] | None
) -> Call:
    """The call without its body. Raises ApiError if this tenant may not make it."""
    services, tenant = context(request)
    headers = going_up(request, services.config)
    query = request.scope["query_string"].decode("latin-1")
    call = Call(request.method, to.path, headers, (), fields, query, to.deployment)
    if upstream.name in tenant.shared:
        check_stateless(call, tenant.name, request.app.state.issued_ids)
    return call
