"""Conversations to send. No user message comes twice, so no cache by text can help."""

import json
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from demeanor.errors import SetupError
from demeanor.personas.library import Library
from demeanor.tools.evaluation.dialogues import Turn, read_dialogues, turns_of

SYSTEM = {"role": "system", "content": "You are a helpful assistant."}
SESSIONS_PER_USER = 5

Message = dict[str, str]


@dataclass(frozen=True, slots=True)
class Request:
    body: bytes
    headers: dict[str, str]


def request(messages: list[Message], session: str, user: str, **options: Any) -> Request:
    body = json.dumps({"model": "bench", "messages": messages, **options}).encode()
    return Request(body, {"X-Session-Id": session, "X-User-Id": user})


def conversation(turns: Iterable[Turn], session: str, user: str, **options: Any) -> list[Request]:
    history, requests = [SYSTEM], []
    for said, reply in turns:
        history.append({"role": "user", "content": said})
        requests.append(request(history, session, user, **options))
        history.append({"role": "assistant", "content": reply})
    return requests


def _real(data: Path) -> list[list[Turn]]:
    dialogues = list(map(turns_of, read_dialogues(data)))
    random.Random(0).shuffle(dialogues)
    return dialogues


def _composed() -> Iterator[list[Turn]]:
    tables = [style["en"] for style in Library([]).styles.values()]
    pairs = [p for t in tables for field in t.fields.values() for p in (*field.mild, *field.medium)]
    rng = random.Random(0)
    while True:
        picks = (rng.sample(pairs, 3) for _ in range(8))
        yield [(" ".join(pair.user for pair in three), three[0].assistant) for three in picks]


class Traffic:
    def __init__(self, data: Path | None) -> None:
        self.source = f"the dialogues in {data.name}" if data else "lines of the shipped styles"
        self._dialogues = iter(_real(data) if data else _composed())
        self._seen: set[str] = set()
        self._numbers = count()

    def dialogues(self, turns: int) -> Iterator[list[Turn]]:
        """The next ones, with so many turns in all."""
        while turns:
            if (dialogue := next(self._dialogues, None)) is None:
                raise SetupError("--data has too few distinct messages; lower --requests")
            fresh = list(
                {said: (said, r) for said, r in dialogue if said not in self._seen}.values()
            )
            if fresh := fresh[:turns]:
                self._seen.update(said for said, _ in fresh)
                turns -= len(fresh)
                yield fresh

    def turns(self, turns: int) -> list[Turn]:
        return [turn for dialogue in self.dialogues(turns) for turn in dialogue]

    def conversations(self, turns: int, **options: Any) -> list[list[Request]]:
        return [
            conversation(dialogue, f"s{n}", f"u{n // SESSIONS_PER_USER}", **options)
            for dialogue, n in zip(self.dialogues(turns), self._numbers, strict=False)
        ]
