"""Read, change, export, rewind and erase what is held about a person."""

import json
import math
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from demeanor.affect.emotions import Emotions
from demeanor.affect.memory import SPEAKER, Impression, remembered, trust, witnessed
from demeanor.affect.persona import Persona
from demeanor.classifier.lemmas import subject_key
from demeanor.engine.forgetting import Forgetting
from demeanor.engine.operations.events import Event
from demeanor.engine.operations.rooms import Rooms
from demeanor.engine.operations.sessions import Sessions
from demeanor.engine.options import checked_id
from demeanor.engine.report import steps
from demeanor.engine.tenants import Tenant
from demeanor.errors import ApiError, quoted
from demeanor.recall.journal import Entry
from demeanor.store import Store
from demeanor.store.keys import Owner
from demeanor.store.memory import MAX_SUBJECTS, Impressions

MAX_THINGS = MAX_SUBJECTS


def shown_time(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()


def _owner(tenant: Tenant, user: str, persona: str | None) -> Owner:
    return Owner(tenant.name, user, tenant.character(persona).name)


def _check_writable(tenant: Tenant) -> None:
    if not tenant.config.memory:
        raise ApiError("Memory is switched off for this tenant.", status=403, code="memory_off")


def _shown_entry(entry: Entry) -> dict[str, Any]:
    return {"time": shown_time(entry.at), **entry.notes, "mood": entry.mood._asdict()}


def _shown_memory(tenant: Tenant, owner: Owner, impressions: Impressions) -> dict[str, Any]:
    # What a persona learnt is still the person's data after its file is gone.
    character = tenant.library.characters.get(owner.persona)
    persona = character.persona if character else Persona(style="none")
    presets = {subject_key(name): preset.emotions for name, preset in persona.feelings.items()}
    now = time.time()
    things = {
        subject: feeling
        for subject, made in impressions.items()
        if (feeling := remembered(persona, made, now, presets.get(subject)))
    }
    speaker = things.pop(SPEAKER, {})
    return {"persona": owner.persona, "trust": trust(speaker), "speaker": speaker, "things": things}


@dataclass(frozen=True, slots=True)
class Users:
    store: Store
    forgetting: Forgetting
    sessions: Sessions
    rooms: Rooms

    async def export(self, tenant: Tenant, user: str) -> dict[str, Any]:
        store, personas = self.store, {}
        for name in await store.memory.personas(tenant.name, user):
            owner = Owner(tenant.name, user, name)
            impressions = await store.memory.of(owner)
            personas[name] = {
                **_shown_memory(tenant, owner, impressions),
                "impressions": [
                    {"subject": i.subject, "time": shown_time(i.at), "rate": i.rate}
                    | {"feeling": i.feeling}
                    for made in impressions.values()
                    for i in made
                ],
                "journal": [_shown_entry(entry) for entry in await store.journal.entries(owner)],
            }
        turns = [
            {"session": key.session, "persona": key.persona, "time": shown_time(turn.at)}
            | steps(turn)
            for key, turn in await store.sessions.of_user(tenant.name, user)
        ]
        if not (personas or turns):
            message = f"Nothing is held about the user {quoted(user)}."
            raise ApiError(message, status=404, code="user_not_found")
        drafts = [json.loads(text) for text in await store.journal.waiting_text(tenant.name, user)]
        rooms = await self.rooms.memberships(tenant, user)
        return {
            "user": user,
            "personas": personas,
            "turns": turns,
            "drafts": drafts,
            "rooms": rooms,
        }

    async def erase(self, tenant: Tenant, user: str) -> None:
        await self.store.erasure.erase_user(tenant.name, user)
        self.forgetting.user(tenant.name, user)

    async def erase_tenant(self, name: str) -> None:
        """The tenant need not be in the config any more: removing it there erases nothing."""
        await self.store.erasure.erase_tenant(name)
        self.forgetting.user(name, None)

    async def memory(self, tenant: Tenant, user: str, persona: str | None) -> dict[str, Any]:
        owner = _owner(tenant, user, persona)
        return _shown_memory(tenant, owner, await self.store.memory.of(owner))

    async def replace_memory(
        self,
        tenant: Tenant,
        user: str,
        persona: str | None,
        speaker: Emotions,
        things: Mapping[str, Emotions],
    ) -> dict[str, Any]:
        _check_writable(tenant)
        feelings: dict[str, Emotions] = {}
        for name, feeling in things.items():
            if not (key := subject_key(checked_id("A thing's name", name))) or key in feelings:
                raise ApiError(
                    f"things: {quoted(name)} has no letters, or is a form of another name here."
                )
            feelings[key] = feeling
        feelings[SPEAKER] = speaker
        now = time.time()

        def replacing(_: Owner, held: Impressions) -> list[Impression]:
            # Emptied and not deleted, so that a rewind can bring them back.
            emptied: dict[str, Emotions] = {s: {} for s in held if s not in feelings}
            return [Impression(s, now, 1.0, feeling) for s, feeling in (emptied | feelings).items()]

        await self.store.memory.change([_owner(tenant, user, persona)], replacing)
        return await self.memory(tenant, user, persona)

    async def report_event(
        self, tenant: Tenant, user: str, personas: Sequence[str | None], event: Event
    ) -> list[dict[str, Any]]:
        _check_writable(tenant)
        owners, now = list(dict.fromkeys(_owner(tenant, user, p) for p in personas)), time.time()
        characters = {owner: tenant.character(owner.persona) for owner in owners}
        stimuli = {owner: event.stimulus(character) for owner, character in characters.items()}

        def witnessing(owner: Owner, held: Impressions) -> list[Impression]:
            speaker = remembered(characters[owner].persona, held.get(SPEAKER, ()), now)
            return [witnessed(speaker, stimuli[owner], now)]

        await self.store.memory.change(owners, witnessing)
        return [await self.memory(tenant, user, owner.persona) for owner in owners]

    async def journal(self, tenant: Tenant, user: str, persona: str | None) -> list[dict[str, Any]]:
        entries = await self.store.journal.entries(_owner(tenant, user, persona))
        return [_shown_entry(entry) for entry in entries]

    async def time_of_turn(
        self, tenant: Tenant, session: str, persona: str | None, depth: int
    ) -> float:
        """The moment just after that turn. Turn 0 is just before the first."""
        key, head = await self.sessions.find(tenant, session, persona)
        _, at = await self.sessions.turn_at(key, head, depth or 1)
        return at if depth else math.nextafter(at, 0)

    async def rewind(self, tenant: Tenant, user: str, persona: str | None, to: float) -> None:
        await self.store.erasure.rewind_user(tenant.name, user, persona, to)
