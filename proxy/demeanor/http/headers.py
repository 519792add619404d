"""The proxy's own headers, in and out, and which of the others pass through."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from starlette.requests import Request

from demeanor.affect.emotions import Emotions, strongest
from demeanor.affect.labels import as_label
from demeanor.affect.mood import mood_of
from demeanor.affect.persona import CONTROLS
from demeanor.config import Config
from demeanor.engine.tenants import Tenant
from demeanor.engine.values import BACKGROUND, CHAT, Caller, Plan
from demeanor.errors import ApiError, quoted
from demeanor.personas.library import OFF, Character
from demeanor.upstreams.base import CREDENTIALS, Headers, header

MAX_ID = 256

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
# Open WebUI's names for its chores, which it can send as {{TASK}}.
_TASK = re.compile(r"\w+_generation|function_calling")
_CONTROL = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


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


def _bad(name: str, value: str, expected: str) -> ApiError:
    return ApiError(f"{name} must be {expected}, not {quoted(value)}.", code="invalid_header")


def own_header(request: Request, name: str) -> str | None:
    """An empty value counts as none: that is what a chat UI's unfilled template leaves."""
    wanted = name.lower().encode()
    values = {_text(value).strip() for key, value in request.scope["headers"] if key == wanted}
    if len(values) > 1:
        raise ApiError(f"{name} is given twice; send one.", code="invalid_header")
    return next(iter(values), None) or None


def checked_id(name: str, value: str) -> str:
    if len(value) > MAX_ID or _CONTROL.search(value):
        raise _bad(name, value, f"at most {MAX_ID} characters, with no control characters")
    return value


def _id(request: Request, *names: str) -> str | None:
    values = ((name, own_header(request, name)) for name in names)
    return next((checked_id(name, value) for name, value in values if value), None)


def _number(request: Request, name: str, lowest: int, highest: int, default: int) -> int:
    if (value := own_header(request, name)) is None:
        return default
    if not re.fullmatch(r"[-+]?[0-9]{1,3}", value) or not lowest <= int(value) <= highest:
        raise _bad(name, value, f"a whole number from {lowest} to {highest}")
    return int(value)


def _kind(request: Request) -> str | None:
    kind = (own_header(request, "X-Persona-Turn") or "").lower()
    if _TASK.fullmatch(kind):
        return BACKGROUND
    if kind not in ("", CHAT, BACKGROUND):
        raise _bad("X-Persona-Turn", kind, "`chat` or `background`")
    return kind or None


def _voice(request: Request) -> Emotions:
    scores = {}
    for item in filter(str.strip, (own_header(request, "X-User-Emotion") or "").split(",")):
        word, _, number = item.partition("=")
        try:
            label = as_label(word)
        except ValueError as error:
            raise ApiError(f"X-User-Emotion: {error}", code="invalid_header") from None
        try:
            scores[label] = float(number)
        except ValueError:
            scores[label] = -1
        if not 0 <= scores[label] <= 1:
            raise _bad("X-User-Emotion", item, "scores from 0 to 1, such as fear=0.8,anger=0.1")
    return scores


def _tuned(request: Request, character: Character) -> Character:
    """The playground's controls, as `alpha=0.4,fade_per_day=0.1`. Not a public header."""
    if not (given := own_header(request, "X-Persona-Controls")):
        return character
    values: dict[str, float] = {}
    for item in given.split(","):
        name, _, number = item.partition("=")
        if name not in CONTROLS or not re.fullmatch(r"0(\.[0-9]{1,6})?|1", number):
            raise _bad("X-Persona-Controls", item, f"one of {', '.join(CONTROLS)}, from 0 to 1")
        values[name] = float(number)
    return replace(character, persona=character.persona.tuned(values))


def read_caller(
    request: Request, config: Config, tenant: Tenant, character: Character, body: Mapping[str, Any]
) -> Caller:
    character = _tuned(request, character) if config.playground.enabled else character
    limits, persona = tenant.config, character.persona
    intensity = _number(request, "X-Persona-Intensity", 0, 100, persona.intensity)
    motivation = _number(request, "X-Persona-Motivation", -1, 2, persona.motivation)
    user = _id(request, "X-User-Id")
    if not user and config.users.from_body and isinstance(body.get("user"), str):
        user = checked_id("`user`", body["user"].strip()) or None
    return Caller(
        character,
        intensity=min(max(intensity, limits.min_intensity), limits.max_intensity),
        motivation=min(max(motivation, limits.min_motivation), limits.max_motivation),
        tenant=tenant.name,
        session=_id(request, "X-Session-Id", *config.sessions.headers),
        user=user,
        turn_name=_id(request, "X-Turn-Id"),
        kind=_kind(request),
        voice=_voice(request),
        remembers=limits.memory,
        journals=tenant.journals,
        room=_id(request, "X-Room-Id"),
        analyses=tenant.analyses,
    )


def describing(request_id: str, caller: Caller | None, plan: Plan, seconds: float) -> Headers:
    headers = [
        ("x-persona", caller.character.name if caller else OFF),
        ("x-persona-request-id", request_id),
        ("server-timing", f"demeanor;dur={seconds * 1000:.2f}"),
    ]
    if plan.skipped:
        headers.append(("x-persona-skipped", plan.skipped))
    if caller and (group := caller.group):
        headers.append(("x-persona-group", group))
    if plan.act:
        headers.append(("x-persona-act", plan.act))
    if plan.addressee:
        headers.append(("x-persona-addressee", quote(plan.addressee)))
    if turn := plan.turn:
        mood = mood_of(turn.state)._asdict()
        headers += [
            ("x-persona-emotion", turn.reaction.field),
            ("x-user-emotion", strongest(turn.user_emotion)),
            ("x-persona-feeling", strongest(turn.reaction.feeling)),
            ("x-persona-mood", ",".join(f"{axis}={value:.3f}" for axis, value in mood.items())),
        ]
    return headers
