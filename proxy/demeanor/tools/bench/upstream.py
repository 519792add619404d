"""An upstream that answers at once. Run as a process of its own, with its port as the argument."""

import asyncio
import json
import re
import sys

from aiohttp import web

from demeanor.process import run_fast

# Chunks come apart as a model's do. Sent at once they would be relayed as one.
CHUNK_SECONDS = 0.004

_HEAD = {"id": "bench", "created": 1, "model": "bench"}
_WHOLE = json.dumps(
    {
        **_HEAD,
        "object": "chat.completion",
        "choices": [
            {
                "index": 0,
                "message": {"role": "assistant", "content": "Fine."},
                "finish_reason": "stop",
            }
        ],
        "usage": {"prompt_tokens": 100, "completion_tokens": 2, "total_tokens": 102},
    }
).encode()
_CHUNKS = re.compile(rb'"max_(?:completion_)?tokens": ?(\d+)')


def _event(delta: dict[str, str], finish: str | None) -> bytes:
    choices = [{"index": 0, "delta": delta, "finish_reason": finish}]
    chunk = {**_HEAD, "object": "chat.completion.chunk", "choices": choices}
    return f"data: {json.dumps(chunk)}\n\n".encode()


async def _answer(request: web.BaseRequest) -> web.StreamResponse:
    end = b""
    async for piece in request.content.iter_any():
        end = (end + piece[-200:])[-200:] if (request.content_length or 0) > 2**20 else end + piece
    if not (wanted := _CHUNKS.search(end)):
        return web.Response(body=_WHOLE, content_type="application/json")
    stream = web.StreamResponse(headers={"content-type": "text/event-stream"})
    await stream.prepare(request)
    while b'"flood"' in end:  # as fast as it is read, for clients that stop reading
        await stream.write(_event({"content": "word " * 10_000}, None))
    for number in range(int(wanted[1])):
        await stream.write(_event({"role": "assistant", "content": f" word{number}"}, None))
        await asyncio.sleep(CHUNK_SECONDS)
    await stream.write_eof(_event({}, "stop") + b"data: [DONE]\n\n")
    return stream


async def _serve(port: int) -> None:
    server = web.Server(_answer, access_log=None)
    listening = await asyncio.get_running_loop().create_server(
        server, "127.0.0.1", port, backlog=2048
    )
    await listening.serve_forever()


if __name__ == "__main__":
    run_fast(_serve(int(sys.argv[1])))
