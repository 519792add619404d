"""Build everything that a running proxy needs, keep house while it runs, and close it again."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from demeanor.affect.memory import DAY
from demeanor.classifier.service import Classifier
from demeanor.config import Config
from demeanor.engine.analyst import Analyst
from demeanor.engine.diarist import Diarist
from demeanor.engine.ratelimit import RateLimits, rate_limits
from demeanor.engine.rooms import Rooms
from demeanor.engine.service import Engine
from demeanor.engine.tenants import Tenant, build_tenants
from demeanor.errors import SetupError, Unavailable
from demeanor.signals.traces import Traces
from demeanor.store import Store
from demeanor.store.database import open_database
from demeanor.store.keys import Owner
from demeanor.upstreams.base import ask
from demeanor.upstreams.routing import make_upstream

log = logging.getLogger(__name__)

RELOAD_SECONDS = 1.0


@dataclass(frozen=True, slots=True)
class Services:
    config: Config
    engine: Engine
    tenants: Mapping[str, Tenant]
    traces: Traces
    rooms: Rooms

    def forget(self, tenant: str, user: str | None = None) -> None:
        """After an erasure, drop the words that this process holds in memory."""
        self.engine.classifier.forget(tenant)
        self.rooms.forget(tenant)
        self.traces.forget(tenant, user=user)

    async def reload_personas(self) -> None:
        for library in {tenant.library for tenant in self.tenants.values()}:
            await asyncio.to_thread(library.reload)

    async def expire(self) -> None:
        now, tenants = time.time(), self.config.tenants.items()
        retained = {name: now - DAY * t.retention_days for name, t in tenants if t.retention_days}
        await self.engine.store.erasure.expire(now - DAY * self.config.sessions.idle_days, retained)

    def journal_sheet(self, owner: Owner) -> str | None:
        tenant = self.tenants.get(owner.tenant) or self.tenants.get("")
        character = tenant.characters.get(owner.persona) if tenant and tenant.journals else None
        return character.short_sheet if character else None


def _refuse_to_lend_keys(config: Config) -> None:
    for name, upstream in config.upstreams.items() if config.exposed else ():
        # litellm also finds credentials by itself, in the environment and the cloud's metadata.
        if upstream.api_key or upstream.provider or "?" in (upstream.base_url or ""):
            raise SetupError(
                f"upstreams.{name}: anyone who reaches {config.server.host} could spend this "
                "provider key. Add `tenants` with keys, listen on 127.0.0.1, or give only a plain "
                "`base_url` so that clients bring their own key."
            )


async def _every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await job()
        except Unavailable as fault:
            log.warning("%s is put off (%s): %s", job.__name__, fault.reason, fault)
        except Exception:
            log.exception("%s failed, and will be tried again", job.__name__)
        await asyncio.sleep(seconds)


def _often_enough(period: float) -> float:
    return min(max(period / 10, 0.1), 60)


@asynccontextmanager
async def open_services(
    config: Config, limits: RateLimits | None = None
) -> AsyncIterator[Services]:
    _refuse_to_lend_keys(config)
    async with AsyncExitStack() as stack:
        classifier = Classifier(config.classifier, config.server)
        stack.callback(classifier.close)
        upstreams = {}
        for name, upstream in config.routes.items():
            upstreams[name] = make_upstream(name, upstream)
            stack.push_async_callback(upstreams[name].close)
        tenants = build_tenants(config, list(upstreams.values()), limits or rate_limits(config))
        database = await stack.enter_async_context(open_database(config.store))
        engine = Engine(config, classifier, Store(database))
        stack.push_async_callback(engine.finish)
        analyst = None
        if model := config.background:
            asking = partial(ask, upstreams[model.upstream], model.model)
            analyst = Analyst(asking, engine.store.rooms, engine.metrics)
            stack.push_async_callback(analyst.close)
        services = Services(
            config,
            engine,
            tenants,
            Traces(config.traces.keep, config.traces.minutes),
            Rooms(engine, analyst),
        )

        days = [config.sessions.idle_days, *(t.retention_days for t in config.tenants.values())]
        jobs = [
            _every(RELOAD_SECONDS, services.reload_personas),
            _every(_often_enough(DAY * min(filter(None, days))), services.expire),
        ]
        if services.traces.enabled:
            jobs.append(_every(_often_enough(config.traces.minutes * 60), services.traces.expire))
        if config.journal.enabled and (writer := config.background):
            diarist = Diarist(
                engine, upstreams[writer.upstream], writer.model, services.journal_sheet
            )
            jobs.append(_every(_often_enough(config.journal.pause_seconds), diarist.write_due))
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            yield services
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
