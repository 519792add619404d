"""/api/users/{id}/snapshot: save and restore a game."""

from starlette.requests import Request
from starlette.responses import Response

from demeanor.engine.operations.snapshots import ParsedSnapshot, parse_snapshot
from demeanor.http.bodies import json_response, off_the_loop, read_body
from demeanor.http.context import services_of
from demeanor.http.users import long_response, named_user


async def save(request: Request) -> Response:
    snapshot = await services_of(request).snapshots.save(*named_user(request))
    return await long_response(request, snapshot)


async def restore(request: Request) -> Response:
    services = services_of(request)

    async def receive() -> ParsedSnapshot:
        body = await read_body(request, services.config.server.max_body_bytes)
        return await off_the_loop(request, lambda: parse_snapshot(body))

    counts = await services.snapshots.restore(*named_user(request), receive)
    return json_response({"restored": True, **counts})
