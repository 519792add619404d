"""Keep the model's answers on disk, so that a rerun asks and pays only for the missing ones."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from demeanor.errors import SetupError

ANSWERS = "answers.jsonl"

T = TypeVar("T")


def _key(question: object) -> str:
    return sha256(json.dumps(question, sort_keys=True).encode()).hexdigest()[:32]


class Ledger:
    def __init__(self, folder: Path) -> None:
        self._path, self._lock = folder / ANSWERS, threading.Lock()
        self._known: dict[str, Any] = {}
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab+") as file:
                file.seek(0)
                lines = file.readlines()
                if lines and not lines[-1].endswith(b"\n"):
                    file.write(b"\n")
        except OSError as error:
            raise SetupError(f"--out: cannot write in {folder}: {error.strerror}") from None
        for line in lines:
            # Skip a line that an interruption cut short. Its question will be asked again.
            with suppress(ValueError, LookupError, TypeError):
                entry = json.loads(line)
                self._known[entry["key"]] = entry["answer"]

    def __contains__(self, question: object) -> bool:
        return _key(question) in self._known

    def answer(self, question: object, ask: Callable[[], T]) -> T:
        """Return the kept answer, or call `ask` and keep its result. Both must be plain JSON.

        `question` is the key that the answer is kept under.
        """
        if (key := _key(question)) not in self._known:
            fresh = ask()
            with self._lock, self._path.open("a", encoding="utf-8") as file:
                file.write(json.dumps({"key": key, "answer": fresh}) + "\n")
                self._known[key] = fresh
        known: T = self._known[key]
        return known
