"""The loads that a noisy tenant sends. Run as a process, so as not to slow the measuring client.

Its arguments are the load's name and the proxy's address, and its key is in DEMEANOR_API_KEY. It
prints a line once it has begun, and goes on until it is stopped.
"""

import asyncio
import itertools
import json
import os
import sys
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any

import aiohttp

CHAT = "/v1/chat/completions"
LARGE_BYTES = 60 * 10**6
ERASED_SESSIONS = 3000

Load = Callable[[aiohttp.ClientSession], Awaitable[None]]

_LONG_TEXT = "I have been waiting for my order all week, and nobody has answered me. " * 40


def _begun() -> None:
    print("begun", flush=True)


def _asking(content: Any, **more: Any) -> dict[str, Any]:
    return {"model": "bench", "messages": [{"role": "user", "content": content}], **more}


async def _post(client: aiohttp.ClientSession, path: str, body: Any, **headers: str) -> None:
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    with suppress(aiohttp.ClientError):
        async with client.post(path, data=data, headers=headers) as reply:
            await reply.read()


def _repeating(make: Callable[[], Any], **headers: str) -> Load:
    async def load(client: aiohttp.ClientSession) -> None:
        body = json.dumps(make(), ensure_ascii=False).encode()
        _begun()
        while True:
            await _post(client, CHAT, body, **headers)

    return load


def _in_parallel(path: str, make: Callable[[int], Any]) -> Load:
    async def load(client: aiohttp.ClientSession) -> None:
        async def connection() -> None:
            for number in numbers:
                await _post(client, path, make(number))
                await asyncio.sleep(0.05)

        numbers = itertools.count()
        _begun()
        await asyncio.gather(*(connection() for _ in range(16)))

    return load


async def _never_reading(client: aiohttp.ClientSession) -> None:
    body = json.dumps(_asking("Go on.", stream=True, max_tokens=10**6, flood=True)).encode()
    replies = [await client.post(CHAT, data=body) for _ in range(16)]
    await asyncio.sleep(2)  # until every buffer is full
    _begun()
    await asyncio.sleep(3600, replies)


async def _erasing(client: aiohttp.ClientSession) -> None:
    async def fill(sessions: range) -> None:
        for number in sessions:
            ids = {"X-Session-Id": f"s{number}", "X-User-Id": "many"}
            await _post(client, CHAT, _asking("Hello there."), **ids)

    await asyncio.gather(*(fill(range(first, ERASED_SESSIONS, 8)) for first in range(8)))
    _begun()
    await _post(client, "/api/users/many/rewind", {"session": "s1500", "turn": 0})
    await client.delete("/api/users/many")


def _image() -> Any:
    image = {"url": "data:image/png;base64," + "A" * LARGE_BYTES}
    return _asking([{"type": "text", "text": "Look 😀"}, {"type": "image_url", "image_url": image}])


LOADS: Mapping[str, Load] = {
    "16 batches of long texts": _in_parallel(
        "/api/emotions", lambda n: {"input": [f"{n} {k} {_LONG_TEXT}" for k in range(256)]}
    ),
    "a million content parts": _repeating(lambda: _asking([{"type": "text", "text": "a"}] * 10**6)),
    "a 60 MB room message": _repeating(
        lambda: _asking("Ann: " + "word " * (LARGE_BYTES // 5)), **{"X-Room-Id": "noise"}
    ),
    "a 60 MB image, and an emoji": _repeating(_image),
    f"rewinding and erasing {ERASED_SESSIONS:,} sessions": _erasing,
    "16 clients that never read": _never_reading,
}


async def _run(name: str, url: str) -> None:
    headers = {"Authorization": f"Bearer {os.environ['DEMEANOR_API_KEY']}"}
    async with aiohttp.ClientSession(
        url, headers=headers, timeout=aiohttp.ClientTimeout()
    ) as client:
        await LOADS[name](client)


if __name__ == "__main__":
    asyncio.run(_run(*sys.argv[1:]))
