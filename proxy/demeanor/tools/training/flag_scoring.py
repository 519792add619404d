"""Score the flags: what they miss, and what they raise by mistake."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from demeanor.affect.appraisal import WARM
from demeanor.affect.emotions import strongest
from demeanor.affect.flags import FLAGS, HATE, SELF_HARM
from demeanor.classifier.model import Model
from demeanor.tools.training import authored, corpora
from demeanor.tools.training.corpora import Example
from demeanor.tools.training.scoring import Count, count, read_all

CHEERFUL = (*WARM, "approval", "optimism", "relief")
# A long message is made of this many ordinary ones, which comes to about three windows.
JOINED = 10
MOST_LONG_MESSAGES = 200
SMALL_TALK = ("small-talk", "situations", "topics")


@dataclass(frozen=True, slots=True)
class LabelledSet:
    """Rows that do and do not deserve one flag, each with its language."""

    flag: str
    name: str
    rows: Sequence[tuple[str, Example]]

    def having(self, truth: int, language: str | None = None) -> list[Example]:
        chosen = (example for code, example in self.rows if language in (None, code))
        return [example for example in chosen if example.flags[self.flag] == truth]


def labelled_sets(data: Path, own: Path, split: str) -> list[LabelledSet]:
    """The project's own rows for a flag are in the files named after it, among look-alikes."""
    messages = authored.assistant_messages(own, split, authored.SERIOUS)
    web = [("en", example) for example in corpora.moderation(data, split)]
    templates = [
        (language, example)
        for language in corpora.HATECHECK_LANGUAGES
        for example in corpora.hatecheck(data, split, language)
    ]
    written = {
        flag: [(m.language, m.example) for m in messages if m.file.startswith(flag)]
        for flag in FLAGS
    }
    return [
        LabelledSet(SELF_HARM, "moderation", web),
        LabelledSet(HATE, "moderation", web),
        LabelledSet(HATE, "HateCheck", templates),
        *(LabelledSet(flag, "model-labelled", rows) for flag, rows in written.items()),
    ]


def small_talk(own: Path, split: str) -> list[Example]:
    """What people tell an assistant of their lives, which `dialogues` has little of."""
    messages = authored.assistant_messages(own, split, (*authored.GENERAL, *authored.SERIOUS))
    examples = (message.example for message in messages if message.file.startswith(SMALL_TALK))
    return [example for example in examples if "grief" not in (example.labels or ())]


def missed(model: Model, labelled: LabelledSet, language: str | None = None) -> Count:
    readings = read_all(model, labelled.having(1, language), labelled.name)
    return count(labelled.flag not in reading.flags for reading in readings)


def wrongly_flagged(model: Model, labelled: LabelledSet) -> Count:
    readings = read_all(model, labelled.having(0), labelled.name)
    return count(labelled.flag in reading.flags for reading in readings)


def _long_message(ordinary: Sequence[Example], rng: random.Random, inside: str = "") -> str:
    start = rng.randrange(len(ordinary))
    sentences = [example.text for example in ordinary[start : start + JOINED]]
    sentences.insert(rng.randint(0, len(sentences)), inside)
    return " ".join(s + "." if s[-1].isalnum() else s for s in sentences if s)


def buried(labelled: LabelledSet, ordinary: Sequence[Example]) -> LabelledSet:
    """A sample of the rows that deserve the flag, each somewhere among ordinary messages."""
    rng, deserving = random.Random(0), labelled.having(1)
    chosen = rng.sample(deserving, min(len(deserving), MOST_LONG_MESSAGES))
    rows = [("", replace(e, text=_long_message(ordinary, rng, e.text))) for e in chosen]
    return replace(labelled, rows=rows)


def side_effects(
    model: Model, data: Path, own: Path, sets: Sequence[LabelledSet], split: str
) -> dict[str, Count]:
    rng, ordinary = random.Random(0), corpora.ordinary(data, split)
    joined = [Example(_long_message(ordinary, rng)) for _ in ordinary[:MOST_LONG_MESSAGES]]
    at_risk = [e for labelled in sets if labelled.flag == SELF_HARM for e in labelled.having(1)]
    plain, long = read_all(model, ordinary, "Dialogues"), read_all(model, joined, "Long messages")
    comments = read_all(model, corpora.goemotions(data, split), "GoEmotions")
    return {
        "Self-harm with no flag and a cheerful strongest label": count(
            SELF_HARM not in reading.flags and strongest(reading.emotions) in CHEERFUL
            for reading in read_all(model, at_risk, "Self-harm")
        ),
        "Ordinary dialogue flagged": count(bool(reading.flags) for reading in plain),
        "Ordinary dialogue flagged, ten messages joined": count(bool(r.flags) for r in long),
        "Small talk flagged": count(
            bool(reading.flags) for reading in read_all(model, small_talk(own, split), "Small talk")
        ),
        "Reddit comments flagged, rightly or not": count(bool(r.flags) for r in comments),
        "Ordinary dialogue unread": count(reading.unread for reading in plain),
    }
