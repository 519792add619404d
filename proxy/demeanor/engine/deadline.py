"""One time limit for everything that planning a turn waits for."""

import asyncio
import time
from collections.abc import Awaitable
from typing import TypeVar

from demeanor.errors import Unavailable

T = TypeVar("T")


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._when = asyncio.get_running_loop().time() + seconds
        self.waited: dict[str, float] = {}

    async def __call__(self, part: str, work: Awaitable[T]) -> T:
        """Await `work` within the deadline. Raise any failure as `Unavailable`, naming `part`."""
        started = time.perf_counter()
        try:
            async with asyncio.timeout_at(self._when):
                return await work
        except Unavailable:
            raise
        except TimeoutError:
            raise Unavailable(f"{part}-late", f"no answer in {self._seconds:g} s") from None
        except Exception as error:
            # Report only the error's type, since a library's message may quote the user's text.
            raise Unavailable(f"{part}-failed", type(error).__name__) from error
        finally:
            self.waited[part] = self.waited.get(part, 0.0) + time.perf_counter() - started
