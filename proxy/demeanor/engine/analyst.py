"""Have the background model follow each room, away from any reply's path."""

import asyncio
import logging
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from demeanor.errors import ApiError, Unavailable
from demeanor.rooms import analysis
from demeanor.rooms.posts import Post
from demeanor.rooms.room import Room, member_of_user
from demeanor.signals.metrics import Metrics
from demeanor.store.keys import RoomKey
from demeanor.store.rooms import RoomStore
from demeanor.text.conversation import ASSISTANT, USER, Message, kind_of, text_of
from demeanor.text.quoting import one_line
from demeanor.upstreams.base import Ask

log = logging.getLogger(__name__)

ROOMS_HELD = 1000
MESSAGES, CHARACTERS = 16, 400
AT_ONCE = 32


class _Line(NamedTuple):
    number: int
    # With its text cut short.
    post: Post


class Analyst:
    def __init__(self, ask: Ask, store: RoomStore, metrics: Metrics) -> None:
        self._ask, self._store, self._metrics = ask, store, metrics
        # The last messages of each room, for apps that send only the newest. Never stored.
        self._heard: dict[RoomKey, deque[_Line]] = {}
        self._running: dict[asyncio.Task[None], RoomKey] = {}

    def is_free(self, key: RoomKey) -> bool:
        return key not in self._running.values() and len(self._running) < AT_ONCE

    def overhear(self, key: RoomKey, room: Room, number: int, post: Post) -> None:
        """Also drops the lines that the room no longer has, which any replica may have erased."""
        logged = {(entry.number, entry.digest) for entry in room.log if entry.speaker}
        lines = [*self._heard.pop(key, ())]
        if not lines or number > lines[-1].number or number == room.count:
            lines = [line for line in lines if line.number != number]
            lines.append(_Line(number, post._replace(text=one_line(post.text, CHARACTERS))))
        kept = (line for line in lines if (line.number, line.post.digest) in logged)
        self._heard[key] = deque(kept, maxlen=MESSAGES)
        if len(self._heard) > ROOMS_HELD:
            del self._heard[next(iter(self._heard))]

    def forget(self, tenant: str, *, room: str | None = None, user: str | None = None) -> None:
        """Drop a room's lines, a user's, or with neither the tenant's."""
        for key in [k for k in self._heard if k.tenant == tenant and room in (None, k.name)]:
            lines = self._heard[key]
            others = (line for line in lines if user and line.post.speaker != member_of_user(user))
            self._heard[key] = deque(others, maxlen=MESSAGES)

    def begin(
        self, key: RoomKey, room: Room, posts: Sequence[Post], messages: Sequence[Message]
    ) -> None:
        labels = room.labels()
        speakers = {entry.number: entry.speaker for entry in room.log}
        transcript = [
            (labels.get(speakers.get(number, ""), post.name), post.text)
            for number, post in self._heard.get(key, ())
        ]
        if len(posts) > 1 and len(posts) >= len(transcript):
            transcript = _with_replies(room, posts, messages)
        self._metrics.room_analyses("begun").inc()
        task = asyncio.create_task(self._analyse(key, room, transcript))
        self._running[task] = key
        task.add_done_callback(self._running.pop)

    async def _analyse(self, key: RoomKey, room: Room, transcript: analysis.Transcript) -> None:
        try:
            if not room.planned:
                await self._plan(key, room, transcript)
            else:
                answer, seen = (
                    await self._ask(analysis.following_prompt(room, transcript)),
                    room.count,
                )
                await self._store.amend(key, room.epoch, lambda r: analysis.follow(r, answer, seen))
        except (ApiError, Unavailable, ValueError) as error:
            self._metrics.room_analyses("failed").inc()
            log.warning("A room goes on without this analysis: %s", error)
        else:
            self._metrics.room_analyses("used").inc()

    async def _plan(self, key: RoomKey, room: Room, transcript: analysis.Transcript) -> None:
        answer = await self._ask(analysis.planning_prompt(room, transcript))
        try:
            sub_topics = analysis.planned(answer)
        except ValueError:
            if not (sub_topics := room.sub_topics):  # the agenda will do
                raise

        def adopt(now: Room) -> None:
            if not now.planned:
                now.sub_topics, now.planned = sub_topics, True

        await self._store.amend(key, room.epoch, adopt)

    async def close(self) -> None:
        for task in (tasks := list(self._running)):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _with_replies(
    room: Room, posts: Sequence[Post], messages: Sequence[Message]
) -> list[tuple[str, str]]:
    """The request's own history, with the assistant's answers and without erased members' posts."""
    lines, waiting, labels = [], list(posts), room.labels()
    speakers = {entry.digest: entry.speaker for entry in room.log}
    for message in reversed(messages):
        if (kind := kind_of(message)) == USER and waiting:
            post = waiting.pop()
            if speaker := speakers.get(post.digest, post.speaker):
                lines.append((labels.get(speaker, post.name), post.text))
        elif kind == ASSISTANT and (text := text_of(message)).strip():
            lines.append(("the assistant", text))
        if len(lines) == MESSAGES:
            break
    return [(name, one_line(text, CHARACTERS)) for name, text in reversed(lines)]
