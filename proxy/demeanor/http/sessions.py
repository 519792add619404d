"""/api/sessions: read, move, rewind and erase one conversation's state."""

from typing import Annotated

from pydantic import Field
from starlette.requests import Request
from starlette.responses import Response

from demeanor.engine.app_events import Event
from demeanor.engine.options import checked_id
from demeanor.engine.tenants import Tenant
from demeanor.http.bodies import json_response, read_as
from demeanor.http.context import persona_asked, services_of, tenant_of
from demeanor.http.headers import own_header
from demeanor.schema import Section

Depth = Annotated[int, Field(ge=0, lt=2**31, strict=True)]


class SessionRewind(Section):
    turn: Depth


def _named(request: Request) -> tuple[Tenant, str, str | None]:
    session = checked_id("The session id", request.path_params["id"])
    return tenant_of(request), session, persona_asked(request)


async def read(request: Request) -> Response:
    return json_response(await services_of(request).sessions.read(*_named(request)))


async def erase(request: Request) -> Response:
    await services_of(request).sessions.erase(*_named(request))
    return json_response({"deleted": True})


async def report_event(request: Request) -> Response:
    event, sessions = await read_as(Event, request), services_of(request).sessions
    first = own_header(request, "X-Persona")
    return json_response(await sessions.report_event(*_named(request), event, first))


async def rewind(request: Request) -> Response:
    depth = (await read_as(SessionRewind, request)).turn
    return json_response(await services_of(request).sessions.rewind(*_named(request), depth))
