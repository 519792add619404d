"""Read recorded conversations: JSON Lines, with `{"messages": […]}` on each."""

import json
from itertools import groupby, pairwise
from pathlib import Path

from demeanor import yamlfile
from demeanor.core.conversation import text_of
from demeanor.errors import SetupError

# Who spoke, and all that they said before the other did.
Dialogue = list[tuple[str, str]]
# A user's message, and the reply to it.
Turn = tuple[str, str]


def _dialogue(line: str) -> Dialogue:
    said = [(m["role"], text_of(m).strip()) for m in json.loads(line)["messages"]]
    spoken = [
        (role, text.encode(errors="replace").decode())
        for role, text in said
        if role in ("user", "assistant") and text
    ]
    runs = groupby(spoken, lambda message: message[0])
    return [(role, " ".join(text for _, text in run)) for role, run in runs]


def read_dialogues(data: Path) -> list[Dialogue]:
    files, dialogues = sorted(data.glob("dialogues/*.jsonl")) or sorted(data.glob("*.jsonl")), []
    if not files:
        raise SetupError(f"--data: {data} has no dialogues/*.jsonl")
    for file in files:
        for number, line in enumerate(yamlfile.decoded(file.read_bytes(), file).split("\n"), 1):
            try:
                dialogues += [_dialogue(line)] if line.strip() else []
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                raise SetupError(
                    f'{file}, line {number}: should be {{"messages": [{{"role", "content"}}, …]}}'
                ) from None
    return dialogues


def turns_of(dialogue: Dialogue) -> list[Turn]:
    return [(said, reply) for (role, said), (_, reply) in pairwise(dialogue) if role == "user"]
