"""The one place where a fault becomes an answer, in the format that the route's clients expect."""

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from demeanor.dialects import CHAT, dialect_of_path
from demeanor.dialects.document import too_deep
from demeanor.errors import ApiError, Unavailable, quoted
from demeanor.http.bodies import json_response
from demeanor.http.context import route_path
from demeanor.http.paths import split_route

FAULTS = (ApiError, Unavailable, RecursionError, ClientDisconnect, HTTPException, Exception)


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
                "client's base URL must end in /v1, and an Anthropic client's must not.",
                status=error.status_code,
                code="unknown_route",
                headers=error.headers,
            )
    return ApiError("Demeanor failed; its log has the cause.", status=500, code="internal_error")


async def answer_fault(request: Request, fault: Exception) -> Response:
    error, route = _as_api_error(request, fault), split_route(route_path(request.scope))
    dialect = dialect_of_path(route.path) if route else CHAT
    return json_response(dialect.error_body(error), error.status, error.headers)
