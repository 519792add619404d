"""Have the background model follow each room, away from any reply's path."""

import asyncio
import logging
from collections import deque
from collections.abc import Sequence

from demeanor.errors import ApiError, Unavailable
from demeanor.rooms import analysis
from demeanor.rooms.posts import Post
from demeanor.rooms.room import Room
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


class Analyst:
    def __init__(self, ask: Ask, store: RoomStore, metrics: Metrics) -> None:
        self._ask, self._store, self._metrics = ask, store, metrics
        # The last messages of each room, for apps that send only the newest. Never stored.
        self._heard: dict[RoomKey, deque[tuple[int, str, str]]] = {}
        self._running: dict[asyncio.Task[None], RoomKey] = {}

    def is_free(self, key: RoomKey) -> bool:
        return key not in self._running.values() and len(self._running) < AT_ONCE

    def overhear(self, key: RoomKey, number: int, post: Post) -> None:
        self._heard[key] = heard = self._heard.pop(key, deque(maxlen=MESSAGES))
        if not heard or number > heard[-1][0]:
            heard.append((number, post.name, one_line(post.text, CHARACTERS)))
        if len(self._heard) > ROOMS_HELD:
            del self._heard[next(iter(self._heard))]

    def forget(self, tenant: str, room: str | None = None) -> None:
        for key in [k for k in self._heard if k.tenant == tenant and room in (None, k.name)]:
            del self._heard[key]

    def begin(
        self, key: RoomKey, room: Room, posts: Sequence[Post], messages: Sequence[Message]
    ) -> None:
        transcript = [(name, text) for _, name, text in self._heard.get(key, ())]
        if len(posts) > 1 and len(posts) >= len(transcript):
            transcript = _with_replies(posts, messages)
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


def _with_replies(posts: Sequence[Post], messages: Sequence[Message]) -> list[tuple[str, str]]:
    """The request's own history, which also shows what the assistant has answered."""
    lines, waiting = [], list(posts)
    for message in reversed(messages):
        if (kind := kind_of(message)) == USER and waiting:
            lines.append(waiting.pop()[:2])
        elif kind == ASSISTANT and (text := text_of(message)).strip():
            lines.append(("the assistant", text))
        if len(lines) == MESSAGES:
            break
    return [(name, one_line(text, CHARACTERS)) for name, text in reversed(lines)]
