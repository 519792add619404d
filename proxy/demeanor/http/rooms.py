"""/api/rooms: set up, read and erase a group chat."""

from starlette.requests import Request
from starlette.responses import Response

from demeanor.engine.operations.room_set_up import SetUp
from demeanor.engine.options import checked_id
from demeanor.engine.tenants import Tenant
from demeanor.errors import ApiError
from demeanor.http.bodies import json_response, read_as
from demeanor.http.context import services_of, tenant_of


def _named(request: Request) -> tuple[Tenant, str]:
    if not (name := checked_id("The room id", request.path_params["id"])):
        raise ApiError("The room id is missing; use /api/rooms/{id}.")
    return tenant_of(request), name


async def set_up(request: Request) -> Response:
    named, given = _named(request), await read_as(SetUp, request)
    return json_response(await services_of(request).rooms.set_up(*named, given))


async def read(request: Request) -> Response:
    return json_response(await services_of(request).rooms.read(*_named(request)))


async def erase(request: Request) -> Response:
    await services_of(request).rooms.erase(*_named(request))
    return json_response({"deleted": True})
