"""The server's log, as JSON or text. A thread writes it, so a slow reader cannot stall a reply."""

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

# The most lines that may wait to be written. Beyond it, the oldest are dropped.
MAX_HELD = 10_000
# How long the writer waits for more lines, to write them together.
GATHER_SECONDS = 0.1
# A write of up to this size is atomic, so it is not mixed with another worker's.
_ATOMIC_WRITE_BYTES = getattr(select, "PIPE_BUF", 512)

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


def _exception_fields(record: logging.LogRecord) -> dict[str, Any]:
    """Give an exception's type and frames, but not its message, which may quote a user."""
    if not (record.exc_info and (error := record.exc_info[1])):
        return {}
    frames = traceback.extract_tb(error.__traceback__)
    return {"error": type(error).__name__, "at": [f"{f.filename}:{f.lineno}" for f in frames]}


class _Handler(logging.Handler):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json
        self._waiting: deque[tuple[float, str, str, dict[str, Any]]] = deque(maxlen=MAX_HELD)
        self._has_lines = threading.Event()
        self._ending = False
        self._writer = threading.Thread(target=self._write, name="log", daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        self.add(record.levelname, record.getMessage().strip(), _exception_fields(record))

    def add(self, level: str, message: str, fields: dict[str, Any]) -> None:
        self._waiting.append(
            (time.time(), level, message, {"request_id": request_id.get(), **fields})
        )
        if not self._has_lines.is_set():
            self._has_lines.set()

    def _line(self, at: float, level: str, message: str, fields: dict[str, Any]) -> str:
        when = datetime.fromtimestamp(at, UTC).isoformat(timespec="milliseconds")
        fields = {key: value for key, value in fields.items() if value is not None}
        if self._as_json:
            return json.dumps({"time": when, "level": level.lower(), "message": message, **fields})
        details = (f"{key}={json.dumps(value)}" for key, value in fields.items())
        return " ".join([when, level, message, *details])

    def _write(self) -> None:
        while self._waiting or not self._ending:
            self._has_lines.wait()
            if not self._ending:
                time.sleep(GATHER_SECONDS)
                self._has_lines.clear()
            pieces = [""]
            for _ in range(len(self._waiting)):
                line = self._line(*self._waiting.popleft()) + "\n"
                if len(pieces[-1]) + len(line) > _ATOMIC_WRITE_BYTES:
                    pieces.append("")
                pieces[-1] += line
            with suppress(OSError, ValueError):  # a full disk, or a closed pipe
                for piece in pieces:
                    sys.stderr.write(piece)
                    sys.stderr.flush()

    def finish(self) -> None:
        self._ending = True
        self._has_lines.set()
        self._writer.join(1)


def reply(fields: dict[str, Any]) -> None:
    """Log one reply. Without `server_log`, the fields become the log record's `reply` attribute."""
    for handler in logging.root.handlers:
        if isinstance(handler, _Handler):
            # Skip `logging`, which would take as long as the turn's own arithmetic does.
            return handler.add("INFO", "reply", fields)
    logging.getLogger("demeanor.replies").info("reply", extra={"reply": fields})


@contextmanager
def server_log(config: LogsConfig) -> Iterator[None]:
    as_json = config.format == "json" or (config.format == "auto" and not sys.stderr.isatty())
    root, handler = logging.getLogger(), _Handler(as_json)
    before, root.handlers = root.handlers, [handler]
    logging.getLogger("demeanor").setLevel(logging.INFO)
    logging.getLogger("LiteLLM").disabled = True  # its lines quote messages
    try:
        yield
    finally:
        root.handlers = before
        handler.finish()
