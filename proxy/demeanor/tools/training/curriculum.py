"""Which examples each epoch holds. Only train splits are read here."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from demeanor.classifier.entities import Entity
from demeanor.tools.training import authored, corpora
from demeanor.tools.training.corpora import Example

RARE_BELOW = 400
TEACHER_EPOCHS = 3
STUDENT_EPOCHS = 3
_CAPITAL_INSIDE = re.compile(r"[^.!?]\s+[\"«(]?(?!I\b)[A-ZА-ЯЁ]|\[")

Row = TypeVar("Row")


def share(rows: list[Row], part: float, rng: random.Random) -> list[Row]:
    return rng.sample(rows, round(len(rows) * part))


def _taught(examples: list[Example]) -> list[Example]:
    return [replace(example, source=example.text) for example in examples]


class Public:
    def __init__(self, data: Path) -> None:
        def brighter(*languages: str) -> list[Example]:
            return _taught([e for code in languages for e in corpora.brighter(data, "train", code)])

        self.reddit = _taught(corpora.goemotions(data, "train"))
        counts = Counter(label for example in self.reddit for label in example.labels or ())
        self.rare = [e for e in self.reddit if min(counts[k] for k in e.labels or ()) < RARE_BELOW]
        korean = corpora.goemotions(data, "train", "goemotions_ko")
        self.korean = [replace(k, source=e.text) for k, e in zip(korean, self.reddit, strict=True)]
        self.coarse = brighter("rus", "chn", "esp")
        self.more_coarse = brighter("deu", "ptbr", "ukr") + _taught(corpora.cedr(data))
        self.abuse = _taught(corpora.convabuse(data, "train"))
        self.requests = _taught(corpora.booking_requests(data))
        self.subtitles = _taught(
            [e for code in ("es", "fr", "de", "pt", "ru") for e in corpora.subtitles(data, code)]
        )[::2]
        self.tweets = corpora.conll(data, "btc", "train") + corpora.conll(data, "wnut17", "train")
        self.news = corpora.factrueval(data, "train")

    def texts(self) -> list[str]:
        """Every text that the teachers are asked about."""
        parts = (self.reddit, self.coarse, self.more_coarse, self.abuse, self.requests)
        return [example.text for part in (*parts, self.subtitles) for example in part]


def teacher_epochs(public: Public) -> Iterator[list[Example]]:
    rng = random.Random(1)
    for _ in range(TEACHER_EPOCHS):
        yield [
            *public.reddit,
            *public.rare,
            *public.abuse,
            *share(public.coarse, 0.6, rng),
            *share(public.more_coarse, 0.1, rng),
        ]


def _nameless(example: Example) -> Example:
    """Where nothing is capitalised in mid-sentence, the tagger learns to find nothing."""
    cased = re.fullmatch(r"[A-ZА-ЯЁ][^,]{12}.*", example.text)
    plain = cased and not _CAPITAL_INSIDE.search(example.text)
    return replace(example, entities=()) if plain else example


def _with_names(
    comments: list[Example], tagged: list[Example], rng: random.Random
) -> list[Example]:
    """Put real names where comments have a placeholder: news and tweets hold little chat."""
    spans = (
        e.text[n.start : n.end] for e in tagged for n in e.entities or () if n.type == "person"
    )
    names = [name for name in spans if name.istitle() and name.replace(" ", "").isalpha()]
    named = []
    for comment in comments:
        parts = re.split(r"\[(?:NAME|ИМЯ)\]", comment.text)
        if len(parts) == 2 and not _CAPITAL_INSIDE.search("x".join(parts)):
            name = rng.choice(names)
            name = name.split()[0] if rng.random() < 0.6 else name
            entity = Entity(len(parts[0]), len(parts[0]) + len(name), "person")
            named.append(Example(name.join(parts), entities=(entity,)))
    return named


def _as_typed(examples: list[Example], rng: random.Random) -> list[Example]:
    """People in a chat drop capitals and the last full stop."""

    def typed(example: Example) -> Example:
        text = example.text.removesuffix(".") if rng.random() < 0.25 else example.text
        if rng.random() < 0.15 and len(text.lower()) == len(text):
            text = text.lower()
        return replace(example, text=text or example.text)

    return [typed(example) for example in examples]


class Authored:
    def __init__(self, folder: Path) -> None:
        self.messages, self.hard = (
            [_nameless(m.example) for m in authored.assistant_messages(folder, "train", [name])]
            for name in ("assistant", "hard")
        )
        self.english = [_nameless(e) for e in authored.parallel(folder, "en")]
        self.russian = [_nameless(e) for e in authored.parallel(folder, "ru")]
        self.glossary = authored.Glossary(folder)


def _epoch(public: Public, own: Authored, rng: random.Random) -> list[Example]:
    glossed = [
        replace(example, text=own.glossary.gloss(example.text, rng))
        for example in share(public.reddit, 0.8, rng) + public.rare * 2
    ]
    named = share(_with_names(public.reddit, public.tweets, rng), 0.25, rng)
    named += share(_with_names(glossed, public.news, rng), 0.25, rng)
    return [
        *public.reddit,
        *public.rare,
        *glossed,
        *own.russian,
        *share(own.english, 0.4, rng),
        *_as_typed(own.messages * 2, rng),
        *_as_typed([e for e in own.messages if e.address == (0, 0) and not e.topics], rng),
        *public.abuse * 2,
        *public.coarse,
        *share(public.more_coarse, 0.3, rng),
        *share(public.korean, 0.08, rng),
        *share(public.requests, 0.25, rng),
        *share(public.subtitles, 0.35, rng),
        *_as_typed(share(public.tweets, 0.6, rng) + public.news + named, rng),
    ]


def student_epochs(public: Public, own: Authored) -> Iterator[list[Example]]:
    rng = random.Random(2)
    return (_epoch(public, own, rng) for _ in range(STUDENT_EPOCHS))


def finishing_epochs(public: Public, own: Authored) -> Iterator[list[Example]]:
    """The hard cases are written against the student's mistakes, so they come after it."""
    rng = random.Random(3)
    # Pushy advances count as abuse, as they do for the people who labelled ConvAbuse.
    hard = [
        replace(e, labels=None, coarse={"abuse": 1}) if e.address[1] > 0 else e for e in own.hard
    ]
    mixed = [*_epoch(public, own, rng), *_as_typed(hard * 3, rng), *public.abuse * 2]
    # `_nameless` is only a guess, which in the end would teach that no sentence opens with a name.
    yield [replace(e, entities=None) if e.labels or e.coarse else e for e in mixed]
