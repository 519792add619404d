"""Forward recorded discussions to a persona. The people in them cannot react to its replies."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from demeanor.tools.evaluation.ledger import Ledger
from demeanor.tools.simulation.chat import Bot, Chat
from demeanor.tools.simulation.delidata import TOPIC, Discussion

# The discussions have no bot in them, so this share of their messages is addressed to it.
MENTIONED = 0.02


def _replay_discussion(bot: Bot, number: int, group: Discussion) -> dict[str, Any]:
    rng, chat = random.Random(number), Chat(bot, TOPIC, f"replay-{number}")
    room = {"topic": TOPIC, "participants": group.participants}
    bot.stage.call("PUT", f"/api/rooms/{chat.room}", room)
    mentions = answered = 0
    for name, text in group.messages:
        if mentioned := rng.random() < MENTIONED:
            text = f"@{rng.choice([str.lower, str.title, str.upper])(bot.persona)} {text}"
        act = chat.post(name, text)
        mentions, answered = mentions + mentioned, answered + (mentioned and act == "reply")
    return {"mentions": mentions, "mentions_answered": answered, **chat.tally()}


def replay(
    bot: Bot,
    groups: Sequence[Discussion],
    ledger: Ledger,
    setting: object,
    advance: Callable[[], None],
) -> dict[str, Any]:
    """Replay each discussion and total the results.

    `setting` holds whatever else a result depends on, and is part of its key in the ledger.
    """
    totals, acts = Counter[str](), Counter[str]()
    for number, group in enumerate(groups):
        question = [setting, number, group.participants, group.messages]
        tally = dict(ledger.answer(question, partial(_replay_discussion, bot, number, group)))
        acts.update(tally.pop("acts"))
        totals.update(tally)
        advance()
    return {
        "discussions": len(groups),
        **totals,
        "acts": dict(acts),
        "spoke_on": round(acts.total() / totals["messages"], 4),
        "llm_calls_per_message": round(totals["llm_calls"] / totals["messages"], 4),
    }
