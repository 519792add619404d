"""/api/users: all that is held about a person."""

import json
import math
import time
from datetime import UTC, datetime
from typing import Annotated, Any, Self

from pydantic import AwareDatetime, Field, model_validator
from starlette.requests import Request
from starlette.responses import Response

from demeanor.affect.emotions import Emotions
from demeanor.affect.labels import Scores
from demeanor.affect.memory import SPEAKER, Impression, remembered, trust, witnessed
from demeanor.affect.persona import Persona
from demeanor.classifier.lemmas import subject_key
from demeanor.config import Names
from demeanor.engine.report import steps
from demeanor.errors import ApiError, quoted
from demeanor.http.bodies import json_response, read_as
from demeanor.http.guard import context
from demeanor.http.headers import checked_id
from demeanor.http.rooms import described_member
from demeanor.http.sessions import MAX_BODY, Depth, Event, find_session, moment_of, persona_asked
from demeanor.recall.journal import Entry
from demeanor.schema import Section
from demeanor.store.keys import Owner
from demeanor.store.memory import MAX_SUBJECTS, Impressions


class Memory(Section):
    speaker: Scores = {}
    things: Annotated[dict[str, Scores], Field(max_length=MAX_SUBJECTS)] = {}
    # Taken and ignored, so that what was read can be written back as it is.
    persona: str = ""
    trust: float = 0


class UserEvent(Event):
    personas: Annotated[Names, Field(min_length=1)] | None = None


class Rewind(Section):
    time: AwareDatetime | None = None
    session: str | None = None
    turn: Depth | None = None

    @model_validator(mode="after")
    def _one_point(self) -> Self:
        if (self.time is None) == (self.session is None) or (self.session is None) != (
            self.turn is None
        ):
            raise ValueError("give either `time`, or `session` and `turn`")
        return self


def _user(request: Request) -> str:
    return checked_id("The user id", request.path_params["id"])


def _owner(request: Request, persona: str | None = None) -> Owner:
    tenant = context(request)[1]
    return Owner(
        tenant.name, _user(request), tenant.character(persona or persona_asked(request)).name
    )


def _check_writable(request: Request) -> None:
    if not context(request)[1].config.memory:
        raise ApiError("Memory is switched off for this tenant.", status=403, code="memory_off")


def _time(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()


def _entry(entry: Entry) -> dict[str, Any]:
    return {"time": _time(entry.at), **entry.notes, "mood": entry.mood._asdict()}


def _memory(request: Request, owner: Owner, impressions: Impressions) -> dict[str, Any]:
    # What a persona learnt is still the person's data after its file is gone.
    character = context(request)[1].library.characters.get(owner.persona)
    persona = character.persona if character else Persona(style="none")
    presets = {subject_key(name): preset.emotions for name, preset in persona.feelings.items()}
    now = time.time()
    things = {
        subject: feeling
        for subject, made in impressions.items()
        if (feeling := remembered(persona, made, now, presets.get(subject)))
    }
    speaker = things.pop(SPEAKER, {})
    return {"persona": owner.persona, "trust": trust(speaker), "speaker": speaker, "things": things}


async def export(request: Request) -> Response:
    services, tenant = context(request)
    store, user = services.engine.store, _user(request)
    personas = {}
    for name in await store.memory.personas(tenant.name, user):
        owner = Owner(tenant.name, user, name)
        impressions = await store.memory.of(owner)
        personas[name] = {
            **_memory(request, owner, impressions),
            "impressions": [
                {"subject": i.subject, "time": _time(i.at), "rate": i.rate, "feeling": i.feeling}
                for made in impressions.values()
                for i in made
            ],
            "journal": [_entry(entry) for entry in await store.journal.entries(owner)],
        }
    turns = [
        {"session": key.session, "persona": key.persona, "time": _time(turn.at), **steps(turn)}
        for key, turn in await store.sessions.of_user(tenant.name, user)
    ]
    if not (personas or turns):
        message = f"Nothing is held about the user {quoted(user)}."
        raise ApiError(message, status=404, code="user_not_found")
    drafts = [json.loads(text) for text in await store.journal.waiting_text(tenant.name, user)]
    rooms = {
        key.name: described_member(room, speaker, services.config.rooms)
        for key, speaker in await store.rooms.of_user(tenant.name, user)
        if (room := await store.rooms.get(key)) and speaker in room.members
    }
    return json_response(
        {"user": user, "personas": personas, "turns": turns, "drafts": drafts, "rooms": rooms}
    )


async def erase(request: Request) -> Response:
    services, tenant = context(request)
    await services.engine.store.erasure.erase_user(tenant.name, _user(request))
    services.forget(tenant.name, _user(request))
    return json_response({"deleted": True})


async def read_memory(request: Request) -> Response:
    owner = _owner(request)
    impressions = await context(request)[0].engine.store.memory.of(owner)
    return json_response(_memory(request, owner, impressions))


async def write_memory(request: Request) -> Response:
    _check_writable(request)
    given, owner = await read_as(Memory, request, MAX_BODY), _owner(request)
    feelings: dict[str, Emotions] = {}
    for name, feeling in given.things.items():
        if not (key := subject_key(checked_id("A thing's name", name))) or key in feelings:
            raise ApiError(
                f"things: {quoted(name)} has no letters, or is a form of another name here."
            )
        feelings[key] = feeling
    feelings[SPEAKER] = given.speaker
    now = time.time()

    def replacing(_: Owner, held: Impressions) -> list[Impression]:
        # Emptied and not deleted, so that a rewind can bring them back.
        emptied: dict[str, Emotions] = {subject: {} for subject in held if subject not in feelings}
        return [Impression(s, now, 1.0, feeling) for s, feeling in (emptied | feelings).items()]

    await context(request)[0].engine.store.memory.change([owner], replacing)
    return await read_memory(request)


async def report_event(request: Request) -> Response:
    _check_writable(request)
    services, tenant = context(request)
    event, now = await read_as(UserEvent, request, MAX_BODY), time.time()
    owners = list(dict.fromkeys(_owner(request, name) for name in event.personas or [None]))
    characters = {owner: tenant.character(owner.persona) for owner in owners}
    stimuli = {owner: event.stimulus(character) for owner, character in characters.items()}

    def hearing(owner: Owner, held: Impressions) -> list[Impression]:
        speaker = remembered(characters[owner].persona, held.get(SPEAKER, ()), now)
        return [witnessed(speaker, stimuli[owner], now)]

    memory = services.engine.store.memory
    await memory.change(owners, hearing)
    return json_response({"data": [_memory(request, o, await memory.of(o)) for o in owners]})


async def journal(request: Request) -> Response:
    entries = await context(request)[0].engine.store.journal.entries(_owner(request))
    return json_response({"data": [_entry(entry) for entry in entries]})


async def rewind(request: Request) -> Response:
    services, tenant = context(request)
    point = await read_as(Rewind, request, MAX_BODY)
    if point.time:
        # Times are shown to the microsecond, and what happened at the one given must stay.
        to = point.time.timestamp() + 1e-6
    else:
        key, head = await find_session(request, checked_id("`session`", point.session or ""))
        _, to = await moment_of(request, key, head, point.turn or 1)
        to = to if point.turn else math.nextafter(to, 0)
    erasure = services.engine.store.erasure
    await erasure.rewind_user(tenant.name, _user(request), persona_asked(request), to)
    return json_response({"time": _time(to)})
