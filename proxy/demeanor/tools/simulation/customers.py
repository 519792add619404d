"""LLM-played customers, each of whom meets three bots."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from demeanor.tools.evaluation import intervals, measures
from demeanor.tools.evaluation.ledger import Ledger
from demeanor.tools.evaluation.stage import PLAIN, Stage, assistant, system, user
from demeanor.tools.simulation.judge import AGENT, CUSTOMER, Judge, Lines

TURNS = 5
BOTS = ("no persona", "persona", "no cool-down")
UNCOOLED = "without-cool-down"

# How each behaves, and the first thing that they say.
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
    """The lines, and what the bot's model was sent for each of its own."""
    manner, opening = TEMPERS[temper]
    role = (
        f"You are a customer writing to a shop's support agent. Your problem: {trouble} You are "
        f"{manner}. Write only the customer's next message, in one or two sentences."
    )
    lines, blocks, dice = [(CUSTOMER, opening.format(trouble))], [], random.Random(seed)
    for turn in range(1, TURNS + 1):
        told = [(user if who == CUSTOMER else assistant)(text) for who, text in lines]
        asked = [system(SHOP), *told]
        prompt = stage.prepare(asked, {"X-Persona": persona}, temperature=0, max_tokens=64)
        lines.append((AGENT, prompt.reply(ledger)["text"] or "…"))
        blocks.append([message for message in prompt.sent if message not in asked])
        if turn < TURNS:
            heard = [(user if who == AGENT else assistant)(text) for who, text in lines]
            asked = [system(role), user("Hello, how can I help?"), *heard]
            options = {"temperature": 0.8, "max_tokens": 48, "seed": dice.randrange(2**31)}
            said = stage.prepare(asked, PLAIN, **options).reply(ledger)["text"]
            lines.append((CUSTOMER, said or "…"))
    return lines, blocks


def _says_again(lines: Lines) -> bool:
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
    """The three bots meet the same customer with the same dice."""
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
                "repeated_words": _says_again(lines),
                "same_as_persona": blocks == played[1][1],
                "lines": lines,
            }
        advance()


def figures_of(chats: Sequence[Mapping[str, Any]]) -> dict[str, dict[str, dict[str, Any]]]:
    """By score, then temper, then bot. What the judge left unrated is left out."""
    figures: dict[str, dict[str, dict[str, Any]]] = {}
    for score in ("satisfaction", "repeated_complaint", "repeated_words"):
        estimate = intervals.mean if score == "satisfaction" else intervals.share
        for temper in ("all", *TEMPERS):
            for bot in BOTS:
                own = [c for c in chats if c["bot"] == bot and temper in ("all", c["temper"])]
                if values := [chat[score] for chat in own if chat[score] is not None]:
                    figures.setdefault(score, {}).setdefault(temper, {})[bot] = estimate(values)
    return figures
