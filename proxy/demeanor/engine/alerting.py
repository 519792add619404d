"""Add to a planned turn the alerts that it fires, and the webhooks to be stored with it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from demeanor.affect.mood import mood_of
from demeanor.affect.upset import top_scores
from demeanor.config import Config
from demeanor.engine.hearing import Hearing, heard_in
from demeanor.plan import Caller, Plan
from demeanor.rooms.room import user_of_member
from demeanor.store.keys import room_and_speaker
from demeanor.turns.alert_rules import conditions_for
from demeanor.turns.episodes import LONG_PAUSE, NO_ALERTS, Message, after_message
from demeanor.turns.lineage import Turn


def room_and_id(session: str) -> tuple[str | None, str]:
    """A stored session's name as apps see it. In a room it is the member's user id, or name."""
    if place := room_and_speaker(session):
        return place[0], user_of_member(place[1]) or place[1]
    return None, session


def _payload(rule: str, caller: Caller, turn: Turn) -> str:
    """Ids and numbers alone."""
    room, session = room_and_id(caller.session or "")
    data = {
        "rule": rule,
        "tenant": caller.tenant or None,
        "session": session,
        "room": room,
        "user": turn.user,
        "persona": caller.character.name,
        "group": caller.group,
        "turn": turn.depth,
        "flags": turn.flags,
        "user_emotions": top_scores(turn.user_emotion),
        "user_mood": mood_of(turn.user_emotion)._asdict() if turn.user_emotion else None,
    }
    at = datetime.fromtimestamp(turn.at, UTC).isoformat(timespec="milliseconds")
    return json.dumps({"type": "alert.fired", "timestamp": at, "data": data})


def _webhooks(config: Config, fired: Sequence[str], caller: Caller, turn: Turn) -> dict[str, str]:
    return {rule: _payload(rule, caller, turn) for rule in fired if config.alerts[rule].webhook}


async def with_alerts(
    hearing: Hearing,
    caller: Caller,
    plan: Plan,
    parent: Turn | None,
    head: Turn | None,
    earlier_words: Callable[[], Sequence[str]],
) -> Plan:
    """With no session, the request's own history stands in for the stored turns."""
    rules, turn = hearing.parts.config.alerts, plan.turn
    if not (turn and (conditions := conditions_for(rules, caller.tenant))):
        return plan
    before = parent.alerts if parent and turn.at - parent.at < LONG_PAUSE else NO_ALERTS
    if not caller.session:
        readings = await hearing.read(earlier_words())  # cached: the planner has just read them
        for number, reading in enumerate(readings, turn.depth - len(readings)):
            earlier = Message(number, heard_in(reading).emotions, reading.flags)
            before = after_message(conditions, earlier, before, before)
    message = Message(turn.depth, turn.user_emotion, turn.flags)
    alerts = after_message(conditions, message, before, head.alerts if head else NO_ALERTS)
    webhooks = _webhooks(hearing.parts.config, alerts.fired, caller, turn)
    return replace(plan, turn=replace(turn, alerts=alerts), webhooks=webhooks)


def with_later_alerts(config: Config, caller: Caller, plan: Plan) -> Plan:
    """For a stored turn that has gained a flag from what the user said inside its tool loop."""
    rules, turn = config.alerts, plan.turn
    if not (turn and (conditions := conditions_for(rules, caller.tenant))):
        return plan
    # With no emotions in the message, only the rules on flags can move.
    alerts = after_message(
        conditions, Message(turn.depth, {}, turn.flags), turn.alerts, turn.alerts
    )
    webhooks = _webhooks(config, alerts.fired, caller, turn)
    alerts = alerts.model_copy(update={"fired": (*turn.alerts.fired, *alerts.fired)})
    return replace(plan, turn=replace(turn, alerts=alerts), webhooks=webhooks)
