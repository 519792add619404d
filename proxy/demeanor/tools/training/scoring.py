"""Score a model folder, through the same code that serves it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import track
from sklearn.metrics import f1_score, roc_auc_score

from demeanor.affect.emotions import LABELS, strongest, total
from demeanor.classifier.merging import COMPLAINT
from demeanor.classifier.model import Model, Reading
from demeanor.tools.training import authored
from demeanor.tools.training.corpora import Example
from demeanor.tools.training.groups import EKMAN

# How many out of how many.
Count = tuple[int, int]


@lru_cache(maxsize=20_000)
def read_once(model: Model, text: str) -> Reading:
    """Several figures are drawn from the same rows."""
    return model.read(text)


def read_all(model: Model, examples: Sequence[Example], title: str) -> list[Reading]:
    console = Console(stderr=True)
    shown = track(examples, title, console=console, transient=True, disable=not console.is_terminal)
    return [read_once(model, example.text) for example in shown]


def label_table(
    model: Model, examples: Sequence[Example]
) -> tuple[NDArray[np.bool_], NDArray[np.float64]]:
    truth = [[label in (example.labels or ()) for label in LABELS] for example in examples]
    readings = read_all(model, examples, "GoEmotions")
    return np.array(truth), np.array(
        [[r.emotions.get(label, 0.0) for label in LABELS] for r in readings]
    )


def f1_by_label(model: Model, examples: Sequence[Example]) -> dict[str, float]:
    truth, scores = label_table(model, examples)
    chosen = scores >= [model.thresholds[label] for label in LABELS]
    return dict(zip(LABELS, f1_score(truth, chosen, average=None, zero_division=0), strict=True))


def coarse_auc(model: Model, examples: Sequence[Example]) -> float:
    readings = read_all(model, examples, "BRIGHTER")
    areas = [
        roc_auc_score(
            [example.coarse[name] for example in examples],
            [
                max(reading.emotions.get(label, 0.0) for label in EKMAN[name])
                for reading in readings
            ],
        )
        for name in examples[0].coarse
    ]
    return float(np.mean(areas))


def abuse_auc(model: Model, examples: Sequence[Example]) -> float:
    scores = [total(r.emotions, COMPLAINT) for r in read_all(model, examples, "ConvAbuse")]
    return float(roc_auc_score([example.coarse["abuse"] > 0.5 for example in examples], scores))


def count(hits: Iterable[bool]) -> Count:
    counted = list(hits)
    return sum(counted), len(counted)


def complaints(model: Model, messages: Sequence[authored.Message]) -> dict[str, Count]:
    examples = [m.example for m in messages if m.example.complaint is not None]
    outcomes = [
        (example.complaint, strongest(reading.emotions) in COMPLAINT)
        for example, reading in zip(examples, read_all(model, examples, "Complaints"), strict=True)
    ]
    return {
        "Complaints caught": count(caught for is_one, caught in outcomes if is_one),
        "Calm look-alikes left alone": count(
            not caught for is_one, caught in outcomes if not is_one
        ),
    }


def apologies(model: Model, messages: Sequence[authored.Message]) -> dict[str, Count]:
    """An apology is heard if its strongest label is remorse."""
    examples = [message.example for message in messages]
    outcomes = [
        ((example.labels or ("",))[0] == "remorse", strongest(reading.emotions) == "remorse")
        for example, reading in zip(examples, read_all(model, examples, "Apologies"), strict=True)
    ]
    return {
        "Apologies heard": count(heard for real, heard in outcomes if real),
        "False apologies seen through": count(not heard for real, heard in outcomes if not real),
    }


def _set_f1(pairs: Iterable[tuple[set[object], set[object]]]) -> float:
    counts = [(len(true & found), len(true) + len(found)) for true, found in pairs]
    return 2 * sum(both for both, _ in counts) / sum(either for _, either in counts)


def entity_f1(model: Model, examples: Sequence[Example]) -> float:
    """A name counts only with its exact span and type."""
    readings = read_all(model, examples, "Entities")
    return _set_f1(
        (set(example.entities or ()), set(reading.entities))
        for example, reading in zip(examples, readings, strict=True)
    )


def memory_heads(model: Model, messages: Sequence[authored.Message]) -> dict[str, float]:
    topical = [m.example for m in messages if m.example.topics is not None]
    words = _set_f1(
        ({e.text[span.start : span.end] for span in e.topics or ()}, set(reading.topics))
        for e, reading in zip(topical, read_all(model, topical, "Topics"), strict=True)
    )
    addressed = [m.example for m in messages if m.pattern.startswith(authored.ADDRESS_PATTERNS)]
    truth = np.array([example.address for example in addressed]) > 0.5
    found = np.array([(r.aimed, r.advance) for r in read_all(model, addressed, "Address")]) > 0.5
    aimed, advance = f1_score(truth, found, average=None)
    return {"Topic words, F1": words, "Aimed at the persona, F1": aimed, "Advances, F1": advance}
