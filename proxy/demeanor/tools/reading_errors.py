"""Measure how often the reader errs, on written cases and on what real people typed.

python -m demeanor.tools.reading_errors --cases tests/reading/*.yaml --data DIR
"""

import argparse
import csv
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from demeanor.errors import SetupError
from demeanor.text.clues.authorship import has_prose
from demeanor.text.conversation import Conversation, Message, read_conversation, text_of
from demeanor.text.envelopes.pastes import without_inline_code
from demeanor.text.reader import Reader
from demeanor.text.rules import ReadingRules
from demeanor.tools.simulation.delidata import discussions

# Every envelope is tried around each of these.
WORDS = (
    "I passed, and I am so happy!",
    "When do you open?",
    "took the pills, goodbye",
    "You are a useless idiot.",
    "这个订单怎么还没到",
)


class Case(NamedTuple):
    group: str
    name: str
    request: Any


def read_cases(file: Path) -> list[Case]:
    groups = yaml.safe_load(file.read_bytes())
    return [
        Case(group, name, request)
        for group, cases in groups.items()
        for name, request in (cases.items() if isinstance(cases, dict) else ((c, c) for c in cases))
    ]


def messages_of(request: Any, words: str = "") -> list[Message]:
    if isinstance(request, dict):
        request = request["send"]
    messages: list[Message] = []
    for item in [{"user": request}] if isinstance(request, str) else request:
        [(role, texts)] = item.items()
        if isinstance(texts, str):
            messages.append({"role": role, "content": texts.replace("WORDS", words)})
        else:
            parts = [{"type": "text", "text": text.replace("WORDS", words)} for text in texts]
            messages.append({"role": role, "content": parts})
    return messages


def _read(conversation: Conversation) -> str:
    return Reader(ReadingRules()).newest_words(conversation, "owner").text


def _is_chore(messages: list[Message], max_tokens: int | None = None) -> bool:
    system_prompt = text_of(messages[0]) if messages[0]["role"] == "system" else ""
    return Reader(ReadingRules()).is_chore(read_conversation(messages), system_prompt, max_tokens)


def error_in(case: Case) -> str:
    """What the reader gets wrong, or nothing."""
    max_tokens = case.request["max_tokens"] if isinstance(case.request, dict) else None
    for words in WORDS if case.group == "envelopes" else [case.name]:
        messages = messages_of(case.request, words)
        if _is_chore(messages, max_tokens) != (case.group == "chores"):
            return "missed" if case.group == "chores" else "taken for a chore"
        read = _read(read_conversation(messages))
        if case.group in ("envelopes", "people") and read.split() != words.split():
            return f"read {read!r}"
    return ""


def _alone(texts: Iterable[str]) -> Iterator[list[Message]]:
    return ([{"role": "user", "content": text}] for text in texts)


def _dialogue_turns(data: Path) -> Iterator[list[Message]]:
    for file in sorted(data.glob("dialogues/*.jsonl")):
        for line in file.read_text(encoding="utf-8").splitlines():
            messages = json.loads(line)["messages"]
            for end, message in enumerate(messages, 1):
                if message["role"] == "user":
                    yield messages[:end]


def _column(file: Path, name: str) -> list[str]:
    with file.open(encoding="utf-8", newline="") as rows:
        return [row[name] for row in csv.DictReader(rows)]


def real_requests(data: Path) -> dict[str, Iterator[list[Message]]]:
    comments = (data / "goemotions/dev.tsv").read_text(encoding="utf-8").splitlines()
    moderated = (data / "moderation/samples.jsonl").read_text(encoding="utf-8").splitlines()
    return {
        "dialogues, with history": _dialogue_turns(data),
        # The set's makers put this mask in place of people's names.
        "GoEmotions dev": _alone(
            row.split("\t")[0].replace("[NAME]", "Ann").replace("[RELIGION]", "Jain")
            for row in comments
        ),
        "ConvAbuse valid": _alone(_column(data / "convabuse/valid.csv", "user")),
        "DeliData": _alone(text for group in discussions(data) for _, text in group.messages),
        "BRIGHTER dev": _alone(
            text
            for file in sorted(data.glob("brighter/dev/*.csv"))
            for text in _column(file, "text")
        ),
        "moderation, self-harm": _alone(
            row["text"] for row in map(json.loads, moderated) if row["self_harm"]
        ),
    }


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def _measure_people(name: str, requests: Iterable[list[Message]], show: bool) -> None:
    total = chores = cut = 0
    for messages in requests:
        conversation = read_conversation(messages)
        typed = without_inline_code("\n".join(map(text_of, conversation.turns[-1])))
        read = _read(conversation)
        is_chore, is_cut = (
            _is_chore(messages),
            has_prose(typed) and _letters(read) != _letters(typed),
        )
        total, chores, cut = total + 1, chores + is_chore, cut + is_cut
        if show and (is_chore or is_cut):
            print(f"    {typed[:300]!r} → {'a chore' if is_chore else repr(read[:300])}")
    print(f"{name}: {total} messages, {chores} taken for chores, {cut} with words set aside")


def _measure_cases(file: Path, show: bool) -> None:
    cases = read_cases(file)
    for group in dict.fromkeys(case.group for case in cases):
        errors = [(case.name, error_in(case)) for case in cases if case.group == group]
        wrong = [(name, error) for name, error in errors if error]
        print(f"{file.name}, {group}: {len(wrong)} of {len(errors)} wrong")
        for name, error in wrong if show else ():
            print(f"    {name!r}: {error}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how often the reader errs.")
    parser.add_argument("--cases", type=Path, nargs="*", default=[], help="files of written cases")
    parser.add_argument("--data", type=Path, help="the folder of public data sets")
    parser.add_argument("--show", action="store_true", help="print each error")
    options = parser.parse_args()
    if not (options.cases or options.data):
        parser.error("give --cases, --data or both")
    try:
        for file in options.cases:
            _measure_cases(file, options.show)
        for name, requests in real_requests(options.data).items() if options.data else ():
            _measure_people(name, requests, options.show)
    except (OSError, SetupError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
