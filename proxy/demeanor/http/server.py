"""Listen, serve, and stop gracefully."""

import asyncio
import signal
import socket
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import Any

import uvicorn

from demeanor.config import Config
from demeanor.engine.front import Demeanor
from demeanor.engine.ratelimit import RateLimits
from demeanor.http.app import asgi_app
from demeanor.http.listener import announce, listen
from demeanor.http.stalling import dropping_stalled_clients
from demeanor.process import run_fast, settle_memory


class Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn's own raises the signal again on leaving, before the store can be closed."""
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, self.handle_exit)
        yield


def _server(demeanor: Demeanor) -> Server:
    config = demeanor.config
    longest_reply = max(upstream.timeout_seconds for upstream in config.routes.values())
    settings = uvicorn.Config(
        asgi_app(demeanor),
        http=dropping_stalled_clients(min(config.server.stalled_client_seconds, longest_reply)),
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,  # paths hold session and user ids
        server_header=False,
        proxy_headers=False,
        timeout_keep_alive=75,  # longer than clients' pools wait, so that they close first
        timeout_graceful_shutdown=config.server.shutdown_seconds,
    )
    return Server(settings)


async def _settle_once_loaded(demeanor: Demeanor) -> None:
    await demeanor.services.classifier.load_error()
    settle_memory()


def serve(config: Config, listening: Callable[[str, Server], None] = lambda *_: None) -> None:
    """Listens at once. /readyz says when the classifier has loaded."""

    async def main() -> None:
        demeanor = Demeanor(config, wait_for_model=False)
        server = _server(demeanor)
        async with demeanor:
            settling = asyncio.create_task(_settle_once_loaded(demeanor))
            with listen(config.server) as listener:
                listening(announce(listener), server)
                await server.serve([listener])
            settling.cancel()

    run_fast(main())


def serve_as_worker(
    config: Config, listener: socket.socket, limits: RateLimits, ready: Callable[[], None]
) -> None:
    async def main() -> None:
        demeanor = Demeanor(config, limits, wait_for_model=False)
        server = _server(demeanor)
        async with demeanor:
            await _settle_once_loaded(demeanor)  # until then the other workers serve better
            ready()
            await server.serve([listener])

    run_fast(main())


@contextmanager
def serving_in_thread(config: Config) -> Iterator[str]:
    """Yields the proxy's address, once it is listening."""
    listening: Future[tuple[str, Server]] = Future()
    with ThreadPoolExecutor(1, "server") as thread:
        serving = thread.submit(serve, config, lambda *both: listening.set_result(both))
        either: list[Future[Any]] = [serving, listening]
        wait(either, return_when=FIRST_COMPLETED)
        if not listening.done():
            serving.result()
        url, server = listening.result()
        try:
            yield url
        finally:
            server.should_exit = True
            serving.result()
