"""Who may come in. Every route is behind this, except the few that are listed as open."""

import hmac
import ipaddress
import re
import secrets
from dataclasses import replace
from functools import lru_cache
from urllib.parse import urlsplit

from pydantic import SecretStr
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from demeanor.config import Config, is_loopback
from demeanor.engine.front import Demeanor
from demeanor.engine.tenants import Tenant
from demeanor.errors import ApiError, SetupError, quoted
from demeanor.http.context import route_path
from demeanor.http.errors import answer_fault
from demeanor.http.paths import split_route
from demeanor.turns.fingerprints import keyed_hash
from demeanor.upstreams.base import key_in

OPEN = ("/healthz", "/readyz", "/api/openapi.json")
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


@lru_cache(maxsize=64)
def _is_another_machine(address: str) -> bool:
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return False  # a Unix socket, or a test client
    return not (getattr(parsed, "ipv4_mapped", None) or parsed).is_loopback


def refuse_to_lend_keys(config: Config) -> None:
    for name, upstream in config.upstreams.items() if config.exposed else ():
        # litellm also finds credentials by itself, in the environment and the cloud's metadata.
        if upstream.api_key or upstream.provider or "?" in (upstream.base_url or ""):
            raise SetupError(
                f"upstreams.{name}: anyone who reaches {config.server.host} could spend this "
                "provider key. Add `tenants` with keys, listen on 127.0.0.1, or give only a plain "
                "`base_url` so that clients bring their own key."
            )


class Access:
    def __init__(self, app: ASGIApp, demeanor: Demeanor) -> None:
        self._app, self._demeanor, self._config = app, demeanor, demeanor.config
        server = self._config.server
        self._local = is_loopback(server.host)
        self._hosts = {_host_name(host) for host in server.allowed_hosts} - {""}
        # Keys are looked up by keyed hash, so the time taken says nothing about any of them.
        self._hash_key = secrets.token_bytes(32)
        self._tenant_names = {
            self._digest(key.get_secret_value()): name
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

    def _check_peer(self, request: Request) -> None:
        """An app that mounts this may listen more widely than `server.host` says."""
        if not self._config.tenants and request.client and _is_another_machine(request.client.host):
            raise _forbidden("Other machines may not call this until `tenants` are set.")

    def _tenant(self, request: Request, path: str, key: str) -> Tenant:
        services, digest = self._demeanor.services, self._digest(key)
        if self._config.exposed:
            if not split_route(path):
                raise _forbidden("This is closed on a public address until `tenants` are set.")
            # Each provider key is a tenant of its own. Its hash is stored, so must not change.
            name = f"key:{keyed_hash(services.hash_key, key).hex()}"
            return replace(services.tenants[""], name=name)
        if not self._config.tenants:
            return services.tenants[""]
        if self._is(digest, self._config.gateway_key):
            named = request.headers.get("x-tenant-id", "").lower()
            if named not in services.tenants:
                raise _forbidden(f"X-Tenant-Id must name a tenant, and {quoted(named)} does not.")
            return services.tenants[named]
        if digest not in self._tenant_names:
            raise _unauthorised("a tenant's")
        return services.tenants[self._tenant_names[digest]]

    def _admit(self, request: Request) -> Tenant | None:
        """None for a route that is open, or the operator's."""
        path = route_path(request.scope)
        if self._local:
            self._check_host(request)
        if STATIC.fullmatch(path):
            return None
        if self._local:
            self._check_origin(request)
        if path in OPEN:
            return None
        if self._local:
            self._check_peer(request)
        key = key_in(request.headers.items())
        if path.startswith(OPERATOR):
            self._check_operator(self._digest(key))
            return None
        if path == TRACES and self._is(self._digest(key), self._config.operator_key):
            return None
        tenant = self._tenant(request, path, key)
        if tenant.rate_limit:
            tenant.rate_limit.take()
        return tenant

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "http":  # no route takes anything else
            request = Request(scope)
            try:
                scope["demeanor.tenant"] = self._admit(request)
            except ApiError as error:
                app = await answer_fault(request, error)
        await app(scope, receive, send)
