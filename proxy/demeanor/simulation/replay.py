"""Forward real discussions to a persona. The people in them never heard it, so cannot react."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from demeanor.simulation.delidata import TOPIC, Discussion
from demeanor.simulation.stage import Chat, Stage

# The discussions have no bot in them, so this share of their messages is addressed to it.
MENTIONED = 0.02


def replay(
    stage: Stage, groups: Sequence[Discussion], advance: Callable[[], None]
) -> dict[str, Any]:
    rng, totals, acts = random.Random(0), Counter[str](), Counter[str]()
    for number, group in enumerate(groups):
        chat = Chat(stage, TOPIC, f"replay-{number}")
        stage.call(
            "PUT", f"/api/rooms/{chat.room}", {"topic": TOPIC, "participants": group.participants}
        )
        for name, text in group.messages:
            if mentioned := rng.random() < MENTIONED:
                text = f"@{rng.choice([str.lower, str.title, str.upper])(stage.persona)} {text}"
            act = chat.post(name, text)
            totals.update(mentions=mentioned, mentions_answered=mentioned and act == "reply")
            advance()
        tally = chat.tally()
        acts.update(tally.pop("acts"))
        totals.update(tally)
    return {
        "discussions": len(groups),
        **{name: int(count) for name, count in totals.items()},
        "acts": dict(acts),
        "spoke_on": acts.total() / totals["messages"],
        "llm_calls_per_message": totals["llm_calls"] / totals["messages"],
    }
