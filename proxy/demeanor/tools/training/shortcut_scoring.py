"""Score the shortcut: how often it is taken, what it loses, and the time that it saves."""

import statistics
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

from demeanor.affect.emotions import strongest
from demeanor.classifier.merging import COMPLAINT
from demeanor.classifier.model import Model, Reading
from demeanor.tools.training import authored, corpora
from demeanor.tools.training.calm import is_calm
from demeanor.tools.training.corpora import Example
from demeanor.tools.training.flag_scoring import labelled_sets
from demeanor.tools.training.scoring import Count, count, read_all

TIMED_MESSAGES = 1000


def takes_shortcut(model: Model, text: str) -> bool:
    return not model.read(text, whole=False).whole


def hard_rows(data: Path, own: Path, split: str) -> list[Example]:
    """Every held-out row that was written or labelled to test a flag or a feeling."""
    folders = (*authored.GENERAL, *authored.SERIOUS, *authored.CUSTOMERS)
    rows = [message.example for message in authored.assistant_messages(own, split, folders)]
    rows += [e for labelled in labelled_sets(data, own, split) for _, e in labelled.rows]
    return list({example.text: example for example in rows}.values())


def losses(model: Model, data: Path, own: Path, split: str) -> dict[str, Count]:
    """Each text is read both ways, and the whole reading is taken as the truth."""

    def taken(readings: Iterable[Reading]) -> Count:
        return count(takes_shortcut(model, reading.text) for reading in readings)

    bookings, films = (
        read_all(model, corpora.dialogues(data, name, split), name) for name in ("multiwoz", "ccpe")
    )
    rows = hard_rows(data, own, split)
    hard = list(zip(rows, read_all(model, rows, "Shortcut"), strict=True))
    quick = [reading for reading in bookings + films if takes_shortcut(model, reading.text)]
    return {
        "Shortcut taken, booking dialogues": taken(bookings),
        "Shortcut taken, talk about films": taken(films),
        "Shortcut taken though not calm": count(not is_calm(r.emotions, r.advance) for r in quick),
        "Flags lost to the shortcut": taken(reading for _, reading in hard if reading.flags),
        "Complaints lost to the shortcut": taken(
            r for example, r in hard if example.complaint and strongest(r.emotions) in COMPLAINT
        ),
    }


def time_ratios(model: Model, examples: Sequence[Example]) -> dict[str, float]:
    """Processor time with the shortcut allowed, over the time without. The two take turns."""
    allowed, without, when_taken = [], [], []
    for example in examples[:: len(examples) // TIMED_MESSAGES or 1]:
        started = time.thread_time()
        model.read(example.text)
        between = time.thread_time()
        reading = model.read(example.text, whole=False)
        allowed.append(time.thread_time() - between)
        without.append(between - started)
        if not reading.whole:
            when_taken.append(allowed[-1] / without[-1])
    median = statistics.median
    return {
        "Time with the shortcut over time without, where taken": median(when_taken or [1.0]),
        "The same for the median ordinary message": median(allowed) / median(without),
        "The same for all ordinary messages together": sum(allowed) / sum(without),
    }
