"""What a handler needs to know about its request."""

from starlette.requests import Request
from starlette.types import Scope

from demeanor.engine.front import Demeanor
from demeanor.engine.options import checked_id
from demeanor.engine.services import Services
from demeanor.engine.tenants import Tenant


def route_path(scope: Scope) -> str:
    """The path that the router matches: without the prefix that the app is mounted at."""
    path: str = scope["path"]
    prefix = scope.get("root_path", "")
    return path.removeprefix(prefix) if f"{path}/".startswith(f"{prefix}/") else path


def demeanor_of(request: Request) -> Demeanor:
    demeanor: Demeanor = request.app.state.demeanor
    return demeanor


def services_of(request: Request) -> Services:
    return demeanor_of(request).services


def tenant_of(request: Request) -> Tenant:
    tenant: Tenant = request.scope["demeanor.tenant"]
    return tenant


def context(request: Request) -> tuple[Services, Tenant]:
    return services_of(request), tenant_of(request)


def persona_asked(request: Request) -> str | None:
    return checked_id("`persona`", request.query_params.get("persona", "")).lower() or None
