"""Which of a client's fields may become litellm's keyword arguments.

litellm's own settings (`api_base`, `api_key`, `mock_response`) share that namespace, so a field
that is not listed here is never passed.
"""

import re
from collections.abc import Mapping
from typing import Any

from demeanor.errors import ApiError

_COMMON = "stream temperature top_p tools tool_choice parallel_tool_calls service_tier user"

# For each route: litellm's function, and the fields that it may be given.
ROUTES = {
    "chat/completions": (
        "acompletion",
        f"""{_COMMON} messages stream_options max_tokens max_completion_tokens n stop seed top_k
        presence_penalty frequency_penalty logit_bias logprobs top_logprobs response_format
        functions function_call reasoning_effort thinking verbosity modalities audio prediction
        web_search_options safety_identifier safety_settings cache_control prompt_cache_key
        prompt_cache_options prompt_cache_retention""".split(),
    ),
    "responses": (
        "aresponses",
        f"""{_COMMON} input instructions max_output_tokens text reasoning include truncation store
        previous_response_id safety_identifier cache_control prompt_cache_key
        prompt_cache_options""".split(),
    ),
    "embeddings": ("aembedding", ["input", "dimensions", "encoding_format", "user"]),
}

# Some providers put the model's name into the URL.
_MODEL = re.compile(r"(?!.*\.\.)(?!.*//)\w[\w.:@/+-]{0,255}", re.ASCII)


def arguments(path: str, fields: Mapping[str, Any]) -> dict[str, Any]:
    model = fields.get("model")
    if not isinstance(model, str) or not _MODEL.fullmatch(model):
        raise ApiError("`model` must be a model's name.", param="model")
    tools = fields.get("tools")
    for tool in tools if isinstance(tools, list) else ():
        # litellm would run these itself, from this machine and with its credentials.
        if isinstance(tool, dict) and tool.get("type") in ("mcp", "file_search"):
            raise ApiError(
                f"`{tool['type']}` tools need an OpenAI-compatible upstream.", param="tools"
            )
    return {name: fields[name] for name in ROUTES[path][1] if name in fields}
