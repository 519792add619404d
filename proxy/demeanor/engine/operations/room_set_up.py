"""What an app may tell a room: its topic, agenda and participants."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from demeanor.rooms.analysis import MAX_SUB_TOPICS, sub_topics_from
from demeanor.rooms.posts import MAX_NAME
from demeanor.rooms.room import Member, Room, member_key
from demeanor.schema import Section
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
        given = {}
        for participant in self.participants:
            name = one_line(participant.name, MAX_NAME)
            # Of namesakes, the first to join is the one who was listed.
            given[next(iter(room.called(name)), member_key(name))] = name, participant.role
        for key in [k for k, member in room.members.items() if member.listed and k not in given]:
            room.dismiss(key)
        for key, (name, role) in given.items():
            if key and key not in room.personas:
                member = room.members.setdefault(key, Member(name=name, joined=room.count))
                member.name, member.role, member.listed = name, one_line(role, MAX_TEXT), True
        return room
