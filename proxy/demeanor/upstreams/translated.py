"""A provider with a wire format of its own, reached through litellm."""

import json
import logging
import os
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager
from fnmatch import fnmatchcase
from types import ModuleType
from typing import Any
from urllib.parse import unquote

import aiohttp
import httpx

from demeanor.config import UpstreamConfig
from demeanor.errors import ApiError, SetupError, quoted
from demeanor.schema import suggestion
from demeanor.upstreams import litellm_fields
from demeanor.upstreams.base import Call, Reply, header, json_reply, key_in, silent, unreachable

_PASSED_ON = ("anthropic-beta", "traceparent", "tracestate")
_PASSED_BACK = ("retry-after", "x-ratelimit-", "anthropic-ratelimit-", "request-id", "x-request-id")


def _litellm() -> ModuleType:
    # Otherwise the import fetches a price list, and reads any .env file that it finds.
    os.environ["LITELLM_OFFLINE_MODE"] = "true"
    os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "true"
    os.environ["LITELLM_MODE"] = "PRODUCTION"
    import litellm

    litellm.suppress_debug_info = True
    logging.getLogger("LiteLLM").disabled = True  # its lines quote messages
    module: ModuleType = litellm
    return module


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(20):  # a chain can be a ring
        if error:
            yield error
            error = error.__cause__ or error.__context__


def _passed_back(headers: Mapping[str, Any]) -> list[tuple[str, str]]:
    return [(k.lower(), str(v)) for k, v in headers.items() if k.lower().startswith(_PASSED_BACK)]


def _is_ending(event: Mapping[str, Any]) -> bool:
    finished = any(choice.get("finish_reason") for choice in event.get("choices", ()))
    return finished or event.get("type") == "response.completed"


class TranslatedUpstream:
    def __init__(self, name: str, config: UpstreamConfig) -> None:
        self.name, self.config = name, config
        self._litellm = _litellm()
        known = [str(getattr(p, "value", p)) for p in self._litellm.provider_list]
        if config.provider not in known:
            advice = suggestion(config.provider or "", known)
            raise SetupError(f"upstreams.{name}.provider: litellm has no such provider; {advice}")

    def _models(self, one: str) -> Reply:
        patterns = self.config.models or ("*",)
        known = self._litellm.models_by_provider.get(self.config.provider, ())
        names = {name.removeprefix(f"{self.config.provider}/") for name in known}
        listed = [p for p in patterns if not set(p) & set("*?[")]
        listed += sorted(name for name in names if any(fnmatchcase(name, p) for p in patterns))
        about = {"object": "model", "created": 0, "owned_by": self.config.provider}
        if one:
            return json_reply(200, {"id": one, **about})
        data = [{"id": name, **about} for name in dict.fromkeys(listed)]
        return json_reply(200, {"object": "list", "data": data})

    def _arguments(self, call: Call) -> dict[str, Any]:
        if call.method != "POST" or call.path not in litellm_fields.ROUTES:
            raise ApiError(
                f"The upstream '{self.name}' goes through litellm, and serves only "
                f"{', '.join(litellm_fields.ROUTES)} and models; not {quoted(call.path)}.",
                status=404,
                code="unsupported_route",
            )
        config, fields = self.config, call.fields or {}
        given = litellm_fields.arguments(call.path, fields)
        key = config.api_key.get_secret_value() if config.api_key else key_in(call.headers)
        # With `options` the provider has credentials of another kind, which a key would override.
        own_key = key if config.api_key or not config.options else None
        extra = {name: value for name in _PASSED_ON if (value := header(call.headers, name))}
        return {
            **given,
            **config.options,
            "model": f"{config.provider}/{fields['model'].removeprefix(f'{config.provider}/')}",
            "api_key": own_key or None,
            "api_base": config.base_url,
            "extra_headers": extra or None,
            "timeout": config.timeout_seconds,
            "num_retries": 0,
            "max_retries": 0,
            "drop_params": True,
        }

    def _failure(self, error: Exception) -> ApiError:
        """litellm calls most faults a 500, so the true one is found among the causes."""
        causes = list(_causes(error))
        for cause in causes:
            if isinstance(cause, TimeoutError | httpx.TimeoutException):
                return silent(self.name, self.config.timeout_seconds)
        for cause in causes:
            if isinstance(cause, httpx.TransportError | aiohttp.ClientError | OSError):
                return unreachable(self.name, cause)
        message = str(getattr(error, "message", error)).partition("\nTraceback")[0][:2000]
        if self.config.api_key:
            message = message.replace(self.config.api_key.get_secret_value(), "[key]")
        refusal = next((c.response for c in causes if isinstance(c, httpx.HTTPStatusError)), None)
        status = refusal.status_code if refusal else getattr(error, "status_code", 502)
        if not refusal and isinstance(causes[-1], TypeError | AttributeError | LookupError):
            status, message = 400, f"litellm could not translate this request: {message}"
        return ApiError(
            message,
            status=status if status >= 400 else 502,
            code="upstream_error",
            headers=dict(_passed_back(refusal.headers if refusal else {})),
        )

    async def _events(self, stream: Any, chat: bool) -> AsyncIterator[bytes]:
        # litellm makes up a normal ending for a stream that stops early.
        source = getattr(stream, "litellm_custom_stream_wrapper", stream)

        def finished() -> bool:
            reasons = ("received_finish_reason", "intermittent_finish_reason")
            return any(getattr(source, name, True) for name in reasons)

        try:
            async for chunk in stream:
                data = chunk.model_dump(mode="json", exclude_none=True, warnings=False)
                if _is_ending(data) and not finished():
                    raise ConnectionError
                name = "" if chat else f"event: {data['type']}\n"
                yield f"{name}data: {json.dumps(data)}\n\n".encode()
        except Exception as error:
            raise self._failure(error) from error
        if chat:
            yield b"data: [DONE]\n\n"

    @asynccontextmanager
    async def open(self, call: Call) -> AsyncIterator[Reply]:
        if call.method == "GET" and call.path.split("/")[0] == "models":
            yield self._models(unquote(call.path.partition("/")[2]))
            return
        arguments = self._arguments(call)
        send = getattr(self._litellm, litellm_fields.ROUTES[call.path][0])
        try:
            answer = await send(**arguments)
        except Exception as error:
            raise self._failure(error) from error
        given = getattr(answer, "_hidden_params", {}).get("additional_headers") or {}
        headers = _passed_back({k.removeprefix("llm_provider-"): v for k, v in given.items()})
        if not arguments.get("stream"):
            yield json_reply(200, answer.model_dump(mode="json", warnings=False), headers)
            return
        events = self._events(answer, call.path == "chat/completions")
        try:
            # Some providers are not called until now, and their refusal must keep its status.
            first = await anext(events, b"")

            async def chunks() -> AsyncIterator[bytes]:
                yield first
                async for event in events:
                    yield event

            yield Reply(200, [("content-type", "text/event-stream"), *headers], chunks())
        finally:
            await answer.aclose()

    async def close(self) -> None:
        await self._litellm.close_litellm_async_clients()
