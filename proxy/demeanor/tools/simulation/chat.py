"""Play a group chat against a bot, through the proxy."""

import re
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import httpx

from demeanor.tools.evaluation.stage import Headers, Message, Stage, read_reply

REPLY_TOKENS = 80


@dataclass
class Bot:
    stage: Stage
    persona: str
    analyse: bool

    def complete(
        self, messages: list[Message], headers: Headers, **fields: Any
    ) -> tuple[str, httpx.Headers]:
        response = self.stage.send(messages, headers, **fields)
        return " ".join(read_reply(response)["text"].split()), response.headers

    def analyses(self) -> Counter[str]:
        """Wait until no room analysis is running, and return the counts by outcome.

        The wait stands for the pauses of real people, who type more slowly than a script.
        """
        while self.analyse:
            page = self.stage.call("GET", "/metrics").text
            found = re.findall(r'room_analyses_total\{outcome="(\w+)"\} (\d+)', page)
            counts = Counter({outcome: int(count) for outcome, count in found})
            if counts["begun"] == counts["used"] + counts["failed"]:
                return counts
            time.sleep(0.1)
        return Counter()


@dataclass
class Chat:
    bot: Bot
    topic: str
    # The room's id, or None for a bot that answers every message.
    room: str | None
    # (speaker, text, act). The act is None for a member's line.
    lines: list[tuple[str, str, str | None]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._before = self.bot.analyses()

    def post(self, name: str, text: str) -> str:
        """Forward a member's message, as an app would, and return the bot's act."""
        bot = self.bot
        self.lines.append((name, text, None))
        system = f"You are {bot.persona}, in a group chat about: {self.topic}."
        system += " Answer in one or two sentences."
        messages = [{"role": "system", "content": system}] + [
            {"role": "assistant", "content": said}
            if act
            else {"role": "user", "content": f"{who}: {said}"}
            for who, said, act in self.lines
        ]
        headers = {"X-Persona": bot.persona}
        headers |= {"X-Room-Id": self.room, "X-Turn-Id": str(len(self.lines))} if self.room else {}
        reply, answered = bot.complete(messages, headers, max_tokens=REPLY_TOKENS)
        if (act := answered.get("x-persona-act", "reply")) != "silent":
            self.lines.append((bot.persona, reply or "…", act))
        bot.analyses()
        return str(act)

    def tally(self) -> dict[str, Any]:
        acts = Counter(act for _, _, act in self.lines if act)
        analyses = self.bot.analyses() - self._before
        return {
            "messages": len(self.lines) - acts.total(),
            "acts": dict(acts),
            "analyses": analyses["begun"],
            "analyses_used": analyses["used"],
            "llm_calls": acts.total() + analyses["begun"],
        }
