"""/api/users: all that is held about a person."""

from typing import Annotated, Self

from pydantic import AwareDatetime, Field, model_validator
from starlette.requests import Request
from starlette.responses import Response

from demeanor.affect.labels import Scores
from demeanor.config import Names
from demeanor.engine.operations.events import Event
from demeanor.engine.operations.users import MAX_THINGS, shown_time
from demeanor.engine.options import checked_id
from demeanor.engine.tenants import Tenant
from demeanor.http.bodies import json_response, read_as
from demeanor.http.context import persona_asked, services_of, tenant_of
from demeanor.http.sessions import Depth
from demeanor.schema import Section


class Memory(Section):
    speaker: Scores = {}
    things: Annotated[dict[str, Scores], Field(max_length=MAX_THINGS)] = {}
    # Taken and ignored, so that what was read can be written back as it is.
    persona: str = ""
    trust: float = 0


class UserEvent(Event):
    personas: Annotated[Names, Field(min_length=1)] | None = None


class UserRewind(Section):
    time: AwareDatetime | None = None
    session: str | None = None
    turn: Depth | None = None

    @model_validator(mode="after")
    def _names_one_point(self) -> Self:
        given = [value is not None for value in (self.time, self.session, self.turn)]
        if given not in ([True, False, False], [False, True, True]):
            raise ValueError("give either `time`, or `session` and `turn`")
        return self


def _named(request: Request) -> tuple[Tenant, str]:
    return tenant_of(request), checked_id("The user id", request.path_params["id"])


async def export(request: Request) -> Response:
    return json_response(await services_of(request).users.export(*_named(request)))


async def erase(request: Request) -> Response:
    await services_of(request).users.erase(*_named(request))
    return json_response({"deleted": True})


async def read_memory(request: Request) -> Response:
    users = services_of(request).users
    return json_response(await users.memory(*_named(request), persona_asked(request)))


async def write_memory(request: Request) -> Response:
    given, users = await read_as(Memory, request), services_of(request).users
    owner = (*_named(request), persona_asked(request))
    return json_response(await users.replace_memory(*owner, given.speaker, given.things))


async def report_event(request: Request) -> Response:
    event, users = await read_as(UserEvent, request), services_of(request).users
    personas = event.personas or [persona_asked(request)]
    return json_response({"data": await users.report_event(*_named(request), personas, event)})


async def journal(request: Request) -> Response:
    users = services_of(request).users
    return json_response({"data": await users.journal(*_named(request), persona_asked(request))})


async def rewind(request: Request) -> Response:
    point, users = await read_as(UserRewind, request), services_of(request).users
    (tenant, user), persona = _named(request), persona_asked(request)
    if point.time:
        # Times are shown to the microsecond, and what happened at the one given must stay.
        to = point.time.timestamp() + 1e-6
    else:
        session = checked_id("`session`", point.session or "")
        to = await users.time_of_turn(tenant, session, persona, point.turn or 0)
    await users.rewind(tenant, user, persona, to)
    return json_response({"time": shown_time(to)})
