"""Helpers for the running process: its event loop, its cores and its memory."""

import asyncio
import ctypes
import gc
import os
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")


def run_fast(main: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine on uvloop, or on asyncio's own loop where uvloop is missing."""
    try:
        from uvloop import new_event_loop
    except ImportError:  # Windows
        from asyncio import new_event_loop  # type: ignore[assignment]
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        return runner.run(main)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def settle_memory() -> None:
    """Call after loading: exempt live objects from garbage collection, and release free memory."""
    if not gc.get_freeze_count():
        gc.freeze()
    if sys.platform == "linux":
        with suppress(AttributeError):  # musl has no such call, and needs none
            ctypes.CDLL(None).malloc_trim(0)
