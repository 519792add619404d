"""Who may come in. Every route is behind this, except the few that are listed as open."""

import hmac
import re
from dataclasses import replace
from functools import lru_cache
from urllib.parse import urlsplit

from pydantic import SecretStr
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from demeanor.config import is_loopback
from demeanor.engine.services import Services
from demeanor.engine.tenants import Tenant
from demeanor.errors import ApiError, quoted
from demeanor.http.bodies import error_response
from demeanor.turns.lineage import keyed_hash
from demeanor.upstreams.base import key_in

OPEN = ("/healthz", "/readyz")
# The same for everybody, and so safe to reach by a link on another site.
STATIC = re.compile(r"/|/playground/[\w.-]+")
TRACES = "/api/traces"
OPERATOR = ("/metrics", "/api/tenants/")


def _forbidden(message: str) -> ApiError:
    return ApiError(message, status=403, code="forbidden")


def _unauthorised(whose: str) -> ApiError:
    return ApiError(
        f"This needs {whose} key, sent as `Authorization: Bearer KEY`.",
        status=401,
        code="invalid_api_key",
        headers={"WWW-Authenticate": "Bearer"},
    )


@lru_cache(maxsize=64)
def _host_name(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


class Guard:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app, self._config, self._tenants = app, services.config, services.tenants
        self._hash_key = services.engine.store.hash_key
        server = self._config.server
        self._local = is_loopback(server.host)
        self._hosts = {_host_name(host) for host in server.allowed_hosts} - {""}
        # Keys are looked up by keyed hash, so the time taken says nothing about any of them.
        self._by_key = {
            self._digest(key.get_secret_value()): self._tenants[name]
            for name, tenant in self._config.tenants.items()
            for key in tenant.keys
        }

    def _digest(self, key: str) -> bytes:
        return keyed_hash(self._hash_key, key)

    def _is(self, given: bytes, key: SecretStr | None) -> bool:
        return key is not None and hmac.compare_digest(given, self._digest(key.get_secret_value()))

    def _check_host(self, request: Request) -> None:
        """Any web page can point its own name at a loopback address."""
        name = _host_name(request.headers.get("host", "localhost"))
        if not is_loopback(name) and name not in self._hosts:
            raise _forbidden(
                f"The host {quoted(name)} is not known here; see server.allowed_hosts."
            )

    def _check_origin(self, request: Request) -> None:
        """Any web page can make its visitor's browser call a loopback address."""
        host, origin = request.headers.get("host", "localhost"), request.headers.get("origin")
        if origin is None:
            foreign = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        else:
            own = origin.lower() in (f"http://{host.lower()}", f"https://{host.lower()}")
            foreign = not own and origin not in self._config.server.cors_origins
        if foreign:
            raise _forbidden(
                "Pages from another origin may not call this; see server.cors_origins."
            )

    def _check_operator(self, key: bytes) -> None:
        config = self._config
        guarded = config.operator_key or config.tenants or config.exposed
        if guarded and not self._is(key, config.operator_key):
            raise _unauthorised("the operator's (`operator_key`)")

    def _tenant(self, request: Request, key: bytes) -> Tenant:
        if self._config.exposed:
            if not request.scope["path"].startswith(("/v1/", "/personas/")):
                raise _forbidden("This is closed on a public address until `tenants` are set.")
            return replace(self._tenants[""], name=f"key:{key.hex()}")
        if not self._config.tenants:
            return self._tenants[""]
        if self._is(key, self._config.gateway_key):
            named = request.headers.get("x-tenant-id", "").lower()
            if named not in self._tenants:
                raise _forbidden(f"X-Tenant-Id must name a tenant, and {quoted(named)} does not.")
            return self._tenants[named]
        if key not in self._by_key:
            raise _unauthorised("a tenant's")
        return self._by_key[key]

    def _admit(self, request: Request) -> None:
        path = request.scope["path"]
        if self._local:
            self._check_host(request)
        if STATIC.fullmatch(path):
            return
        if self._local:
            self._check_origin(request)
        if path in OPEN:
            return
        key = self._digest(key_in(request.headers.items()))
        if path.startswith(OPERATOR):
            return self._check_operator(key)
        if path == TRACES and self._is(key, self._config.operator_key):
            request.state.tenant = None
            return
        request.state.tenant = tenant = self._tenant(request, key)
        if tenant.rate_limit:
            tenant.rate_limit.take()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        try:
            self._admit(Request(scope))
        except ApiError as error:
            app = error_response(error)
        await app(scope, receive, send)


def context(request: Request) -> tuple[Services, Tenant]:
    return request.app.state.services, request.state.tenant
