"""The server's log: JSON or text lines, written by a thread so that no reader can stall a reply."""

import json
import logging
import select
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from demeanor.config import LogsConfig

REPLIES = "demeanor.replies"
MAX_HELD = 10_000
GATHER_SECONDS = 0.05
# A write of up to this size is not mixed with another worker's.
_WHOLE_WRITE = getattr(select, "PIPE_BUF", 512)

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


def _fields(record: logging.LogRecord) -> dict[str, Any]:
    fields = {"request_id": request_id.get(), **getattr(record, "fields", {})}
    if record.exc_info and (error := record.exc_info[1]):
        # Where, but not the exception's message, which may quote a user.
        fields["error"] = type(error).__name__
        fields["at"] = [
            f"{f.filename}:{f.lineno}" for f in traceback.extract_tb(error.__traceback__)
        ]
    return {key: value for key, value in fields.items() if value is not None}


class _Handler(logging.Handler):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json
        self._held: deque[str] = deque(maxlen=MAX_HELD)
        self._some = threading.Event()
        self._ending = False
        self._writer = threading.Thread(target=self._write, name="log", daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        when = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        message, fields = record.getMessage().strip(), _fields(record)
        if self._as_json:
            head = {"time": when, "level": record.levelname.lower(), "message": message}
            line = json.dumps(head | fields)
        else:
            details = (f"{key}={json.dumps(value)}" for key, value in fields.items())
            line = " ".join([when, record.levelname, message, *details])
        self._held.append(line + "\n")
        if not self._some.is_set():
            self._some.set()

    def _write(self) -> None:
        while self._held or not self._ending:
            self._some.wait()
            if not self._ending:
                time.sleep(GATHER_SECONDS)
                self._some.clear()
            while self._held:
                lines = self._held.popleft()
                while self._held and len(lines) + len(self._held[0]) <= _WHOLE_WRITE:
                    lines += self._held.popleft()
                with suppress(OSError, ValueError):  # a full disk, or a closed pipe
                    sys.stderr.write(lines)
                    sys.stderr.flush()

    def finish(self) -> None:
        self._ending = True
        self._some.set()
        self._writer.join(1)


@contextmanager
def server_log(config: LogsConfig) -> Iterator[None]:
    as_json = config.format == "json" or (config.format == "auto" and not sys.stderr.isatty())
    root, handler = logging.getLogger(), _Handler(as_json)
    before, root.handlers = root.handlers, [handler]
    logging.getLogger("demeanor").setLevel(logging.INFO)
    logging.getLogger(REPLIES).setLevel(logging.INFO if config.replies else logging.WARNING)
    try:
        yield
    finally:
        root.handlers = before
        handler.finish()
