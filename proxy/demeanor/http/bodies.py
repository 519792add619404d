"""Read request bodies under a size limit, and write the proxy's own JSON answers."""

import asyncio
import json
import zlib
from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from starlette.requests import Request
from starlette.responses import Response

from demeanor.dialects.document import Document
from demeanor.errors import ApiError, quoted
from demeanor.yamlfile import problems

Model = TypeVar("Model", bound=BaseModel)

_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS
_MAX_MEMBERS = 64


def _too_large(limit: int) -> ApiError:
    return ApiError(
        f"The body is over the limit of {limit / 2**20:g} MB. Send less, or raise "
        "server.max_body_mb.",
        status=413,
        code="body_too_large",
    )


def _inflate(packed: bytes, limit: int) -> bytes:
    body = b""
    for _ in range(_MAX_MEMBERS):  # gzip files may be joined end to end
        inflater = zlib.decompressobj(_GZIP_OR_ZLIB)
        try:
            body += inflater.decompress(packed, limit + 1 - len(body))
        except zlib.error:
            break
        if len(body) > limit:
            raise _too_large(limit)
        if inflater.eof and not inflater.unused_data:
            return body
        packed = inflater.unused_data
    raise ApiError("The body does not match its Content-Encoding, or is cut short.")


async def read_body(request: Request, limit: int) -> bytes:
    if int(request.headers.get("content-length", 0)) > limit:
        raise _too_large(limit)
    encoding = request.headers.get("content-encoding", "identity").strip().lower()
    if encoding not in ("", "identity", "gzip", "x-gzip", "deflate"):
        raise ApiError(
            f"Content-Encoding {quoted(encoding)} is not supported; use gzip.", status=415
        )
    chunks, size = [], 0
    async for chunk in request.stream():
        chunks.append(chunk)
        if (size := size + len(chunk)) > limit:
            raise _too_large(limit)
    body = b"".join(chunks)
    return body if encoding in ("", "identity") else await asyncio.to_thread(_inflate, body, limit)


async def read_as(schema: type[Model], request: Request, limit: int) -> Model:
    try:
        return schema.model_validate(Document(await read_body(request, limit)).fields)
    except ValidationError as error:
        raise ApiError("; ".join(problems(error))) from None


def json_response(
    data: Any, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    # Starlette's own cannot encode half an emoji.
    body = json.dumps(data, ensure_ascii=False).encode(errors="backslashreplace")
    return Response(body, status, headers, "application/json")


def error_response(error: ApiError) -> Response:
    return json_response(error.body(), error.status, error.headers)
