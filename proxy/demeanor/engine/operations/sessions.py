"""Read, move, rewind and erase one conversation's state. With no persona, the latest is meant."""

import time
from dataclasses import dataclass
from typing import Any

from demeanor.affect.emotions import Emotions, dense
from demeanor.affect.mood import mood_of
from demeanor.affect.state import after_pause, stir
from demeanor.engine.app_events import Event
from demeanor.engine.forgetting import Forgetting
from demeanor.engine.opening import turn_zero
from demeanor.engine.tenants import Tenant
from demeanor.errors import ApiError, quoted
from demeanor.store import Store
from demeanor.store.keys import SessionKey
from demeanor.turns.lineage import Turn


def _unknown(session: str) -> ApiError:
    message = (
        f"There is no session {quoted(session)}. It may have expired, or have another persona."
    )
    return ApiError(message, status=404, code="session_not_found")


def _summary(persona: str, turns: int, state: Emotions) -> dict[str, Any]:
    mood = mood_of(state)._asdict()
    return {"turns": turns, "persona": persona, "state": dense(state), "mood": mood}


@dataclass(frozen=True, slots=True)
class Sessions:
    store: Store
    forgetting: Forgetting

    async def find(
        self, tenant: Tenant, session: str, persona: str | None
    ) -> tuple[SessionKey, Turn]:
        """The session's key and its head."""
        persona = persona or await self.store.sessions.latest_persona(tenant.name, session)
        key = SessionKey(tenant.name, session, persona or "")
        if head := await self.store.sessions.head(key):
            return key, head
        raise _unknown(session)

    async def turn_at(self, key: SessionKey, head: Turn, depth: int) -> tuple[int, float]:
        """The id and time of the turn with this number, on the head's branch."""
        if moment := await self.store.erasure.moment_of(key, depth):
            return moment
        message = f"`turn` must be from 0 to {head.depth}, the session's length."
        raise ApiError(message, param="turn")

    async def read(self, tenant: Tenant, session: str, persona: str | None) -> dict[str, Any]:
        key, head = await self.find(tenant, session, persona)
        return _summary(key.persona, head.depth, head.state)

    async def erase(self, tenant: Tenant, session: str, persona: str | None) -> None:
        """With no persona, for all of them."""
        self.forgetting.session(tenant.name, session)
        if not await self.store.erasure.erase_session(tenant.name, session, persona):
            raise _unknown(session)

    async def report_event(
        self, tenant: Tenant, session: str, persona: str | None, event: Event, first: str | None
    ) -> dict[str, Any]:
        """A session that has had no turn is begun, with `persona`, `first` or the default one."""
        store, now = self.store, time.time()
        mark = await store.tombstones.mark()
        persona = persona or await store.sessions.latest_persona(tenant.name, session)
        character = tenant.character(persona or first)
        key = SessionKey(tenant.name, session, character.name)
        settings, stimulus = character.persona, event.stimulus(character)
        if not await store.sessions.head(key):
            await store.commit(key, turn_zero(settings.resting, now), (), None, None, mark)

        def move(head: Turn) -> Emotions:
            return stir(settings, after_pause(settings, head.state, now - head.at), stimulus)

        await self.store.sessions.add_event(key, now, move)
        return await self.read(tenant, session, key.persona)

    async def rewind(
        self, tenant: Tenant, session: str, persona: str | None, depth: int
    ) -> dict[str, Any]:
        key, head = await self.find(tenant, session, persona)
        resting = tenant.character(key.persona).persona.resting
        turn, _ = await self.turn_at(key, head, depth) if depth else (0, 0.0)
        await self.store.erasure.rewind_session(key, turn)
        now_at = await self.store.sessions.head(key)
        return _summary(key.persona, depth, now_at.state if now_at else resting)
