"""Listen, serve, and stop gracefully."""

import signal
import socket
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import Any

import uvicorn

from demeanor.config import Config
from demeanor.engine.ratelimit import RateLimits
from demeanor.engine.services import Services, open_services
from demeanor.http.app import create_app
from demeanor.http.listener import announce, listen
from demeanor.process import run_fast


class Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn's own raises the signal again on leaving, before the store can be closed."""
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, self.handle_exit)
        yield


def _server(services: Services) -> Server:
    settings = uvicorn.Config(
        create_app(services),
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,  # paths hold session and user ids
        server_header=False,
        proxy_headers=False,
        timeout_keep_alive=75,  # longer than clients' pools wait, so that they close first
        timeout_graceful_shutdown=services.config.server.shutdown_seconds,
    )
    return Server(settings)


def serve(config: Config, listening: Callable[[str, Server], None] = lambda *_: None) -> None:
    async def main() -> None:
        async with open_services(config) as services:
            with listen(config.server) as listener:
                server = _server(services)
                listening(announce(listener), server)
                await server.serve([listener])

    run_fast(main())


def serve_as_worker(
    config: Config, listener: socket.socket, limits: RateLimits, ready: Callable[[], None]
) -> None:
    async def main() -> None:
        async with open_services(config, limits) as services:
            # Until then the other workers serve better.
            await services.engine.classifier.settled()
            ready()
            await _server(services).serve([listener])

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
