"""A scratch proxy in front of the user's model, and a chat that is played against it."""

import re
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from demeanor.config import DEFAULT, BackgroundConfig, Config, ServerConfig, UpstreamConfig
from demeanor.errors import SetupError
from demeanor.http.server import serving_in_thread

REPLY_TOKENS = 80


@dataclass
class Stage:
    client: httpx.Client
    model: str
    persona: str
    analyse: bool

    def call(self, method: str, path: str, body: Any = None, **headers: str) -> httpx.Response:
        response = self.client.request(method, path, json=body, headers=headers)
        if response.is_error:
            raise SetupError(f"{path} answered {response.status_code}: {response.text[:300]}")
        return response

    def complete(
        self, messages: list[dict[str, str]], headers: dict[str, str], **options: Any
    ) -> tuple[str, httpx.Headers]:
        body = {"model": self.model, "messages": messages, **options}
        response = self.call("POST", "/v1/chat/completions", body, **headers)
        try:
            text = response.json()["choices"][0]["message"]["content"] or ""
        except (ValueError, LookupError, TypeError):
            raise SetupError("the upstream's answer is not a chat completion") from None
        return " ".join(text.rpartition("</think>")[2].split()), response.headers

    def analyses(self) -> Counter[str]:
        """Once none is under way: people type more slowly than a script does."""
        while self.analyse:
            page = self.call("GET", "/metrics").text
            found = re.findall(r'room_analyses_total\{outcome="(\w+)"\} (\d+)', page)
            counts = Counter({outcome: int(count) for outcome, count in found})
            if counts["begun"] == counts["used"] + counts["failed"]:
                return counts
            time.sleep(0.1)
        return Counter()


@contextmanager
def open_stage(
    config: Config, upstream: UpstreamConfig, model: str, persona: str | None, *, analyse: bool
) -> Iterator[Stage]:
    with TemporaryDirectory() as scratch:
        scratch_config = Config(
            server=ServerConfig(port=0, deadline_seconds=600),
            upstreams={DEFAULT: upstream},
            store=f"{scratch}/simulation.db",
            personas=config.personas,
            classifier=config.classifier,
            rooms=config.rooms,
            background=BackgroundConfig(model=model) if analyse else None,
        )
        with (
            serving_in_thread(scratch_config) as url,
            httpx.Client(base_url=url, timeout=None, trust_env=False) as client,
        ):
            yield Stage(client, model, (persona or config.personas.default).lower(), analyse)


@dataclass
class Chat:
    stage: Stage
    topic: str
    # None for a bot that answers every message.
    room: str | None
    # Who spoke, what they said, and for the bot its act.
    lines: list[tuple[str, str, str | None]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._before = self.stage.analyses()

    def post(self, name: str, text: str) -> str:
        """Forward a member's message, as an app would, and return the bot's act."""
        stage = self.stage
        self.lines.append((name, text, None))
        system = f"You are {stage.persona}, in a group chat about: {self.topic}."
        system += " Answer in one or two sentences."
        messages = [{"role": "system", "content": system}] + [
            {"role": "assistant", "content": said}
            if act
            else {"role": "user", "content": f"{who}: {said}"}
            for who, said, act in self.lines
        ]
        headers = {"X-Persona": stage.persona}
        headers |= {"X-Room-Id": self.room, "X-Turn-Id": str(len(self.lines))} if self.room else {}
        reply, answered = stage.complete(messages, headers, max_tokens=REPLY_TOKENS)
        if (act := answered.get("x-persona-act", "reply")) != "silent":
            self.lines.append((stage.persona, reply or "…", act))
        stage.analyses()
        return str(act)

    def tally(self) -> dict[str, Any]:
        acts = Counter(act for _, _, act in self.lines if act)
        analyses = self.stage.analyses() - self._before
        return {
            "messages": len(self.lines) - acts.total(),
            "acts": dict(acts),
            "analyses": analyses["begun"],
            "analyses_used": analyses["used"],
            "llm_calls": acts.total() + analyses["begun"],
        }
