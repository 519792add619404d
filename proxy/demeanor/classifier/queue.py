"""The order in which waiting texts are read: each tenant in turn, so none holds up another."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

T = TypeVar("T")


class FairQueue(Generic[T]):
    """A pool of threads. A job whose future is cancelled before it starts is never run."""

    def __init__(self, threads: int, name: str) -> None:
        self._pool = ThreadPoolExecutor(threads, name)
        self._lock = threading.Lock()
        # In the order in which the tenants are next served.
        self._waiting: dict[str, deque[tuple[Callable[[], T], Future[T]]]] = {}

    def submit(self, tenant: str, job: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        with self._lock:
            self._waiting.setdefault(tenant, deque()).append((job, future))
        self._pool.submit(self._run_next)
        return future

    def _run_next(self) -> None:
        with self._lock:
            jobs = self._waiting.pop(tenant := next(iter(self._waiting)))
            job, future = jobs.popleft()
            if jobs:
                self._waiting[tenant] = jobs
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(job())
            except Exception as error:  # noqa: BLE001 (handed to whoever waits)
                future.set_exception(error)

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
