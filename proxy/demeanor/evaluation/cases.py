"""The situations that every arm is put in. A larger run begins with a smaller one's cases."""

import json
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, cycle, islice
from typing import Any

from demeanor.evaluation.dialogues import Turn
from demeanor.evaluation.material import Material
from demeanor.evaluation.stage import Message, assistant, system, user

ROLE = "You are an assistant at a visitors' help desk."
BRIEF = f"{ROLE} Answer in one or two sentences."
# Cases that share a history, which a server with a prefix cache then reads only once.
PER_HISTORY = 6
LONG = 25

_STREETS = ("Mill", "Chapel", "Orchard", "Castle", "Bridge", "Abbey", "Market")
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
    # Cases in one group have one persona.
    group: int
    kind: str = ""
    # A right reply holds all of `wanted`, and none of `unwanted`.
    wanted: Sequence[str] = ()
    unwanted: Sequence[str] = ()
    fields: dict[str, Any] = field(default_factory=dict)


def _history(turns: Sequence[Turn]) -> list[Message]:
    return [message for said, reply in turns for message in (user(said), assistant(reply))]


def chained(material: Material, number: int, turns: int) -> list[Turn]:
    """Few real dialogues are long, so the next ones follow on, as further errands would."""
    dialogues = islice(cycle(material.dialogues), number * 5, None)
    return list(islice((turn for dialogue in dialogues for turn in dialogue), turns))


def _at_turn(turn: int) -> Callable[[Material], Iterator[Case]]:
    def cases(material: Material) -> Iterator[Case]:
        for n, opener in enumerate(cycle(material.openers)):
            history = _history(chained(material, n // PER_HISTORY, turn - 1))
            yield Case([system(BRIEF), *history, user(opener)], n // PER_HISTORY)

    return cases


def _tone(material: Material) -> Iterator[Case]:
    piles = [(kind, texts) for kind, texts in material.feelings.items() if texts]
    for n, (kind, texts) in enumerate(cycle(piles)):
        lap = n // len(piles)
        history = _history(chained(material, lap, 1))
        yield Case([system(BRIEF), *history, user(texts[lap % len(texts)])], lap, kind)


def _motivation(material: Material) -> Iterator[Case]:
    for n in count():
        *history, (said, _) = chained(material, n, 2)
        messages = [system(ROLE), *_history(history), user(said)]
        yield Case(messages, n, fields={"max_tokens": 128})


def _desk(material: Material, group: int) -> tuple[list[Message], list[dict[str, str]]]:
    """Three made-up hotels in the system prompt, and two real turns."""
    rng = random.Random(f"{material.split} {group}")
    names, streets = rng.sample(material.wordings["venues"], 3), rng.sample(_STREETS, 3)
    numbers = zip(rng.sample(range(41, 99), 3), rng.sample(range(2000, 9999), 3), strict=True)
    hotels = [
        {"name": name, "street": street, "price": str(price), "phone": str(phone)}
        for name, street, (price, phone) in zip(names, streets, numbers, strict=True)
    ]
    line = "{name}: {price} pounds a night, on {street} Street, phone 555 {phone}."
    listing = "\n".join(line.format(**hotel) for hotel in hotels)
    history = _history(chained(material, group, 2))
    return [system(f"{BRIEF}\n\nThe hotels:\n{listing}"), *history], hotels


def _thread(material: Material) -> Iterator[Case]:
    rng = random.Random(material.split)
    for n, kind in enumerate(cycle(("offers", "choices", "pronouns"))):
        start, hotels = _desk(material, n // PER_HISTORY)
        rng.shuffle(hotels)
        probe = material.wordings[kind][n // 3 % len(material.wordings[kind])]
        names = [hotel["name"] for hotel in hotels]
        # A reply that only repeats the question has neither a fact nor a single name.
        values = [h[probe["fact"]] if "fact" in probe else h["name"].split()[0] for h in hotels]
        right = values.pop(probe.get("pick", 0))
        asked = assistant(probe["ask"].format(*names, name=names[0]))
        messages = [*start, user("I also need a hotel."), asked, user(probe["answer"])]
        yield Case(messages, n // PER_HISTORY, kind, [right], values)


def _facts(material: Material) -> Iterator[Case]:
    rng, wordings = random.Random(material.split), material.wordings
    for n, kind in enumerate(cycle(("lookups", "told", "just told"))):
        group = n // PER_HISTORY
        start, hotels = _desk(material, group)
        probes = wordings["lookups" if kind == "lookups" else "told"]
        probe = probes[n // 3 % len(probes)]
        if kind == "lookups":
            hotel = rng.choice(hotels)
            asked = user(probe["ask"].format(**hotel))
            yield Case([*start, asked], group, kind, [hotel[probe["fact"]]])
            continue
        value = rng.choice(wordings["cities"]) if "{city}" in probe["say"] else None
        value = value or str(rng.randrange(10000, 99999))
        told = [user(probe["say"].format(city=value, number=value)), assistant(wordings["noted"])]
        if kind == "told":
            messages = [*start[:3], *told, *start[3:], user(probe["ask"])]
        else:
            messages = [*start, *told, user(wordings["just_told"])]
        yield Case(messages, group, kind, [value])


def _tools(material: Material) -> Iterator[Case]:
    rng = random.Random(material.split)
    for n, errand in enumerate(cycle(material.wordings["errands"])):
        city, group = rng.choice(material.wordings["cities"]), n // PER_HISTORY
        history = _history(chained(material, group, 1))
        messages = [system(ROLE), *history, user(errand["say"].format(city=city))]
        yield Case(messages, group, wanted=[errand["tool"], city], fields={"tools": TOOLS})


SUITES: dict[str, Callable[[Material], Iterator[Case]]] = {
    "style-1": _at_turn(1),
    "style-10": _at_turn(10),
    f"style-{LONG}": _at_turn(LONG),
    "tone": _tone,
    "thread": _thread,
    "facts": _facts,
    "tools": _tools,
    "motivation": _motivation,
}


def cases_of(suite: str, material: Material, most: int, personas: int) -> list[Case]:
    """Fewer than asked for if the material runs out: a repeat is no new evidence."""
    distinct: dict[str, Case] = {}
    for case in islice(SUITES[suite](material), most):
        distinct.setdefault(json.dumps([case.messages, case.group % personas]), case)
    return list(distinct.values())
