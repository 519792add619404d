"""The jobs that run beside the turns: reloading personas, expiry, and the journal."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress

from demeanor.affect.memory import DAY
from demeanor.engine.diarist import diarists
from demeanor.engine.parts import Parts
from demeanor.engine.tenants import Tenant
from demeanor.errors import Unavailable
from demeanor.signals.traces import Traces
from demeanor.store import Store
from demeanor.store.totals import FOLD_SECONDS
from demeanor.upstreams.base import Upstream

log = logging.getLogger(__name__)

RELOAD_SECONDS = 1.0

# The pause between two runs, and what to run.
Job = tuple[float, Callable[[], Awaitable[None]]]


def _pause_for(period: float) -> float:
    """How often to look for what falls due after `period` seconds."""
    return min(max(period / 10, 0.1), 60)


def jobs_of(
    parts: Parts, tenants: Mapping[str, Tenant], upstreams: Mapping[str, Upstream], traces: Traces
) -> Iterable[Job]:
    config = parts.config
    retention = {name: t.retention_days for name, t in config.tenants.items() if t.retention_days}

    async def reload_personas() -> None:
        for library in {tenant.library for tenant in tenants.values()}:
            await asyncio.to_thread(library.reload)

    async def expire() -> None:
        now = time.time()
        retained = {name: now - DAY * days for name, days in retention.items()}
        await parts.store.erasure.expire(now - DAY * config.sessions.idle_days, retained)

    yield RELOAD_SECONDS, reload_personas
    yield _pause_for(DAY * min([config.sessions.idle_days, *retention.values()])), expire
    yield FOLD_SECONDS, parts.store.totals.fold
    yield 60, parts.store.insights.build_summaries
    if traces.enabled:
        yield _pause_for(config.traces.minutes * 60), traces.expire
    yield 60, parts.notebook.shelves.expire
    for diarist in diarists(parts, tenants, upstreams):
        yield 1, diarist.write_up


async def leave_no_work(store: Store) -> None:
    """On closing, add the last turns to the totals, so that the next start has nothing to write."""
    with suppress(Unavailable, TimeoutError):
        async with asyncio.timeout(FOLD_SECONDS):
            await store.totals.fold()


async def _repeat(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await job()
        except Unavailable as fault:
            log.warning("%s is put off (%s): %s", job.__name__, fault.reason, fault)
        except Exception:
            log.exception("%s failed, and will be tried again", job.__name__)
        await asyncio.sleep(seconds)


@asynccontextmanager
async def running(jobs: Sequence[Job]) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(_repeat(*job)) for job in jobs]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
