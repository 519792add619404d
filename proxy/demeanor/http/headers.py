"""Read the proxy's own request headers, and choose which of the others pass through."""

import re
from typing import Literal

from starlette.requests import Request

from demeanor.affect.persona import CONTROLS
from demeanor.config import Config
from demeanor.engine.front import new_request_id
from demeanor.engine.options import (
    INTENSITIES,
    MOTIVATIONS,
    Options,
    bad_value,
    checked_id,
    checked_number,
    checked_scores,
)
from demeanor.errors import ApiError
from demeanor.personas.library import OFF
from demeanor.signals import logs
from demeanor.upstreams.base import CREDENTIALS, Headers, header

# What well-known clients call a conversation. These also go on to the upstream.
CLIENT_SESSIONS = (
    "X-Claude-Code-Session-Id",
    "X-OpenWebUI-Chat-Id",
    # Codex gives its sub-agents the same session id, but threads of their own.
    "Thread-Id",
    "Session-Id",
    "Session_Id",
)

# fmt: off
_HOP = (
    "connection", "keep-alive", "proxy-authenticate", "proxy-authorization", "proxy-connection",
    "te", "trailer", "transfer-encoding", "upgrade",
)
_OWN = (
    "x-session-id", "x-user-id", "x-tenant-id", "x-turn-id", "x-user-emotion", "x-room-id",
)
# Some servers let these replace the method, path or host that was checked here.
_OVERRIDES = (
    "x-http-method-override", "x-http-method", "x-method-override", "x-original-url",
    "x-rewrite-url", "x-forwarded-host",
)
# fmt: on
_REWRITTEN = ("host", "content-length", "content-encoding", "expect")
_BROWSER = ("cookie", "origin", "referer")
_REQUEST_ID = re.compile(r"[\w.:-]{1,128}", re.ASCII)
_TRACEPARENT = re.compile(r"[0-9a-f]{2}-([0-9a-f]{32})-")
# An app's own name for one of its background calls, as Open WebUI sends it in {{TASK}}.
_TASK_NAME = re.compile(r"(?:tasks\.)?[a-z0-9]+(?:_[a-z0-9]+)+")


def _end_to_end(headers: Headers, dropped: tuple[str, ...]) -> list[tuple[str, str]]:
    named = [name.strip() for name in header(headers, "connection").lower().split(",")]
    gone = {*_HOP, *named, *dropped}
    return [(k, v) for k, v in headers if k not in gone and not k.startswith("x-persona")]


def _text(raw: bytes) -> str:
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("latin-1")


def going_up(request: Request, config: Config) -> Headers:
    own = (*_OWN, *map(str.lower, config.sessions.headers), *_OVERRIDES, *_REWRITTEN, *_BROWSER)
    given = [(name.decode("latin-1"), _text(value)) for name, value in request.headers.raw]
    return _end_to_end(given, own + CREDENTIALS if config.tenants else own)


def coming_down(headers: Headers) -> list[tuple[str, str]]:
    # The upstream's CORS policy, cookies and other ports are about its own address, not this one.
    kept = _end_to_end(headers, ("date", "alt-svc", "set-cookie", "x-user-emotion"))
    return [(name, value) for name, value in kept if not name.startswith("access-control-")]


def request_id(request: Request) -> str:
    """The client's own id if it is a plain one. Every log line of this request will carry it."""
    given = request.headers.get("x-request-id", "")
    logs.request_id.set(chosen := given if _REQUEST_ID.fullmatch(given) else new_request_id())
    return chosen


def trace_id(request: Request) -> str | None:
    found = _TRACEPARENT.match(request.headers.get("traceparent", ""))
    return found[1] if found else None


def own_header(request: Request, name: str) -> str | None:
    """An empty value counts as none: that is what a chat UI's unfilled template leaves."""
    wanted = name.lower().encode()
    values = {_text(value).strip() for key, value in request.scope["headers"] if key == wanted}
    if len(values) > 1:
        raise ApiError(f"{name} is given twice; send one.", code="invalid_header")
    return next(iter(values), None) or None


def _id(request: Request, *names: str) -> str | None:
    values = ((name, own_header(request, name)) for name in names)
    return next((checked_id(name, value) for name, value in values if value), None)


def _number(request: Request, name: str, allowed: range) -> int | None:
    if (value := own_header(request, name)) is None:
        return None
    is_number = re.fullmatch(r"[-+]?[0-9]{1,3}", value)
    return checked_number(name, int(value) if is_number else value, allowed)


def _kind(request: Request) -> Literal["chat", "background"] | None:
    kind = (own_header(request, "X-Persona-Turn") or "").lower()
    if kind == "background" or _TASK_NAME.fullmatch(kind[:100]):
        return "background"
    if kind not in ("", "chat"):
        raise bad_value("X-Persona-Turn", kind, "`chat`, `background` or a name like `title_task`")
    return "chat" if kind else None


def _user_emotion(request: Request) -> dict[str, float]:
    scores: dict[str, object] = {}
    for item in filter(str.strip, (own_header(request, "X-User-Emotion") or "").split(",")):
        label, _, number = item.partition("=")
        try:
            scores[label] = float(number)
        except ValueError:
            scores[label] = number
    return checked_scores("X-User-Emotion", scores)


def read_controls(request: Request, config: Config) -> dict[str, float]:
    """The playground's controls, as `alpha=0.4,fade_per_day=0.1`. Not a public header."""
    given = own_header(request, "X-Persona-Controls") if config.playground.enabled else None
    values: dict[str, float] = {}
    for item in given.split(",") if given else ():
        name, _, number = item.partition("=")
        if name not in CONTROLS or not re.fullmatch(r"0(\.[0-9]{1,6})?|1", number):
            raise bad_value(
                "X-Persona-Controls", item, f"one of {', '.join(CONTROLS)}, from 0 to 1"
            )
        values[name] = float(number)
    return values


def read_options(request: Request, config: Config, model_suffix: str | None) -> Options:
    """For the persona, the header beats the URL, which beats `model@persona`."""
    persona = own_header(request, "X-Persona") or request.path_params.get("persona") or model_suffix
    if (persona or "").lower() == OFF:
        return Options(persona=OFF)
    sessions = config.sessions
    clients = CLIENT_SESSIONS if sessions.from_clients else ()
    return Options(
        persona=persona,
        session=_id(request, "X-Session-Id", *sessions.headers, *clients),
        user=_id(request, "X-User-Id"),
        room=_id(request, "X-Room-Id"),
        turn_id=_id(request, "X-Turn-Id"),
        intensity=_number(request, "X-Persona-Intensity", INTENSITIES),
        motivation=_number(request, "X-Persona-Motivation", MOTIVATIONS),
        kind=_kind(request),
        user_emotion=_user_emotion(request),
        event=own_header(request, "X-Persona-Event"),
    )
