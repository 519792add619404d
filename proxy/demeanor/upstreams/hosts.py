"""What is known of a provider from its entry in the config."""

import re

from yarl import URL

from demeanor.config import UpstreamConfig, is_loopback

ANTHROPIC_URL = "https://api.anthropic.com"
_OPENAI_HOST = "api.openai.com"
_AZURE_HOSTS = (".openai.azure.com", ".cognitiveservices.azure.com")


def _host(config: UpstreamConfig) -> str:
    return URL(config.base_url or "").host or ""


def has_azure_paths(base: URL) -> bool:
    """Whether it wants /deployments/NAME in the path. Azure's newer /openai/v1 does not."""
    return base.path.endswith("/openai") and not re.search(r"/v\d", base.path)


def is_azure_root(base: URL, query: str = "") -> bool:
    """Whether this is surely Azure's /openai. Other providers' addresses may end in that too."""
    versioned = "api-version" in base.query or "api-version=" in query
    return has_azure_paths(base) and (versioned or (base.host or "").endswith(_AZURE_HOSTS))


def openai_address(base: URL) -> URL:
    """Where a provider takes OpenAI's own paths. Azure's root has them below /v1, unversioned."""
    return base / "v1" if is_azure_root(base) else base


def is_azure(config: UpstreamConfig) -> bool:
    by_address = has_azure_paths(URL(config.base_url or "")) or _host(config).endswith(_AZURE_HOSTS)
    return config.provider == "azure" or by_address


def is_openai(config: UpstreamConfig) -> bool:
    host = _host(config)
    return host.endswith(_OPENAI_HOST) if host else config.provider == "openai"


def is_anthropic(config: UpstreamConfig) -> bool:
    return config.provider == "anthropic" or _host(config) == URL(ANTHROPIC_URL).host


def speaks_messages(config: UpstreamConfig) -> bool:
    """Whether Anthropic's requests are relayed to it as they are. Most local servers take them."""
    if config.translate_messages is not None:
        return not config.translate_messages
    if config.provider:
        return config.provider == "anthropic" and not config.options
    return not (is_openai(config) or is_azure(config))


def takes_breakpoints(config: UpstreamConfig) -> bool:
    """Other hosts may refuse the field. One on loopback is taken for a gateway to OpenAI."""
    if config.cache_markers is not None:
        return config.cache_markers
    local = config.provider in (None, "openai") and is_loopback(_host(config))
    return is_openai(config) or (local and not is_azure(config))
