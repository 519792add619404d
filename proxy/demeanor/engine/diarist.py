"""Write journal entries for paused conversations, away from any reply's path."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

from demeanor.affect.mood import mood_of
from demeanor.engine.parts import Parts
from demeanor.errors import ApiError, Unavailable
from demeanor.recall import journal
from demeanor.store.journal import Draft
from demeanor.store.keys import Owner
from demeanor.upstreams.base import Upstream, ask

log = logging.getLogger(__name__)


@dataclass
class Diarist:
    parts: Parts
    upstream: Upstream
    model: str
    # The persona's short sheet, or None where this owner may no longer have a journal.
    sheet_for: Callable[[Owner], str | None]

    async def write_due(self) -> None:
        settings, store = self.parts.config.journal, self.parts.store.journal
        pause, limit = settings.pause_seconds, self.upstream.config.timeout_seconds
        # The lease outlasts the call, so that no other process makes it too.
        while draft := await store.claim(time.time(), pause, settings.min_turns, limit + 60):
            if entry := await self._attempt(draft, limit):
                await store.append(draft, entry)
            else:
                return await store.put_off(draft, time.time() + pause)

    async def _attempt(self, draft: Draft, seconds: float) -> journal.Entry | None:
        if (sheet := self.sheet_for(draft.owner)) is None:
            return None
        try:
            return await asyncio.wait_for(self._entry(draft, sheet), seconds)
        except (ApiError, Unavailable) as error:
            log.warning("A journal entry is put off: %s", error)
        except (TimeoutError, ValueError):
            log.warning("A journal entry is put off: the model did not answer with three notes.")
        return None

    async def _entry(self, draft: Draft, sheet: str) -> journal.Entry:
        prompt = journal.writing_prompt(sheet, draft.excerpts)
        notes = journal.parse_notes(await ask(self.upstream, self.model, prompt))
        [reading] = await self.parts.classifier.read_in_bulk(
            [" ".join(notes.values())], draft.owner.tenant
        )
        return journal.Entry(draft.at, notes, mood_of(draft.state), reading.embedding)
