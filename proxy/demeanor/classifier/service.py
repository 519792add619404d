"""The classifier as the event loop sees it: loaded and run on threads, behind a bounded queue."""

import asyncio
import logging
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial

from demeanor.classifier.device import check_device
from demeanor.classifier.folder import find_model
from demeanor.classifier.model import Model, Reading, bounded
from demeanor.config import BUNDLED, ClassifierConfig, ServerConfig
from demeanor.errors import SetupError, Unavailable
from demeanor.process import settle_memory, usable_cores
from demeanor.text.language import detect_language
from demeanor.tokens import count_tokens

log = logging.getLogger(__name__)

MAX_WAITING = 512
CACHED_TEXTS = 1024
# Beyond this, the event loop cannot keep them fed; more cores need more workers.
MAX_THREADS = 4
# The time for a unit of work: a first guess, and how fast it follows what is seen.
UNIT_SECONDS, PACE = 2e-5, 0.05


def _work(text: str) -> int:
    """Roughly in characters, with a fixed part for every text."""
    return 80 + min(len(text), 1500)


class Classifier:
    def __init__(self, config: ClassifierConfig, server: ServerConfig) -> None:
        check_device(config.device)
        self._device = config.device
        self._folder = find_model(config.model)
        self.thresholds = self._folder.thresholds
        self._thread_count = min(max(usable_cores() // server.workers, 1), MAX_THREADS)
        self._longest_wait, self._unit_seconds = server.deadline_seconds / 4, UNIT_SECONDS
        self._threads = ThreadPoolExecutor(self._thread_count, "classifier")
        self._loading = self._threads.submit(self._load)
        self._waiting = self._waiting_work = 0
        self._recent: dict[tuple[str, str], asyncio.Future[Reading]] = {}

    def _load(self) -> tuple[Model, Model]:
        try:
            emotions = Model(self._folder, self._device)
            # Someone else's model gives the emotions; names and meaning still come from ours.
            heads = emotions if emotions.has_heads else Model(find_model(BUNDLED), self._device)
            count_tokens(detect_language("Load these two before any request", None))
        except SetupError as error:
            log.error("No persona will show until this is fixed: %s", error)
            raise
        settle_memory()
        log.info("The classifier is ready, on %s.", emotions.provider)
        return emotions, heads

    @property
    def fault(self) -> str | None:
        if not self._loading.done():
            return "The classifier is still loading."
        return "The classifier did not load; see the log." if self._loading.exception() else None

    async def settled(self) -> None:
        """Returns once loading has ended, well or not."""
        with suppress(SetupError):
            await asyncio.wrap_future(self._loading)

    def _read(self, text: str) -> Reading:
        try:
            emotions, heads = self._loading.result()
        except SetupError as error:
            raise Unavailable("classifier-failed", str(error)) from error
        started = time.perf_counter()
        reading = heads.read(text)
        if emotions is not heads:
            reading = replace(reading, emotions=emotions.read(text).emotions)
        seen = (time.perf_counter() - started) / _work(text)
        self._unit_seconds += PACE * (seen - self._unit_seconds)
        return reading

    def _job(self, text: str, tenant: str) -> asyncio.Future[Reading]:
        """The cache is per tenant, or its speed would tell one what another's users wrote."""
        key = tenant, bounded(text)
        if (job := self._recent.pop(key, None)) is None:
            # Better to go without now than after a wait that is bound to be too long.
            wait = self._waiting_work * self._unit_seconds / self._thread_count
            if self._waiting >= MAX_WAITING or wait > self._longest_wait:
                raise Unavailable("classifier-busy", f"{self._waiting} texts are already waiting")
            job = asyncio.wrap_future(self._threads.submit(self._read, key[1]))
            job.add_done_callback(partial(self._finished, key))
            self._waiting += 1
            self._waiting_work += _work(key[1])
        self._recent[key] = job
        if len(self._recent) > CACHED_TEXTS:
            del self._recent[next(iter(self._recent))]
        return job

    def _finished(self, key: tuple[str, str], job: asyncio.Future[Reading]) -> None:
        self._waiting -= 1
        self._waiting_work -= _work(key[1])
        if job.cancelled() or job.exception():
            self._recent.pop(key, None)

    def begin(self, text: str, tenant: str) -> None:
        """Start on a text that is about to be asked for."""
        with suppress(Unavailable):
            self._job(text, tenant)

    async def read(self, texts: Sequence[str], tenant: str = "") -> list[Reading]:
        # One at a time, so that a long list starves nobody. Others may wait for the same job.
        jobs = (self._job(text, tenant) for text in texts)
        return [job.result() if job.done() else await asyncio.shield(job) for job in jobs]

    def forget(self, tenant: str) -> None:
        self._recent = {key: value for key, value in self._recent.items() if key[0] != tenant}

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
