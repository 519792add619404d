"""Rooms, each kept as one document of bounded size."""

import secrets
import time
from collections.abc import Callable

from demeanor.rooms.room import Room
from demeanor.store.database import Database, Queries, T
from demeanor.store.keys import RoomKey, room_and_speaker

_ROOM = "FROM rooms WHERE tenant = :tenant AND name = :name"


def new_epoch() -> str:
    return secrets.token_hex(6)


async def load_room(query: Queries, key: RoomKey) -> Room | None:
    rows = await query(f"SELECT state {_ROOM}", **key._asdict())
    return Room.model_validate_json(rows[0][0]) if rows else None


async def save_room(query: Queries, key: RoomKey, room: Room) -> None:
    await query(
        """INSERT INTO rooms (tenant, name, seen_at, state) VALUES (:tenant, :name, :at, :state)
        ON CONFLICT (tenant, name) DO UPDATE SET seen_at = :at, state = :state""",
        **key._asdict(),
        at=time.time(),
        state=room.model_dump_json(exclude_defaults=True),
    )


async def rooms_of(query: Queries, tenant: str, user: str) -> list[tuple[RoomKey, str]]:
    """Each room in which this user has spoken, with the name that they went by."""
    sessions = await query(
        """SELECT DISTINCT sessions.name FROM turns CROSS JOIN sessions
        WHERE sessions.id = session AND tenant = :tenant AND user_id = :user""",
        tenant=tenant,
        user=user,
    )
    found = filter(None, (room_and_speaker(name) for (name,) in sessions))
    return [(RoomKey(tenant, room), speaker) for room, speaker in found]


class RoomStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, key: RoomKey) -> Room | None:
        return await load_room(self._database.read, key)

    async def of_user(self, tenant: str, user: str) -> list[tuple[RoomKey, str]]:
        return await rooms_of(self._database.read, tenant, user)

    async def change(self, key: RoomKey, move: Callable[[Room], T]) -> T:
        """`move` changes the room in place. One that is not there begins empty."""

        async def work(query: Queries) -> T:
            room = await load_room(query, key) or Room(epoch=new_epoch())
            result = move(room)
            await save_room(query, key, room)
            return result

        return await self._database.write(work, key.lock)

    async def amend(self, key: RoomKey, epoch: str, move: Callable[[Room], None]) -> Room | None:
        """The same, unless the room has since been erased or given another subject."""

        async def work(query: Queries) -> Room | None:
            if not (room := await load_room(query, key)) or room.epoch != epoch:
                return None
            move(room)
            await save_room(query, key, room)
            return room

        return await self._database.write(work, key.lock)
