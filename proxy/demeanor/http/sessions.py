"""/api/sessions: read, move, rewind and erase one conversation's state."""

import time
from typing import Annotated, Self

from pydantic import Field, model_validator
from starlette.requests import Request
from starlette.responses import Response

from demeanor.affect.emotions import Emotions, dense
from demeanor.affect.mood import mood_of
from demeanor.affect.persona import Effects
from demeanor.affect.state import Stimulus, after_pause, event_stimulus, stir
from demeanor.errors import ApiError, quoted
from demeanor.http.bodies import json_response, read_as
from demeanor.http.guard import context
from demeanor.http.headers import checked_id
from demeanor.personas.library import Character
from demeanor.schema import Folded, Section, Share
from demeanor.store.keys import SessionKey
from demeanor.turns.lineage import Turn

MAX_BODY = 2**20

Depth = Annotated[int, Field(ge=0, lt=2**31, strict=True)]


class Event(Section):
    type: Annotated[str, Folded] = ""
    intensity: Share = 1.0
    emotions: Effects | None = None

    @model_validator(mode="after")
    def _says_what_happened(self) -> Self:
        if not self.type and self.emotions is None:
            raise ValueError("give `type`, such as 'praise', or `emotions`")
        return self

    def stimulus(self, character: Character) -> Stimulus:
        table = character.persona.event_table
        effects = table.get(self.type) if self.emotions is None else self.emotions
        if effects is None:
            raise ApiError(
                f"The persona '{character.name}' knows no event {quoted(self.type)}. Use one of "
                f"{', '.join(table)}; add it under `events` in the persona; or send `emotions`.",
                param="type",
            )
        return event_stimulus(effects, self.intensity)


class Rewind(Section):
    turn: Depth


def persona_asked(request: Request) -> str | None:
    return checked_id("`persona`", request.query_params.get("persona", "")).lower() or None


def _session(request: Request) -> str:
    return checked_id("The session id", request.path_params["id"])


def _unknown(session: str) -> ApiError:
    message = (
        f"There is no session {quoted(session)}. It may have expired, or have another persona."
    )
    return ApiError(message, status=404, code="session_not_found")


async def find_session(request: Request, session: str) -> tuple[SessionKey, Turn]:
    services, tenant = context(request)
    sessions = services.engine.store.sessions
    persona = persona_asked(request) or await sessions.latest_persona(tenant.name, session)
    key = SessionKey(tenant.name, session, persona or "")
    if head := await sessions.head(key):
        return key, head
    raise _unknown(session)


async def moment_of(request: Request, key: SessionKey, head: Turn, depth: int) -> tuple[int, float]:
    if moment := await context(request)[0].engine.store.erasure.moment_of(key, depth):
        return moment
    raise ApiError(f"`turn` must be from 0 to {head.depth}, the session's length.", param="turn")


def _summary(persona: str, turns: int, state: Emotions) -> Response:
    mood = mood_of(state)._asdict()
    return json_response({"turns": turns, "persona": persona, "state": dense(state), "mood": mood})


async def read(request: Request) -> Response:
    key, head = await find_session(request, _session(request))
    return _summary(key.persona, head.depth, head.state)


async def erase(request: Request) -> Response:
    services, tenant = context(request)
    session, erasure = _session(request), services.engine.store.erasure
    services.traces.forget(tenant.name, session=session)
    if not await erasure.erase_session(tenant.name, session, persona_asked(request)):
        raise _unknown(session)
    return json_response({"deleted": True})


async def report_event(request: Request) -> Response:
    services, tenant = context(request)
    event = await read_as(Event, request, MAX_BODY)
    key, _ = await find_session(request, _session(request))
    character, now = tenant.character(key.persona), time.time()
    persona, stimulus = character.persona, event.stimulus(character)

    def move(head: Turn) -> Emotions:
        return stir(persona, after_pause(persona, head.state, now - head.at), stimulus)

    await services.engine.store.sessions.add_event(key, now, move)
    return await read(request)


async def rewind(request: Request) -> Response:
    services, tenant = context(request)
    depth = (await read_as(Rewind, request, MAX_BODY)).turn
    key, head = await find_session(request, _session(request))
    store, character = services.engine.store, tenant.character(key.persona)
    turn, _ = await moment_of(request, key, head, depth) if depth else (0, 0.0)
    await store.erasure.rewind_session(key, turn)
    now_at = await store.sessions.head(key)
    return _summary(key.persona, depth, now_at.state if now_at else character.persona.resting)
