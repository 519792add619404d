"""List a tenant's sessions, follow one of them turn by turn, and give its totals over time."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator
from pydantic_core import from_json

from demeanor.affect.expression import Expression
from demeanor.affect.mood import mood_of
from demeanor.affect.upset import UNREAD, UPSET, main_emotion, temper, top_scores
from demeanor.config import Config
from demeanor.engine.alerting import room_and_id
from demeanor.engine.operations import trends
from demeanor.engine.operations.sessions import Sessions
from demeanor.engine.tenants import Tenant
from demeanor.rooms.room import member_key, member_of_user
from demeanor.schema import Folded, Name, Section
from demeanor.store import Store
from demeanor.store.database import Row
from demeanor.store.insights import Position
from demeanor.store.keys import RoomKey
from demeanor.store.summaries import message_of
from demeanor.store.totals import add_counts
from demeanor.turns.alert_rules import Flag, conditions_for
from demeanor.turns.summary import Kind

# The year 5138. A time in milliseconds is beyond it, and so is refused.
END_OF_TIME = 1e11
_NUMBER = r"[0-9]{1,20}(?:\.[0-9]{1,20})?"


def _seconds(text: str) -> float:
    try:
        if re.fullmatch(_NUMBER, text):
            seconds = float(text)
        else:
            # A `+` that was not escaped in the URL arrives as a space.
            moment = datetime.fromisoformat(re.sub(r"(:[\d.]+) (\d\d:?\d\d)$", r"\1+\2", text))
            seconds = moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    except (ValueError, OverflowError):
        seconds = -1
    if not 0 <= seconds < END_OF_TIME:
        raise ValueError("should be Unix seconds, or a time such as 2026-05-01T08:00:00Z")
    return seconds


def _cursor(pattern: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError("should be the `next_cursor` of an earlier page")
        return text

    return AfterValidator(check)


class _Period(Section):
    persona: Name | None = None
    since: Annotated[float, BeforeValidator(_seconds)] | None = None
    until: Annotated[float, BeforeValidator(_seconds)] | None = None

    @model_validator(mode="after")
    def _runs_forward(self) -> Self:
        if self.since is not None and self.until is not None and self.since > self.until:
            raise ValueError("`since` lies after `until`; swap them")
        return self


class SessionsQuery(_Period):
    flag: Flag | None = None
    alert: Name | None = None
    attention: bool | None = None
    limit: Annotated[int, Field(ge=1, le=200)] = 50
    cursor: Annotated[str, _cursor(_NUMBER + r"_[0-9]{1,18}")] | None = None

    def wants(self, kind: Kind) -> bool:
        return (
            self.persona in (None, kind.persona)
            and (not self.flag or self.flag in kind.flags)
            and (not self.alert or self.alert in kind.alerts)
            and self.attention in (None, kind.needs_attention)
        )

    @property
    def before(self) -> Position:
        end = Position(END_OF_TIME if self.until is None else self.until, 0)
        at, _, session = (self.cursor or "").partition("_")
        return min(end, Position(float(at), int(session))) if self.cursor else end


class TurnsQuery(Section):
    persona: Name | None = None
    room: str | None = None
    order: Annotated[Literal["asc", "desc"], Folded] = "asc"
    limit: Annotated[int, Field(ge=1, le=1000)] = 200
    cursor: Annotated[str, _cursor(r"[0-9]{1,9}")] | None = None


class TrendsQuery(_Period):
    step: Annotated[Literal["hour", "day"], Folded] = "day"


def _session(row: Row) -> dict[str, Any]:
    kind = Kind.unpacked(row["kind"])
    room, name = room_and_id(row["name"])
    return {
        "id": name,
        "persona": kind.persona,
        "user": row["user_id"],
        "room": room,
        "group": row["test_group"],
        "started_at": row["started_at"],
        "time": row["at"],
        "turns": row["depth"],
        "began": row["began"],
        "ended": row["ended"],
        "user_emotion": main_emotion(from_json(row["vectors"])["user"]),
        "flags": sorted(kind.flags),
        "alerts": sorted(kind.alerts),
        "attention": kind.needs_attention,
    }


def _turn(row: Row) -> dict[str, Any]:
    message = message_of(row)
    emotions, felt = message.emotions, temper(message.emotions, message.flags)
    return {
        "turn": row["depth"],
        "time": message.at,
        "user": row["user_id"],
        "language": row["language"],
        "user_emotion": main_emotion(emotions),
        "user_emotions": top_scores(emotions),
        "user_mood": mood_of(emotions)._asdict() if emotions else None,
        "upset": None if felt == UNREAD else felt == UPSET,
        "flags": message.flags,
        "care": bool(row["care_turns"]),
        "alerts": message.fired,
        "field": row["field"],
        "mood": mood_of(from_json(row["state"]))._asdict(),
        **(Expression(row["emotion"], row["strength"]).as_fields() if row["emotion"] else {}),
    }


@dataclass(frozen=True, slots=True)
class Insights:
    config: Config
    store: Store
    known_sessions: Sessions

    async def sessions(self, tenant: Tenant, query: SessionsQuery) -> dict[str, Any]:
        store, limit = self.store.insights, query.limit
        found = await store.positions(
            tenant.name, query.wants, query.since or 0.0, query.before, limit + 1
        )
        rows = await store.summaries(tenant.name, [place.session for place in found[:limit]])
        last = found[limit - 1] if len(found) > limit else None
        return {
            # Asked again, since a session may have had a turn between the two reads.
            "data": [_session(row) for row in rows if query.wants(Kind.unpacked(row["kind"]))],
            "next_cursor": last and f"{last.at!r}_{last.session}",
        }

    async def _in_room(self, tenant: Tenant, room: str, member: str) -> str:
        """The session of the member with this user id, or else with this name."""
        key = RoomKey(tenant.name, room)
        by_id = key.session_of(member_of_user(member))
        is_user = await self.store.sessions.latest_persona(tenant.name, by_id)
        return by_id if is_user else key.session_of(member_key(member))

    async def turns(self, tenant: Tenant, session: str, query: TurnsQuery) -> dict[str, Any]:
        name = await self._in_room(tenant, query.room, session) if query.room else session
        key, head = await self.known_sessions.find(tenant, name, query.persona)
        numbers = range(1, head.depth + 1)
        if query.order == "asc":
            ahead = numbers[int(query.cursor or 0) :]
        else:
            ahead = numbers[: max(int(query.cursor or head.depth + 1) - 1, 0)][::-1]
        page, turns = ahead[: query.limit], []
        if page:
            rows = await self.store.insights.turns(head.id, min(page), max(page))
            turns = [_turn(row) for row in rows][:: page.step]
        return {
            "id": session,
            "persona": key.persona,
            "room": query.room,
            "data": turns,
            "next_cursor": str(page[-1]) if len(ahead) > len(page) else None,
        }

    async def trends(self, tenant: Tenant, query: TrendsQuery) -> dict[str, Any]:
        starts = trends.step_starts(query.step, query.since, query.until)
        steps = await self.store.totals.read(tenant.name, query.persona, starts)
        total: dict[str, int] = {}
        for counts in steps.values():
            add_counts(total, counts)
        return {
            "step": query.step,
            "since": starts.start,
            "until": starts.stop,
            "data": [{"time": at, **trends.figures(counts)} for at, counts in steps.items()],
            "total": trends.figures(total),
            "experiments": trends.experiments(total),
            "personas": sorted(tenant.characters),
            "rules": sorted(conditions_for(self.config.alerts, tenant.name)),
        }
