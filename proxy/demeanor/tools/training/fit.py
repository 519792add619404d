"""The training loop, which resumes from its checkpoint, and batched inference."""

import random
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

import torch
from rich.progress import track
from tokenizers import Encoding, Tokenizer
from torch import Tensor, nn

from demeanor.tools.training.corpora import Example
from demeanor.tools.training.network import Network
from demeanor.tools.training.objective import Lessons, loss

BATCH = 64
HEAD_RATE = 2e-3
WARM_UP = 0.04
CHECKPOINT_STEPS = 200

Batch = TypeVar("Batch")


def _tensors(encodings: Sequence[Encoding]) -> tuple[Tensor, Tensor]:
    ids = torch.tensor([encoding.ids for encoding in encodings])
    return ids, torch.tensor([encoding.attention_mask for encoding in encodings])


def _by_length(tokenizer: Tokenizer, texts: Sequence[str]) -> list[list[int]]:
    """Batches of indices whose texts are about as long, so that little is padding."""
    lengths = [len(tokenizer.encode(text)) for text in texts]
    order = sorted(range(len(texts)), key=lengths.__getitem__)
    return [order[start : start + BATCH] for start in range(0, len(order), BATCH)]


def infer(
    read: Callable[[Tensor, Tensor], Tensor], tokenizer: Tokenizer, texts: Iterable[str]
) -> dict[str, Tensor]:
    distinct = sorted(set(texts))
    results: dict[str, Tensor] = {}
    with torch.no_grad():
        for rows in track(_by_length(tokenizer, distinct), "Labelling"):
            batch = [distinct[row] for row in rows]
            results.update(zip(batch, read(*_tensors(tokenizer.encode_batch(batch))), strict=True))
    return results


def save(state: object, path: Path) -> None:
    partial = path.with_suffix(".partial")
    torch.save(state, partial)
    partial.replace(path)


def optimise(
    network: nn.Module,
    batches: Sequence[Batch],
    loss_of: Callable[[Batch], Tensor],
    rate: Callable[[str], float],
    checkpoint: Path,
) -> None:
    """Take a step on each batch. `rate` gives a parameter's peak learning rate by its name."""
    torch.manual_seed(0)
    trained = {name: p for name, p in network.named_parameters() if p.requires_grad}
    peaks = sorted({rate(name) for name in trained})
    groups = [{"params": [p for k, p in trained.items() if rate(k) == peak]} for peak in peaks]
    optimiser = torch.optim.AdamW(groups, fused=True)
    done = 0
    if checkpoint.exists():
        state = torch.load(checkpoint)
        network.load_state_dict(state["network"])
        done = state["step"]
        if done < len(batches):
            optimiser.load_state_dict(state["optimiser"])

    network.train()
    for step in track(range(done + 1, len(batches) + 1), f"Training: {checkpoint.stem}"):
        progress = step / len(batches)
        for group, peak in zip(optimiser.param_groups, peaks, strict=True):
            group["lr"] = peak * min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
        torch.autograd.backward(loss_of(batches[step - 1]))
        torch.nn.utils.clip_grad_norm_(trained.values(), 5.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        if step % CHECKPOINT_STEPS == 0 or step == len(batches):
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
            save({**state, "step": step}, checkpoint)
    network.eval()


def fit(
    network: Network,
    tokenizer: Tokenizer,
    epochs: Iterable[list[Example]],
    lessons: Lessons,
    rate: float,
    checkpoint: Path,
) -> None:
    """Train on labels and lessons: the encoder at `rate`, and its heads faster."""
    rng = random.Random(0)
    batches: list[list[Example]] = []
    for examples in epochs:
        rng.shuffle(examples)
        groups = _by_length(tokenizer, [example.text for example in examples])
        rng.shuffle(groups)
        batches.extend([examples[row] for row in rows] for rows in groups)

    def loss_of(batch: list[Example]) -> Tensor:
        encodings = tokenizer.encode_batch([example.text for example in batch])
        return loss(network(*_tensors(encodings)), batch, encodings, lessons)

    def rate_of(name: str) -> float:
        return rate if name.startswith("encoder.") else HEAD_RATE

    optimise(network, batches, loss_of, rate_of, checkpoint)
