"""Have paused conversations written up by the background model, away from any reply's path."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from demeanor.affect.mood import mood_of
from demeanor.engine.drawing import Ask, FactDrawing
from demeanor.engine.parts import Parts
from demeanor.engine.tenants import Tenant
from demeanor.errors import ApiError, Unavailable
from demeanor.personas.library import Character
from demeanor.recall import journal
from demeanor.store.drafts import Draft, Drafts, Schedule
from demeanor.upstreams.base import Upstream, ask

log = logging.getLogger(__name__)

# Calls under way in one process, for each kind of work. A slow one holds only its own place.
AT_ONCE = 8
# A conversation that keeps failing waits this share of its age, and so is tried ever more rarely.
BACK_OFF = 0.25


@dataclass
class Diarist:
    """Works through one queue of drafts."""

    # What is being written, for the log.
    work: str
    drafts: Drafts
    schedule: Schedule
    call_seconds: float
    # The persona, or None where this draft's tenant may no longer have this work done.
    character_for: Callable[[Draft], Character | None]
    write: Callable[[Draft, Character], Awaitable[None]]

    async def write_up(self) -> None:
        """Runs until it is cancelled."""
        places = asyncio.Semaphore(AT_ONCE)
        async with asyncio.TaskGroup() as tasks:
            while True:
                await places.acquire()
                draft = await self._next()
                tasks.create_task(self._attempt(draft)).add_done_callback(
                    lambda _: places.release()
                )

    async def _next(self) -> Draft:
        while True:
            try:
                if draft := await self.drafts.claim(time.time(), self.schedule):
                    return draft
            except Unavailable as fault:
                log.warning("%s is put off (%s): %s", self.work, fault.reason, fault)
            await asyncio.sleep(min(max(self.schedule.pause / 10, 0.1), 60))

    async def _attempt(self, draft: Draft) -> None:
        try:
            if character := self.character_for(draft):
                async with asyncio.timeout(self.call_seconds):
                    return await self.write(draft, character)
        except (ApiError, Unavailable) as error:
            log.warning("%s is put off: %s", self.work, error)
        except (TimeoutError, ValueError):
            log.warning("%s is put off: the model did not answer in the form asked for.", self.work)
        except Exception:
            log.exception("%s failed, and will be tried again", self.work)
        now = time.time()
        failing_for = max(now - draft.turns[-1].at - self.schedule.pause, 0.0)
        try:
            await self.drafts.put_off(draft, now + BACK_OFF * failing_for)
        except Unavailable as fault:
            log.warning("%s waits for its lease to end (%s): %s", self.work, fault.reason, fault)


async def _write_entry(parts: Parts, asking: Ask, draft: Draft, character: Character) -> None:
    excerpts, last = [turn.excerpt for turn in draft.turns], draft.turns[-1]
    prompt = await asyncio.to_thread(journal.writing_prompt, character.short_sheet, excerpts)
    entry = journal.Entry(last.at, journal.parse_notes(await asking(prompt)), mood_of(last.state))
    [reading] = await parts.classifier.read_in_bulk([entry.text], draft.owner.tenant)
    await parts.store.journal.append(draft, entry, reading.embedding)


def diarists(
    parts: Parts, tenants: Mapping[str, Tenant], upstreams: Mapping[str, Upstream]
) -> Iterator[Diarist]:
    """One for the journal and one for facts, where the config asks for them."""
    config, store = parts.config, parts.store
    if not (writer := config.background):
        return
    upstream, pause = upstreams[writer.upstream], config.journal.pause_seconds
    asking, seconds = partial(ask, upstream, writer.model), upstream.config.timeout_seconds
    # The lease outlasts the call, so that no other process makes it too.
    lease = seconds + 60

    def character_for(draft: Draft) -> Character | None:
        tenant = tenants.get(draft.owner.tenant) or tenants.get("")
        return tenant.characters.get(draft.owner.persona) if tenant and tenant.analyses else None

    if config.journal.enabled:
        schedule = Schedule(pause, config.journal.min_turns, lease)
        write = partial(_write_entry, parts, asking)
        yield Diarist(
            "A journal entry", store.journal.drafts, schedule, seconds, character_for, write
        )
    if config.facts.enabled:
        schedule, draw = (
            Schedule(config.facts.pause(pause), 1, lease),
            FactDrawing(parts, asking).draw,
        )
        yield Diarist("Drawing facts", store.facts.drafts, schedule, seconds, character_for, draw)
