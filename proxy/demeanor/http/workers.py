"""Run several worker processes on one listening socket, and replace any that die."""

import asyncio
import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from tempfile import TemporaryDirectory

from demeanor.config import Config
from demeanor.engine.ratelimit import RateLimits, rate_limits
from demeanor.engine.services import migrate_store
from demeanor.errors import SetupError
from demeanor.http.listener import announce, listen
from demeanor.signals.logs import server_log
from demeanor.signals.metrics import SHARED_FOLDER

log = logging.getLogger(__name__)

RESTART_SECONDS = 1.0


def _stop_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _run_worker(
    config: Config, listener: socket.socket, limits: RateLimits, report: Connection
) -> None:
    """Serve in a worker process. Send `report` None once serving, or else why it cannot."""
    if sys.platform != "win32":
        # Leave the terminal's process group, so that Ctrl-C reaches only the parent, which passes
        # it on. A second signal would cut streams short.
        os.setpgrp()
    threading.Thread(target=_stop_with_the_parent, daemon=True).start()
    from demeanor.http.server import serve_as_worker

    with server_log(config.logs):
        try:
            serve_as_worker(config, listener, limits, lambda: report.send(None))
        except SetupError as error:
            report.send(str(error))


class _Workers:
    def __init__(self, config: Config, listener: socket.socket) -> None:
        self._arguments = (config, listener, rate_limits(config))
        self.running: list[BaseProcess] = []

    def add(self, count: int) -> None:
        """Start `count` workers, and wait until they are all serving."""
        context, reports = multiprocessing.get_context("spawn"), []
        for _ in range(count):
            receiver, sender = context.Pipe(duplex=False)
            process = context.Process(target=_run_worker, args=(*self._arguments, sender))
            process.start()
            sender.close()
            self.running.append(process)
            reports.append(receiver)
        for report in reports:
            try:
                fault = report.recv()
            except EOFError:
                fault = "a worker died while starting; see the log, and check the free memory"
            if fault:
                raise SetupError(fault)

    def replace_the_dead(self) -> None:
        """Wait until a worker ends, and then start a new one for each that has ended."""
        wait([process.sentinel for process in self.running])
        time.sleep(RESTART_SECONDS)
        for process in [process for process in self.running if not process.is_alive()]:
            log.error("Worker %s ended with %s; starting another.", process.pid, process.exitcode)
            self.running.remove(process)
            try:
                self.add(1)
            except SetupError as error:
                log.error("It could not start, and will be tried again: %s", error)

    def stop(self, seconds: float) -> None:
        for process in self.running:
            process.terminate()
        until = time.monotonic() + seconds
        for process in self.running:
            process.join(max(until - time.monotonic(), 0))
            process.kill()


def supervise(config: Config) -> None:
    asyncio.run(migrate_store(config))
    with listen(config.server) as listener, TemporaryDirectory(prefix="demeanor-") as shared:
        os.environ[SHARED_FOLDER] = shared
        workers = _Workers(config, listener)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            workers.add(config.server.workers)
            announce(listener)
            while True:
                workers.replace_the_dead()
        except KeyboardInterrupt:
            pass
        finally:
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, signal.SIG_IGN)
            listener.close()
            workers.stop(config.server.shutdown_seconds + 10)
