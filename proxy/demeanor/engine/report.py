"""A planned turn with every step shown, for the API and the command line."""

from collections.abc import Mapping
from typing import Any

from demeanor.affect.emotions import dense
from demeanor.affect.mood import mood_of
from demeanor.engine.values import Plan
from demeanor.signals.traces import MAX_MESSAGES, clipped
from demeanor.text.conversation import kind_of, text_of
from demeanor.turns.lineage import Turn


def steps(turn: Turn) -> dict[str, Any]:
    return {
        "turn": turn.depth,
        "language": turn.language,
        "user_emotion": dense(turn.user_emotion),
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


def explained(persona: str, plan: Plan, fields: Mapping[str, Any], key: str) -> dict[str, Any]:
    """`fields` is the body that goes upstream, and `key` where its messages are."""
    sent, hidden = fields.get(key), set(map(id, plan.block.messages))
    return {
        "persona": persona,
        "skipped": plan.skipped,
        "replay": plan.replay,
        **({"act": plan.act, "addressee": plan.addressee} if plan.act else {}),
        **(steps(plan.turn) if plan.turn else {}),
        "tokens": plan.block.tokens,
        "hidden": [n for n, m in enumerate(sent if hidden and sent else ()) if id(m) in hidden],
        **{name: fields[name] for name in ("instructions", key) if name in fields},
    }


def abridged(explanation: Mapping[str, Any]) -> dict[str, Any]:
    """Of bounded size: the text alone, of the last messages alone."""
    sent = explanation.get("messages", explanation.get("input")) or []
    sent = [{"role": "user", "content": sent}] if isinstance(sent, str) else sent
    omitted = max(len(sent) - MAX_MESSAGES, 0)
    return {
        **{k: v for k, v in explanation.items() if k not in ("instructions", "input")},
        "omitted": omitted,
        "hidden": [n - omitted for n in explanation["hidden"] if n >= omitted],
        "messages": [{"role": kind_of(m), "content": clipped(text_of(m))} for m in sent[omitted:]],
    }
