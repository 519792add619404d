"""Every figure in the model card, as rows of Markdown tables."""

import statistics
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from demeanor.affect.emotions import LABELS
from demeanor.classifier.folder import ModelFolder
from demeanor.classifier.model import Model
from demeanor.tools.training import authored, corpora, scoring

BRIGHTER = {"rus": "Russian", "chn": "Chinese", "esp": "Spanish"}
TIMED_MESSAGES = 100
COMPARED_MESSAGES = 300


def _heads(model: Model, data: Path, own: Path, split: str) -> Iterator[tuple[str, float]]:
    for name, folder in (("Broad Twitter Corpus", "btc"), ("WNUT-17", "wnut17")):
        examples = corpora.conll(data, folder, split)
        yield f"Entities, English, {name} {split}, F1", scoring.entity_f1(model, examples)
    if split == "test":  # factRuEval has no dev split
        examples = corpora.factrueval(data, split)
        yield "Entities, Russian, factRuEval test, F1", scoring.entity_f1(model, examples)
    yield from scoring.memory_heads(model, authored.assistant_messages(own, split)).items()


def _against_others(model: Model, folder: ModelFolder, data: Path) -> Iterator[tuple[str, str]]:
    if not all(map(find_spec, ("torch", "transformers", "wordfreq"))):
        yield "Speed against XLM-R base", "not measured: install the `train` extra"
        return
    from demeanor.tools.training import references

    english = [example.text for example in corpora.goemotions(data, "dev")]
    ours, theirs = references.milliseconds(model, english[:TIMED_MESSAGES])
    yield (
        "One message, one thread",
        f"{ours:.2f} ms; XLM-R base {theirs:.1f} ms; {theirs / ours:.0f}×",
    )
    if model.has_heads:
        russian = [example.text for example in corpora.goemotions_russian(data, "dev")]
        for name, texts in (("English", english), ("Russian", russian)):
            likeness = references.embedding_likeness(model, texts[:COMPARED_MESSAGES])
            yield f"Embedding, cosine to the base model's, {name}", f"{likeness:.3f}"
        kept = references.words_kept_whole(folder.tokenizer).items()
        yield "Running words tokenised as before", ", ".join(f"{k} {v:.1%}" for k, v in kept)


def report(folder: ModelFolder, data: Path, own: Path, split: str, compare: bool) -> Iterator[str]:
    model = Model(folder)
    english = scoring.f1_by_label(model, corpora.goemotions(data, split))
    russian = scoring.f1_by_label(model, corpora.goemotions_russian(data, split))
    yield "| Measure | Result |\n|---|---|"
    for name, scores in (("English", english), ("Russian", russian)):
        yield f"| GoEmotions {split}, {name}, macro-F1 | {statistics.mean(scores.values()):.3f} |"
    for code, name in BRIGHTER.items():
        area = scoring.coarse_auc(model, corpora.brighter(data, "dev", code))
        yield f"| BRIGHTER dev, {name}, macro ROC AUC | {area:.3f} |"
    area = scoring.abuse_auc(model, corpora.convabuse(data, "valid"))
    yield f"| ConvAbuse valid, ROC AUC | {area:.3f} |"
    messages = authored.assistant_messages(own, split)
    for name, (hits, count) in scoring.complaints(model, messages).items():
        yield f"| {name} | {hits / count:.1%} ({hits} of {count}) |"
    for name, score in _heads(model, data, own, split) if model.has_heads else ():
        yield f"| {name} | {score:.3f} |"
    for name, result in _against_others(model, folder, data) if compare else ():
        yield f"| {name} | {result} |"
    yield f"| File size | {folder.cpu_graph.stat().st_size / 1e6:.1f} MB |"
    yield "\n| Label | Threshold | F1, English | F1, Russian |\n|---|---|---|---|"
    for label in LABELS:
        figures = (model.thresholds[label], english[label], russian[label])
        yield f"| {label} | {' | '.join(f'{figure:.2f}' for figure in figures)} |"
