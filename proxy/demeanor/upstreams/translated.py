"""A provider that does not speak the client's format, reached through litellm."""

import asyncio
import json
import os
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from demeanor.config import UpstreamConfig
from demeanor.dialects.anthropic import COUNT_TOKENS
from demeanor.dialects.large_bodies import LONG_BYTES
from demeanor.errors import ApiError, SetupError, quoted
from demeanor.schema import suggestion
from demeanor.upstreams.base import Call, Reply, header, json_reply, key_in
from demeanor.upstreams.hosts import is_openai
from demeanor.upstreams.litellm_faults import as_api_error, passed_back
from demeanor.upstreams.litellm_fields import ROUTES, Abilities, checked_model, sort_fields
from demeanor.upstreams.litellm_streams import EVENTS

# Without these, importing litellm fetches a price list and reads any .env file that it finds.
QUIET_LITELLM = {
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_LOCAL_MODEL_COST_MAP": "true",
    "LITELLM_MODE": "PRODUCTION",
}

_PASSED_ON = ("anthropic-beta", "traceparent", "tracestate")
_OPENAI_SHAPED = ("openai", "custom_openai", "azure", "openrouter")
# A model may take only some values of these, as a reasoning model takes only `temperature: 1`.
_CHECKED_BY_VALUE = ("temperature", "top_p", "service_tier")
_CLAUDE_HOSTS = ("anthropic", "bedrock", "vertex_ai", "azure_ai")


def _import_litellm() -> Any:
    os.environ.update({k: v for k, v in QUIET_LITELLM.items() if k not in os.environ})
    import litellm

    litellm.suppress_debug_info = True
    return litellm


@lru_cache(maxsize=1024)
def _drops_value(provider: str, model: str, name: str, value: object, effort: str | None) -> bool:
    litellm = _import_litellm()

    def sent(**fields: Any) -> Any:
        return litellm.utils.get_optional_params(
            model=model,
            custom_llm_provider=provider,
            drop_params=True,
            reasoning_effort=effort,
            **fields,
        )

    return bool(sent(**{name: value}) == sent())


async def _whole_fields(call: Call) -> Mapping[str, Any]:
    """`call.fields`, with the middles of its very long strings."""
    if call.fields is None or sum(map(len, call.body)) <= LONG_BYTES:
        return call.fields or {}
    fields: Mapping[str, Any] = await asyncio.to_thread(lambda: json.loads(b"".join(call.body)))
    return fields


class TranslatedUpstream:
    """`stand_in_key` is sent if there is no other, so that litellm takes none from elsewhere."""

    def __init__(self, name: str, config: UpstreamConfig, stand_in_key: str | None = None) -> None:
        self.name, self.config, self._stand_in_key = name, config, stand_in_key
        self._litellm = _import_litellm()
        known = [str(getattr(p, "value", p)) for p in self._litellm.provider_list]
        if config.provider not in known:
            advice = suggestion(config.provider or "", known)
            raise SetupError(f"upstreams.{name}.provider: litellm has no such provider; {advice}")
        self._litellms_own = frozenset(self._litellm.types.utils.all_litellm_params)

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

    async def _estimated_tokens(self, fields: Mapping[str, Any]) -> Reply:
        """Counted here with OpenAI's vocabulary, so no more than an estimate for another model."""
        system = [{"role": "system", "content": fields["system"]}] if fields.get("system") else []
        tools = (
            [{"role": "system", "content": json.dumps(fields["tools"])}]
            if fields.get("tools")
            else []
        )
        messages = [*system, *tools, *fields["messages"]]
        count = await asyncio.to_thread(
            self._litellm.token_counter, messages=messages, use_default_image_token_count=True
        )
        return json_reply(200, {"input_tokens": count})

    def _abilities(self, path: str, provider: str, model: str) -> Abilities:
        litellm = self._litellm
        claude = provider == "anthropic" or (provider in _CLAUDE_HOSTS and "claude" in model)
        native = claude if path == "messages" else True
        if path == "responses":
            manager = litellm.utils.ProviderConfigManager
            native = bool(manager.get_provider_responses_api_config(provider=provider, model=model))
        return Abilities(
            litellm.get_supported_openai_params(model, provider) or (),
            native,
            provider in (*_OPENAI_SHAPED, *litellm.openai_compatible_providers) and not claude,
            claude,
            self._litellms_own,
        )

    def _refused_values(self, provider: str, model: str, given: Mapping[str, Any]) -> list[str]:
        """The fields that this model takes, but not with these values."""
        reasoning = given.get("reasoning")
        effort = reasoning.get("effort") if isinstance(reasoning, dict) else None
        effort = given.get("reasoning_effort", effort)
        effort = effort if isinstance(effort, str) else None
        return [
            name
            for name in _CHECKED_BY_VALUE
            if isinstance(value := given.get(name), str | int | float)
            and _drops_value(provider, model, name, value, effort)
        ]

    def _arguments(self, call: Call, fields: Mapping[str, Any]) -> tuple[dict[str, Any], list[str]]:
        """litellm's keyword arguments, and the names of the fields that will not arrive."""
        config, provider = self.config, self.config.provider or ""
        model = checked_model(fields).removeprefix(f"{provider}/")
        if call.path == "messages" and provider == "openai" and not is_openai(config):
            provider = "custom_openai"  # or litellm would call /responses, which few others have
        abilities = self._abilities(call.path, provider, model)
        given = sort_fields(call.path, fields, abilities)
        dropped = given.dropped
        if not (call.path == "messages" and abilities.native):
            dropped = [*dropped, *self._refused_values(provider, model, given.arguments)]
        key = config.api_key.get_secret_value() if config.api_key else key_in(call.headers)
        # With `options` the provider has credentials of another kind, which a key would override.
        own_key = key if config.api_key or not config.options else None
        extra = {name: value for name in _PASSED_ON if (value := header(call.headers, name))}
        return {
            **given.arguments,
            **({"extra_body": given.extra_body} if given.extra_body else {}),
            **config.options,
            "model": f"{provider}/{model}",
            "api_key": own_key or self._stand_in_key,
            "api_base": config.base_url,
            "extra_headers": extra or None,
            "timeout": config.timeout_seconds,
            "num_retries": 0,
            "max_retries": 0,
            "drop_params": True,
        }, list(dict.fromkeys(dropped))

    def _failure(self, error: Exception) -> ApiError:
        return error if isinstance(error, ApiError) else as_api_error(error, self.name, self.config)

    async def _events(self, path: str, stream: Any) -> AsyncIterator[bytes]:
        try:
            async for event in EVENTS[path](stream):
                yield event
        except Exception as error:
            raise self._failure(error) from error

    async def _call(self, call: Call) -> tuple[Any, list[str]]:
        """litellm's answer, or our own as a Reply; and the fields that were dropped."""
        if call.method == "GET" and call.path.split("/")[0] == "models":
            return self._models(unquote(call.path.partition("/")[2])), []
        if call.method != "POST" or call.path not in (*ROUTES, COUNT_TOKENS):
            raise ApiError(
                f"The upstream '{self.name}' goes through litellm, and serves only "
                f"{', '.join(ROUTES)} and models; not {quoted(call.path)}.",
                status=404,
                code="unsupported_route",
            )
        if call.path == COUNT_TOKENS:
            return await self._estimated_tokens(call.fields or {}), []
        arguments, dropped = self._arguments(call, await _whole_fields(call))
        return await getattr(self._litellm, ROUTES[call.path][0])(**arguments), dropped

    @asynccontextmanager
    async def open(self, call: Call) -> AsyncIterator[Reply]:
        try:
            answer, dropped = await self._call(call)
        except Exception as error:
            raise self._failure(error) from error
        if isinstance(answer, Reply):
            yield answer
            return
        headers = passed_back(getattr(answer, "hidden_params", {}).get("additional_headers") or {})
        if not hasattr(answer, "__aiter__"):
            data = (
                answer
                if isinstance(answer, dict)
                else answer.model_dump(mode="json", warnings=False)
            )
            yield replace(json_reply(200, data, headers), dropped=dropped)
            return
        events = self._events(call.path, answer)
        try:
            # Some providers are not called until now, and their refusal must keep its status.
            first = await anext(events, b"")

            async def chunks() -> AsyncIterator[bytes]:
                yield first
                async for event in events:
                    yield event

            headers = [("content-type", "text/event-stream"), *headers]
            yield Reply(200, headers, chunks(), dropped=dropped)
        finally:
            await answer.aclose()

    async def close(self) -> None:
        """Do nothing: a host program shares litellm's clients, and litellm closes them at exit."""
