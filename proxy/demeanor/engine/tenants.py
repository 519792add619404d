"""A tenant: what it may use, and how fast."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from demeanor.config import Config, TenantConfig
from demeanor.engine.ratelimit import RateLimit, RateLimits
from demeanor.errors import ApiError, SetupError, quoted
from demeanor.personas.library import Character, Library
from demeanor.schema import suggestion
from demeanor.upstreams.base import Upstream


@dataclass(frozen=True, slots=True)
class Tenant:
    # What its state is filed under.
    name: str
    config: TenantConfig
    library: Library
    default_persona: str
    upstreams: Sequence[Upstream]
    # The upstreams where another tenant has the same account, and so sees the same stored things.
    shared: frozenset[str]
    journals: bool
    analyses: bool
    rate_limit: RateLimit | None

    @property
    def characters(self) -> Mapping[str, Character]:
        allowed, known = self.config.personas, self.library.characters
        return known if allowed is None else {n: known[n] for n in allowed if n in known}

    def character(self, name: str | None) -> Character:
        name = name.strip().lower() if name else self.default_persona
        if found := self.characters.get(name):
            return found
        known = ", ".join(self.characters)
        if name in self.library.characters:
            message = f"This tenant may not use the persona '{name}'. It may use: {known}."
            raise ApiError(message, status=403, code="persona_not_allowed")
        message = f"There is no persona {quoted(name)}. The known ones are: {known}."
        raise ApiError(message, code="unknown_persona")


def default_persona_of(config: Config, tenant: TenantConfig, library: Library, where: str) -> str:
    for name in set(tenant.personas or ()) - set(library.characters):
        advice = suggestion(name, library.characters)
        raise SetupError(f"{where}.personas: there is no persona '{name}'; {advice}")
    default = tenant.default_persona or config.personas.default
    if tenant.personas and not tenant.default_persona and default not in tenant.personas:
        return tenant.personas[0]
    allowed = library.characters if tenant.personas is None else tenant.personas
    if default not in allowed:
        field = f"{where}.default_persona" if tenant.default_persona else "personas.default"
        raise SetupError(f"{field}: '{default}' is not available; {suggestion(default, allowed)}")
    return default


def _account(upstream: Upstream) -> object:
    config = upstream.config
    return config.api_key or (config.provider, config.base_url)


def build_tenants(
    config: Config, upstreams: Sequence[Upstream], limits: RateLimits
) -> dict[str, Tenant]:
    """With none configured there is one, with no name and no limits."""
    configs = config.tenants or {"": TenantConfig()}
    usable = {
        name: [u for u in upstreams if tenant.upstreams is None or u.name in tenant.upstreams]
        for name, tenant in configs.items()
    }
    users: dict[object, set[str]] = {}
    for name, theirs in usable.items():
        for upstream in theirs:
            users.setdefault(_account(upstream), set()).add(name)

    common = Library(config.personas.paths).raise_any_faults()
    writer = config.background.upstream if config.background else None
    tenants = {}
    for name, tenant in configs.items():
        library = common
        if tenant.persona_paths:
            folders = (*config.personas.paths, *tenant.persona_paths)
            library = Library(folders, f"tenants.{name}.persona_paths").raise_any_faults()
        # A tenant's conversations never go to an upstream that it may not use.
        analyses = tenant.memory and any(u.name == writer for u in usable[name])
        tenants[name] = Tenant(
            name,
            tenant,
            library,
            default_persona_of(config, tenant, library, f"tenants.{name}"),
            usable[name],
            shared=frozenset(u.name for u in usable[name] if len(users[_account(u)]) > 1),
            journals=analyses and config.journal.enabled,
            analyses=analyses,
            rate_limit=limits.get(name),
        )
    return tenants
