"""Rooms, each kept as one document of bounded size."""

import secrets
import time
from collections.abc import Callable

from demeanor.rooms.posts import NOBODY
from demeanor.rooms.room import Room, member_key, member_of_user, user_of_member
from demeanor.store.batches import drop_sessions
from demeanor.store.database import Database, Queries, T
from demeanor.store.keys import RoomKey, room_and_speaker
from demeanor.store.tombstones import MARK, Guard

SCHEMA = (
    # The rooms that have heard each user, even if none of their turns was stored.
    """CREATE TABLE room_members (
        tenant TEXT NOT NULL,
        user_id TEXT NOT NULL,
        room TEXT NOT NULL,
        PRIMARY KEY (tenant, user_id, room),
        FOREIGN KEY (tenant, room) REFERENCES rooms (tenant, name) ON DELETE CASCADE
    )""",
    "CREATE INDEX room_members_by_room ON room_members (tenant, room)",
)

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
    """Each room in which this user has spoken, with the key that it files them under.

    A room from schema 1 files them by name, and only their sessions tell which.
    """
    theirs, values = "tenant = :tenant AND user_id = :user", {"tenant": tenant, "user": user}
    sessions = await query(
        f"""SELECT DISTINCT sessions.name FROM turns CROSS JOIN sessions
        WHERE sessions.id = session AND {theirs} AND room IS NOT NULL""",
        **values,
    )
    rooms = await query(f"SELECT room FROM room_members WHERE {theirs}", **values)
    found = set(filter(None, (room_and_speaker(name) for (name,) in sessions)))
    found |= {(room, member_of_user(user)) for (room,) in rooms}
    return [(RoomKey(tenant, room), member) for room, member in sorted(found)]


async def erase_member(query: Queries, key: RoomKey, member: str) -> None:
    if room := await load_room(query, key):
        room.erase(member, new_epoch())
        await save_room(query, key, room)
    values = {**key._asdict(), "session": key.session_of(member), "user": user_of_member(member)}
    await drop_sessions(query, "tenant = :tenant AND name = :session", **values)
    sql = "DELETE FROM room_members WHERE tenant = :tenant AND user_id = :user AND room = :name"
    await query(sql, **values)


async def _identify(query: Queries, key: RoomKey, room: Room, user: str, name: str) -> None:
    """Give a user what the room has filed under their name, unless another user spoke under it."""
    old, new = member_key(name), member_of_user(user)
    values = {"tenant": key.tenant, "old": key.session_of(old), "new": key.session_of(new)}
    speakers = await query(
        """SELECT DISTINCT user_id FROM sessions CROSS JOIN turns
        WHERE tenant = :tenant AND sessions.name = :old AND session = sessions.id""",
        **values,
    )
    users = {speaker for (speaker,) in speakers} - {None}
    if users - {user} or (old == NOBODY and not users):
        return
    room.refile(old, new)
    await query(
        """UPDATE sessions SET name = :new WHERE tenant = :tenant AND name = :old
        AND NOT EXISTS (SELECT 1 FROM sessions WHERE tenant = :tenant AND name = :new)""",
        **values,
    )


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

    async def hear(
        self, key: RoomKey, guard: Guard, user: str | None, name: str, move: Callable[[Room], T]
    ) -> T | None:
        """`change`, for a message from `user` under `name`. None if an erasure came first."""

        async def work(query: Queries) -> T | None:
            [(mark, state)] = await query(f"SELECT {MARK}, (SELECT state {_ROOM})", **key._asdict())
            if not await guard.allows(query, mark):
                return None
            room = Room.model_validate_json(state) if state else Room(epoch=new_epoch())
            is_new = bool(user) and member_of_user(user or "") not in room.members
            if user and is_new and member_key(name) not in room.personas:
                await _identify(query, key, room, user, name)
            result = move(room)
            await save_room(query, key, room)
            if is_new:
                await query(
                    """INSERT INTO room_members (tenant, user_id, room)
                    VALUES (:tenant, :user, :name) ON CONFLICT DO NOTHING""",
                    **key._asdict(),
                    user=user,
                )
            return result

        return await self._database.write(work, *guard.locks)

    async def amend(self, key: RoomKey, epoch: str, move: Callable[[Room], None]) -> Room | None:
        """`change`, unless the room has since been erased or given another subject."""

        async def work(query: Queries) -> Room | None:
            if not (room := await load_room(query, key)) or room.epoch != epoch:
                return None
            move(room)
            await save_room(query, key, room)
            return room

        return await self._database.write(work, key.lock)
