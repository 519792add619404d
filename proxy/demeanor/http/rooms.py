"""/api/rooms: set up, read and erase a group chat."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field
from starlette.requests import Request
from starlette.responses import Response

from demeanor.errors import ApiError, quoted
from demeanor.http.bodies import json_response, read_as
from demeanor.http.guard import context
from demeanor.http.headers import checked_id
from demeanor.http.sessions import MAX_BODY
from demeanor.rooms.analysis import MAX_SUB_TOPICS, sub_topics_from
from demeanor.rooms.posts import MAX_NAME
from demeanor.rooms.room import Member, Room, same_name
from demeanor.rooms.settings import RoomSettings
from demeanor.schema import Section
from demeanor.store.keys import RoomKey
from demeanor.store.rooms import new_epoch
from demeanor.text.quoting import one_line

MAX_PARTICIPANTS = 200
MAX_TEXT = 1000

Text = Annotated[str, Field(max_length=MAX_TEXT)]


class Participant(Section):
    name: Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
    role: Annotated[str, Field(max_length=200)] = ""


def _lines(value: Any) -> Any:
    return value.splitlines() if isinstance(value, str) else value


def _people(value: Any) -> Any:
    if isinstance(value, dict):
        return [{"name": name, "role": role} for name, role in value.items()]
    listed = isinstance(value, list)
    return [{"name": p} if isinstance(p, str) else p for p in value] if listed else value


class SetUp(Section):
    topic: Text = ""
    agenda: Annotated[
        list[Text], Field(max_length=4 * MAX_SUB_TOPICS), BeforeValidator(_lines)
    ] = []
    participants: Annotated[
        list[Participant], Field(max_length=MAX_PARTICIPANTS), BeforeValidator(_people)
    ] = []

    def apply(self, room: Room) -> Room:
        """What has been counted stays. A new subject starts the analysis afresh."""
        topic = one_line(self.topic, MAX_TEXT)
        agenda = list(filter(None, (one_line(item, MAX_TEXT) for item in self.agenda)))
        if (topic, agenda) != (room.topic, room.agenda):
            room.topic, room.agenda, room.sub_topics = topic, agenda, sub_topics_from(agenda)
            room.planned, room.analysis_begun, room.epoch = False, None, new_epoch()
            room.settle()
        given = {same_name(one_line(p.name, MAX_NAME)): p for p in self.participants}
        for name in [n for n, member in room.members.items() if member.listed and n not in given]:
            room.dismiss(name)
        for name, participant in given.items():
            if name and name not in room.personas:
                member = room.members.setdefault(name, Member(name=name, joined=room.count))
                member.name, member.listed = one_line(participant.name, MAX_NAME), True
                member.role = one_line(participant.role, MAX_TEXT)
        return room


def described_member(room: Room, name: str, settings: RoomSettings) -> dict[str, Any]:
    return {
        **room.members[name].model_dump(include={"name", "role", "messages", "encouraged"}),
        "short": room.activity(name, settings.short_window)._asdict(),
        "long": room.activity(name, settings.long_window)._asdict(),
        "views": {s.title: s.views[name] for s in room.sub_topics if name in s.views},
    }


def _described(request: Request, room: Room) -> Response:
    settings = context(request)[0].config.rooms
    return json_response(
        {
            **room.model_dump(
                include={"topic", "agenda", "personas", "stuck", "stalled_disagreement"}
            ),
            "messages": room.count,
            "participants": [described_member(room, name, settings) for name in room.members],
            "sub_topics": [
                s.model_dump(include={"title", "status", "live"}) for s in room.sub_topics
            ],
            "unanswered": room.members[room.unanswered].name if room.unanswered else None,
            "analysed": room.analysed,
            "last_acts": room.last,
        }
    )


def _key(request: Request) -> RoomKey:
    if not (name := checked_id("The room id", request.path_params["id"])):
        raise ApiError("The room id is missing; use /api/rooms/{id}.")
    return RoomKey(context(request)[1].name, name)


def _unknown(key: RoomKey) -> ApiError:
    message = f"There is no room {quoted(key.name)}. It may have expired."
    return ApiError(message, status=404, code="room_not_found")


async def set_up(request: Request) -> Response:
    key, given = _key(request), await read_as(SetUp, request, MAX_BODY)
    return _described(
        request, await context(request)[0].engine.store.rooms.change(key, given.apply)
    )


async def read(request: Request) -> Response:
    if room := await context(request)[0].engine.store.rooms.get(key := _key(request)):
        return _described(request, room)
    raise _unknown(key)


async def erase(request: Request) -> Response:
    services, key = context(request)[0], _key(request)
    services.rooms.forget(*key)
    services.traces.forget(key.tenant, room=key.name)
    if not await services.engine.store.erasure.erase_room(key):
        raise _unknown(key)
    return json_response({"deleted": True})
