"""The config file. Flags beat the environment, which beats the file."""

import ipaddress
import os
import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, SecretStr, model_validator

from demeanor import yamlfile
from demeanor.errors import SetupError
from demeanor.recall.settings import FactSettings
from demeanor.rooms.settings import RoomSettings
from demeanor.schema import (
    DistinctKeys,
    Folded,
    Intensity,
    Motivation,
    Name,
    OneOrMany,
    Section,
    suggestion,
)
from demeanor.text.rules import ReadingRules
from demeanor.turns.alert_rules import AlertRule, check_tenants

DEFAULT = "default"
BUNDLED = "bundled"


def _web_address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or " " in url:
        raise ValueError("should be an http(s) address, such as http://localhost:11434/v1")
    if parts.username or parts.password:
        raise ValueError("should hold no credentials; put the key in `api_key`")
    return url.rstrip("/")


def _usable_key(key: SecretStr) -> SecretStr:
    text = key.get_secret_value().strip()
    if not re.fullmatch(r"[!-~]+", text):
        raise ValueError("should be a key of printable ASCII characters, without spaces")
    # As a tenant's key, such a literal could be guessed.
    if re.fullmatch(r"\$[A-Z_][A-Z0-9_]*|\$\{.*\}", text):
        raise ValueError(
            'is a variable that was not filled in; in a config file, write it as "${NAME}", '
            "with braces and no default"
        )
    return SecretStr(text)


def _one_item(text: str) -> str:
    """Without brackets, YAML reads `a, b` as one text, which would match nothing."""
    if "," in text:
        raise ValueError("holds a comma; write a list with brackets, such as [a, b]")
    return text


def is_postgres(store: str) -> bool:
    return store.startswith(("postgresql://", "postgres://"))


def shown_store(store: str) -> str:
    """Without its password, which may stand before the host or in the query."""
    if not is_postgres(store):
        return store
    before_query, _, query = store.partition("://")[2].partition("?")
    return "postgresql://" + ("…" if "@" in query else before_query.rpartition("@")[2])


def _store(location: str) -> str:
    if not location or ("://" in location and not is_postgres(location)):
        raise ValueError("should be the path of a SQLite file, or a postgresql:// address")
    return location


Address = Annotated[str, AfterValidator(_web_address)]
Key = Annotated[SecretStr, AfterValidator(_usable_key)]
Positive = Annotated[float, Field(gt=0)]
Names = Annotated[tuple[Name, ...], OneOrMany]
Words = Annotated[tuple[Annotated[str, AfterValidator(_one_item)], ...], OneOrMany]
Guidance = Annotated[str, Field(max_length=2000)]
Paths = Annotated[tuple[Path, ...], OneOrMany]


@lru_cache(maxsize=64)
def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class ServerConfig(Section):
    host: Annotated[str, Field(min_length=1)] = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    workers: Annotated[int, Field(ge=1, le=256)] = 1
    allowed_hosts: Words = ()
    cors_origins: Annotated[tuple[Address, ...], OneOrMany] = ()
    max_body_mb: Positive = 64
    deadline_seconds: Positive = 2
    shutdown_seconds: Annotated[int, Field(ge=1)] = 30
    stalled_client_seconds: Positive = 60

    @property
    def max_body_bytes(self) -> int:
        return int(self.max_body_mb * 2**20)


class UpstreamConfig(Section):
    base_url: Address | None = None
    provider: Name | None = None
    api_key: Key | None = None
    models: Words = ()
    timeout_seconds: Positive = 600
    cache_markers: bool | None = None
    translate_messages: bool | None = None
    options: dict[str, str] = Field(default={}, repr=False)

    @model_validator(mode="after")
    def _leads_somewhere(self) -> Self:
        if not self.base_url and not self.provider:
            raise ValueError("give `base_url` (OpenAI-compatible) or `provider` (through litellm)")
        if self.options and not self.provider:
            raise ValueError("`options` are litellm's; add `provider` or remove them")
        return self


class PersonasConfig(Section):
    default: Name = "support"
    paths: Paths = ()
    token_budget: Annotated[int, Field(ge=0)] = 640
    list_as_models: bool = False
    stored_chains: Annotated[Literal["skip", "instructions"], Folded] = "skip"


class ClassifierConfig(Section):
    model: str = BUNDLED
    device: Annotated[Literal["auto", "cpu", "cuda"], Folded] = "auto"


class SessionsConfig(Section):
    headers: Annotated[tuple[Annotated[str, Field(pattern=r"^[\w-]+$")], ...], OneOrMany] = ()
    from_clients: bool = True
    idle_days: Positive = 30


class UsersConfig(Section):
    from_body: bool = False
    default: str | None = None
    introductions: bool = False


class BackgroundConfig(Section):
    upstream: Name = DEFAULT
    model: str


class JournalConfig(Section):
    enabled: bool = False
    min_turns: Annotated[int, Field(ge=1)] = 4
    pause_seconds: Positive = 600


class ModerationConfig(Section):
    upstream: Name = DEFAULT
    model: str | None = None


class CareConfig(Section):
    guidance: Guidance = ""
    moderation: ModerationConfig | None = None


class LogsConfig(Section):
    format: Annotated[Literal["auto", "json", "text"], Folded] = "auto"
    replies: bool = True


class PlaygroundConfig(Section):
    enabled: bool = True


class TracesConfig(Section):
    keep: Annotated[int, Field(ge=0, le=1000)] = 0
    minutes: Positive = 60


class TenantConfig(Section):
    keys: Annotated[tuple[Key, ...], OneOrMany] = ()
    personas: Names | None = None
    default_persona: Name | None = None
    persona_paths: Paths = ()
    upstreams: Names | None = None
    min_intensity: Intensity = 0
    max_intensity: Intensity = 100
    min_motivation: Motivation = -1
    max_motivation: Motivation = 2
    memory: bool = True
    care_guidance: Guidance = ""
    retention_days: Positive | None = None
    requests_per_minute: Annotated[int, Field(ge=1)] | None = None

    @model_validator(mode="after")
    def _ordered_limits(self) -> Self:
        if self.min_intensity > self.max_intensity or self.min_motivation > self.max_motivation:
            raise ValueError("a `min_` limit lies above its `max_`; swap them")
        return self


class Config(Section):
    server: ServerConfig = ServerConfig()
    upstreams: Annotated[dict[Name, UpstreamConfig], DistinctKeys] = {}
    store: Annotated[str, AfterValidator(_store), Field(repr=False)] = "demeanor.db"
    personas: PersonasConfig = PersonasConfig()
    classifier: ClassifierConfig = ClassifierConfig()
    sessions: SessionsConfig = SessionsConfig()
    users: UsersConfig = UsersConfig()
    background: BackgroundConfig | None = None
    journal: JournalConfig = JournalConfig()
    facts: FactSettings = FactSettings()
    care: CareConfig = CareConfig()
    alerts: Annotated[dict[Name, AlertRule], DistinctKeys] = {}
    reading: ReadingRules = ReadingRules()
    rooms: RoomSettings = RoomSettings()
    logs: LogsConfig = LogsConfig()
    playground: PlaygroundConfig = PlaygroundConfig()
    traces: TracesConfig = TracesConfig()
    tenants: Annotated[dict[Name, TenantConfig], DistinctKeys] = {}
    operator_key: Key | None = None
    gateway_key: Key | None = None

    @property
    def routes(self) -> dict[str, UpstreamConfig]:
        return self.upstreams or {DEFAULT: UpstreamConfig(base_url="https://api.openai.com/v1")}

    @property
    def exposed(self) -> bool:
        """Reachable from other machines, with nobody's identity checked."""
        return not self.tenants and not is_loopback(self.server.host)

    @model_validator(mode="after")
    def _background_is_reachable(self) -> Self:
        if self.journal.enabled and not self.background:
            raise ValueError("journal: add `background: {upstream: …, model: …}` to write it")
        if self.facts.enabled and not self.background:
            raise ValueError("facts: add `background: {upstream: …, model: …}` to draw them")
        if self.background and (name := self.background.upstream) not in self.routes:
            advice = suggestion(name, self.routes)
            raise ValueError(f"background.upstream: there is no '{name}'; {advice}")
        return self

    @model_validator(mode="after")
    def _moderation_is_reachable(self) -> Self:
        if not self.care.moderation:
            return self
        if (name := self.care.moderation.upstream) not in self.routes:
            advice = suggestion(name, self.routes)
            raise ValueError(f"care.moderation.upstream: there is no '{name}'; {advice}")
        if self.routes[name].provider:
            raise ValueError("care.moderation.upstream: name one with `base_url` and no `provider`")
        return self

    @model_validator(mode="after")
    def _tenants_are_sound(self) -> Self:
        holders: dict[SecretStr, str] = {}
        keys = [(self.operator_key, "operator_key"), (self.gateway_key, "gateway_key")]
        for name, tenant in self.tenants.items():
            if not tenant.keys and not self.gateway_key:
                raise ValueError(f"tenants.{name}.keys: add a key, or nobody can be this tenant")
            keys += [(key, f"tenants.{name}.keys") for key in tenant.keys]
            for upstream in set(tenant.upstreams or ()) - set(self.routes):
                advice = suggestion(upstream, self.routes)
                raise ValueError(f"tenants.{name}.upstreams: there is no '{upstream}'; {advice}")
        for key, field in keys:
            if key and holders.setdefault(key, field) != field:
                raise ValueError(f"{field}: this key is also in {holders[key]}; give each its own")
        check_tenants(self.alerts, list(self.tenants))
        if self.gateway_key and not self.tenants:
            raise ValueError("gateway_key: add the `tenants` that the gateway may name")
        return self


def expanded(value: Any, file: Path, where: str = "") -> Any:
    """Put in `${VARIABLES}` after parsing, so that a value cannot change the file's structure."""

    def variable(found: re.Match[str]) -> str:
        if not os.environ.get(found[1]):
            raise SetupError(f"{file}: {where[1:]}: the variable {found[1]} is not set; export it")
        return os.environ[found[1]]

    if isinstance(value, dict):
        return {key: expanded(item, file, f"{where}.{key}") for key, item in value.items()}
    if isinstance(value, list):
        return [expanded(item, file, where) for item in value]
    return re.sub(r"\$\{(\w+)\}", variable, value) if isinstance(value, str) else value


def _anchored(config: Config, folder: Path) -> dict[str, Any]:
    """The file's settings, with its relative paths starting at its own folder."""
    data = config.model_dump(exclude_unset=True)

    def anchor(path: str | Path) -> str:
        return str(folder / os.path.expanduser(path))  # noqa: PTH111 (Path's fails on `~typo`)

    if "store" in data and not is_postgres(config.store):
        data["store"] = anchor(config.store)
    if config.personas.paths:
        data["personas"]["paths"] = list(map(anchor, config.personas.paths))
    for name, tenant in config.tenants.items():
        data["tenants"][name]["persona_paths"] = list(map(anchor, tenant.persona_paths))
    model = config.classifier.model
    if model != BUNDLED and (model.startswith(".") or Path(anchor(model)).is_dir()):
        data["classifier"]["model"] = anchor(model)
    return data


def load_config(
    file: Path | None = None,
    *,
    host: str | None = None,
    port: int | None = None,
    upstream: str | None = None,
    store: str | None = None,
    workers: int | None = None,
    prepare: Callable[[Any, Path], Any] = expanded,
) -> Config:
    data: dict[str, Any] = {}
    if file:
        data = _anchored(yamlfile.load(Config, file, lambda raw: prepare(raw, file)), file.parent)
    given = {"host": host, "port": port, "workers": workers}
    flags = {key: value for key, value in given.items() if value is not None}
    data["server"] = data.get("server", {}) | flags
    if upstream is not None:
        data["upstreams"] = data.get("upstreams", {}) | {DEFAULT: {"base_url": upstream}}
    if store is not None:
        data["store"] = store
    return yamlfile.validate(Config, data, "flags or environment")
