"""The routes that list sessions, one session's turns, and totals over time."""

from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import Response

from demeanor.engine.operations.insights import SessionsQuery, TrendsQuery, TurnsQuery
from demeanor.engine.options import checked_id
from demeanor.errors import ApiError, quoted
from demeanor.http.bodies import Model, json_response
from demeanor.http.context import services_of, tenant_of
from demeanor.yamlfile import problems


def _query_as(schema: type[Model], request: Request) -> Model:
    """An empty value counts as none: that is what a form's unused filter sends."""
    given: dict[str, str] = {}
    for name, value in request.query_params.multi_items():
        if value.strip() and given.setdefault(name, value.strip()) != value.strip():
            raise ApiError(f"The parameter {quoted(name)} is given twice; send one.")
    try:
        return schema.model_validate(given)
    except ValidationError as error:
        raise ApiError("; ".join(problems(error))) from None


async def sessions(request: Request) -> Response:
    query = _query_as(SessionsQuery, request)
    return json_response(await services_of(request).insights.sessions(tenant_of(request), query))


async def turns(request: Request) -> Response:
    session = checked_id("The session id", request.path_params["id"])
    query, insights = _query_as(TurnsQuery, request), services_of(request).insights
    checked_id("`room`", query.room or "")
    return json_response(await insights.turns(tenant_of(request), session, query))


async def trends(request: Request) -> Response:
    query = _query_as(TrendsQuery, request)
    return json_response(await services_of(request).insights.trends(tenant_of(request), query))
