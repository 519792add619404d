"""What an app may say about one request, checked and held to its tenant's limits."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal, TypedDict

from demeanor.affect.labels import as_label
from demeanor.config import Config
from demeanor.dialects import ChatRequest
from demeanor.engine.app_events import stimulus_with_turn
from demeanor.engine.tenants import Tenant
from demeanor.errors import ApiError, quoted
from demeanor.personas.library import OFF
from demeanor.plan import BACKGROUND, CHAT, Caller

MAX_ID = 256
INTENSITIES, MOTIVATIONS = range(101), range(-1, 3)

_CONTROL = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


class Options(TypedDict, total=False):
    """The keyword arguments of `prepare`. Each has the meaning of the header beside it."""

    persona: str | None  # X-Persona
    session: str | None  # X-Session-Id
    user: str | None  # X-User-Id
    room: str | None  # X-Room-Id
    turn_id: str | None  # X-Turn-Id
    intensity: int | None  # X-Persona-Intensity
    motivation: int | None  # X-Persona-Motivation
    kind: Literal["chat", "background"] | None  # X-Persona-Turn
    user_emotion: Mapping[str, float] | None  # X-User-Emotion
    event: str | Mapping[str, Any] | None  # X-Persona-Event


def bad_value(name: str, value: object, expected: str) -> ApiError:
    return ApiError(f"{name} must be {expected}, not {quoted(value)}.", code="invalid_header")


def checked_id(name: str, value: str) -> str:
    if not isinstance(value, str) or len(value) > MAX_ID or _CONTROL.search(value):
        raise bad_value(name, value, f"text of at most {MAX_ID} characters, with no control ones")
    return value


def checked_number(name: str, value: object, allowed: range) -> int:
    if not isinstance(value, int) or value not in allowed:
        raise bad_value(name, value, f"a whole number from {allowed[0]} to {allowed[-1]}")
    return value


def checked_scores(name: str, scores: Mapping[str, object]) -> dict[str, float]:
    if not isinstance(scores, Mapping):
        raise bad_value(name, scores, "a mapping, such as {'fear': 0.8}")
    checked = {}
    for word, score in scores.items():
        if not isinstance(score, int | float) or not 0 <= score <= 1:
            raise bad_value(name, f"{word}={score}", "scores from 0 to 1, such as fear=0.8")
        try:
            checked[as_label(str(word))] = float(score)
        except ValueError as error:
            raise ApiError(f"{name}: {error}", code="invalid_header") from None
    return checked


def caller_of(
    config: Config,
    tenant: Tenant,
    request: ChatRequest,
    options: Options,
    *,
    controls: Mapping[str, float],
    can_ask_twice: bool,
) -> Caller | None:
    """None with the persona off."""
    given: dict[str, Any] = {
        key: value for key, value in options.items() if value not in (None, "")
    }
    for unknown in options.keys() - Options.__annotations__.keys():
        raise TypeError(f"prepare() got an unexpected keyword argument '{unknown}'")
    ids = {
        key: checked_id(f"`{key}`", given[key])
        for key in ("persona", "session", "user", "room", "turn_id")
        if key in given and (key != "persona" or not isinstance(given[key], str))
    }
    if given.get("persona", "").lower() == OFF:
        return None
    character, limits, body = tenant.character(given.get("persona")), tenant.config, request.body
    if controls:
        character = replace(character, persona=character.persona.tuned(controls))
    persona = character.persona
    if given.get("kind") not in (None, CHAT, BACKGROUND):
        raise bad_value("`kind`", given["kind"], "`chat` or `background`")
    if "user" not in ids and config.users.from_body and isinstance(body.get("user"), str):
        ids["user"] = checked_id("`user`", body["user"].strip())
    if "session" not in ids and (stored := request.dialect.conversation_id(body)):
        ids["session"] = checked_id("`conversation`", stored)
    intensity = checked_number(
        "`intensity`", given.get("intensity", persona.intensity), INTENSITIES
    )
    motivation = given.get("motivation", persona.motivation)
    motivation = checked_number("`motivation`", motivation, MOTIVATIONS)
    decides_first = persona.with_tools == "decide-first" and request.conversation.offers_tools
    return Caller(
        character,
        intensity=min(max(intensity, limits.min_intensity), limits.max_intensity),
        motivation=min(max(motivation, limits.min_motivation), limits.max_motivation),
        tenant=tenant.name,
        session=ids.get("session"),
        user=ids.get("user") or None,
        room=ids.get("room"),
        turn_name=ids.get("turn_id"),
        kind=given.get("kind"),
        reported_emotion=checked_scores("`user_emotion`", given.get("user_emotion", {})),
        event=stimulus_with_turn(given["event"], character) if "event" in given else None,
        remembers=limits.memory,
        journals=tenant.journals,
        draws_facts=tenant.analyses and config.facts.enabled and "room" not in ids,
        analyses=tenant.analyses,
        # A provider that stores the chain would store both calls.
        decides_first=decides_first and can_ask_twice and not request.dialect.conversation_id(body),
    )
