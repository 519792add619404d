"""After an erasure, drop the words that this process holds in memory."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from demeanor.classifier.service import Classifier
from demeanor.engine.analyst import Analyst
from demeanor.engine.housekeeping import Job
from demeanor.engine.shelves import Shelves
from demeanor.errors import Unavailable
from demeanor.signals.traces import Traces
from demeanor.store import Store

CATCH_UP_SECONDS = 1.0


@dataclass(frozen=True, slots=True)
class Forgetting:
    store: Store
    classifier: Classifier
    traces: Traces
    analyst: Analyst | None
    shelves: Shelves

    def session(self, tenant: str, session: str) -> None:
        self.traces.forget(tenant, session=session)

    def room(self, tenant: str, room: str) -> None:
        self.traces.forget(tenant, room=room)
        if self.analyst:
            self.analyst.forget(tenant, room=room)

    def user(self, tenant: str, user: str | None) -> None:
        """With no user, the whole tenant."""
        self.classifier.forget(tenant)
        self.shelves.forget(tenant, user)
        self.traces.forget(tenant, user=user)
        if self.analyst:
            self.analyst.forget(tenant, user=user)

    async def remembers(self, kind: str, tenant: str, name: str) -> bool:
        """Whether the store holds anything of this `user`, `session` or `room`."""
        return await self.store.erasure.has_work(kind, tenant, name)

    async def catch_up(self) -> None:
        """Drop the traces of what any replica has erased. Without the store, they stay."""
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(CATCH_UP_SECONDS):
                await self.traces.drop_erased(self.store.tombstones)

    def jobs(self) -> Iterator[Job]:
        if self.traces.enabled:
            yield CATCH_UP_SECONDS, self.catch_up
