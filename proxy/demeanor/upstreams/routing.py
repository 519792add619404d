"""Which upstream serves a model, and the list of models across them all."""

import asyncio
import logging
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Any

from demeanor.config import DEFAULT, UpstreamConfig
from demeanor.errors import ApiError, quoted
from demeanor.upstreams.base import Call, Upstream, fetch_json
from demeanor.upstreams.relay import RelayUpstream

log = logging.getLogger(__name__)

LISTING_SECONDS = 10


def make_upstream(name: str, config: UpstreamConfig) -> Upstream:
    if not config.provider:
        return RelayUpstream(name, config)
    from demeanor.upstreams.translated import TranslatedUpstream  # slow to import, and large

    return TranslatedUpstream(name, config)


def _serving(upstreams: Sequence[Upstream], model: str) -> Upstream | None:
    for upstream in upstreams:
        patterns = upstream.config.models
        if not patterns or any(fnmatchcase(model[:256], pattern) for pattern in patterns):
            return upstream
    return None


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


def is_claude(upstream: Upstream, model: str) -> bool:
    return upstream.config.provider == "anthropic" or "claude" in model.lower()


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
