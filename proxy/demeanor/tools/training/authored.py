"""The project's own model-labelled data, under `models/data`."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from demeanor.affect.flags import FLAGS
from demeanor.classifier.entities import Entity
from demeanor.classifier.merging import COMPLAINT
from demeanor.tools.training.corpora import Example, read_table

# The files whose rows are implicit or sarcastic complaints and their calm look-alikes.
COMPLAINT_PATTERNS = ("c", "s", "t", "g")
ADDRESS_PATTERNS = ("a",)
GENERAL, SERIOUS, CUSTOMERS = ("assistant", "hard"), ("serious",), ("customers",)

_ADDRESSES = {"advance": (1, 1), "persona": (1, 0), "elsewhere": (0, 0)}
_WORD = re.compile(r"\[\w+\]|[A-Za-z]+(?:'[A-Za-z]+)?")
_LONGEST_PHRASE = 4
_ALIKE = 0.6


@dataclass(frozen=True, slots=True)
class Message:
    file: str
    pattern: str
    language: str
    example: Example

    @property
    def split(self) -> str:
        """By pattern, so that a paraphrase or translation never crosses the split."""
        return {0: "test", 5: "dev"}.get(int(self.pattern[1:]) % 10, "train")


def _rows(folder: Path) -> list[dict[str, str]]:
    paths = sorted(folder.glob("*.tsv"))
    return [{**row, "file": path.stem} for path in paths for row in read_table(path)]


def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", text.lower()))


def _flags(cell: str) -> dict[str, float]:
    """A question mark after a flag means that the row could be read either way."""
    named = cell.split(",")
    return {flag: -1 if f"{flag}?" in named else float(flag in named) for flag in FLAGS}


def _message(folder: str, row: dict[str, str]) -> Message:
    text, labels = row["text"], tuple(row["labels"].split(","))
    topics = None
    if "topics" in row:
        words = (re.escape(word) for word in row["topics"].split("|") if word != "-")
        found = (re.search(rf"\b{word}\b", text) or re.search(word, text) for word in words)
        topics = tuple(Entity(*match.span(), "topic") for match in found if match)
    judged = folder in GENERAL and row["pattern"].startswith(COMPLAINT_PATTERNS)
    complains = labels[0] in COMPLAINT if judged or folder in CUSTOMERS else None
    flirts = "topics" not in row and not {"love", "desire", "admiration"}.isdisjoint(labels)
    guess = (1 if complains else 0 if topics else -1, -1 if flirts else 0)
    address = _ADDRESSES[row["address"]] if "address" in row else guess
    flags = _flags(row["flags"]) if "flags" in row else {}
    example = Example(
        text, labels, topics=topics, address=address, flags=flags, complaint=complains
    )
    return Message(row["file"], row["pattern"], row["language"], example)


def assistant_messages(
    authored: Path, split: str, folders: Sequence[str] = GENERAL
) -> list[Message]:
    by_folder = {
        folder: [_message(folder, row) for row in _rows(authored / folder)]
        for folder in (*GENERAL, *SERIOUS, *CUSTOMERS)
    }
    messages = list(chain.from_iterable(by_folder.values()))
    chosen = [m for folder in folders for m in by_folder[folder] if m.split == split]
    if split == "train":
        return chosen
    # Two files can arrive at one phrase under different patterns; such a row proves nothing.
    trained = [_words(message.example.text) for message in messages if message.split == "train"]
    rows_with: dict[str, list[int]] = defaultdict(list)
    for row, words in enumerate(trained):
        for word in words:
            rows_with[word].append(row)

    def is_new(words: frozenset[str]) -> bool:
        shared = Counter(chain.from_iterable(rows_with[word] for word in words)).items()
        return bool(words) and all(
            both < _ALIKE * (len(words) + len(trained[row]) - both) for row, both in shared
        )

    return [message for message in chosen if is_new(_words(message.example.text))]


def parallel(authored: Path, language: str) -> list[Example]:
    return [
        Example(row[language], tuple(row["labels"].split(",")), source=row["en"])
        for row in _rows(authored / "parallel")
    ]


class Glossary:
    """Rough Russian, a phrase at a time. GoEmotions labels follow words more than grammar."""

    def __init__(self, authored: Path) -> None:
        rows = _rows(authored / "glossary")
        self.entries = {row["english"]: row["russian"].split("|") for row in rows}
        self.entries |= {"[name]": ["[ИМЯ]"], "[religion]": ["[РЕЛИГИЯ]"]}

    def gloss(self, text: str, rng: random.Random) -> str:
        text = text.replace("’", "'")
        words = list(_WORD.finditer(text))
        russian, position, index = "", 0, 0
        while index < len(words):
            start = words[index].start()
            for size in range(min(_LONGEST_PHRASE, len(words) - index), 0, -1):
                english = text[start : words[index + size - 1].end()]
                if variants := self.entries.get(english.lower()):
                    break
            russian += text[position:start]
            chosen = english
            if variants:
                chosen = rng.choices(variants, [1 / (n + 1) for n in range(len(variants))])[0]
            if english.isupper() and len(english) > 2:
                chosen = chosen.upper()
            elif russian.rstrip()[-1:] in ".!?":
                chosen = chosen[:1].upper() + chosen[1:]
            russian += "" if chosen == "-" else chosen
            position, index = start + len(english), index + size
        return " ".join((russian + text[position:]).split()) or text
