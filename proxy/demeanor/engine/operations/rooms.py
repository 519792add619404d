"""Set up, read and erase a group chat."""

from dataclasses import dataclass
from typing import Any

from demeanor.engine.forgetting import Forgetting
from demeanor.engine.operations.room_set_up import SetUp
from demeanor.engine.tenants import Tenant
from demeanor.errors import ApiError, quoted
from demeanor.rooms.room import Room
from demeanor.rooms.settings import RoomSettings
from demeanor.store import Store
from demeanor.store.keys import RoomKey


def _unknown(name: str) -> ApiError:
    message = f"There is no room {quoted(name)}. It may have expired."
    return ApiError(message, status=404, code="room_not_found")


@dataclass(frozen=True, slots=True)
class Rooms:
    store: Store
    forgetting: Forgetting
    settings: RoomSettings

    def _shown_member(self, room: Room, key: str) -> dict[str, Any]:
        return {
            **room.members[key].model_dump(include={"name", "role", "messages", "encouraged"}),
            "short": room.activity(key, self.settings.short_window)._asdict(),
            "long": room.activity(key, self.settings.long_window)._asdict(),
            "views": {s.title: s.views[key] for s in room.sub_topics if key in s.views},
        }

    def _shown(self, room: Room) -> dict[str, Any]:
        as_stored = {"topic", "agenda", "personas", "stuck", "stalled_disagreement", "analysed"}
        return {
            **room.model_dump(include=as_stored),
            "messages": room.count,
            "participants": [self._shown_member(room, key) for key in room.members],
            "sub_topics": [
                s.model_dump(include={"title", "status", "live"}) for s in room.sub_topics
            ],
            "unanswered": room.members[room.unanswered].name if room.unanswered else None,
            "last_acts": room.last,
        }

    async def set_up(self, tenant: Tenant, name: str, given: SetUp) -> dict[str, Any]:
        return self._shown(await self.store.rooms.change(RoomKey(tenant.name, name), given.apply))

    async def read(self, tenant: Tenant, name: str) -> dict[str, Any]:
        if room := await self.store.rooms.get(RoomKey(tenant.name, name)):
            return self._shown(room)
        raise _unknown(name)

    async def erase(self, tenant: Tenant, name: str) -> None:
        self.forgetting.room(tenant.name, name)
        if not await self.store.erasure.erase_room(RoomKey(tenant.name, name)):
            raise _unknown(name)

    async def memberships(self, tenant: Tenant, user: str) -> dict[str, Any]:
        """What each room that this user has spoken in holds about them."""
        return {
            key.name: self._shown_member(room, speaker)
            for key, speaker in await self.store.rooms.of_user(tenant.name, user)
            if (room := await self.store.rooms.get(key)) and speaker in room.members
        }
