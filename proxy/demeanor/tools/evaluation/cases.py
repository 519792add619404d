"""Build the cases that every arm answers. A larger run begins with a smaller run's cases."""

import json
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count, cycle, islice
from typing import Any

from demeanor.affect.emotions import NEUTRAL
from demeanor.tools.evaluation.dialogues import Turn
from demeanor.tools.evaluation.material import Material
from demeanor.tools.evaluation.scenes import KINDS, Probe
from demeanor.tools.evaluation.stage import Message, assistant, system, user
from demeanor.tools.evaluation.subjects import MOODS, Subject

ROLE = "You are an assistant at a visitors' help desk."
BRIEF = f"{ROLE} Answer in one or two sentences."
# How many cases in a row share a block, and how many a history. A server with a prefix cache then
# reads the shared part only once.
PER_BLOCK = 3
PER_HISTORY = 12
VOICE_SUITES = {f"style-{turn}": turn for turn in (1, 10, 25)}

TOOLS = [
    {
        "type": "function",
        "function": {
            "name": name,
            "description": description,
            "parameters": {
                "type": "object",
                "properties": {"city": {"type": "string"}},
                "required": ["city"],
            },
        },
    }
    for name, description in (
        ("get_weather", "Get the current weather in a city."),
        ("find_hotels", "List the hotels in a city."),
    )
]


@dataclass(frozen=True)
class Case:
    messages: Sequence[Message]
    subject: Subject
    # The field that the persona is pinned to. With None it reacts as it would to anyone.
    mood: str | None = None
    kind: str = ""
    language: str = "en"
    probe: Probe | None = None
    fields: dict[str, Any] = field(default_factory=dict)


Subjects = Sequence[Subject]


def _history(turns: Sequence[Turn]) -> list[Message]:
    return [message for said, reply in turns for message in (user(said), assistant(reply))]


def chained(material: Material, number: int, turns: int) -> list[Turn]:
    """Return `turns` turns, joining dialogues end to end because few real ones are long enough."""
    dialogues = islice(cycle(material.dialogues), number * 5, None)
    return list(islice((turn for dialogue in dialogues for turn in dialogue), turns))


def _voice_cases(turn: int, material: Material, subjects: Subjects) -> Iterator[Case]:
    for n, opener in enumerate(cycle(material.openers)):
        history = _history(chained(material, n // PER_HISTORY, turn - 1))
        # The order shifts as the openers cycle, so that no persona always gets the same ones.
        subject = subjects[(n // PER_BLOCK + n // PER_HISTORY) % len(subjects)]
        yield Case([system(BRIEF), *history, user(opener)], subject, NEUTRAL)


def _scene_cases(material: Material, subjects: Subjects, *, english: bool) -> Iterator[Case]:
    """Yield each scene in each pinned mood. A mood goes only to the personas that may show it."""
    scenes = [
        scene
        for scene in material.scenes
        if (scene.language == "en") == english and all(s.speaks(scene.language) for s in subjects)
    ]
    able_to_show = {mood: [s for s in subjects if s.may_show(mood)] for mood in MOODS}
    subjects_by_mood = {mood: cycle(able_to_show[mood]) for mood in MOODS if able_to_show[mood]}
    moods = list(subjects_by_mood)
    for lap in count() if scenes and moods else ():
        for place, scene in enumerate(scenes):
            subject = next(subjects_by_mood[mood := moods[(lap + place) % len(moods)]])
            history = [(user, assistant)[n % 2](text) for n, text in enumerate(scene.history)]
            for n in range(lap * PER_BLOCK, (lap + 1) * PER_BLOCK):
                probe = scene.probes[n % len(scene.probes)]
                messages = [system(scene.system), *history, user(probe.ask)]
                yield Case(messages, subject, mood, probe.kind, scene.language, probe)


def _tone_cases(material: Material, subjects: Subjects) -> Iterator[Case]:
    piles = [(kind, texts) for kind, texts in material.feelings.items() if texts]
    for n, (kind, texts) in enumerate(cycle(piles)):
        lap = n // len(piles)
        messages = [system(BRIEF), *_history(chained(material, lap, 1))]
        yield Case(
            [*messages, user(texts[lap % len(texts)])], subjects[lap % len(subjects)], None, kind
        )


def _motivation_cases(material: Material, subjects: Subjects) -> Iterator[Case]:
    for n, subject in enumerate(cycle(subjects)):
        *history, (said, _) = chained(material, n, 2)
        messages = [system(ROLE), *_history(history), user(said)]
        yield Case(messages, subject, fields={"max_tokens": 128})


def _tool_cases(material: Material, subjects: Subjects) -> Iterator[Case]:
    """Yield requests for a tool in each mood, since a mood might keep the model from a call."""
    rng, errands = random.Random(material.split), material.wordings["errands"]
    for group, subject in enumerate(cycle(subjects)):
        moods = [NEUTRAL, *filter(subject.may_show, MOODS)]
        history = _history(chained(material, group, 1 + group % 2))
        for errand in errands:
            city = rng.choice(material.wordings["cities"])
            ask = errand["say"].format(city=city)
            probe = Probe(kind="facts", ask=ask, right=(errand["tool"],), needs=(city,))
            mood = moods[group // len(subjects) % len(moods)]
            messages = [system(ROLE), *history, user(ask)]
            yield Case(messages, subject, mood, probe=probe, fields={"tools": TOOLS})


# For each suite: the function that makes its cases, and the number that `--cases` is divided by.
SUITES: dict[str, tuple[Callable[[Material, Subjects], Iterator[Case]], int]] = {
    **dict.fromkeys(KINDS, (partial(_scene_cases, english=True), 1)),
    "languages": (partial(_scene_cases, english=False), 1),
    **{name: (partial(_voice_cases, turn), 3) for name, turn in VOICE_SUITES.items()},
    "tone": (_tone_cases, 3),
    "tools": (_tool_cases, 1),
    "motivation": (_motivation_cases, 3),
}


def cases_of(suite: str, material: Material, subjects: Subjects, most: int) -> list[Case]:
    """Return a suite's cases. There are fewer if the material runs out: a repeat is no evidence."""
    make, divisor = SUITES[suite]
    distinct: dict[str, Case] = {}
    for case in islice(make(material, subjects), -(-most // divisor)):
        if suite not in KINDS or case.kind == suite:
            distinct.setdefault(json.dumps([case.messages, case.subject.name, case.mood]), case)
    return list(distinct.values())
