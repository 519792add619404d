"""Read recorded conversations: JSON Lines, with `{"messages": […]}` on each."""

import json
from itertools import groupby, pairwise
from pathlib import Path

from demeanor import yamlfile
from demeanor.errors import SetupError
from demeanor.text.conversation import text_of

# (role, text) pairs. Messages in a row from one speaker are joined.
Dialogue = list[tuple[str, str]]
# A user's message, and the reply to it.
Turn = tuple[str, str]

_SPEAKERS = ("user", "assistant")
_OTHERS = ("system", "developer", "tool", "function")


def _dialogue(line: str, where: str) -> Dialogue:
    try:
        messages = json.loads(line)["messages"]
        said = [(m["role"].strip().lower(), text_of(m).strip()) for m in messages]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise SetupError(
            f'{where}: should be {{"messages": [{{"role", "content"}}, …]}}, all on one line'
        ) from None
    for role, _ in said:
        if role not in _SPEAKERS + _OTHERS:
            raise SetupError(f"{where}: the role {role[:40]!r} should be user or assistant")
    spoken = [
        (role, text.encode(errors="replace").decode())
        for role, text in said
        if role in _SPEAKERS and text
    ]
    runs = groupby(spoken, lambda message: message[0])
    return [(role, " ".join(text for _, text in run)) for role, run in runs]


def read_dialogues(data: Path) -> list[Dialogue]:
    files, dialogues = sorted(data.glob("dialogues/*.jsonl")) or sorted(data.glob("*.jsonl")), []
    if not files:
        raise SetupError(f"--data: {data} has no dialogues/*.jsonl")
    for file in files:
        for number, line in enumerate(yamlfile.decoded(file.read_bytes(), file).split("\n"), 1):
            if line.strip():
                dialogues.append(_dialogue(line, f"{file}, line {number}"))
    if not dialogues:
        raise SetupError(f"--data: the *.jsonl files in {data} are empty")
    return dialogues


def turns_of(dialogue: Dialogue) -> list[Turn]:
    return [(said, reply) for (role, said), (_, reply) in pairwise(dialogue) if role == "user"]
