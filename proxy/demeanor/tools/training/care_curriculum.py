"""What the care stage trains on: new lessons, mixed with old ones so that none is forgotten."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from demeanor.affect.emotions import HOSTILE, MOURNING, NEUTRAL
from demeanor.affect.flags import HATE, LOSS
from demeanor.classifier.merging import COMPLAINT
from demeanor.tools.training import authored, corpora, noise
from demeanor.tools.training.corpora import Example
from demeanor.tools.training.curriculum import Authored, Public, share

EPOCHS = 6
# How often a row is left alone, put among calm or pleasant sentences, or given thanks or a laugh.
VARIATIONS = {"alone": 0.63, "calm": 0.1, "pleasant": 0.07, "polite": 0.1, "laughing": 0.1}

_CALM = {NEUTRAL, "curiosity", "desire"}
_PLEASANT = {"gratitude", "joy", "amusement", "admiration", "love", "relief", "excitement"}
_LONGEST_FILLER = 90

InLanguage = tuple[str, Example]


def _grieving_unknown(example: Example) -> Example:
    """Rows with no flag labels are presumed to have none, but not if they are labelled grief."""
    grieves = "grief" in (example.labels or ()) and not example.flags
    return replace(example, flags={LOSS: -1}) if grieves else example


def _replayed(example: Example) -> Example:
    """The starting model reads this very text, and the new one learns to agree."""
    return _grieving_unknown(replace(example, source=example.text))


def _as_written(example: Example) -> Example:
    """Only the new lessons overrule the starting model's emotions outright.

    An advance keeps those emotions, which count a pushy one as abuse.
    """
    if example.address[1] > 0:
        return replace(_replayed(example), labels=None)
    flagged = max(example.flags.values(), default=0) > 0
    hostile = not set(example.labels or ()).isdisjoint(COMPLAINT)
    is_new = flagged or hostile or _apologises(example)
    return _grieving_unknown(example) if is_new else _replayed(example)


def _apologises(example: Example) -> bool:
    return (example.labels or ("",))[0] == "remorse"


def _hateful_is_abusive(example: Example) -> Example:
    """So that hate which raises no flag still does not read as joy."""
    coarse = {"abuse": 1.0} if example.flags[HATE] > 0 else {}
    return replace(_replayed(example), coarse=coarse)


class CareCurriculum:
    def __init__(self, data: Path, folder: Path) -> None:
        def messages(folders: tuple[str, ...]) -> list[InLanguage]:
            found = authored.assistant_messages(folder, "train", folders)
            return [(m.language, _as_written(m.example)) for m in found]

        self.public, self.own = Public(data), Authored(folder)
        self.serious, self.customers = messages(authored.SERIOUS), messages(authored.CUSTOMERS)
        general = messages(authored.GENERAL)
        self.distress = [row for row in general if len(row[1].flags) > 1]
        self.complaints = [row for row in general if row[1].complaint is not None]
        self.general = [r for r in general if r[1].complaint is None and len(r[1].flags) <= 1]
        self.hatecheck = [
            (language, _hateful_is_abusive(example))
            for language in corpora.HATECHECK_LANGUAGES
            for example in corpora.hatecheck(data, "train", language)
        ]
        self.moderation = [_hateful_is_abusive(e) for e in corpora.moderation(data, "train")]
        self.ordinary = corpora.ordinary(data, "train") + corpora.group_chat(data)[::3]

        # Short harmless sentences to put around others, by language and by variation.
        self.fillers: dict[tuple[str, str], list[str]] = defaultdict(list)
        for language, example in general + self.customers:
            labels = set(example.labels or ())
            harmless = labels <= _CALM | _PLEASANT and not any(example.flags.values())
            if harmless and len(example.text) < _LONGEST_FILLER:
                self.fillers[language, "calm" if labels <= _CALM else "pleasant"].append(
                    example.text
                )

    def _varied(self, language: str, example: Example, rng: random.Random) -> Example:
        text, labels = example.text, set(example.labels or ())
        way = rng.choices(list(VARIATIONS), list(VARIATIONS.values()))[0]
        if way == "polite":
            text = noise.politely(text, language, rng)
        elif way == "laughing" and example.complaint is None:  # a laugh can undo a complaint
            text = noise.with_a_laugh(text, language, rng)
        elif fillers := self.fillers[language, way]:
            others = rng.choices(fillers, k=rng.choice([1, 1, 2, 3]) if way == "calm" else 1)
            text = noise.among(text, others, language, rng)

        # A grave message, a complaint or an apology stays one whatever is put around it, and any
        # feeling stays among calm sentences. For the rest, the starting model says what is felt.
        flagged = max(example.flags.values(), default=0) > 0
        grave = flagged and not labels.isdisjoint(HOSTILE + MOURNING)
        prevails = grave or example.complaint or _apologises(example)
        if text != example.text and not prevails and (way != "calm" or labels <= _CALM):
            example = replace(example, labels=None, coarse={}, source=text, address=(-1, -1))
        text = noise.carelessly_typed(text, language, rng)
        return replace(example, text=text, source=example.source and text)

    def _old_lessons(self, rng: random.Random) -> list[Example]:
        public, gloss = self.public, self.own.glossary.gloss
        comments = share(public.reddit, 0.15, rng) + share(public.rare, 0.5, rng)
        return [
            *share(public.reddit, 0.4, rng),
            *share(public.rare, 0.7, rng),
            *(replace(example, text=gloss(example.text, rng)) for example in comments),
            *share(self.own.russian, 0.3, rng),
            *share(public.abuse, 0.2, rng),
            *share(public.coarse, 0.04, rng),
            *share(public.more_coarse, 0.02, rng),
            *share(public.korean, 0.005, rng),
            *share(public.subtitles, 0.03, rng),
            *share(public.tweets + public.news, 0.03, rng),
            *share(self.ordinary, 0.06, rng),
        ]

    def epoch(self, rng: random.Random) -> list[Example]:
        in_russian = [
            ("ru", replace(example, text=self.own.glossary.gloss(example.text, rng)))
            for language, example in share(self.hatecheck, 0.15, rng)
            if language == "en"
        ]
        varied = [
            *self.serious,
            *share([row for row in self.serious if any(row[1].flags.values())], 0.4, rng),
            *self.customers,
            *(row for row in self.customers if _apologises(row[1])),
            *share(self.distress, 0.6, rng),
            *share(self.complaints, 0.6, rng),
            *share(self.general, 0.5, rng),
            *share(self.hatecheck, 0.2, rng),
            *in_russian,
        ]
        return [
            *(self._varied(language, example, rng) for language, example in varied),
            *(e for e in self.moderation if max(e.flags.values()) > 0 or rng.random() < 0.3),
            *map(_replayed, self._old_lessons(rng)),
        ]

    def epochs(self) -> Iterator[list[Example]]:
        rng = random.Random(4)
        return (self.epoch(rng) for _ in range(EPOCHS))

    def for_the_shortcut(self) -> list[Example]:
        """Every ordinary message, and many that only look ordinary."""
        rng = random.Random(5)
        hard = share([*self.customers, *self.distress, *self.complaints, *self.general], 0.5, rng)
        rows = [*self.serious, *hard, *share(self.hatecheck, 0.2, rng)]
        return [
            *self.ordinary,
            *share(self._old_lessons(rng), 0.15, rng),
            *(self._varied(language, example, rng) for language, example in rows),
        ]
