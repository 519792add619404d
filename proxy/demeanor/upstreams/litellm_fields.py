"""What becomes of each field of a request that goes through litellm.

A field is passed, refused by name, or dropped and named in a response header. It becomes one of
litellm's keyword arguments only if it is listed here, since litellm's own settings (`api_base`,
`api_key`, `mock_response`) share that namespace.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from demeanor.errors import ApiError, quoted

_COMMON = "stream temperature top_p tools tool_choice service_tier"
_OPENAI = f"{_COMMON} parallel_tool_calls user safety_identifier prompt_cache_key"

# For each route: litellm's function, and the fields that it may be given.
ROUTES = {
    "chat/completions": (
        "acompletion",
        f"""{_OPENAI} messages stream_options max_tokens max_completion_tokens n stop seed top_k
        presence_penalty frequency_penalty logit_bias logprobs top_logprobs response_format
        functions function_call reasoning_effort thinking verbosity modalities audio prediction
        web_search_options safety_settings cache_control prompt_cache_options
        prompt_cache_retention""".split(),
    ),
    "responses": (
        "aresponses",
        f"""{_OPENAI} input instructions max_output_tokens text reasoning include truncation store
        previous_response_id cache_control prompt_cache_options""".split(),
    ),
    "messages": (
        "anthropic_messages",
        f"""{_COMMON} messages system max_tokens stop_sequences top_k thinking output_config
        metadata""".split(),
    ),
    "embeddings": ("aembedding", ["input", "dimensions", "encoding_format", "user"]),
}
# More that Claude takes, on any of its hosts.
_CLAUDE = {
    "chat/completions": ("output_config", "context_management", "speed"),
    "messages": ("cache_control", "context_management", "container", "speed", "output_format"),
}
# The chat parameter that litellm makes of a field, where the provider has only chat.
_AS_CHAT = {
    "max_output_tokens": "max_tokens",
    "stop_sequences": "stop",
    "text": "response_format",
    "reasoning": "reasoning_effort",
    "output_config": "reasoning_effort",
    "thinking": "reasoning_effort",
    "metadata": "user",
}
# litellm deals with these itself, or hands them to any provider.
_ALWAYS_TAKEN = (
    *("messages", "input", "instructions", "system", "stream", "stream_options", "max_tokens"),
    *("top_k", "safety_settings"),
)
# Without one of these the answer would not be the one that was asked for.
_REFUSED_IF_NOT_PASSED = (
    *("conversation", "previous_response_id", "prompt", "background", "store", "metadata"),
    *("moderation", "max_tool_calls", "output_config", "reasoning", "provider"),
    *("container", "mcp_servers", "thread", "compaction"),
)
# These would choose another address, key or model than the config does.
_NEVER_PASSED = (
    "base_url",
    "extra_headers",
    "extra_body",
    "extra_query",
    "models",
    "deployment_id",
)
# litellm would run these tools itself, from this machine and with its credentials.
_TOOLS_RUN_HERE = ("mcp", "file_search", "advisor")
# Some providers put the model's name into the URL.
_MODEL = re.compile(r"(?!.*\.\.)(?!.*//)\w[\w.:@/+-]{0,255}", re.ASCII)


@dataclass(frozen=True, slots=True)
class Abilities:
    """What litellm knows of one model at one provider."""

    chat_parameters: Collection[str]
    # Whether it has this route's own format, so that litellm does not translate it to chat.
    native: bool
    # Whether it takes OpenAI's JSON, to which further fields can be added as they are.
    openai_shaped: bool
    claude: bool
    litellms_own: Collection[str]


@dataclass(frozen=True, slots=True)
class Sorted:
    arguments: dict[str, Any] = field(default_factory=dict)
    extra_body: dict[str, Any] = field(default_factory=dict)
    dropped: list[str] = field(default_factory=list)


def checked_model(fields: Mapping[str, Any]) -> str:
    model = fields.get("model")
    if not isinstance(model, str) or not _MODEL.fullmatch(model):
        raise ApiError("`model` must be a model's name.", param="model")
    return model


def _refuse_tools_run_here(tools: Any) -> None:
    for tool in tools if isinstance(tools, list) else ():
        if isinstance(tool, dict) and str(tool.get("type")).startswith(_TOOLS_RUN_HERE):
            message = f"{quoted(tool['type'])} tools need an upstream that is not translated."
            raise ApiError(message, param="tools")


def _is_taken(path: str, name: str, abilities: Abilities) -> bool:
    if (
        path == "embeddings"
        or name in _ALWAYS_TAKEN
        or (abilities.native and path != "chat/completions")
    ):
        return True
    if name == "cache_control":
        return abilities.claude
    return not {name, _AS_CHAT.get(name)}.isdisjoint(abilities.chat_parameters)


def sort_fields(path: str, fields: Mapping[str, Any], abilities: Abilities) -> Sorted:
    _refuse_tools_run_here(fields.get("tools"))
    listed, result = ROUTES[path][1], Sorted()
    for name, value in fields.items():
        if name == "model" or value is None or (name, value) == ("service_tier", "auto"):
            continue
        own = name in _NEVER_PASSED or (name in abilities.litellms_own and name != "metadata")
        user_id = name == "metadata" and isinstance(value, dict) and value.keys() == {"user_id"}
        for_claude = name in _CLAUDE.get(path, ()) or (user_id and path in _CLAUDE)
        if (name in listed and _is_taken(path, name, abilities)) or (
            for_claude and abilities.claude
        ):
            result.arguments[name] = value
        elif name in listed and name not in ("store", "previous_response_id"):
            # litellm leaves it out, or makes what it can of it, as for `presence_penalty`.
            result.arguments[name] = value
            result.dropped.append(name)
        elif abilities.openai_shaped and abilities.native and not own:
            result.extra_body[name] = value
        elif name in _REFUSED_IF_NOT_PASSED and value:
            raise ApiError(
                f"`{name}` cannot be passed to this model's provider. Leave it out.",
                code="unsupported_parameter",
                param=name,
            )
        else:
            result.dropped.append(name)
    return result
