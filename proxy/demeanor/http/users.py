"""/api/users: all that is held about a person."""

import re
from typing import Annotated, Any, Self

from pydantic import AwareDatetime, Field, model_validator
from starlette.requests import Request
from starlette.responses import Response

from demeanor.affect.labels import Scores
from demeanor.config import Names
from demeanor.engine.app_events import Event
from demeanor.engine.operations.owners import shown_time
from demeanor.engine.operations.users import MAX_THINGS
from demeanor.engine.options import checked_id
from demeanor.engine.tenants import Tenant
from demeanor.errors import ApiError, quoted
from demeanor.http.bodies import json_response, off_the_loop, read_as
from demeanor.http.context import persona_asked, services_of, tenant_of
from demeanor.http.sessions import Depth
from demeanor.schema import Section, Share


class Memory(Section):
    speaker: Scores | None = None
    things: Annotated[dict[str, Scores], Field(max_length=MAX_THINGS)] = {}
    trust: Share | None = None
    # Taken and ignored, so that what was read can be written back as it is.
    persona: str = ""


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


def named_user(request: Request) -> tuple[Tenant, str]:
    return tenant_of(request), checked_id("The user id", request.path_params["id"])


def number_in_path(request: Request, name: str) -> int:
    given = request.path_params[name]
    if not re.fullmatch(r"[0-9]{1,18}", given):
        message = f"This user has no {name} {quoted(given)}. Its id is a whole number."
        raise ApiError(message, status=404, code=f"{name}_not_found")
    return int(given)


async def long_response(request: Request, data: Any) -> Response:
    """For an answer that may hold thousands of notes."""
    return await off_the_loop(request, lambda: json_response(data))


async def export(request: Request) -> Response:
    return await long_response(
        request, await services_of(request).users.export(*named_user(request))
    )


async def erase(request: Request) -> Response:
    await services_of(request).users.erase(*named_user(request))
    return json_response({"deleted": True})


async def read_memory(request: Request) -> Response:
    users = services_of(request).users
    return json_response(await users.memory(*named_user(request), persona_asked(request)))


async def write_memory(request: Request) -> Response:
    given, users = await read_as(Memory, request), services_of(request).users
    owner = (*named_user(request), persona_asked(request))
    return json_response(
        await users.replace_memory(*owner, given.speaker, given.things, given.trust)
    )


async def report_event(request: Request) -> Response:
    event, users = await read_as(UserEvent, request), services_of(request).users
    personas = event.personas or [persona_asked(request)]
    return json_response({"data": await users.report_event(*named_user(request), personas, event)})


async def journal(request: Request) -> Response:
    entries = await services_of(request).users.journal(*named_user(request), persona_asked(request))
    return await long_response(request, {"data": entries})


async def delete_entry(request: Request) -> Response:
    entry = (*named_user(request), persona_asked(request), number_in_path(request, "entry"))
    await services_of(request).users.delete_entry(*entry)
    return json_response({"deleted": True})


async def rewind(request: Request) -> Response:
    point, users = await read_as(UserRewind, request), services_of(request).users
    (tenant, user), persona = named_user(request), persona_asked(request)
    if point.time:
        # Times are shown to the microsecond, and what happened at the one given must stay.
        to = point.time.timestamp() + 1e-6
    else:
        session = checked_id("`session`", point.session or "")
        to = await users.time_of_turn(tenant, session, persona, point.turn or 0)
    await users.rewind(tenant, user, persona, to)
    return json_response({"time": shown_time(to)})
