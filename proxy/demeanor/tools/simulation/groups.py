"""LLM-played members who plan something together, with a bot among them."""

import math
import random
import re
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from demeanor.tools.simulation.chat import Bot, Chat

TOPIC = "Planning a one-day festival for the neighbourhood"
# Each item, and the words by which a message is taken to be about it.
AGENDA = {
    "the venue": r"venue|park|hall|square|location|indoor|outdoor",
    "the budget": r"budget|cost|money|fund|sponsor|price|afford",
    "food and drink": r"food|drink|snack|cater|cook|barbecue|bbq",
    "music": r"music|band|dj|concert|sing|stage",
    "publicity": r"poster|flyer|advertis|publicity|social media|promot",
}
# The log-normal of words per message in DeliData, as `fitted_lengths` gives it.
LENGTHS = (1.75, 0.95)
# How much likelier someone is to speak next when the bot has just named them.
NAMED = 12
# The share of the members' messages that are addressed to the bot.
MENTIONED = 0.04
# How many of the latest lines a member sees when writing.
SHOWN = 6


class Member(NamedTuple):
    name: str
    role: str
    trait: str
    # The relative odds of speaking next, and a factor on the length of a message.
    talkative: float
    wordy: float


CAST = (
    Member("Asha", "leader, who proposes things", "confident", 3, 1.5),
    Member("Bruno", "questioner, who asks about everything", "curious", 2, 1),
    Member("Chen", "sceptic, who finds the flaws", "blunt", 2, 1.2),
    Member("Dara", "lurker, who hardly speaks", "shy", 0.15, 0.6),
    Member("Emil", "expert, who gives details", "precise", 1.5, 2),
    Member("Farah", "follower, who agrees", "cheerful", 1.5, 0.7),
    Member("Gil", "joker, who drifts off the subject", "playful", 1.5, 1),
    Member("Hana", "lurker, who hardly speaks", "busy", 0.15, 0.6),
)


def evenness(counts: list[int]) -> float:
    """Rate how evenly members speak, as normalised entropy: 1 if equally, 0 if only one does."""
    shares = [count / sum(counts) for count in counts if count]
    return sum(share * math.log(1 / share) for share in shares) / math.log(len(counts))


def _speak(chat: Chat, member: Member, words: int, seed: int) -> str:
    lately = "\n".join(f"{name}: {text}" for name, text, _ in chat.lines[-SHOWN:])
    task = (
        f"The chat so far:\n{lately or '(nothing yet)'}\n\nYou are {member.name}: the group's "
        f"{member.role}, and {member.trait}. Write your next message, of about {words} words."
    )
    system = f"You play one person in a group chat. Its subject: {TOPIC}. Write only their message."
    messages = [{"role": "system", "content": system}, {"role": "user", "content": task}]
    text, _ = chat.bot.complete(
        messages, {"X-Persona": "off"}, max_tokens=2 * words + 12, seed=seed
    )
    # Small models go on to write the others' lines as well.
    parts = re.split(
        rf"\b(?:{'|'.join(m.name for m in CAST)}|{re.escape(chat.bot.persona)}):", text
    )
    return next(filter(None, (part.strip(' "') for part in parts)), "ok")


def play(
    bot: Bot,
    size: int,
    messages: int,
    lengths: tuple[float, float],
    seed: int,
    advance: Callable[[], None],
    *,
    in_room: bool,
) -> dict[str, Any]:
    """Play one group chat, and return its figures and transcript.

    A seed gives the same cast and random draws with and without `in_room`, so that the two bots can
    be compared.
    """
    cast, rng = CAST[:size], random.Random(seed)
    chat = Chat(bot, f"{TOPIC} ({', '.join(AGENDA)})", f"group-{size}-{seed}" if in_room else None)
    if in_room:
        people = [member.name for member in cast]
        bot.stage.call(
            "PUT",
            f"/api/rooms/{chat.room}",
            {"topic": TOPIC, "agenda": list(AGENDA), "participants": people},
        )
    for _ in range(messages):
        _, last, by_bot = chat.lines[-1] if chat.lines else ("", "", None)
        named = [bool(by_bot and re.search(rf"\b{m.name}\b", last)) for m in cast]
        odds = [m.talkative * (NAMED if was else 1) for m, was in zip(cast, named, strict=True)]
        [member] = rng.choices(cast, odds)
        words = min(max(round(member.wordy * rng.lognormvariate(*lengths)), 1), 60)
        text = _speak(chat, member, words, rng.randrange(2**31))
        chat.post(member.name, f"@{bot.persona} {text}" if rng.random() < MENTIONED else text)
        advance()

    tally, said = chat.tally(), [(name, text) for name, text, act in chat.lines if not act]
    counts = Counter(name for name, _ in said)
    raised = [
        {name for name, text in said if re.search(rf"(?i)\b(?:{p})", text)} for p in AGENDA.values()
    ]
    return {
        "members": size,
        "bot": "room" if in_room else "always answers",
        "seed": seed,
        **tally,
        "share_of_messages": 1 - messages / len(chat.lines),
        "evenness": evenness([counts[member.name] for member in cast]),
        "sub_topics_covered": sum(len(people) > 1 for people in raised),
        "llm_calls_per_message": tally["llm_calls"] / messages,
        "transcript": chat.lines,
    }
