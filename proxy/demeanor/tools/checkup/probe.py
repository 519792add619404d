"""Ask an upstream questions that cost nothing, in the way that its kind of provider expects."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import aiohttp
from yarl import URL

from demeanor.config import Config, UpstreamConfig
from demeanor.errors import ApiError, SetupError
from demeanor.upstreams.base import MAX_JSON_BYTES, Call
from demeanor.upstreams.direct import DirectUpstream
from demeanor.upstreams.hosts import ANTHROPIC_URL, has_azure_paths, is_anthropic

ANSWER_SECONDS = 10
_AZURE_VERSION, _ANTHROPIC_VERSION = "2024-10-21", "2023-06-01"
# litellm's providers whose API is OpenAI's, at the `base_url` that they are given.
_LIKE_OPENAI = ("openai", "custom_openai", "openai_like", "hosted_vllm", "litellm_proxy")


@dataclass(frozen=True, slots=True)
class Answer:
    status: int
    # Never shown: providers quote the key that they refuse.
    body: bytes

    @property
    def json(self) -> Any:
        with suppress(ValueError, RecursionError):
            return json.loads(self.body)
        return None


def listing_address(config: UpstreamConfig) -> str | None:
    """The base URL under which it lists its models, if we know how to ask."""
    if config.provider == "anthropic":
        base = (config.base_url or ANTHROPIC_URL).removesuffix("/messages").removesuffix("/v1")
        return f"{base}/v1"
    if config.provider == "openai" and not config.base_url:
        return next(iter(Config().routes.values())).base_url
    return config.base_url if config.provider in (None, *_LIKE_OPENAI) else None


def _why_unreachable(error: BaseException | None) -> str:
    if isinstance(error, aiohttp.ClientSSLError):
        return "TLS failed; check its certificate, and whether `base_url` should be http://"
    if isinstance(error, aiohttp.ClientConnectorDNSError):
        return "its host name was not found; check `base_url`"
    return f"no connection ({type(error).__name__}); check `base_url`, and that it is running"


class Probe:
    def __init__(self, name: str, config: UpstreamConfig, address: str) -> None:
        self.name, self.config, self._base = name, config, URL(address)
        # Without the query, which may hold a key.
        self.where = f"upstreams.{name} ({self._base.with_query(None).with_fragment(None)})"

    async def ask(self, method: str, path: str, *, with_key: bool = True) -> Answer:
        """A POST has an empty object as its body. Raises SetupError if no answer comes."""
        key, headers, query = self.config.api_key if with_key else None, [], ""
        if is_anthropic(self.config):
            headers.append(("anthropic-version", _ANTHROPIC_VERSION))
            headers += [("x-api-key", key.get_secret_value())] if key else []
            key = None
        if has_azure_paths(self._base) and "api-version" not in self._base.query:
            query = f"api-version={_AZURE_VERSION}"
        if method == "POST":
            headers.append(("content-type", "application/json"))
        call = Call(method, path, headers, [b"{}"] if method == "POST" else [], query=query)

        settings = self.config.model_copy(update={"base_url": str(self._base), "api_key": key})
        upstream, body = DirectUpstream(self.name, settings), bytearray()
        seconds = min(ANSWER_SECONDS, self.config.timeout_seconds)
        try:
            async with asyncio.timeout(seconds), upstream.open(call) as reply:
                async for chunk in reply.chunks:
                    body += chunk
                    if len(body) > MAX_JSON_BYTES:
                        break
            return Answer(reply.status, bytes(body))
        except (TimeoutError, ApiError) as error:
            late = not isinstance(error, ApiError) or error.code == "upstream_timeout"
            cause = f"no answer in {seconds:g} s; check `base_url`, and that it is running"
            raise SetupError(
                f"{self.where}: {cause if late else _why_unreachable(error.__cause__)}"
            ) from None
        finally:
            await upstream.close()
