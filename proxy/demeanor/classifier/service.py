"""The classifier as the event loop sees it: loaded and run on threads, behind bounded queues.

Live turns have a queue of their own. Bulk work has one thread, and gives way to them.
"""

import asyncio
import logging
import threading
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

from demeanor.classifier.device import check_device
from demeanor.classifier.folder import find_model
from demeanor.classifier.model import Model, Reading, bounded
from demeanor.classifier.queue import FairQueue
from demeanor.config import BUNDLED, ClassifierConfig, ServerConfig
from demeanor.errors import SetupError, Unavailable
from demeanor.process import usable_cores
from demeanor.text.language import detect_language
from demeanor.tokens import count_tokens

log = logging.getLogger(__name__)

# For each tenant.
MAX_WAITING = 512
CACHED_TEXTS = 1024
# Beyond this, the event loop cannot keep them fed; more cores need more workers.
MAX_THREADS = 4
# The time for a unit of work: a first guess, and how fast it follows what is seen.
UNIT_SECONDS, PACE = 8e-5, 0.05
# Under a steady stream of live turns, bulk work still reads one text this often.
BULK_PATIENCE_SECONDS = 0.25

# The tenant, the text, and whether the whole reading is wanted.
_Key = tuple[str, str, bool]


def _work(text: str) -> int:
    """Roughly in characters, with a fixed part for every text."""
    return 80 + min(len(text), 2400)


class Classifier:
    def __init__(self, config: ClassifierConfig, server: ServerConfig) -> None:
        check_device(config.device)
        self._device = config.device
        self._folder = find_model(config.model)
        self.thresholds = self._folder.thresholds
        self._thread_count = min(max(usable_cores() // server.workers, 1), MAX_THREADS)
        self._longest_wait, self._unit_seconds = server.deadline_seconds / 4, UNIT_SECONDS
        self._live = FairQueue[Reading](self._thread_count, "classifier")
        self._bulk = FairQueue[Reading](1, "classifier-bulk")
        loader = ThreadPoolExecutor(1, "classifier-loader")
        self._loading = loader.submit(self._load)
        loader.shutdown(wait=False)
        self._waiting, self._waiting_work = Counter[str](), Counter[str]()
        self._waiters = Counter[asyncio.Future[Reading]]()
        self._no_live_turns = threading.Event()
        self._no_live_turns.set()
        self._recent: dict[_Key, asyncio.Future[Reading]] = {}

    def _load(self) -> tuple[Model, Model]:
        try:
            emotions = Model(self._folder, self._device)
            # Someone else's model gives the emotions; flags, names and meaning come from ours.
            heads = emotions if emotions.has_heads else Model(find_model(BUNDLED), self._device)
            count_tokens(detect_language("Load these two before any request", None))
        except SetupError as error:
            log.error("No persona will show until this is fixed: %s", error)
            raise
        log.info("The classifier is ready, on %s.", emotions.provider)
        return emotions, heads

    @property
    def fault(self) -> str | None:
        if not self._loading.done():
            return "The classifier is still loading."
        return "The classifier did not load; see the log." if self._loading.exception() else None

    async def load_error(self) -> str | None:
        """Wait until loading has ended, and give what went wrong, if anything did."""
        try:
            await asyncio.shield(asyncio.wrap_future(self._loading))
        except SetupError as error:
            return str(error)
        return None

    def _read(self, text: str, whole: bool) -> Reading:
        try:
            emotions, heads = self._loading.result()
        except SetupError as error:
            raise Unavailable("classifier-failed", str(error)) from error
        started = time.perf_counter()
        reading = heads.read(text, whole or emotions is not heads)
        if emotions is not heads:
            reading = replace(reading, emotions=emotions.read(text).emotions)
        if reading.whole:  # a calm text's shortcut says nothing of how long a queue will take
            seen = (time.perf_counter() - started) / _work(text)
            self._unit_seconds += PACE * (seen - self._unit_seconds)
        return reading

    def _refuse_if_busy(self, tenant: str) -> None:
        """Better to go without now than after a wait that is bound to be too long.

        Tenants take turns, so no other's work counts for more than this one's own.
        """
        own = self._waiting_work[tenant]
        ahead = sum(min(work, own) for work in self._waiting_work.values())
        wait = ahead * self._unit_seconds / self._thread_count
        if self._waiting[tenant] >= MAX_WAITING or wait > self._longest_wait:
            waiting = self._waiting[tenant]
            raise Unavailable("classifier-busy", f"{waiting} texts are already waiting")

    def _job(self, text: str, tenant: str, whole: bool) -> asyncio.Future[Reading]:
        """The cache is per tenant, or its speed would tell one what another's users wrote."""
        key = tenant, bounded(text), whole
        if (job := self._recent.pop(key, None)) is None:
            self._refuse_if_busy(tenant)
            self._no_live_turns.clear()
            job = asyncio.wrap_future(self._live.submit(tenant, partial(self._read, *key[1:])))
            job.add_done_callback(partial(self._finished, key))
            self._waiting[tenant] += 1
            self._waiting_work[tenant] += _work(key[1])
        self._recent[key] = job
        if len(self._recent) > CACHED_TEXTS:
            del self._recent[next(iter(self._recent))]
        return job

    def _finished(self, key: _Key, job: asyncio.Future[Reading]) -> None:
        tenant, text, _ = key
        self._waiting[tenant] -= 1
        self._waiting_work[tenant] -= _work(text)
        if not self._waiting[tenant]:
            del self._waiting[tenant], self._waiting_work[tenant]
        if not self._waiting:
            self._no_live_turns.set()
        if (job.cancelled() or job.exception()) and self._recent.get(key) is job:
            del self._recent[key]

    def begin(self, text: str, tenant: str, *, whole: bool) -> None:
        """Start on a text that is about to be asked for. Raises Unavailable if too much waits."""
        self._job(text, tenant, whole)

    async def _wait_for(self, job: asyncio.Future[Reading]) -> Reading:
        """If every turn that waits for it gives up, a job that has not begun is dropped."""
        self._waiters[job] += 1
        try:
            return await asyncio.shield(job)
        finally:
            self._waiters[job] -= 1
            if not self._waiters[job]:
                del self._waiters[job]
                if not job.done():
                    self._recent = {k: held for k, held in self._recent.items() if held is not job}
                    job.cancel()

    async def read(self, texts: Sequence[str], tenant: str, whole: bool) -> list[Reading]:
        """For a live turn. Unless `whole`, a calm text may come without names and embedding."""
        # One at a time, so that a long history holds only one place. Others may share a job.
        jobs = (self._job(text, tenant, whole) for text in texts)
        return [job.result() if job.done() else await self._wait_for(job) for job in jobs]

    def _read_when_free(self, text: str) -> Reading:
        self._no_live_turns.wait(BULK_PATIENCE_SECONDS)
        return self._read(bounded(text), whole=True)

    async def read_in_bulk(self, texts: Sequence[str], tenant: str) -> list[Reading]:
        """For whatever no reply waits on. If this is cancelled, the rest is never read."""
        jobs = (self._bulk.submit(tenant, partial(self._read_when_free, text)) for text in texts)
        return [await asyncio.wrap_future(job) for job in jobs]

    def forget(self, tenant: str) -> None:
        self._recent = {key: value for key, value in self._recent.items() if key[0] != tenant}

    def close(self) -> None:
        self._live.close()
        self._bulk.close()
