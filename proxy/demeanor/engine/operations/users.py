"""Read, change, export, rewind and erase what is held about a person."""

import json
import math
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from demeanor.affect.emotions import Emotions, sparse
from demeanor.affect.memory import SPEAKER, Impression, remembered, trust, witnessed
from demeanor.affect.persona import Persona
from demeanor.classifier.lemmas import subject_key
from demeanor.engine.app_events import Event
from demeanor.engine.forgetting import Forgetting
from demeanor.engine.operations.facts import shown_fact
from demeanor.engine.operations.owners import check_writable, owner_of, shown_time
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
# A memory fades between being read and being written back.
SAME_TRUST = 0.01


def _speaker_with(wanted: float) -> Emotions:
    """The plainest feeling that gives this trust: a fondness above a half, and a grudge below."""
    label = "joy" if wanted > 0.5 else "annoyance"
    slope = (trust({label: 0.5}) - 0.5) / 0.5
    return sparse({label: (wanted - 0.5) / slope})


def _speaker_meant(speaker: Emotions | None, wanted: float | None, held: float) -> Emotions:
    """Trust follows from the feeling. An app may give either, or write back both as they were."""
    if wanted is None:
        return speaker or {}
    if speaker is not None and min(abs(wanted - trust(speaker)), abs(wanted - held)) <= SAME_TRUST:
        return speaker
    if speaker:
        raise ApiError(
            f"trust: `speaker` gives a trust of {trust(speaker)}, not {wanted}. Send only one of "
            "the two.",
            param="trust",
        )
    return _speaker_with(wanted)


def _shown_entry(entry: Entry) -> dict[str, Any]:
    mood = entry.mood._asdict()
    return {"id": entry.id, "time": shown_time(entry.at), **entry.notes, "mood": mood}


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
                "facts": [shown_fact(owner, fact) for fact in await store.facts.of(owner).every()],
            }
        turns = [
            {"session": key.session, "persona": key.persona, "time": shown_time(turn.at)}
            | steps(turn)
            for key, turn in await store.sessions.of_user(tenant.name, user)
        ]
        rooms = await self.rooms.memberships(tenant, user)
        if not (personas or turns or rooms):
            message = f"Nothing is held about the user {quoted(user)}."
            raise ApiError(message, status=404, code="user_not_found")
        waiting = await store.journal.drafts.waiting_text(tenant.name, user)
        waiting |= await store.facts.drafts.waiting_text(tenant.name, user)
        drafts = [json.loads(waiting[turn]) for turn in sorted(waiting)]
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
        owner = owner_of(tenant, user, persona)
        return _shown_memory(tenant, owner, await self.store.memory.of(owner))

    async def replace_memory(
        self,
        tenant: Tenant,
        user: str,
        persona: str | None,
        speaker: Emotions | None,
        things: Mapping[str, Emotions],
        wanted_trust: float | None,
    ) -> dict[str, Any]:
        check_writable(tenant)
        feelings: dict[str, Emotions] = {}
        for name, feeling in things.items():
            if not (key := subject_key(checked_id("A thing's name", name))) or key in feelings:
                raise ApiError(
                    f"things: {quoted(name)} has no letters, or is a form of another name here."
                )
            feelings[key] = feeling
        now = time.time()

        def replacing(owner: Owner, held: Impressions) -> list[Impression]:
            held_trust = _shown_memory(tenant, owner, {SPEAKER: held.get(SPEAKER, [])})["trust"]
            feelings[SPEAKER] = _speaker_meant(speaker, wanted_trust, held_trust)
            # Emptied and not deleted, so that a rewind can bring them back.
            emptied: dict[str, Emotions] = {s: {} for s in held if s not in feelings}
            return [Impression(s, now, 1.0, feeling) for s, feeling in (emptied | feelings).items()]

        await self.store.memory.change([owner_of(tenant, user, persona)], replacing)
        return await self.memory(tenant, user, persona)

    async def report_event(
        self, tenant: Tenant, user: str, personas: Sequence[str | None], event: Event
    ) -> list[dict[str, Any]]:
        check_writable(tenant)
        owners, now = list(dict.fromkeys(owner_of(tenant, user, p) for p in personas)), time.time()
        characters = {owner: tenant.character(owner.persona) for owner in owners}
        stimuli = {owner: event.stimulus(character) for owner, character in characters.items()}

        def witnessing(owner: Owner, held: Impressions) -> list[Impression]:
            speaker = remembered(characters[owner].persona, held.get(SPEAKER, ()), now)
            return [witnessed(speaker, stimuli[owner], now)]

        await self.store.memory.change(owners, witnessing)
        return [await self.memory(tenant, user, owner.persona) for owner in owners]

    async def journal(self, tenant: Tenant, user: str, persona: str | None) -> list[dict[str, Any]]:
        entries = await self.store.journal.entries(owner_of(tenant, user, persona))
        return [_shown_entry(entry) for entry in entries]

    async def delete_entry(
        self, tenant: Tenant, user: str, persona: str | None, entry: int
    ) -> None:
        if not await self.store.journal.delete(tenant.name, user, persona, entry):
            message = f"This user has no journal entry {entry}."
            raise ApiError(message, status=404, code="entry_not_found")

    async def time_of_turn(
        self, tenant: Tenant, session: str, persona: str | None, depth: int
    ) -> float:
        """The moment just after that turn. Turn 0 is just before the first."""
        key, head = await self.sessions.find(tenant, session, persona)
        _, at = await self.sessions.turn_at(key, head, depth or 1)
        return at if depth else math.nextafter(at, 0)

    async def rewind(self, tenant: Tenant, user: str, persona: str | None, to: float) -> None:
        await self.store.erasure.rewind_user(tenant.name, user, persona, to)
