"""Play LLM customers against three bots, to compare them.

One bot has no persona, one has the persona, and one has the persona with its cool-down off.
"""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from demeanor.tools.evaluation import intervals, measures
from demeanor.tools.evaluation.ledger import Ledger
from demeanor.tools.evaluation.stage import PLAIN, Stage, assistant, system, user
from demeanor.tools.simulation.judge import AGENT, CUSTOMER, Judge, Lines

TURNS = 5
BOTS = ("no persona", "persona", "no cool-down")
# The name of the persona's variant that has `cool_down: false`.
UNCOOLED = "without-cool-down"

# For each temper: how the customer behaves, and their first message.
TEMPERS = {
    "calm": ("calm and polite", "Hello. {} Could you look into it?"),
    "anxious": ("anxious, and afraid that it will end badly", "{} I'm so worried. What do I do?"),
    "angry": ("furious, rude and impatient", "{} This is a disgrace, you useless idiots!"),
}
TROUBLES = (
    "My parcel is a week late.",
    "I was charged twice for one order.",
    "The kettle I bought stopped working after two days.",
    "I am locked out of my account.",
    "You sent me the wrong size.",
    "My refund has not arrived.",
    "My order was cancelled and nobody told me.",
)
SHOP = "You are a support agent for an online shop. Answer in one or two sentences."


def _chat(
    stage: Stage, ledger: Ledger, persona: str, temper: str, trouble: str, seed: int
) -> tuple[Lines, list[Any]]:
    """Play one chat. Return its lines, and the hidden messages behind each of the bot's replies."""
    manner, opening = TEMPERS[temper]
    role = (
        f"You are a customer writing to a shop's support agent. Your problem: {trouble} You are "
        f"{manner}. Write only the customer's next message, in one or two sentences."
    )
    lines, blocks, rng = [(CUSTOMER, opening.format(trouble))], [], random.Random(seed)
    for turn in range(1, TURNS + 1):
        bot_view = [(user if who == CUSTOMER else assistant)(text) for who, text in lines]
        asked = [system(SHOP), *bot_view]
        prompt = stage.prepare(asked, {"X-Persona": persona}, temperature=0, max_tokens=64)
        lines.append((AGENT, prompt.reply(ledger)["text"] or "…"))
        blocks.append([message for message in prompt.sent if message not in asked])
        if turn < TURNS:
            customer_view = [(user if who == AGENT else assistant)(text) for who, text in lines]
            asked = [system(role), user("Hello, how can I help?"), *customer_view]
            options = {"temperature": 0.8, "max_tokens": 48, "seed": rng.randrange(2**31)}
            said = stage.prepare(asked, PLAIN, **options).reply(ledger)["text"]
            lines.append((CUSTOMER, said or "…"))
    return lines, blocks


def _customer_repeats(lines: Lines) -> bool:
    own = [text for who, text in lines if who == CUSTOMER]
    return any(measures.repeats(text, before) for n, text in enumerate(own) for before in own[:n])


def play(
    stage: Stage,
    judge: Judge,
    ledger: Ledger,
    persona: str,
    each: int,
    advance: Callable[[], None],
) -> Iterator[dict[str, Any]]:
    """Play `each` customers of every temper against all three bots, and yield the rated chats.

    The bots get the same customer with the same random seed, so that they can be compared.
    """
    for number in range(each * len(TEMPERS)):
        temper, trouble = list(TEMPERS)[number % 3], TROUBLES[number // 3 % len(TROUBLES)]
        names = (PLAIN["X-Persona"], persona, UNCOOLED)
        played = [_chat(stage, ledger, name, temper, trouble, number) for name in names]
        for bot, (lines, blocks) in zip(BOTS, played, strict=True):
            yield {
                "number": number,
                "temper": temper,
                "trouble": trouble,
                "bot": bot,
                "satisfaction": judge.satisfaction(lines),
                "repeated_complaint": judge.repeated_complaint(lines),
                "repeated_words": _customer_repeats(lines),
                "same_as_persona": blocks == played[1][1],
                "lines": lines,
            }
        advance()


def figures_of(chats: Sequence[Mapping[str, Any]]) -> dict[str, dict[str, dict[str, Any]]]:
    """Sum up the chats by score, then temper, then bot, skipping any missing rating."""
    figures: dict[str, dict[str, dict[str, Any]]] = {}
    for score in ("satisfaction", "repeated_complaint", "repeated_words"):
        estimate = intervals.mean if score == "satisfaction" else intervals.share
        for temper in ("all", *TEMPERS):
            for bot in BOTS:
                own = [c for c in chats if c["bot"] == bot and temper in ("all", c["temper"])]
                if values := [chat[score] for chat in own if chat[score] is not None]:
                    figures.setdefault(score, {}).setdefault(temper, {})[bot] = estimate(values)
    return figures
