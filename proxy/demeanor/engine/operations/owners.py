"""What the operations on one person's memory have in common."""

from datetime import UTC, datetime

from demeanor.engine.tenants import Tenant
from demeanor.errors import ApiError
from demeanor.store.keys import Owner


def shown_time(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()


def owner_of(tenant: Tenant, user: str, persona: str | None) -> Owner:
    return Owner(tenant.name, user, tenant.character(persona).name)


def check_writable(tenant: Tenant) -> None:
    if not tenant.config.memory:
        raise ApiError("Memory is switched off for this tenant.", status=403, code="memory_off")


def overtaken() -> ApiError:
    message = "This user was erased, rewound or restored while the request was under way."
    return ApiError(f"{message} Nothing was stored.", status=409, code="overtaken")
