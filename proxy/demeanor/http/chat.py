"""The styled routes, and the preview of what they would send."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from demeanor.block import Block
from demeanor.dialects.document import Document
from demeanor.dialects.request import (
    CHAT,
    RESPONSES,
    ChatRequest,
    Dialect,
    in_room,
    outgoing,
    read_request,
    with_sheet,
)
from demeanor.engine.report import abridged, explained
from demeanor.engine.values import BACKGROUND, Caller, Plan
from demeanor.http.bodies import json_response, read_body
from demeanor.http.deciding import DecideFirst
from demeanor.http.guard import context
from demeanor.http.headers import own_header, read_caller
from demeanor.http.passthrough import Passthrough
from demeanor.http.record import ReplyRecord, name_request
from demeanor.http.relay import checked_call, split_model
from demeanor.http.silence import Silence
from demeanor.personas.library import OFF
from demeanor.upstreams.base import Call, Upstream
from demeanor.upstreams.routing import is_claude, route


@dataclass(frozen=True, slots=True)
class _Incoming:
    document: Document
    chat: ChatRequest
    upstream: Upstream
    # None with the persona off.
    caller: Caller | None

    @property
    def persona(self) -> str:
        return self.caller.character.name if self.caller else OFF

    @property
    def _is_claude(self) -> bool:
        return is_claude(self.upstream, self.chat.body.get("model", ""))

    def _may_decide_first(self, plan: Plan) -> bool:
        caller = self.caller
        return bool(plan.block.messages and caller and caller.decides_first(self.chat.conversation))

    def decides_first(self, plan: Plan) -> bool:
        """A client that forbids tool calls has left nothing to decide."""
        forbidden = self.chat.body.get(self.chat.tool_choice_key) == "none"
        return self._may_decide_first(plan) and not forbidden

    def keeping_signatures(self, plan: Plan) -> Plan:
        """Under `decide-first` a loop's thinking was signed with no block before it."""
        signed = self._may_decide_first(plan) and self._is_claude and self.chat.loop_has_thinking
        return plan.without_block("signed-thinking") if signed else plan

    def fields(self, plan: Plan) -> Mapping[str, Any]:
        if self.caller is None:
            return self.chat.body
        character, chore = self.caller.character, plan.skipped == BACKGROUND
        chat = with_sheet(self.chat, character.short_sheet if chore else character.sheet)
        fields = outgoing(
            in_room(chat) if self.caller.room else chat,
            plan.block.messages,
            claude=self._is_claude,
            cache=self.upstream.config.cache_markers and not chore,
        )
        # The tools stay listed, since they are part of the cached prefix.
        return {**fields, chat.tool_choice_key: "none"} if self.decides_first(plan) else fields

    def call(self, checked: Call, plan: Plan, *, read_here: bool) -> Call:
        fields = self.fields(plan)
        # The body is JSON even if the client called it a form, as `curl -d` does. A stream is
        # asked for uncompressed, so that its end can be seen and an error can be added to it.
        fixed = {"content-type": "application/json"}
        fixed |= {"accept-encoding": "identity"} if read_here or fields.get("stream") else {}
        headers = [*(pair for pair in checked.headers if pair[0] not in fixed), *fixed.items()]
        return replace(checked, headers=headers, body=self.document.render(fields), fields=fields)

    def explained(self, plan: Plan) -> dict[str, Any]:
        steps = explained(self.persona, plan, self.fields(plan), self.chat.dialect.key)
        return {**steps, "decides_first": self.decides_first(plan)}


async def _read(request: Request, dialect: Dialect | None) -> _Incoming:
    services, tenant = context(request)
    document = Document(await read_body(request, services.config.server.max_body_bytes))
    body, suffix = split_model(document.fields, tenant)
    dialect = dialect or (RESPONSES if "input" in body and "messages" not in body else CHAT)
    chat = read_request(dialect, body)
    name = own_header(request, "X-Persona") or request.path_params.get("persona") or suffix
    caller = None
    if (name or "").lower() != OFF:
        caller = read_caller(request, services.config, tenant, tenant.character(name), body)
    return _Incoming(document, chat, route(tenant.upstreams, body.get("model")), caller)


async def _plan(
    request: Request, incoming: _Incoming, *, trial: bool
) -> tuple[Caller | None, Plan]:
    services, caller = context(request)[0], incoming.caller
    if caller is None:
        return None, Plan(skipped=OFF)
    if caller.room:
        caller, plan = await services.rooms.plan(caller, in_room(incoming.chat), trial=trial)
    else:
        planning = services.engine.preview if trial else services.engine.plan
        plan = await planning(caller, incoming.chat)
    return caller, incoming.keeping_signatures(plan)


async def _styled(request: Request, dialect: Dialect) -> Response:
    name_request(request)
    incoming = await _read(request, dialect)
    started = time.perf_counter()
    checked = checked_call(request, incoming.upstream, dialect.path, incoming.chat.body)
    caller, plan = await _plan(request, incoming, trial=False)
    upstream: Upstream = Silence() if plan.act == "silent" else incoming.upstream
    decides_first = incoming.decides_first(plan)
    call = incoming.call(checked, plan, read_here=decides_first)
    record = ReplyRecord(
        request,
        upstream.name,
        caller,
        plan,
        lambda plan: abridged(incoming.explained(plan)),
        time.perf_counter() - started,
    )
    if decides_first:
        plain = incoming.call(checked, replace(plan, block=Block()), read_here=True)
        upstream = DecideFirst(
            upstream, plain, record.first_reply_used, record.first_reply_replaced
        )
    return Passthrough(upstream, call, record)


async def completions(request: Request) -> Response:
    return await _styled(request, CHAT)


async def responses(request: Request) -> Response:
    return await _styled(request, RESPONSES)


async def preview(request: Request) -> Response:
    incoming = await _read(request, None)
    _, plan = await _plan(request, incoming, trial=True)
    return json_response(incoming.explained(plan))
