"""What the pipeline tells its listeners about each request, in this order.

`Prepared` and `Finished` come once each. `Accepted` comes in between, if the model took the
request. A preview sends none.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from demeanor.plan import Caller, Plan


@dataclass(frozen=True, slots=True, weakref_slot=True, eq=False)
class Request:
    """What stays the same through one request's events. They all hold the same object."""

    id: str
    tenant: str
    # None with the persona off.
    caller: Caller | None
    trace_id: str | None = None


@dataclass(frozen=True, slots=True)
class Reply:
    """How the model answered."""

    status: int = 200
    # Read only if a listener needs it.
    text: str = ""
    # Prompt tokens, as `prompt` and `cached`.
    tokens: Mapping[str, int] = field(default_factory=dict)
    upstream: str = "library"
    upstream_request_id: str | None = None
    # Until the first byte. None if none came.
    upstream_seconds: float | None = None
    asked_twice: bool = False


@dataclass(frozen=True, slots=True)
class Prepared:
    request: Request
    plan: Plan
    # The time spent on each stage of planning.
    seconds: Mapping[str, float]
    explain: Callable[[], dict[str, Any]]


@dataclass(frozen=True, slots=True)
class Accepted:
    """The turn counts from here on, even if the reply breaks off."""

    request: Request
    plan: Plan


@dataclass(frozen=True, slots=True)
class Finished:
    request: Request
    # Its block is gone if the reply came from a call that had none.
    plan: Plan
    reply: Reply
    explain: Callable[[], dict[str, Any]]


class Listener:
    """Override what you need. These run on the event loop, and must not block it."""

    def needs_reply_text(self, request: Request) -> bool:
        return False

    def prepared(self, event: Prepared) -> None:
        pass

    def accepted(self, event: Accepted) -> Awaitable[object] | None:
        """The reply does not end before what this returns has finished."""
        return None

    def finished(self, event: Finished) -> None:
        pass
