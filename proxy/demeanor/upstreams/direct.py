"""An upstream that speaks the client's own format. Its answer is passed on byte for byte."""

import asyncio
import urllib.request
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from urllib.parse import quote

import aiohttp
from yarl import URL

from demeanor.config import UpstreamConfig, is_loopback
from demeanor.dialects import MESSAGES, dialect_of_path
from demeanor.dialects.large_bodies import Piece
from demeanor.upstreams.base import CREDENTIALS, Call, Reply, header, silent, unreachable
from demeanor.upstreams.hosts import has_azure_paths, is_anthropic, is_azure_root, openai_address

CONNECT_SECONDS = 10
_WRITE_BYTES = 2**18
# These say how a key is to be used, so they go only with the client's own.
_ACCOUNT = (*CREDENTIALS, "openai-organization", "openai-project")
# Azure's root has these only below a deployment.
_NEEDS_DEPLOYMENT = ("chat/completions", "completions", "embeddings")


def web_proxy(url: URL) -> str | None:
    """Looked up once: aiohttp's `trust_env` would do it on a thread for every request."""
    host = url.host or ""
    if is_loopback(host) or urllib.request.proxy_bypass(host):
        return None
    return urllib.request.getproxies().get(url.scheme)


async def _in_slices(body: Sequence[Piece]) -> AsyncIterator[Piece]:
    for piece in body:
        for start in range(0, len(piece), _WRITE_BYTES):
            yield memoryview(piece)[start : start + _WRITE_BYTES]
            await asyncio.sleep(0)  # a socket that keeps up would never let other requests run


class DirectUpstream:
    def __init__(self, name: str, config: UpstreamConfig) -> None:
        self.name, self.config = name, config
        self._base = URL(config.base_url or "")
        self._openai_base, self._proxy = openai_address(self._base), web_proxy(self._base)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(
                sock_connect=CONNECT_SECONDS, sock_read=config.timeout_seconds
            ),
            auto_decompress=False,
            cookie_jar=aiohttp.DummyCookieJar(),  # or one client's cookies would go with another's
            skip_auto_headers=("accept", "accept-encoding", "content-type", "user-agent"),
        )

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except aiohttp.SocketTimeoutError as error:
            raise silent(self.name, self.config.timeout_seconds) from error
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError) as error:
            raise unreachable(self.name, error) from error

    async def _chunks(self, response: aiohttp.ClientResponse) -> AsyncIterator[bytes]:
        with self._faults():
            async for chunk in response.content.iter_any():
                yield chunk

    def _headers(self, call: Call) -> list[tuple[str, str]]:
        """The client's, with the key where this provider looks for it."""
        headers, own = list(call.headers), self.config.api_key
        azure = is_azure_root(self._base, call.query)
        if own:
            headers = [pair for pair in headers if pair[0] not in _ACCOUNT]
            key = own.get_secret_value()
            # Azure takes an Entra token as a bearer, and an API key only in a header of its own.
            if azure and not key.startswith("eyJ"):
                return [*headers, ("api-key", key)]
            if dialect_of_path(call.path) is MESSAGES:
                headers.append(("x-api-key", key))
            if not is_anthropic(self.config) or dialect_of_path(call.path) is not MESSAGES:
                headers.append(("authorization", f"Bearer {key}"))
        elif (key := header(headers, "api-key")) and not azure:
            # An Azure client in front of another provider.
            headers += (
                [] if header(headers, "authorization") else [("authorization", f"Bearer {key}")]
            )
        return headers

    def _url(self, call: Call) -> URL:
        base, path, query = self._base, call.path, call.query
        if call.deployment and has_azure_paths(base):
            path = f"deployments/{quote(call.deployment, safe='')}/{path}"
        elif call.deployment:
            query = "&".join(
                part for part in query.split("&") if not part.startswith("api-version=")
            )
        elif "api-version=" not in query and (path in _NEEDS_DEPLOYMENT or not base.query):
            base = self._openai_base
        return URL.build(
            scheme=base.scheme,
            authority=base.raw_authority,
            path=f"{base.raw_path.rstrip('/')}/{path}",
            query_string="&".join(filter(None, (base.raw_query_string, query))),
            encoded=True,
        )

    @asynccontextmanager
    async def open(self, call: Call) -> AsyncIterator[Reply]:
        headers, size = self._headers(call), sum(map(len, call.body))
        data: bytes | AsyncIterator[Piece] | None
        if size > _WRITE_BYTES:
            headers, data = [*headers, ("content-length", str(size))], _in_slices(call.body)
        else:
            data = b"".join(call.body) or None
        with self._faults():
            response = await self._session.request(
                call.method,
                self._url(call),
                headers=headers,
                data=data,
                allow_redirects=False,
                proxy=self._proxy,
            )
        try:
            raw = response.raw_headers
            given = [
                (name.decode("latin-1").lower(), value.decode("latin-1")) for name, value in raw
            ]
            framed = "content-length" in response.headers or "transfer-encoding" in response.headers
            yield Reply(response.status, given, self._chunks(response), framed)
        finally:
            response.close()  # a connection whose answer was read to its end is already pooled

    async def close(self) -> None:
        await self._session.close()
