"""Read request bodies under a size limit, and write the proxy's own JSON answers."""

import asyncio
import gzip
import json
import zlib
from collections.abc import Callable, Mapping
from io import BytesIO
from typing import Any, Protocol, TypeVar
from weakref import WeakValueDictionary

import zstandard
from pydantic import BaseModel, ValidationError
from starlette.requests import Request
from starlette.responses import Response

from demeanor.dialects.document import Document
from demeanor.dialects.large_bodies import LONG_BYTES, Raw
from demeanor.errors import ApiError, quoted
from demeanor.http.context import tenant_of
from demeanor.yamlfile import problems

Model = TypeVar("Model", bound=BaseModel)
T = TypeVar("T")

# For the small bodies that the routes under /api/ take.
MAX_API_BYTES = 2**20
_STEP = 2**18

_large_work: WeakValueDictionary[tuple[int, str], asyncio.Lock] = WeakValueDictionary()


class _Unpacker(Protocol):
    def read(self, size: int, /) -> bytes: ...


class _Deflate:
    def __init__(self, packed: Raw) -> None:
        self._inflater, self._packed = zlib.decompressobj(32 + zlib.MAX_WBITS), packed

    def read(self, size: int, /) -> bytes:
        piece = self._inflater.decompress(self._packed, size)
        self._packed = self._inflater.unconsumed_tail
        if not (piece or self._inflater.eof):
            raise EOFError
        return piece


def _gzip(packed: Raw) -> _Unpacker:
    return gzip.GzipFile(fileobj=BytesIO(packed))


def _zstd(packed: Raw) -> _Unpacker:
    return zstandard.ZstdDecompressor().stream_reader(packed, read_across_frames=True)


_UNPACKERS: Mapping[str, Callable[[Raw], _Unpacker]] = {
    "gzip": _gzip,
    "x-gzip": _gzip,
    "deflate": _Deflate,
    "zstd": _zstd,
}


def _too_large(limit: int) -> ApiError:
    return ApiError(
        f"The body is over the limit of {limit / 2**20:g} MB. Send less, or raise "
        "server.max_body_mb.",
        status=413,
        code="body_too_large",
    )


def _unpacked(encoding: str, packed: Raw, limit: int) -> Raw:
    body, unpacker = bytearray(), _UNPACKERS[encoding](packed)
    try:
        while piece := unpacker.read(_STEP):
            body += piece
            if len(body) > limit:
                raise _too_large(limit)
    except (OSError, EOFError, zlib.error, zstandard.ZstdError):
        raise ApiError("The body does not match its Content-Encoding, or is cut short.") from None
    return body


async def off_the_loop(request: Request, work: Callable[[], T]) -> T:
    """Do heavy work on a thread. Each tenant gets one thread at a time, so none can take all."""
    key = id(request.app), tenant_of(request).name
    async with _large_work.setdefault(key, asyncio.Lock()):
        return await asyncio.to_thread(work)


async def sized_work(request: Request, size: int, work: Callable[[], T]) -> T:
    """Work on a body of `size` bytes. For a small one, a trip to a thread would cost more."""
    return work() if size <= LONG_BYTES else await off_the_loop(request, work)


async def read_body(request: Request, limit: int) -> Raw:
    if int(request.headers.get("content-length", 0)) > limit:
        raise _too_large(limit)
    encoding = request.headers.get("content-encoding", "").strip().lower()
    if encoding not in ("", "identity", *_UNPACKERS):
        message = f"Content-Encoding {quoted(encoding)} is not supported; use gzip or zstd."
        raise ApiError(message, status=415)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise _too_large(limit)
    if encoding in _UNPACKERS:
        return await off_the_loop(request, lambda: _unpacked(encoding, body, limit))
    return body


async def read_as(schema: type[Model], request: Request, limit: int = MAX_API_BYTES) -> Model:
    """A string of over 256 KB arrives without its middle: see `large_bodies`."""
    body = await read_body(request, limit)
    try:
        return await sized_work(
            request, len(body), lambda: schema.model_validate(Document(body).fields)
        )
    except ValidationError as error:
        raise ApiError("; ".join(problems(error))) from None


def json_bytes(data: Any) -> bytes:
    # Starlette's own cannot encode half an emoji.
    return json.dumps(data, ensure_ascii=False).encode(errors="backslashreplace")


def json_response(
    data: Any, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    return Response(json_bytes(data), status, headers, "application/json")
