"""A planned turn with every step shown, for the API and the command line."""

from typing import Any

from demeanor.core.emotions import dense
from demeanor.core.lineage import Turn
from demeanor.core.mood import mood_of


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
