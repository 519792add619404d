"""An OpenAI-compatible upstream. Its answer is passed on byte for byte."""

import urllib.request
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import aiohttp
from yarl import URL

from demeanor.config import UpstreamConfig, is_loopback
from demeanor.upstreams.base import CREDENTIALS, Call, Reply, silent, unreachable

CONNECT_SECONDS = 10
# These say how a key is to be used, so they go only with the client's own.
_ACCOUNT = (*CREDENTIALS, "openai-organization", "openai-project")


def _web_proxy(url: URL) -> str | None:
    """Looked up once: aiohttp's `trust_env` would do it on a thread for every request."""
    host = url.host or ""
    if is_loopback(host) or urllib.request.proxy_bypass(host):
        return None
    return urllib.request.getproxies().get(url.scheme)


class RelayUpstream:
    def __init__(self, name: str, config: UpstreamConfig) -> None:
        self.name, self.config = name, config
        self._base = URL(config.base_url or "")
        self._proxy = _web_proxy(self._base)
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

    @asynccontextmanager
    async def open(self, call: Call) -> AsyncIterator[Reply]:
        headers = call.headers
        if key := self.config.api_key:
            headers = [pair for pair in headers if pair[0] not in _ACCOUNT]
            headers.append(("authorization", f"Bearer {key.get_secret_value()}"))
        url = URL.build(
            scheme=self._base.scheme,
            authority=self._base.raw_authority,
            path=f"{self._base.raw_path.rstrip('/')}/{call.path}",
            query_string="&".join(filter(None, (self._base.raw_query_string, call.query))),
            encoded=True,
        )
        with self._faults():
            response = await self._session.request(
                call.method,
                url,
                headers=list(headers),
                data=call.body or None,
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
