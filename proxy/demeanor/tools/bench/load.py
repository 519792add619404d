"""The client: connections that each play whole conversations, one request after another."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import aiohttp

from demeanor.tools.bench.traffic import Request


@dataclass
class Tally:
    # Of each request that was served: to its last byte, and to its first word.
    latencies: list[float] = field(default_factory=list)
    firsts: list[float] = field(default_factory=list)
    unserved: Counter[str] = field(default_factory=Counter)
    seconds: float = 0.0


def quantile_ms(seconds: list[float], share: float) -> float | None:
    return 1000 * sorted(seconds)[int(share * (len(seconds) - 1))] if seconds else None


async def _send(client: aiohttp.ClientSession, request: Request, tally: Tally) -> None:
    started, first = time.perf_counter(), None
    try:
        async with client.post(
            "chat/completions", data=request.body, headers=request.headers
        ) as reply:
            async for piece in reply.content.iter_any():
                if first is None and b'"content"' in piece:
                    first = time.perf_counter() - started
    except (aiohttp.ClientError, TimeoutError) as error:
        tally.unserved[type(error).__name__] += 1
        return
    # A request that failed open was cheap, but it was not served.
    if reply.status != 200 or first is None:
        tally.unserved[f"status {reply.status}"] += 1
    elif skipped := reply.headers.get("x-persona-skipped"):
        tally.unserved[skipped] += 1
    else:
        tally.latencies.append(time.perf_counter() - started)
        tally.firsts.append(first)


async def play(
    url: str, key: str, conversations: Iterable[list[Request]], connections: int, tally: Tally
) -> Tally:
    async def connection(waiting: Iterator[list[Request]]) -> None:
        headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
        async with aiohttp.ClientSession(f"{url}/v1/", headers=headers) as client:
            for conversation in waiting:
                for request in conversation:
                    await _send(client, request, tally)

    shared, started = iter(conversations), time.perf_counter()
    await asyncio.gather(*(connection(shared) for _ in range(connections)))
    tally.seconds += time.perf_counter() - started
    return tally
