"""One time limit for everything that planning a turn waits for."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from demeanor.errors import Unavailable

T = TypeVar("T")


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._when = asyncio.get_running_loop().time() + seconds

    async def __call__(self, part: str, work: Awaitable[T]) -> T:
        """Whatever goes wrong in `part` comes out as `Unavailable`."""
        try:
            async with asyncio.timeout_at(self._when):
                return await work
        except Unavailable:
            raise
        except TimeoutError:
            raise Unavailable(f"{part}-late", f"no answer in {self._seconds:g} s") from None
        except Exception as error:
            # Only the type: a library's message may quote the user's text.
            raise Unavailable(f"{part}-failed", type(error).__name__) from error
