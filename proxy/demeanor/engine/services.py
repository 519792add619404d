"""Build everything that an open Demeanor needs, and close it again."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from demeanor.classifier.service import Classifier
from demeanor.config import Config
from demeanor.engine import housekeeping
from demeanor.engine.analyst import Analyst
from demeanor.engine.committing import Committing
from demeanor.engine.expressions import Expressions
from demeanor.engine.forgetting import Forgetting
from demeanor.engine.moderation import Moderation
from demeanor.engine.notebook import Notebook
from demeanor.engine.operations.facts import Facts
from demeanor.engine.operations.insights import Insights
from demeanor.engine.operations.rooms import Rooms
from demeanor.engine.operations.sessions import Sessions
from demeanor.engine.operations.snapshots import Snapshots
from demeanor.engine.operations.users import Users
from demeanor.engine.parts import Parts
from demeanor.engine.pipeline import Pipeline
from demeanor.engine.ratelimit import RateLimits, rate_limits
from demeanor.engine.tenants import Tenant, build_tenants
from demeanor.signals.counting import Counting
from demeanor.signals.events import Listener
from demeanor.signals.metrics import Metrics
from demeanor.signals.reply_log import ReplyLog
from demeanor.signals.traces import Traces
from demeanor.signals.webhooks import delivering
from demeanor.store import Store
from demeanor.store.opening import open_database
from demeanor.text.reader import Reader
from demeanor.upstreams.base import ask
from demeanor.upstreams.routing import make_upstream


@dataclass(frozen=True, slots=True)
class Services:
    config: Config
    tenants: Mapping[str, Tenant]
    classifier: Classifier
    metrics: Metrics
    traces: Traces
    pipeline: Pipeline
    listeners: Sequence[Listener]
    sessions: Sessions
    users: Users
    facts: Facts
    snapshots: Snapshots
    rooms: Rooms
    insights: Insights
    expressions: Expressions
    forgetting: Forgetting
    # The store's key for hashing, which all its replicas share.
    hash_key: bytes


async def migrate_store(config: Config) -> None:
    """Opening a store brings its schema up to date."""
    async with open_database(config.store):
        pass


@asynccontextmanager
async def open_services(config: Config, limits: RateLimits | None) -> AsyncIterator[Services]:
    async with AsyncExitStack() as stack:
        classifier, metrics = Classifier(config.classifier, config.server), Metrics()
        stack.callback(classifier.close)
        upstreams = {}
        for name, upstream in config.routes.items():
            upstreams[name] = make_upstream(name, upstream)
            stack.push_async_callback(upstreams[name].close)
        tenants = build_tenants(config, list(upstreams.values()), limits or rate_limits(config))
        store = Store(await stack.enter_async_context(open_database(config.store)))

        stack.push_async_callback(housekeeping.leave_no_work, store)

        moderation = analyst = None
        if second := config.care.moderation:
            moderation = Moderation(config, upstreams[second.upstream], second.model, metrics)
        if model := config.background:
            asking = partial(ask, upstreams[model.upstream], model.model)
            analyst = Analyst(asking, store.rooms, metrics)
            stack.push_async_callback(analyst.close)
        notebook, reader = Notebook(store), Reader(config.reading)
        stack.callback(notebook.shelves.close)
        parts = Parts(config, classifier, store, metrics, reader, moderation, notebook)

        await stack.enter_async_context(delivering(config.alerts, store.outbox, metrics))
        expressions = Expressions(parts)
        stack.push_async_callback(expressions.drain)
        committing = Committing(store, metrics)
        stack.push_async_callback(committing.drain)
        traces = Traces(config.traces.keep, config.traces.minutes)
        listeners = [committing, Counting(metrics), traces, expressions]
        listeners += [ReplyLog()] if config.logs.replies else []

        forgetting = Forgetting(store, classifier, traces, analyst, notebook.shelves)
        sessions, rooms = Sessions(store, forgetting), Rooms(store, forgetting, config.rooms)
        jobs = [*housekeeping.jobs_of(parts, tenants, upstreams, traces), *forgetting.jobs()]
        await stack.enter_async_context(housekeeping.running(jobs))
        yield Services(
            config=config,
            tenants=tenants,
            classifier=classifier,
            metrics=metrics,
            traces=traces,
            pipeline=Pipeline(parts, analyst),
            listeners=listeners,
            sessions=sessions,
            users=Users(store, forgetting, sessions, rooms),
            facts=Facts(parts),
            snapshots=Snapshots(parts, forgetting),
            rooms=rooms,
            insights=Insights(config, store, sessions),
            expressions=expressions,
            forgetting=forgetting,
            hash_key=store.hash_key,
        )
