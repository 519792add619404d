"""Which upstream serves a model, and the list of models across them all."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from fnmatch import fnmatchcase
from functools import partial
from typing import Any

from yarl import URL

from demeanor import yamlfile
from demeanor.config import DEFAULT, Config, UpstreamConfig
from demeanor.dialects import MESSAGES, dialect_of_path
from demeanor.dialects.breakpoints import model_takes_breakpoints
from demeanor.dialects.insertion import Provider
from demeanor.errors import ApiError, SetupError, quoted
from demeanor.upstreams.base import Ask, Call, Reply, Upstream, ask, fetch_json
from demeanor.upstreams.direct import DirectUpstream
from demeanor.upstreams.hosts import (
    ANTHROPIC_URL,
    is_azure,
    is_openai,
    openai_address,
    speaks_messages,
    takes_breakpoints,
)

log = logging.getLogger(__name__)

LISTING_SECONDS = 10


def _translated(name: str, config: UpstreamConfig, stand_in_key: str | None = None) -> Upstream:
    from demeanor.upstreams.translated import TranslatedUpstream  # slow to import, and large

    return TranslatedUpstream(name, config, stand_in_key)


class _ByFormat:
    """One provider that takes Anthropic's requests by another way than OpenAI's."""

    def __init__(self, usual: Upstream) -> None:
        self.name, self.config, self._usual = usual.name, usual.config, usual
        self._for_messages: Upstream | None = None

    async def _other_way(self) -> Upstream:
        """Made on first use, so that an app that never sends such a request never loads litellm."""
        config = self.config
        if config.provider:
            base = (config.base_url or ANTHROPIC_URL).removesuffix("/messages").removesuffix("/v1")
            return DirectUpstream(self.name, config.model_copy(update={"base_url": f"{base}/v1"}))
        provider = "openai" if is_openai(config) else "custom_openai"
        address = str(openai_address(URL(config.base_url or "")))
        generic = config.model_copy(update={"provider": provider, "base_url": address})
        return await asyncio.to_thread(_translated, self.name, generic, "none")

    @asynccontextmanager
    async def open(self, call: Call) -> AsyncIterator[Reply]:
        upstream = self._usual
        if dialect_of_path(call.path) is MESSAGES:
            upstream = self._for_messages = self._for_messages or await self._other_way()
        async with upstream.open(call) as reply:
            yield reply

    async def close(self) -> None:
        for upstream in filter(None, (self._usual, self._for_messages)):
            await upstream.close()


def make_upstream(name: str, config: UpstreamConfig) -> Upstream:
    usual = _translated(name, config) if config.provider else DirectUpstream(name, config)
    return _ByFormat(usual) if speaks_messages(config) == bool(config.provider) else usual


def chosen_model(config: Config, url: str | None, model: str | None) -> tuple[UpstreamConfig, str]:
    """For commands that call an LLM: their --upstream and --model, or else the config's."""
    background = config.background
    if not (name := model or (background.model if background else None)):
        raise SetupError("name the LLM with --model, or with `background` in the config")
    if url:
        given = {"base_url": url, "api_key": os.environ.get("DEMEANOR_API_KEY") or None}
        return yamlfile.validate(UpstreamConfig, given, "--upstream"), name
    if background and name == background.model:
        return config.routes[background.upstream], name
    for upstream in config.upstreams.values():
        if _matches(upstream, name):
            return upstream, name
    raise SetupError(f"no upstream in the config serves {quoted(name)}; give --upstream URL")


@asynccontextmanager
async def background_model(
    config: Config, url: str | None, model: str | None
) -> AsyncIterator[Ask]:
    settings, model = chosen_model(config, url, model)
    upstream = make_upstream(DEFAULT, settings)
    try:
        yield partial(ask, upstream, model)
    finally:
        await upstream.close()


def _matches(upstream: UpstreamConfig, model: str) -> bool:
    return not upstream.models or any(fnmatchcase(model[:256], p) for p in upstream.models)


def _serving(upstreams: Sequence[Upstream], model: str) -> Upstream | None:
    return next((upstream for upstream in upstreams if _matches(upstream.config, model)), None)


def route(upstreams: Sequence[Upstream], model: str | None) -> Upstream:
    if model is None:
        ranked = sorted(upstreams, key=lambda u: (u.name != DEFAULT, bool(u.config.provider)))
        found = next(iter(ranked), None)
    else:
        found = _serving(upstreams, model)
    if found is None:
        served = ", ".join(pattern for upstream in upstreams for pattern in upstream.config.models)
        raise ApiError(
            f"No upstream serves the model {quoted(model)}. Served: {served or 'nothing'}.",
            status=404,
            code="model_not_found",
            param="model",
        )
    return found


def model_for_deployment(upstreams: Sequence[Upstream], deployment: str, model: str | None) -> str:
    """Azure goes by the deployment in the path, and any other provider by the body's model."""
    serving = _serving(upstreams, deployment)
    by_name = serving and (is_azure(serving.config) or serving.config.models)
    return deployment if by_name or not model else model


def provider_of(upstream: Upstream | None, model: str) -> Provider:
    config = upstream.config if upstream else None
    return Provider(
        signs_thinking="claude" in model.lower() or bool(config and config.provider == "anthropic"),
        moves_markers=not config or config.cache_markers is not False,
        takes_breakpoints=bool(
            model_takes_breakpoints(model) and config and takes_breakpoints(config)
        ),
    )


def provider_for(upstreams: Sequence[Upstream], model: str) -> Provider:
    """For a program that calls the model itself, and so may name one that no upstream serves."""
    return provider_of(_serving(upstreams, model), model)


async def _listing(upstream: Upstream, call: Call) -> list[dict[str, Any]] | ApiError:
    try:
        async with asyncio.timeout(LISTING_SECONDS):
            answer = await fetch_json(upstream, call)
        return [model for model in answer["data"] if isinstance(model["id"], str)]
    except ApiError as error:
        return error
    except (TimeoutError, ValueError, LookupError, TypeError):
        message = f"The upstream '{upstream.name}' gave no list of models."
        return ApiError(message, status=502, code="upstream_error")


async def list_models(upstreams: Sequence[Upstream], call: Call) -> list[dict[str, Any]]:
    """Each model under the upstream that would serve it. One that is down is left out."""
    listings = await asyncio.gather(*(_listing(upstream, call) for upstream in upstreams))
    faults = [listing for listing in listings if isinstance(listing, ApiError)]
    if faults and len(faults) == len(listings):
        raise faults[0]
    for fault in faults:
        log.warning("Left out of /v1/models: %s", fault)
    return [
        model
        for upstream, listing in zip(upstreams, listings, strict=True)
        if not isinstance(listing, ApiError)
        for model in listing
        if _serving(upstreams, model["id"]) is upstream
    ]
