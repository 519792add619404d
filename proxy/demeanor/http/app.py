"""The routes, and the one place where a fault becomes an answer."""

from collections.abc import Awaitable, Callable

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from demeanor.dialects.document import too_deep
from demeanor.engine.services import Services
from demeanor.errors import ApiError, Unavailable, quoted
from demeanor.http import api, chat, playground, relay, rooms, sessions, users
from demeanor.http.bodies import error_response
from demeanor.http.guard import Guard

_METHODS = "GET HEAD POST PUT PATCH DELETE OPTIONS"


def _route(methods: str, path: str, endpoint: Callable[[Request], Awaitable[Response]]) -> Route:
    return Route(path, endpoint, methods=methods.split())


def _openai_routes(base: str) -> list[Route]:
    return [
        _route("POST", f"{base}/chat/completions", chat.completions),
        _route("POST", f"{base}/responses", chat.responses),
        _route("GET", f"{base}/models", relay.models),
        _route(_METHODS, f"{base}/{{path:path}}", relay.relay),
    ]


ROUTES = [
    *_openai_routes("/v1"),
    *_openai_routes("/personas/{persona}/v1"),
    _route("GET", "/healthz", api.health),
    _route("GET", "/readyz", api.readiness),
    _route("GET", "/metrics", api.metrics),
    _route("POST", "/api/emotions", api.emotions),
    _route("POST", "/api/preview", chat.preview),
    _route("GET", "/api/personas", api.personas),
    _route("POST", "/api/sessions/{id:path}/events", sessions.report_event),
    _route("POST", "/api/sessions/{id:path}/rewind", sessions.rewind),
    _route("GET", "/api/sessions/{id:path}", sessions.read),
    _route("DELETE", "/api/sessions/{id:path}", sessions.erase),
    _route("GET", "/api/users/{id:path}/memory", users.read_memory),
    _route("PUT", "/api/users/{id:path}/memory", users.write_memory),
    _route("GET", "/api/users/{id:path}/journal", users.journal),
    _route("POST", "/api/users/{id:path}/events", users.report_event),
    _route("POST", "/api/users/{id:path}/rewind", users.rewind),
    _route("GET", "/api/users/{id:path}", users.export),
    _route("DELETE", "/api/users/{id:path}", users.erase),
    _route("PUT", "/api/rooms/{id:path}", rooms.set_up),
    _route("GET", "/api/rooms/{id:path}", rooms.read),
    _route("DELETE", "/api/rooms/{id:path}", rooms.erase),
    _route("DELETE", "/api/tenants/{name}", api.erase_tenant),
    _route("GET", "/api/traces", playground.traces),
    _route("GET", "/", playground.file),
    _route("GET", "/playground/{name}", playground.file),
]


def _as_api_error(request: Request, error: Exception) -> ApiError:
    match error:
        case ApiError():
            return error
        case Unavailable():
            return ApiError(f"Try again shortly: {error}", status=503, code=error.reason)
        case RecursionError():
            return too_deep()
        case ClientDisconnect():
            return ApiError("The body was cut short.")
        case HTTPException():
            return ApiError(
                f"There is no route {request.method} {quoted(request.scope['path'])}. An OpenAI "
                "client's base URL must end in /v1.",
                status=error.status_code,
                code="unknown_route",
                headers=error.headers,
            )
    return ApiError("Demeanor failed; its log has the cause.", status=500, code="internal_error")


async def _answer(request: Request, error: Exception) -> Response:
    return error_response(_as_api_error(request, error))


def create_app(services: Services) -> Starlette:
    middleware = [Middleware(Guard, services)]
    if origins := services.config.server.cors_origins:
        everything = {"allow_methods": ["*"], "allow_headers": ["*"], "expose_headers": ["*"]}
        middleware.insert(0, Middleware(CORSMiddleware, origins, **everything))  # type: ignore[arg-type]
    faults = (ApiError, Unavailable, RecursionError, ClientDisconnect, HTTPException, Exception)
    handlers = dict.fromkeys(faults, _answer)
    app = Starlette(routes=ROUTES, middleware=middleware, exception_handlers=handlers)
    app.router.redirect_slashes = False
    app.state.services = services
    return app
