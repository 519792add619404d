"""Turn an exception from litellm back into the provider's own answer."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import aiohttp
import httpx

from demeanor.config import UpstreamConfig
from demeanor.errors import ApiError
from demeanor.upstreams.base import silent, unreachable

_PASSED_BACK = ("retry-after", "x-ratelimit-", "anthropic-ratelimit-", "request-id", "x-request-id")
# OpenAI's codes for the faults that litellm recognises at any provider. Clients act on these.
_CODES = {
    "ContextWindowExceededError": "context_length_exceeded",
    "ContentPolicyViolationError": "content_filter",
}


def passed_back(headers: Mapping[str, Any]) -> list[tuple[str, str]]:
    named = ((k.lower().removeprefix("llm_provider-"), str(v)) for k, v in headers.items())
    return list({name: value for name, value in named if name.startswith(_PASSED_BACK)}.items())


def without_key(message: str, config: UpstreamConfig) -> str:
    message = message.partition("\nTraceback")[0]
    if config.api_key:
        message = message.replace(config.api_key.get_secret_value(), "[key]")
    return message[:2000]


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(20):  # a chain can be a ring
        if error:
            yield error
            error = error.__cause__ or error.__context__


def _named_by_provider(response: Any, key: str) -> str | None:
    with suppress(ValueError, LookupError, TypeError, AttributeError, RuntimeError):
        value = response.json()["error"][key]
        return value[:200] if isinstance(value, str) else None
    return None


def as_api_error(error: Exception, name: str, config: UpstreamConfig) -> ApiError:
    """litellm calls most faults a 500, so the true one is found among the causes."""
    causes = list(_causes(error))
    if any(isinstance(cause, TimeoutError | httpx.TimeoutException) for cause in causes):
        return silent(name, config.timeout_seconds)
    for cause in causes:
        if isinstance(cause, httpx.TransportError | aiohttp.ClientError | OSError):
            return unreachable(name, cause)
    message = without_key(str(getattr(error, "message", error)), config)
    # By name, since the openai SDK has an HTTP library of its own.
    refused: Any = next((c for c in causes if type(c).__name__ == "HTTPStatusError"), None)
    refused = refused or next((c for c in causes if isinstance(c, httpx.HTTPStatusError)), None)
    response = refused.response if refused else None
    status = response.status_code if response else getattr(error, "status_code", 502)
    if not response and isinstance(causes[-1], TypeError | AttributeError | LookupError):
        status, message = 400, f"litellm could not translate this request: {message}"
    code = _named_by_provider(response, "code") or _CODES.get(type(error).__name__)
    return ApiError(
        message,
        status=status if status >= 400 else 502,
        code=code or "upstream_error",
        param=_named_by_provider(response, "param"),
        headers=dict(passed_back(response.headers if response else {})),
    )
