"""/api/users/{id}/facts: list, search, add, correct, pin and delete what is known of a person."""

from datetime import UTC, datetime
from typing import Annotated, Self

from pydantic import AwareDatetime, Field, StrictBool, ValidationError, model_validator
from starlette.requests import Request
from starlette.responses import Response

from demeanor.errors import ApiError
from demeanor.http.bodies import json_response, read_as
from demeanor.http.context import persona_asked, services_of
from demeanor.http.users import long_response, named_user, number_in_path
from demeanor.recall.facts import MAX_REPLACED, FactText
from demeanor.schema import Section
from demeanor.yamlfile import problems

FactId = Annotated[int, Field(ge=1, lt=2**63)]
Moment = Annotated[
    AwareDatetime, Field(ge=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC))
]


class NewFact(Section):
    text: FactText
    pinned: StrictBool | None = None
    time: Moment | None = None
    replaces: Annotated[tuple[FactId, ...], Field(max_length=MAX_REPLACED)] = ()


class Correction(Section):
    text: FactText | None = None
    pinned: StrictBool | None = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if self.text is None and self.pinned is None:
            raise ValueError("give `text`, `pinned` or both")
        return self


class Listing(Section):
    q: str = ""
    limit: Annotated[int, Field(ge=1, lt=2**31)] | None = None
    history: bool = False


def _listing(request: Request) -> Listing:
    given = {key: request.query_params.get(key) or None for key in Listing.model_fields}
    try:
        return Listing.model_validate(given)
    except ValidationError as error:
        raise ApiError("; ".join(problems(error))) from None


async def find(request: Request) -> Response:
    asked, facts = _listing(request), services_of(request).facts
    owner = (*named_user(request), persona_asked(request))
    if asked.q:
        found = await facts.search(*owner, asked.q, asked.limit, history=asked.history)
    else:
        found = await facts.listed(*owner, asked.limit, history=asked.history)
    return await long_response(request, {"data": found})


async def add(request: Request) -> Response:
    given, facts = await read_as(NewFact, request), services_of(request).facts
    at = given.time.timestamp() if given.time else None
    owner = (*named_user(request), persona_asked(request))
    return json_response(await facts.add(*owner, given.text, given.pinned, at, given.replaces))


async def correct(request: Request) -> Response:
    given, facts = await read_as(Correction, request), services_of(request).facts
    fact = (*named_user(request), persona_asked(request), number_in_path(request, "fact"))
    return json_response(await facts.correct(*fact, given.text, given.pinned))


async def delete(request: Request) -> Response:
    fact = (*named_user(request), persona_asked(request), number_in_path(request, "fact"))
    await services_of(request).facts.delete(*fact)
    return json_response({"deleted": True})
