"""The interface of an upstream, which takes a `Call` and streams a `Reply`, and its helpers."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass, replace
from typing import Any, Protocol

from demeanor.config import UpstreamConfig
from demeanor.dialects.large_bodies import Piece
from demeanor.errors import ApiError

Headers = Sequence[tuple[str, str]]
# The `ask` function below, with its upstream and model already chosen.
Ask = Callable[[Sequence[Mapping[str, str]]], Awaitable[str]]

# The headers that may carry an API key.
CREDENTIALS = ("authorization", "x-api-key", "api-key", "x-goog-api-key")
MAX_JSON_BYTES = 16 * 2**20


@dataclass(frozen=True, slots=True)
class Call:
    method: str
    # The part after /v1/, still percent-encoded.
    path: str
    # Names in lower case.
    headers: Headers
    # Kept in pieces, so that a large body need not be copied.
    body: Sequence[Piece] = ()
    # The parsed body, if it is a JSON object. The middle of a very long string is left out.
    fields: Mapping[str, Any] | None = None
    query: str = ""
    # The deployment in the path of an Azure client.
    deployment: str | None = None


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    headers: Headers
    # Raises ApiError if the upstream breaks off or falls silent.
    chunks: AsyncIterator[bytes]
    # False if only a closed connection marks the end, so that a cut-off reply looks complete.
    framed: bool = True
    # The request's fields that could not be passed to the provider.
    dropped: Sequence[str] = ()


class Upstream(Protocol):
    name: str
    config: UpstreamConfig

    def open(self, call: Call) -> AbstractAsyncContextManager[Reply]:
        """Send the call once, with no retry. Leaving the context closes the upstream request."""

    async def close(self) -> None: ...


def header(headers: Headers, name: str) -> str:
    return next((value for key, value in headers if key == name), "")


def key_in(headers: Headers) -> str:
    """Return the API key in the headers, without any `Bearer` prefix, or "" if there is none."""
    for name in CREDENTIALS:
        if value := header(headers, name).strip():
            return value[7:].strip() if value[:7].lower() == "bearer " else value
    return ""


def unreachable(name: str, error: BaseException) -> ApiError:
    # Give only the error's type, since its message would show clients the upstream's address.
    return ApiError(
        f"The upstream '{name}' is down or broke off ({type(error).__name__}). Check that it is "
        "running and that its base_url is right.",
        status=502,
        code="upstream_unreachable",
    )


def silent(name: str, seconds: float) -> ApiError:
    return ApiError(
        f"The upstream '{name}' sent nothing for {seconds:g} s. If it needs longer, raise its "
        "timeout_seconds.",
        status=504,
        code="upstream_timeout",
    )


async def only(body: bytes) -> AsyncIterator[bytes]:
    yield body


def json_reply(status: int, data: object, headers: Headers = ()) -> Reply:
    body = json.dumps(data).encode()
    described = [("content-type", "application/json"), ("content-length", str(len(body)))]
    return Reply(status, [*described, *headers], only(body))


async def fetch_json(upstream: Upstream, call: Call) -> Any:
    """Fetch JSON for the proxy's own use. Raises ApiError, or ValueError if it is not JSON."""
    plain = [pair for pair in call.headers if pair[0] != "accept-encoding"]
    body = bytearray()
    async with upstream.open(replace(call, headers=plain)) as reply:
        if reply.status != 200:
            raise ApiError(
                f"The upstream '{upstream.name}' answered {reply.status}.",
                status=reply.status if reply.status >= 400 else 502,
                code="upstream_error",
            )
        async for chunk in reply.chunks:
            body += chunk
            if len(body) > MAX_JSON_BYTES:
                raise ValueError("the answer is too long")
    return json.loads(body)


async def ask(upstream: Upstream, model: str, messages: Sequence[Mapping[str, str]]) -> str:
    """Ask for one completion and return its text. Raises ApiError, or ValueError if it has none."""
    fields = {"model": model, "messages": messages}
    headers = [("content-type", "application/json")]
    call = Call("POST", "chat/completions", headers, [json.dumps(fields).encode()], fields)
    with suppress(LookupError, TypeError, RecursionError):
        text = (await fetch_json(upstream, call))["choices"][0]["message"]["content"]
        if isinstance(text, str):
            return text
    raise ValueError("the answer holds no text")
