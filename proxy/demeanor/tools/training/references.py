"""Figures that compare the model with others, which need torch."""

import statistics
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from tokenizers import Tokenizer
from transformers import AutoModel, AutoTokenizer

from demeanor.classifier.legibility import LANGUAGES
from demeanor.classifier.model import Model
from demeanor.tools.training import vocabulary
from demeanor.tools.training.network import BASE_MODEL

LARGE_MODEL = "FacebookAI/xlm-roberta-base"
ROUNDS = 3


def _encoder(name: str) -> Callable[[str], torch.Tensor]:
    tokenizer, encoder = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()

    def encode(text: str) -> torch.Tensor:
        with torch.inference_mode():
            states: torch.Tensor = encoder(**tokenizer(text, return_tensors="pt")).last_hidden_state
        return states[0].mean(0)

    return encode


def milliseconds(model: Model, texts: Sequence[str]) -> tuple[float, float]:
    """Median time from text to output on one thread: ours, and XLM-R base's. They take turns."""
    torch.set_num_threads(1)
    readers: tuple[Callable[[str], object], ...] = (model.read, _encoder(LARGE_MODEL))
    times: tuple[list[float], list[float]] = ([], [])
    for _ in range(ROUNDS):
        for read, taken in zip(readers, times, strict=True):
            read(texts[0])
            for text in texts:
                started = time.perf_counter()
                read(text)
                taken.append(1000 * (time.perf_counter() - started))
    return statistics.median(times[0]), statistics.median(times[1])


def embedding_likeness(model: Model, texts: Sequence[str]) -> float:
    base = _encoder(BASE_MODEL)
    pairs = ((torch.from_numpy(model.read(text).embedding), base(text)) for text in texts)
    return statistics.mean(float(torch.cosine_similarity(*pair, dim=0)) for pair in pairs)


def words_kept_whole(tokenizer: Path) -> dict[str, float]:
    original, pruned = Tokenizer.from_pretrained(BASE_MODEL), Tokenizer.from_file(str(tokenizer))
    original.no_padding()
    return {code: vocabulary.coverage(original, pruned, code) for code in LANGUAGES}
