"""One tenant's ordinary turns, while another tenant sends the worst that it may."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from demeanor.errors import SetupError
from demeanor.tools.bench import noise
from demeanor.tools.bench.load import Tally, play, quantile_ms
from demeanor.tools.bench.servers import KEY, NOISY_KEY, Server
from demeanor.tools.bench.traffic import Request, Traffic

SECONDS = 5
# Between turns. A person does not send the next one at once, and bulk work must get to run.
PAUSE_SECONDS = 0.03
QUIET = "nothing"


@asynccontextmanager
async def _noise(name: str, server: Server) -> AsyncIterator[Callable[[], bool]]:
    """Yields a function that says whether the load is still running."""
    if name == QUIET:
        yield lambda: True
        return
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-W", "ignore", "-m", noise.__name__, name, server.url),
        stdout=asyncio.subprocess.PIPE,
        env={**os.environ, "DEMEANOR_API_KEY": NOISY_KEY},
    )
    try:
        if not (process.stdout and await process.stdout.readline()):
            raise SetupError(f"the load '{name}' did not start")
        yield lambda: process.returncode is None
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def _under(name: str, server: Server, traffic: Traffic) -> dict[str, Any]:
    tally, before = Tally(), server.megabytes()
    peak, waiting = before, list[Request]()
    async with _noise(name, server) as is_running:
        until = time.monotonic() + SECONDS
        while True:
            waiting = waiting or traffic.conversations(8)[0]
            await play(server.url, KEY, [[waiting.pop(0)]], 1, tally)
            peak = max(peak, server.megabytes())
            await asyncio.sleep(PAUSE_SECONDS)
            if time.monotonic() > until or not is_running():
                break
    await asyncio.sleep(1)  # for the proxy to drop what was under way
    return {
        "load": name,
        "turns": len(tally.latencies),
        "median_ms": quantile_ms(tally.latencies, 0.5),
        "longest_ms": quantile_ms(tally.latencies, 1),
        "added_megabytes": peak - before,
        "unserved": tally.unserved,
    }


async def measure(
    server: Server, traffic: Traffic, step: Callable[[str], None]
) -> list[dict[str, Any]]:
    rows = []
    for name in (QUIET, *noise.LOADS):
        step(f"a bystander, beside {name}")
        rows.append(await _under(name, server, traffic))
    return rows
