"""`Demeanor`: the front of the engine. The server, the commands and other programs all use it."""

import random
from collections.abc import Mapping
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self, Unpack

from demeanor import yamlfile
from demeanor.config import Config, load_config
from demeanor.dialects import DIALECTS, ChatRequest, dialect_of_body
from demeanor.dialects.insertion import Provider
from demeanor.dialects.replies import plain_data
from demeanor.engine.options import Options, bad_value, caller_of
from demeanor.engine.ratelimit import RateLimits
from demeanor.engine.services import Services, open_services
from demeanor.engine.tenants import Tenant
from demeanor.engine.turn import Turn, in_room
from demeanor.errors import ApiError, SetupError
from demeanor.personas.library import OFF
from demeanor.plan import Plan
from demeanor.signals.events import Request
from demeanor.upstreams.routing import provider_for

Api = Literal["chat", "responses", "messages"]
ConfigSource = str | PathLike[str] | Mapping[str, Any] | None


def new_request_id() -> str:
    return f"{random.getrandbits(64):016x}"


@dataclass(frozen=True, slots=True)
class Received:
    """A request that the server has read, authenticated and routed. It stands in for a body."""

    request: ChatRequest
    tenant: Tenant
    provider: Provider
    id: str = field(default_factory=new_request_id)
    trace_id: str | None = None
    # The playground's changes to the persona, for this request alone.
    controls: Mapping[str, float] = field(default_factory=dict)
    # Only a front door that calls the model itself can offer `decide-first`.
    can_ask_twice: bool = True


class Demeanor:
    """Personas inside your own program.

    async with Demeanor.open() as demeanor:
        turn = await demeanor.prepare(body, persona="rival", session="s", user="ann")
        reply = await my_llm(**turn.body)
        await turn.finish(reply)
    """

    def __init__(
        self, config: Config, limits: RateLimits | None = None, *, wait_for_model: bool = True
    ) -> None:
        self.config, self._limits, self._wait_for_model = config, limits, wait_for_model
        self._stack = AsyncExitStack()
        self._services: Services | None = None

    @classmethod
    def open(cls, config: ConfigSource = None, *, store: str | PathLike[str] | None = None) -> Self:
        """Read the config: a file's path, its keys as a mapping, or none for the defaults.

        Use the result in `async with`, which loads the classifier and opens the store. Raises
        SetupError if any of them is wrong.
        """
        location = None if store is None else str(store)
        if isinstance(config, Mapping):
            keys = {**config, **({} if location is None else {"store": location})}
            return cls(yamlfile.validate(Config, keys, "config"))
        return cls(load_config(None if config is None else Path(config), store=location))

    async def __aenter__(self) -> Self:
        if self._services:
            raise RuntimeError("This Demeanor is already open.")
        async with AsyncExitStack() as stack:
            services = await stack.enter_async_context(open_services(self.config, self._limits))
            if self._wait_for_model and (fault := await services.classifier.load_error()):
                raise SetupError(fault)
            self._services, self._stack = services, stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        self._services = None
        await self._stack.aclose()

    @property
    def services(self) -> Services:
        """Not public."""
        if self._services is None:
            message = "Demeanor is not open. Use it inside `async with`."
            raise ApiError(message, status=503, code="not_open")
        return self._services

    async def prepare(
        self,
        body: Mapping[str, Any] | Received,
        *,
        api: Api | None = None,
        tenant: str | None = None,
        preview: bool = False,
        **options: Unpack[Options],
    ) -> Turn:
        """Read the user, move the persona, and give the request to send. `body` is not changed.

        Raises ApiError for a wrong body or argument. If anything else fails, the turn has no
        block and `skipped` says why. A preview leaves no trace, even when it is finished.
        """
        services = self.services
        received = body if isinstance(body, Received) else self._receive(body, api, tenant)
        chat = received.request
        caller = caller_of(
            self.config,
            received.tenant,
            chat,
            options,
            controls=received.controls,
            can_ask_twice=received.can_ask_twice,
        )
        plan, seconds = Plan(skipped=OFF), {}
        if caller:
            request = in_room(chat) if caller.room else chat
            planned = await services.pipeline.plan(caller, request, preview=preview)
            caller, plan, seconds = planned.caller, planned.plan, planned.seconds
        about = Request(received.id, received.tenant.name, caller, received.trace_id)
        listeners = () if preview else services.listeners
        turn = Turn(about, chat, plan, received.provider, seconds, listeners, services.expressions)
        turn.announce()
        return turn

    def _receive(self, body: Mapping[str, Any], api: Api | None, name: str | None) -> Received:
        if not isinstance(body, Mapping):
            raise bad_value("`body`", body, "a mapping, such as {'messages': […]}")
        if api is not None and api not in DIALECTS:
            raise bad_value("`api`", api, f"one of {', '.join(DIALECTS)}")
        tenants = self.services.tenants
        if (tenant := tenants.get(str(name or "").lower())) is None:
            known = f"one of {', '.join(tenants)}" if self.config.tenants else "left out"
            raise bad_value("`tenant`", name, known)
        dialect = DIALECTS[api] if api else dialect_of_body(body)
        # An app may keep the SDK's own message objects in its history.
        listed = {key: plain_data(body[key]) for key in [dialect.messages_key] if key in body}
        request = dialect.read({**body, **listed})
        provider = provider_for(tenant.upstreams, request.model)
        return Received(request, tenant, provider, can_ask_twice=False)
