"""The last few replies with their text, in memory, for an operator who has asked for that."""

import time
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from demeanor.signals.events import Finished, Listener, Prepared, Request
from demeanor.store.tombstones import Subject, Tombstones, subjects_of
from demeanor.text.conversation import kind_of, text_of

MAX_CHARACTERS = 2000
MAX_MESSAGES = 24


def _clipped(text: str) -> str:
    half = MAX_CHARACTERS // 2
    return text if len(text) <= MAX_CHARACTERS else f"{text[:half]} […] {text[-half:]}"


def _abridged(explanation: Mapping[str, Any]) -> dict[str, Any]:
    """A preview of bounded size: only the text of only its last messages."""
    sent = explanation.get("messages", explanation.get("input")) or []
    sent = [{"role": "user", "content": sent}] if isinstance(sent, str) else sent
    omitted = max(len(sent) - MAX_MESSAGES, 0)
    return {
        **{k: v for k, v in explanation.items() if k not in ("instructions", "system", "input")},
        "read": _clipped(explanation.get("read", "")),
        "omitted": omitted,
        "hidden": [n - omitted for n in explanation["hidden"] if n >= omitted],
        "messages": [{"role": kind_of(m), "content": _clipped(text_of(m))} for m in sent[omitted:]],
    }


@dataclass(slots=True)
class Trace:
    request: Request
    tenant: str
    session: str | None
    room: str | None
    user: str | None
    shown: dict[str, Any]
    # An erasure of any of these, with a number above the mark, takes this trace.
    subjects: list[Subject]
    mark: int


class Traces(Listener):
    def __init__(self, keep: int, minutes: float) -> None:
        self.enabled = keep > 0
        self._seconds = minutes * 60
        self._held: deque[Trace] = deque(maxlen=keep)
        # The latest erasure that this process knows of, for requests that never read the store.
        self._mark = 0

    def needs_reply_text(self, request: Request) -> bool:
        return self.enabled and request.caller is not None

    def prepared(self, event: Prepared) -> None:
        """The trace is filed now, so that an erasure during the reply takes it too."""
        request, turn = event.request, event.plan.turn
        if not (self.enabled and (caller := request.caller)):
            return
        user, session = turn.user if turn else caller.user, None if caller.room else caller.session
        head = {"id": request.id, "time": time.time(), "tenant": request.tenant, "user": user}
        head |= {"session": session, "room": caller.room, "status": None, "reply": ""}
        shown = head | _abridged(event.explain())
        subjects = subjects_of(caller.key, user, caller.room)
        # In a room, anybody's request may hold the words of an erased member.
        subjects += [("words in room", request.tenant, caller.room)] if caller.room else []
        mark = self._mark if event.plan.mark is None else event.plan.mark
        self._held.append(
            Trace(request, request.tenant, session, caller.room, user, shown, subjects, mark)
        )

    def finished(self, event: Finished) -> None:
        if trace := next((t for t in reversed(self._held) if t.request is event.request), None):
            if trace.shown["skipped"] != event.plan.skipped:
                trace.shown |= _abridged(event.explain())
            trace.shown |= {"status": event.reply.status, "reply": _clipped(event.reply.text)}

    async def expire(self) -> None:
        while self._held and self._held[0].shown["time"] < time.time() - self._seconds:
            self._held.popleft()

    def newest(self, tenant: str | None) -> list[dict[str, Any]]:
        return [trace.shown for trace in reversed(self._held) if tenant in (None, trace.tenant)]

    async def drop_erased(self, tombstones: Tombstones) -> None:
        checked = list(self._held)
        erased = await tombstones.since(min([self._mark, *(trace.mark for trace in checked)]))
        kept = (trace for trace in self._held if not erased.any_of(trace.subjects, trace.mark))
        self._held = deque(kept, self._held.maxlen)
        self._mark = max(self._mark, erased.latest)
        for trace in checked:
            trace.mark = max(trace.mark, erased.latest)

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
                and user in (None, trace.user)
            )

        self._held = deque((t for t in self._held if not goes(t)), self._held.maxlen)
