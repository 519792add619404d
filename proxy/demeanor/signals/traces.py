"""The last few replies with their text, in memory, for an operator who has asked for that."""

import time
from collections import deque
from dataclasses import dataclass
from typing import Any

from demeanor.signals import logs

MAX_CHARACTERS = 2000
MAX_MESSAGES = 24


def clipped(text: str) -> str:
    half = MAX_CHARACTERS // 2
    return text if len(text) <= MAX_CHARACTERS else f"{text[:half]} […] {text[-half:]}"


@dataclass(slots=True)
class Trace:
    tenant: str
    session: str | None
    room: str | None
    user: str | None
    shown: dict[str, Any]

    def finish(self, status: int, reply: str) -> None:
        self.shown |= {"status": status, "reply": clipped(reply)}


class Traces:
    def __init__(self, keep: int, minutes: float) -> None:
        self.enabled = keep > 0
        self._seconds = minutes * 60
        self._held: deque[Trace] = deque(maxlen=keep)

    def add(
        self,
        tenant: str,
        session: str | None,
        room: str | None,
        user: str | None,
        why: dict[str, Any],
    ) -> Trace:
        head = {"id": logs.request_id.get(), "time": time.time(), "tenant": tenant}
        head |= {"session": session, "room": room, "user": user, "status": None, "reply": ""}
        self._held.append(Trace(tenant, session, room, user, head | why))
        return self._held[-1]

    async def expire(self) -> None:
        while self._held and self._held[0].shown["time"] < time.time() - self._seconds:
            self._held.popleft()

    def newest(self, tenant: str | None) -> list[dict[str, Any]]:
        return [trace.shown for trace in reversed(self._held) if tenant in (None, trace.tenant)]

    def forget(
        self,
        tenant: str,
        *,
        session: str | None = None,
        room: str | None = None,
        user: str | None = None,
    ) -> None:
        def goes(trace: Trace) -> bool:
            return (
                trace.tenant == tenant
                and session in (None, trace.session)
                and room in (None, trace.room)
                # In a room, anybody's trace may hold this user's words.
                and (user in (None, trace.user) or trace.room is not None)
            )

        self._held = deque((t for t in self._held if not goes(t)), self._held.maxlen)
