"""The styled routes, and the preview of what they would send."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from demeanor.core.request import (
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
from demeanor.http.document import Document
from demeanor.http.guard import context
from demeanor.http.headers import describing, own_header, read_caller
from demeanor.http.passthrough import Passthrough
from demeanor.http.record import ReplyRecord, name_request
from demeanor.http.relay import checked_call, split_model
from demeanor.http.silence import Silence
from demeanor.library import OFF
from demeanor.upstreams.base import Upstream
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

    def fields(self, plan: Plan) -> Mapping[str, Any]:
        if self.caller is None:
            return self.chat.body
        character, chore = self.caller.character, plan.skipped == BACKGROUND
        chat = with_sheet(self.chat, character.short_sheet if chore else character.sheet)
        return outgoing(
            in_room(chat) if self.caller.room else chat,
            plan.block.messages,
            claude=is_claude(self.upstream, self.chat.body.get("model", "")),
            cache=self.upstream.config.cache_markers and not chore,
        )

    def explained(self, plan: Plan, fields: Mapping[str, Any]) -> dict[str, Any]:
        return explained(self.persona, plan, fields, self.chat.dialect.key)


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
        return await services.rooms.plan(caller, in_room(incoming.chat), trial=trial)
    planning = services.engine.preview if trial else services.engine.plan
    return caller, await planning(caller, incoming.chat)


async def _styled(request: Request, dialect: Dialect) -> Response:
    request_id = name_request(request)
    incoming = await _read(request, dialect)
    started = time.perf_counter()
    call = checked_call(request, incoming.upstream, dialect.path, incoming.chat.body)
    caller, plan = await _plan(request, incoming, trial=False)
    upstream: Upstream = Silence() if plan.act == "silent" else incoming.upstream
    fields = incoming.fields(plan)
    # The body is JSON even if the client called it a form, as `curl -d` does. A stream is asked
    # for uncompressed, so that its end can be seen and an error can be added to it.
    fixed = {"content-type": "application/json"}
    fixed |= {"accept-encoding": "identity"} if fields.get("stream") else {}
    headers = [*(pair for pair in call.headers if pair[0] not in fixed), *fixed.items()]
    record = ReplyRecord(
        request,
        upstream.name,
        caller,
        plan,
        lambda: abridged(incoming.explained(plan, fields)),
    )
    return Passthrough(
        upstream,
        replace(call, headers=headers, body=incoming.document.render(fields), fields=fields),
        describing(request_id, caller, plan, time.perf_counter() - started),
        record,
    )


async def completions(request: Request) -> Response:
    return await _styled(request, CHAT)


async def responses(request: Request) -> Response:
    return await _styled(request, RESPONSES)


async def preview(request: Request) -> Response:
    incoming = await _read(request, None)
    _, plan = await _plan(request, incoming, trial=True)
    return json_response(incoming.explained(plan, incoming.fields(plan)))
