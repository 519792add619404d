"""Listen, serve, and stop gracefully."""

import asyncio
import logging
import signal
import socket
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import Any

import uvicorn

from demeanor.config import Config, ServerConfig
from demeanor.errors import SetupError
from demeanor.http.app import create_app
from demeanor.services import open_services

log = logging.getLogger(__name__)


class Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn's own raises the signal again on leaving, before the store can be closed."""
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, self.handle_exit)
        yield


def _listen(server: ServerConfig) -> socket.socket:
    family = socket.AF_INET6 if ":" in server.host else socket.AF_INET
    try:
        listener = socket.create_server((server.host, server.port), family=family, backlog=2048)
    except OSError as error:
        raise SetupError(
            f"Cannot listen on {server.host} port {server.port} ({error.strerror}); choose another "
            "--host or --port"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def _serve(config: Config, listening: Callable[[str, Server], None]) -> None:
    async with open_services(config) as services:
        settings = uvicorn.Config(
            create_app(services),
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,  # paths hold session and user ids
            server_header=False,
            proxy_headers=False,
            timeout_keep_alive=75,  # longer than clients' pools wait, so that they close first
            timeout_graceful_shutdown=config.server.shutdown_seconds,
        )
        server = Server(settings)
        with _listen(config.server) as listener:
            host, port = listener.getsockname()[:2]
            url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
            log.info("Listening. The base URL is %s/v1", url)
            listening(url, server)
            await server.serve([listener])


def serve(config: Config, listening: Callable[[str, Server], None] = lambda *_: None) -> None:
    try:
        from uvloop import new_event_loop
    except ImportError:  # Windows
        from asyncio import new_event_loop  # type: ignore[assignment]
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(config, listening))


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
