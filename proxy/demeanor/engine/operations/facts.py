"""List, search, add, correct, pin and delete the facts about a person. None of it needs an LLM."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from demeanor.classifier.model import Reading
from demeanor.engine.notebook import Question, is_current
from demeanor.engine.operations.owners import check_writable, overtaken, owner_of, shown_time
from demeanor.engine.parts import Parts
from demeanor.engine.tenants import Tenant
from demeanor.errors import ApiError, Unavailable
from demeanor.recall.facts import MAX_PINNED, PINNED_CHARACTERS, Fact, fits_profile
from demeanor.store.facts import OwnFacts
from demeanor.store.keys import Owner, SessionKey

FOUND_BY_DEFAULT = 10


def shown_fact(owner: Owner, fact: Fact) -> dict[str, Any]:
    return {
        "id": fact.id,
        "text": fact.text,
        "time": shown_time(fact.at),
        "pinned": fact.pinned,
        "persona": owner.persona,
        "source": "conversation" if fact.mood else "app",
        "superseded_by": fact.superseded_by,
    }


def _unknown(fact: int) -> ApiError:
    return ApiError(f"This user has no fact {fact}.", status=404, code="fact_not_found")


async def _check_profile(own: OwnFacts) -> None:
    """Called after the change, which raising undoes."""
    if not fits_profile([fact.text for fact in await own.pinned()]):
        raise ApiError(
            f"pinned: at most {MAX_PINNED} facts and {PINNED_CHARACTERS:,} characters can be "
            "pinned; unpin or shorten one first.",
            code="profile_full",
            param="pinned",
        )


@dataclass(frozen=True, slots=True)
class Facts:
    parts: Parts

    async def _read(self, tenant: Tenant, text: str) -> Reading:
        [reading] = await self.parts.classifier.read_in_bulk([text], tenant.name)
        return reading

    async def _holder(self, tenant: Tenant, user: str, persona: str | None, fact: int) -> Owner:
        owner = await self.parts.store.facts.owner_of(tenant.name, user, fact)
        if not owner or persona not in (None, owner.persona):
            raise _unknown(fact)
        return owner

    async def listed(
        self, tenant: Tenant, user: str, persona: str | None, limit: int | None, *, history: bool
    ) -> list[dict[str, Any]]:
        owner = owner_of(tenant, user, persona)
        facts = [
            f for f in await self.parts.store.facts.of(owner).every() if history or is_current(f)
        ]
        facts.sort(key=lambda fact: fact.at)
        return [shown_fact(owner, fact) for fact in facts[-(limit or 0) :]]

    async def search(
        self,
        tenant: Tenant,
        user: str,
        persona: str | None,
        text: str,
        limit: int | None,
        *,
        history: bool,
    ) -> list[dict[str, Any]]:
        owner, count = owner_of(tenant, user, persona), limit or FOUND_BY_DEFAULT
        question = Question.of(await self._read(tenant, text))
        found = await self.parts.notebook.search_facts(owner, question, count, history=history)
        return [shown_fact(owner, fact) for fact in found]

    async def add(
        self,
        tenant: Tenant,
        user: str,
        persona: str | None,
        text: str,
        pinned: bool | None,
        at: float | None,
        replaces: Sequence[int],
    ) -> dict[str, Any]:
        """With `pinned` left out, it is pinned if a fact that it replaces was."""
        check_writable(tenant)
        owner, store = owner_of(tenant, user, persona), self.parts.store
        key = SessionKey(tenant.name, None, owner.persona)
        guard = store.tombstones.guard(await store.tombstones.mark(), key, user)
        reading = await self._read(tenant, text)

        async def add(own: OwnFacts) -> Fact:
            if not await guard.allows(own.query):
                raise overtaken()
            older = await own.with_ids(replaces) if replaces else []
            for missing in set(replaces) - {fact.id for fact in older}:
                message = f"replaces: '{owner.persona}' holds no fact {missing} about this user."
                raise ApiError(message, param="replaces")
            pin = any(fact.pinned for fact in older) if pinned is None else pinned
            fact = Fact(time.time() if at is None else at, text, pin)
            fact = replace(fact, id=await own.add(fact, reading.embedding))
            if older:
                await own.supersede(replaces, fact.id)
            if pin:
                await _check_profile(own)
            return fact

        return shown_fact(owner, await store.facts.change(owner, add))

    async def correct(
        self,
        tenant: Tenant,
        user: str,
        persona: str | None,
        fact: int,
        text: str | None,
        pinned: bool | None,
    ) -> dict[str, Any]:
        check_writable(tenant)
        owner = await self._holder(tenant, user, persona, fact)
        reading = await self._read(tenant, text) if text else None

        async def correct(own: OwnFacts) -> Fact:
            if text and reading:
                await own.reword(fact, text, reading.embedding)
            if pinned is not None:
                await own.pin(fact, pinned)
            for changed in await own.with_ids([fact]):
                if changed.pinned:
                    await _check_profile(own)
                return changed
            raise _unknown(fact)

        changed = await self.parts.store.facts.change(owner, correct)
        if text:
            with suppress(Unavailable):
                await self.parts.store.facts.scrub(seconds=0)
        return shown_fact(owner, changed)

    async def delete(self, tenant: Tenant, user: str, persona: str | None, fact: int) -> None:
        facts = self.parts.store.facts
        try:
            owner = await self._holder(tenant, user, persona, fact)
            await facts.change(owner, lambda own: own.delete(fact))
        finally:
            await facts.scrub()  # also for an unknown fact: this may repeat a delete that got a 503
