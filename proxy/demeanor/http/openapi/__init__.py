"""The OpenAPI description of /api/. It is built only when asked for, to keep the start quick."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response

from demeanor.http.bodies import json_response


async def document(request: Request) -> Response:
    from demeanor.http.openapi.description import description

    return json_response(await asyncio.to_thread(description))
