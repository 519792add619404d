"""From the base model to the shipped folder. Each stage is kept, so a rerun goes on from there."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer

from demeanor.affect.emotions import LABELS
from demeanor.classifier.folder import find_model
from demeanor.classifier.pieces import Pieces
from demeanor.tools.training import care, curriculum, shortcut, vocabulary
from demeanor.tools.training.care_curriculum import CareCurriculum
from demeanor.tools.training.fit import fit, infer, save
from demeanor.tools.training.graph import Weights
from demeanor.tools.training.network import BASE_MODEL, Network, mean_pool
from demeanor.tools.training.objective import Lessons
from demeanor.tools.training.packing import calibrate, write_model
from demeanor.tools.training.unpacking import read_weights

PIECES = 80_000
MAX_TOKENS = 64
TEACHER_RATE = 1.5e-4
STUDENT_RATE = 2e-4
FINISHING_RATE = 8e-5
# Both chosen on dev. Stopping short of the finished weights keeps more of the GoEmotions score.
FINISH_SHARE = 0.65
# Reddit is calmer than a support chat. These favour a complaint as far as still leaves nine in ten
# calm look-alikes alone. Thresholds are fitted afterwards, so F1 does not move.
LOGIT_SHIFTS = {"annoyance": 1.0, "disappointment": 1.0, "neutral": -1.25, "curiosity": -0.6}
# The care stage teaches complaints directly, so after it they need less of that.
CARE_SHIFTS = {**LOGIT_SHIFTS, "annoyance": 0.2, "disappointment": 0.2}


def _kept(path: Path, make: Callable[[], Any]) -> Any:
    if not path.exists():
        save(make(), path)
    return torch.load(path)


def _vocabulary(texts: list[str]) -> dict[str, Any]:
    original = Tokenizer.from_pretrained(BASE_MODEL)
    original.no_padding()
    tokenizer, pieces = vocabulary.prune(original, texts, PIECES)
    return {"tokenizer": tokenizer.to_str(), "pieces": pieces}


def _shifted(weights: Weights, by_label: Mapping[str, float], sign: int = 1) -> Weights:
    shifts = np.array([by_label.get(label, 0.0) for label in LABELS], np.float32)
    return {**weights, "emotions.bias": weights["emotions.bias"] + sign * shifts}


def _first_model(data: Path, authored: Path, work: Path) -> Path:
    """Train a model with every head but the flags, and return its folder."""
    public, own = curriculum.Public(data), curriculum.Authored(authored)
    pruned = _kept(work / "vocabulary.pt", lambda: _vocabulary(public.texts()))
    tokenizer = Tokenizer.from_str(pruned["tokenizer"])
    tokenizer.enable_padding(pad_id=1, pad_token="<pad>")
    tokenizer.enable_truncation(MAX_TOKENS)
    torch.manual_seed(0)
    network = Network.pretrained(pruned["pieces"]).eval()

    def ask(name: str, read: Callable[..., Any], texts: list[str]) -> Any:
        return _kept(work / f"{name}.pt", lambda: infer(read, tokenizer, texts))

    def meaning(ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        return mean_pool(network.states(ids, mask), mask)

    def emotions(ids: torch.Tensor, mask: torch.Tensor) -> Any:
        return network(ids, mask).teacher_emotions.sigmoid()

    english = [example.text for example in own.english]
    lessons = Lessons(meanings=ask("meanings", meaning, public.texts()))
    own_meanings = ask("own-meanings", meaning, english + [e.text for e in own.messages])
    epochs = curriculum.teacher_epochs(public)
    fit(network, tokenizer, epochs, lessons, TEACHER_RATE, work / "teacher.pt")

    lessons.meanings |= own_meanings
    lessons.emotions = ask("emotions", emotions, public.texts())
    lessons.emotions |= ask("own-emotions", emotions, english)
    network.drop_teacher()
    epochs = curriculum.student_epochs(public, own)
    fit(network, tokenizer, epochs, lessons, STUDENT_RATE, work / "student.pt")
    student = {name: tensor.clone() for name, tensor in network.state_dict().items()}
    epochs = curriculum.finishing_epochs(public, own)
    fit(network, tokenizer, epochs, lessons, FINISHING_RATE, work / "finish.pt")
    weights = {
        name: student[name].lerp(tensor, FINISH_SHARE).numpy()
        for name, tensor in network.state_dict().items()
        if not name.startswith("flags.")
    }
    write_model(_shifted(weights, LOGIT_SHIFTS), pruned["tokenizer"], work / "first")
    return work / "first"


def train(data: Path, authored: Path, work: Path, out: Path, start: Path | None = None) -> None:
    """`start` is the folder of a model with no flags yet, which stands in for the first stages."""
    work.mkdir(parents=True, exist_ok=True)
    first = find_model(str(start or _first_model(data, authored, work)))
    pieces, lessons = Pieces(first.tokenizer), CareCurriculum(data, authored)
    torch.manual_seed(0)
    network = Network.holding(_shifted(read_weights(first.cpu_graph), LOGIT_SHIFTS, -1))
    care.teach(network, care.batches_of(lessons.epochs(), pieces), work / "care.pt")

    weights = _shifted(network.weights(), CARE_SHIFTS)
    batches = care.batches_of([lessons.for_the_shortcut()], pieces)
    head = shortcut.trained(
        shortcut.lessons_of(Network.holding(weights), batches), work / "shortcut.pt"
    )
    write_model({**weights, **head}, first.tokenizer.read_text(encoding="utf-8"), out)
    calibrate(out, data, authored)
