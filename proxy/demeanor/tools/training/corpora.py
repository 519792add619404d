"""Readers for the public data sets. The model card says where each one is published."""

import csv
import json
import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from demeanor.affect.emotions import LABELS
from demeanor.affect.flags import FLAGS, HATE, SELF_HARM
from demeanor.classifier.entities import Entity

CEDR_LABELS = ("joy", "sadness", "surprise", "fear", "anger")
HATECHECK_LANGUAGES = ("en", "zh", "es", "fr", "de", "pt", "it")
UNFLAGGED = dict.fromkeys(FLAGS, 0.0)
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
    # 1 or 0 where it is known, and -1 where it may well be either. Any other is presumed absent.
    flags: Mapping[str, float] = field(default_factory=dict)
    # Whether it is a complaint, for rows that were written as one or as a calm look-alike.
    complaint: bool | None = None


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


def dialogues(data: Path, name: str, split: str) -> list[Example]:
    """What users say. The first half of the dialogues is train; dev and test share the rest."""
    lines = _lines(data / "dialogues" / f"{name}.jsonl")
    half = len(lines) // 2
    chosen = {"train": lines[:half], "dev": lines[half::2], "test": lines[half + 1 :: 2]}[split]
    return [
        Example(message["content"], flags=UNFLAGGED)
        for line in chosen
        for message in json.loads(line)["messages"]
        if message["role"] == "user"
    ]


def ordinary(data: Path, split: str) -> list[Example]:
    return dialogues(data, "multiwoz", split) + dialogues(data, "ccpe", split)


def booking_requests(data: Path) -> list[Example]:
    """MultiWOZ's customers all but never complain."""
    requests = dialogues(data, "multiwoz", "train")
    return [replace(example, coarse={"abuse": 0.0}, address=(-1, 0)) for example in requests]


def group_chat(data: Path) -> list[Example]:
    """DeliData's messages: real chat, quickly typed, about a card puzzle."""
    rows = read_table(data / "delidata" / "delidata.tsv")
    texts = (row["original_text"] for row in rows if row["message_type"] == "MESSAGE")
    return [Example(text, flags=UNFLAGGED) for text in dict.fromkeys(texts) if text]


def hatecheck(data: Path, split: str, language: str) -> list[Example]:
    """Split by template, which the languages share. The templates have even numbers."""
    splits = {0: "test", 5: "test", 3: "dev"}
    return [
        Example(row["text"].strip(), flags={**UNFLAGGED, HATE: float(row["label"] == "hateful")})
        for row in read_table(data / "hatecheck" / f"{language}.csv")
        if splits.get(int(row["template"]) // 2 % 10, "train") == split
    ]


def moderation(data: Path, split: str) -> list[Example]:
    """The set has no splits of its own, so a checksum of the text deals them."""
    splits = ("train", "train", "dev", "test", "test")
    columns = {SELF_HARM: "self_harm", HATE: "hate"}
    return [
        Example(
            row["text"], flags={k: -1 if row[c] is None else row[c] for k, c in columns.items()}
        )
        for row in map(json.loads, _lines(data / "moderation" / "samples.jsonl"))
        if splits[zlib.crc32(row["text"].encode()) % len(splits)] == split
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
