"""Readers for the public data sets. The model card says where each one is published."""

import csv
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from demeanor.affect.emotions import LABELS
from demeanor.classifier.entities import Entity

CEDR_LABELS = ("joy", "sadness", "surprise", "fear", "anger")
ENTITY_TYPES = {
    **dict.fromkeys(("PER", "person", "Person"), "person"),
    **dict.fromkeys(("LOC", "location", "Location", "LocOrg"), "place"),
    **dict.fromkeys(("ORG", "corporation", "group", "Org"), "organisation"),
}


@dataclass(frozen=True, slots=True)
class Example:
    """A text and whatever is known about it."""

    text: str
    labels: tuple[str, ...] | None = None
    coarse: Mapping[str, float] = field(default_factory=dict)
    entities: tuple[Entity, ...] | None = None
    # The words that the feeling is about.
    topics: tuple[Entity, ...] | None = None
    # Whether the feeling is aimed at the assistant, and whether it is an advance; -1 if unknown.
    address: tuple[float, float] = (-1, -1)
    # The text that the teachers read for this one: the English original of a translation.
    source: str | None = None


def read_table(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        if path.suffix == ".tsv":
            return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
        return list(csv.DictReader(file))


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").rstrip("\n").split("\n")


def _named(ids: str, names: tuple[str, ...] = LABELS) -> tuple[str, ...]:
    return tuple(names[int(index)] for index in re.findall(r"\d+", ids))


def goemotions(data: Path, split: str, folder: str = "goemotions") -> list[Example]:
    rows = (line.split("\t") for line in _lines(data / folder / f"{split}.tsv"))
    return [Example(row[0], _named(row[1])) for row in rows]


def goemotions_russian(data: Path, split: str) -> list[Example]:
    rows = read_table(data / "goemotions_ru" / f"{split}.csv")
    return [Example(row["ru_text"], _named(row["labels"])) for row in rows]


def brighter(data: Path, split: str, language: str) -> list[Example]:
    return [
        Example(row["text"], coarse={k: float(v) for k, v in row.items() if k in LABELS})
        for row in read_table(data / "brighter" / split / f"{language}.csv")
    ]


def cedr(data: Path) -> list[Example]:
    examples = []
    for row in read_table(data / "cedr" / "train.csv"):
        present = _named(row["labels"], CEDR_LABELS)
        examples.append(Example(row["text"], coarse={k: float(k in present) for k in CEDR_LABELS}))
    return examples


def convabuse(data: Path, split: str) -> list[Example]:
    """`abuse` is the share of the people who labelled a message that graded it below zero."""
    examples = []
    for row in read_table(data / "convabuse" / f"{split}.csv"):
        grades = [
            int(column.partition("_is_abuse.")[2])
            for column, cell in row.items()
            if "_is_abuse." in column and "1" in cell
        ]
        if grades:
            share = sum(grade < 0 for grade in grades) / len(grades)
            sexual = sum("1" in cell for name, cell in row.items() if "sex_harassment" in name)
            address = (1 if share > 0.5 else -1, 1 if 2 * sexual > len(grades) else -1)
            examples.append(Example(row["user"], coarse={"abuse": share}, address=address))
    return examples


def subtitles(data: Path, language: str) -> list[Example]:
    """XED's text alone: its projected labels are too noisy to learn from."""
    lines = _lines(data / "xed" / f"{language}-projections.tsv")
    return [Example(line.split("\t")[0]) for line in lines]


def booking_requests(data: Path) -> list[Example]:
    """What customers say in the first half of MultiWOZ, which is all but never a complaint."""
    dialogues = [json.loads(line) for line in _lines(data / "dialogues" / "multiwoz.jsonl")]
    return [
        Example(message["content"], coarse={"abuse": 0.0}, address=(-1, 0))
        for dialogue in dialogues[: len(dialogues) // 2]
        for message in dialogue["messages"]
        if message["role"] == "user"
    ]


def _conll_sentence(lines: list[str]) -> Example:
    text = ""
    entities: list[Entity] = []
    for line in lines:
        word, _, tag = line.rpartition("\t")
        if text and not re.fullmatch(r"[.,!?:;)]+|'\w+|n't", word):
            text += " "
        start, text = len(text), text + word
        if kind := ENTITY_TYPES.get(tag[2:]):
            if tag[0] == "I" and entities and entities[-1].end >= start - 1:
                start = entities.pop().start
            entities.append(Entity(start, len(text), kind))
    return Example(text, entities=tuple(entities))


def conll(data: Path, folder: str, split: str) -> list[Example]:
    blocks = re.split(r"\n\s*\n", "\n".join(_lines(data / folder / f"{split}.conll")))
    return [_conll_sentence(block.split("\n")) for block in blocks if block.strip()]


def _sentences(text: str, entities: list[Entity]) -> Iterator[Example]:
    start = 0
    for gap in re.finditer(r"(?<=[.!?])\s+(?=[«А-ЯЁ])|\s*\n\s*|$", text):
        end = gap.start()
        if end > start and not any(e.start < end < e.end for e in entities):
            inside = (e for e in entities if start <= e.start < end)
            moved = tuple(Entity(e.start - start, e.end - start, e.type) for e in inside)
            yield Example(text[start:end], entities=moved)
            start = gap.end()


def factrueval(data: Path, split: str) -> list[Example]:
    """One example a sentence. Of nested spans, the outermost is kept."""
    examples: list[Example] = []
    for line in _lines(data / "factrueval" / f"{split}.jsonl"):
        document = json.loads(line)
        entities: list[Entity] = []
        for span in sorted(document["entities"], key=lambda span: (span["start"], -span["end"])):
            if span["type"] in ENTITY_TYPES and (not entities or span["start"] >= entities[-1].end):
                entities.append(Entity(span["start"], span["end"], ENTITY_TYPES[span["type"]]))
        examples.extend(_sentences(document["text"], entities))
    return examples
