"""The routes, and the ASGI app that serves them."""

from collections.abc import Awaitable, Callable

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from demeanor.engine.front import Demeanor
from demeanor.http import (
    api,
    facts,
    insights,
    openapi,
    playground,
    rooms,
    sessions,
    snapshots,
    styled,
    unstyled,
    users,
)
from demeanor.http.access import Access, refuse_to_lend_keys
from demeanor.http.errors import FAULTS, answer_fault
from demeanor.http.isolation import IssuedIds
from demeanor.http.paths import BASES
from demeanor.http.routing import SegmentRoute

_METHODS = "GET HEAD POST PUT PATCH DELETE OPTIONS"


def _route(methods: str, path: str, endpoint: Callable[[Request], Awaitable[Response]]) -> Route:
    kind = SegmentRoute if path.startswith("/api/") else Route
    return kind(path, endpoint, methods=methods.split())


def _provider_routes() -> list[Route]:
    # The router tries them in order, so the usual ones come first.
    bases = [prefix + base for prefix in ("", "/personas/{persona}") for base in reversed(BASES)]
    handlers = [
        ("POST", "chat/completions", styled.completions),
        ("POST", "responses", styled.responses),
        ("POST", "messages", styled.messages),
        ("POST", "messages/count_tokens", styled.count_tokens),
        ("GET", "models", unstyled.models),
        (_METHODS, "{path:path}", unstyled.relay),
    ]
    return [_route(m, f"{base}/{path}", handler) for m, path, handler in handlers for base in bases]


ROUTES = [
    *_provider_routes(),
    _route("GET", "/healthz", api.health),
    _route("GET", "/readyz", api.readiness),
    _route("GET", "/metrics", api.metrics),
    _route("GET", "/api/openapi.json", openapi.document),
    _route("POST", "/api/emotions", api.emotions),
    _route("POST", "/api/preview", styled.preview),
    _route("GET", "/api/personas", api.personas),
    _route("GET", "/api/trends", insights.trends),
    _route("GET", "/api/sessions", insights.sessions),
    _route("GET", "/api/sessions/{id}/turns", insights.turns),
    _route("POST", "/api/sessions/{id}/events", sessions.report_event),
    _route("POST", "/api/sessions/{id}/rewind", sessions.rewind),
    _route("GET", "/api/sessions/{id}", sessions.read),
    _route("DELETE", "/api/sessions/{id}", sessions.erase),
    _route("GET", "/api/users/{id}/memory", users.read_memory),
    _route("PUT", "/api/users/{id}/memory", users.write_memory),
    _route("GET", "/api/users/{id}/journal", users.journal),
    _route("DELETE", "/api/users/{id}/journal/{entry}", users.delete_entry),
    _route("GET", "/api/users/{id}/facts", facts.find),
    _route("POST", "/api/users/{id}/facts", facts.add),
    _route("PATCH", "/api/users/{id}/facts/{fact}", facts.correct),
    _route("DELETE", "/api/users/{id}/facts/{fact}", facts.delete),
    _route("GET", "/api/users/{id}/snapshot", snapshots.save),
    _route("PUT", "/api/users/{id}/snapshot", snapshots.restore),
    _route("POST", "/api/users/{id}/events", users.report_event),
    _route("POST", "/api/users/{id}/rewind", users.rewind),
    _route("GET", "/api/users/{id}", users.export),
    _route("DELETE", "/api/users/{id}", users.erase),
    _route("PUT", "/api/rooms/{id}", rooms.set_up),
    _route("GET", "/api/rooms/{id}", rooms.read),
    _route("DELETE", "/api/rooms/{id}", rooms.erase),
    _route("DELETE", "/api/tenants/{name}", api.erase_tenant),
    _route("GET", "/playground/api/setup", playground.setup),
    _route("POST", "/playground/api/spellings", playground.spellings),
    _route("GET", "/api/traces", playground.traces),
    _route("GET", "/", playground.file),
    _route("GET", "/playground/{name}", playground.file),
]


def asgi_app(demeanor: Demeanor) -> ASGIApp:
    """The whole proxy, to be mounted under any prefix. It answers 503 until `demeanor` is open."""
    refuse_to_lend_keys(demeanor.config)
    middleware = [Middleware(Access, demeanor)]
    if origins := demeanor.config.server.cors_origins:
        everything = {"allow_methods": ["*"], "allow_headers": ["*"], "expose_headers": ["*"]}
        middleware.insert(0, Middleware(CORSMiddleware, origins, **everything))  # type: ignore[arg-type]
    handlers = dict.fromkeys(FAULTS, answer_fault)
    app = Starlette(routes=ROUTES, middleware=middleware, exception_handlers=handlers)
    app.router.redirect_slashes = False
    app.state.demeanor, app.state.issued_ids = demeanor, IssuedIds()
    return app
