"""The routes that take a conversation: read the request, prepare its turn, and relay the reply."""

from dataclasses import dataclass, replace

from starlette.requests import Request
from starlette.responses import Response

from demeanor.dialects import CHAT, MESSAGES, RESPONSES, ChatRequest, Dialect, dialect_of_body
from demeanor.dialects.anthropic import COUNT_TOKENS
from demeanor.dialects.document import Document
from demeanor.engine.front import Received
from demeanor.engine.turn import Turn
from demeanor.http.bodies import json_bytes, read_body, sized_work
from demeanor.http.calls import Target, call_for, target_of
from demeanor.http.context import demeanor_of, tenant_of
from demeanor.http.deciding import DecideFirst
from demeanor.http.expressing import WithExpression, asks_for_expression
from demeanor.http.headers import read_controls, read_options, request_id, trace_id
from demeanor.http.passthrough import Passthrough
from demeanor.http.paths import ApiRoute, checked_route
from demeanor.http.silence import Silence
from demeanor.http.watching import TurnWatcher
from demeanor.upstreams.base import Call, Upstream
from demeanor.upstreams.routing import provider_of


@dataclass(frozen=True, slots=True)
class _Incoming:
    document: Document
    chat: ChatRequest
    target: Target
    # With no body yet. None for a preview, which calls nobody.
    call: Call | None
    size: int

    def call_with(self, turn: Turn, *, with_block: bool, read_here: bool) -> Call:
        assert self.call
        fields = turn.outgoing(with_block=with_block)
        # The body is JSON even if the client called it a form, as `curl -d` does. A reply that is
        # read here is asked for uncompressed, and so is a stream, so that an error can end it.
        fixed = {"content-type": "application/json"}
        fixed |= {"accept-encoding": "identity"} if read_here or fields.get("stream") else {}
        headers = [*(pair for pair in self.call.headers if pair[0] not in fixed), *fixed.items()]
        return replace(self.call, headers=headers, body=self.document.render(fields), fields=fields)


async def _read(request: Request, dialect: Dialect | None, path: str | None) -> _Incoming:
    body = await read_body(request, demeanor_of(request).config.server.max_body_bytes)
    azure = "deployment" in request.path_params
    deployment = checked_route(request.scope).deployment if azure else None

    def parse() -> _Incoming:
        document = Document(body)
        target = target_of(tenant_of(request), document.fields, deployment)
        chat, call = (dialect or dialect_of_body(target.fields)).read(target.fields), None
        if path:
            call = call_for(request, target.upstream, ApiRoute(target.deployment, path), chat.body)
        return _Incoming(document, chat, target, call, len(body))

    return await sized_work(request, len(body), parse)


async def _prepare(request: Request, incoming: _Incoming, *, preview: bool) -> Turn:
    demeanor, chat = demeanor_of(request), incoming.chat
    received = Received(
        chat,
        tenant_of(request),
        provider_of(incoming.target.upstream, chat.model),
        request_id(request),
        trace_id(request),
        read_controls(request, demeanor.config),
    )
    options = read_options(request, demeanor.config, incoming.target.persona)
    return await demeanor.prepare(received, preview=preview, **options)


async def _styled(request: Request, dialect: Dialect) -> Response:
    incoming = await _read(request, dialect, dialect.path)
    with_expression = asks_for_expression(request)
    turn = await _prepare(request, incoming, preview=False)
    upstream: Upstream = Silence(dialect) if turn.silent else incoming.target.upstream
    watcher = TurnWatcher(request, turn, incoming.chat, upstream.name)
    asks_twice = turn.decides_first

    def calls() -> list[Call]:
        read_here = asks_twice or watcher.reads_reply
        wanted = (True, False) if asks_twice else (True,)
        return [incoming.call_with(turn, with_block=b, read_here=read_here) for b in wanted]

    call, *plain = await sized_work(request, incoming.size, calls)
    if plain:
        upstream = DecideFirst(
            upstream, dialect, plain[0], watcher.first_reply_used, watcher.first_reply_replaced
        )
    if with_expression and turn.needs_reply_text:
        upstream = WithExpression(upstream, dialect, turn.expression_of)
    return Passthrough(upstream, call, watcher)


async def completions(request: Request) -> Response:
    return await _styled(request, CHAT)


async def responses(request: Request) -> Response:
    return await _styled(request, RESPONSES)


async def messages(request: Request) -> Response:
    return await _styled(request, MESSAGES)


async def count_tokens(request: Request) -> Response:
    """Count what would be sent, the block included. Like a preview, it changes nothing."""
    incoming = await _read(request, MESSAGES, COUNT_TOKENS)
    turn = await _prepare(request, incoming, preview=True)
    call = await sized_work(
        request, incoming.size, lambda: incoming.call_with(turn, with_block=True, read_here=False)
    )
    upstream = incoming.target.upstream
    return Passthrough(upstream, call, TurnWatcher(request, turn, incoming.chat, upstream.name))


async def preview(request: Request) -> Response:
    anthropic = "anthropic-version" in request.headers
    incoming = await _read(request, MESSAGES if anthropic else None, None)
    turn = await _prepare(request, incoming, preview=True)

    def explain() -> bytes:
        return b"".join(incoming.document.shortened.restored(json_bytes(turn.explain())))

    return Response(
        await sized_work(request, incoming.size, explain), media_type="application/json"
    )
