"""The classifier as the event loop sees it: loaded and run on threads, behind a bounded queue."""

import asyncio
import logging
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from demeanor.classifier.device import check_device
from demeanor.classifier.folder import find_model
from demeanor.classifier.language import detect_language
from demeanor.classifier.model import Model, Reading, bounded
from demeanor.config import BUNDLED, ClassifierConfig
from demeanor.errors import SetupError, Unavailable
from demeanor.tokens import count_tokens

log = logging.getLogger(__name__)

MAX_WAITING = 512
CACHED_TEXTS = 1024


class Classifier:
    def __init__(self, config: ClassifierConfig) -> None:
        check_device(config.device)
        self._device = config.device
        self._folder = find_model(config.model)
        self.thresholds = self._folder.thresholds
        self._threads = ThreadPoolExecutor(min(os.cpu_count() or 1, 4), "classifier")
        self._loading = self._threads.submit(self._load)
        self._waiting = 0
        self._recent: dict[tuple[str, str], Reading] = {}

    def _load(self) -> tuple[Model, Model]:
        try:
            emotions = Model(self._folder, self._device)
            # Someone else's model gives the emotions; names and meaning still come from ours.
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

    def _read(self, text: str) -> Reading:
        try:
            emotions, heads = self._loading.result()
        except SetupError as error:
            raise Unavailable("classifier-failed", str(error)) from error
        reading = heads.read(text)
        if emotions is not heads:
            reading = replace(reading, emotions=emotions.read(text).emotions)
        return reading

    async def read(self, texts: Sequence[str], tenant: str = "") -> list[Reading]:
        """The cache is per tenant, or its speed would tell one what another's users wrote."""
        if self._waiting >= MAX_WAITING:
            raise Unavailable("classifier-busy", f"{MAX_WAITING} requests are already waiting")
        self._waiting += 1
        try:
            # One at a time, so that a long list starves nobody.
            return [await self._cached(tenant, bounded(text)) for text in texts]
        finally:
            self._waiting -= 1

    async def _cached(self, tenant: str, text: str) -> Reading:
        if (tenant, text) in self._recent:
            reading = self._recent.pop((tenant, text))
        else:
            reading = await asyncio.wrap_future(self._threads.submit(self._read, text))
        self._recent[tenant, text] = reading
        if len(self._recent) > CACHED_TEXTS:
            del self._recent[next(iter(self._recent))]
        return reading

    def forget(self, tenant: str) -> None:
        self._recent = {key: value for key, value in self._recent.items() if key[0] != tenant}

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
