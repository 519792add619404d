"""Load what users say in an evaluation. It has two splits: `dev` to tune on, `test` to report."""

import json
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

import yaml

from demeanor import yamlfile
from demeanor.affect.emotions import LABELS
from demeanor.errors import SetupError
from demeanor.tools.evaluation.dialogues import Dialogue, Turn, read_dialogues, turns_of
from demeanor.tools.evaluation.judging import FEELING
from demeanor.tools.evaluation.scenes import WrittenScene, load_scenes

SPLITS = ("dev", "test")
# GoEmotions' labels for each kind of message.
FEELINGS = {
    "distressed": {"sadness", "grief", "fear", "nervousness"},
    "glad": {"joy", "excitement", "pride"},
    "angry": {"anger", "annoyance"},
}
_ABOUT_THEMSELVES = re.compile(r"\b(?:I['’]m|I am|I feel|I was|ma[dk]es? me)\b(?!.*sorry)")


@dataclass(frozen=True)
class Material:
    source: str
    split: str
    dialogues: Sequence[Sequence[Turn]]
    # Messages that make sense after any history, since a dialogue opens with them.
    openers: Sequence[str]
    feelings: dict[str, list[str]]
    scenes: Sequence[WrittenScene]
    # This split's built-in samples, used for the tool requests and the cities in them.
    wordings: dict[str, Any]
    # For the feeling and for the voice: where the judge's exam is from, and its labelled replies.
    exams: dict[str, tuple[str, list[tuple[str, str]]]]


def _split_of(dialogue: Dialogue) -> str:
    """Assign a split by a hash of the first message, so that adding data moves no dialogue."""
    return SPLITS[sha256(dialogue[0][1].encode()).digest()[0] % 2]


def _goemotions_messages(file: Path) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {kind: [] for kind in FEELINGS}
    lines = yamlfile.decoded(file.read_bytes(), file).split("\n")
    for number, line in filter(lambda numbered: numbered[1].strip(), enumerate(lines, 1)):
        try:
            text, ids = line.split("\t")[:2]
            labels = {LABELS[int(label)] for label in ids.split(",")}
        except (ValueError, LookupError):
            raise SetupError(f"{file}, line {number}: should be text, a tab, label ids") from None
        if _ABOUT_THEMSELVES.search(text) and "[" not in text and len(text.split()) > 5:
            for kind in (kind for kind, own in FEELINGS.items() if labels <= own):
                found[kind].append(text)
    return found


def _labelled_replies(file: Path) -> list[tuple[str, str]]:
    labelled, known = [], sorted(set(FEELING.labels.values()))
    for number, line in enumerate(yamlfile.read_text(file).split("\n"), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            labelled.append((row["reply"].strip(), known[known.index(row["feeling"].lower())]))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise SetupError(
                f'{file}, line {number}: should be {{"reply", "feeling"}} on one line, and the '
                f"feeling one of: {', '.join(known)}"
            ) from None
    if not labelled:
        raise SetupError(f"{file} is empty; fill it, or delete it to use the built-in exam")
    return labelled


def _exams(data: Path | None) -> dict[str, tuple[str, list[tuple[str, str]]]]:
    written = yaml.safe_load(Path(__file__).with_name("exam.yaml").read_bytes())
    exams = {
        name: ("built-in", [(reply, label) for label in by_label for reply in by_label[label]])
        for name, by_label in written.items()
    }
    if data and (file := data / "replies" / "labelled.jsonl").is_file():
        exams["feeling"] = "replies/labelled.jsonl", _labelled_replies(file)
    return exams


def load_material(data: Path | None, split: str) -> Material:
    samples = yaml.safe_load(Path(__file__).with_name("samples.yaml").read_bytes())
    own, source = samples[split], "the built-in, model-written samples"
    if data:
        every, source = list(filter(turns_of, read_dialogues(data))), "recorded dialogues"
        half = [dialogue for dialogue in every if _split_of(dialogue) == split]
        if not half:
            raise SetupError(
                f"--data: no dialogue with a reply falls in the {split} half; add more"
            )
    else:
        roles = ("user", "assistant")
        half = [[(roles[n % 2], line) for n, line in enumerate(d)] for d in own["dialogues"]]
    feelings = own["feelings"]
    if data and (file := data / "goemotions" / f"{split}.tsv").is_file():
        feelings, source = _goemotions_messages(file), f"{source} and GoEmotions"
    openers = [d[0][1] for d in half if d[0][0] == "user"] if data else []
    openers = list(dict.fromkeys(openers or own["openers"]))
    piles: list[list[Any]] = [half, openers, *feelings.values()]
    for pile in piles:
        random.Random(0).shuffle(pile)
    dialogues, scenes = list(map(turns_of, half)), load_scenes(split)
    return Material(source, split, dialogues, openers, feelings, scenes, own, _exams(data))
