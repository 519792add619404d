"""Drop a client that has stopped reading. Closing its socket would wait for it for ever."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


def dropping_stalled_clients(seconds: float) -> type[asyncio.Protocol]:
    class Protocol(HttpToolsProtocol):
        _timer: asyncio.TimerHandle | None = None

        def _watch(self, before: int | None = None) -> None:
            unsent = self.transport.get_write_buffer_size()
            if unsent == before:
                self.transport.abort()
            else:
                self._timer = self.loop.call_later(seconds, self._watch, unsent)

        def _stop_watching(self) -> None:
            if self._timer:
                self._timer.cancel()

        def pause_writing(self) -> None:
            super().pause_writing()
            self._watch()

        def resume_writing(self) -> None:
            self._stop_watching()
            super().resume_writing()

        def connection_lost(self, exc: Exception | None) -> None:
            self._stop_watching()
            super().connection_lost(exc)

    return Protocol
