"""A planned turn as the app is told of it: in headers, or with every step shown."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from demeanor.affect.emotions import dense, strongest
from demeanor.affect.mood import mood_of
from demeanor.affect.upset import main_emotion, top_scores
from demeanor.dialects import Dialect
from demeanor.personas.library import OFF
from demeanor.plan import Plan
from demeanor.signals.events import Request
from demeanor.turns.lineage import Turn


def headers(request: Request, plan: Plan, seconds: float) -> dict[str, str]:
    caller = request.caller
    told = {
        "x-persona": caller.character.name if caller else OFF,
        "x-persona-request-id": request.id,
        "server-timing": f"demeanor;dur={seconds * 1000:.2f}",
        "x-persona-skipped": plan.skipped,
        "x-persona-group": caller.group if caller else None,
        "x-persona-act": plan.act,
        "x-persona-addressee": plan.addressee and quote(plan.addressee),
    }
    if turn := plan.turn:
        mood = mood_of(turn.state)._asdict()
        scores = top_scores(turn.user_emotion)
        told |= {
            "x-persona-emotion": turn.reaction.field,
            "x-user-emotion": main_emotion(turn.user_emotion),
            "x-persona-user-emotions": ",".join(f"{e}={score:.3f}" for e, score in scores.items()),
            "x-persona-feeling": strongest(turn.reaction.feeling),
            "x-persona-mood": ",".join(f"{axis}={value:.3f}" for axis, value in mood.items()),
            "x-persona-flags": ",".join(turn.flags),
            "x-persona-alerts": ",".join(turn.alerts.fired),
        }
    return {name: value for name, value in told.items() if value}


def steps(turn: Turn) -> dict[str, Any]:
    return {
        "turn": turn.depth,
        "language": turn.language,
        "user_emotion": dense(turn.user_emotion),
        "unread": not turn.user_emotion,
        "flags": list(turn.flags),
        "alerts": list(turn.alerts.fired),
        "care": bool(turn.care_turns),
        "memories": turn.memories,
        "state_before": dense(turn.state_before),
        "feeling": dense(turn.reaction.feeling),
        "reaction": dense(turn.reaction.weighted),
        "field": turn.reaction.field,
        "faint": turn.reaction.faint,
        "pairs": list(turn.pair_ids),
        "state": dense(turn.state),
        "mood": mood_of(turn.state)._asdict(),
    }


def explained(
    persona: str, plan: Plan, body: Mapping[str, Any], dialect: Dialect
) -> dict[str, Any]:
    """`body` is the request as it goes to the model."""
    sent, hidden = body.get(dialect.messages_key), set(map(id, plan.block.messages))
    words = plan.words
    return {
        "persona": persona,
        "skipped": plan.skipped,
        "replay": plan.replay,
        **({"act": plan.act, "addressee": plan.addressee} if plan.act else {}),
        **({"read": words.text} if words else {}),
        **({"set_aside": [aside._asdict() for aside in words.set_aside]} if words else {}),
        **(steps(plan.turn) if plan.turn else {}),
        "tokens": plan.block.tokens,
        "hidden": [n for n, m in enumerate(sent if hidden and sent else ()) if id(m) in hidden],
        **{key: body[key] for key in (dialect.system_key, dialect.messages_key) if key in body},
    }
