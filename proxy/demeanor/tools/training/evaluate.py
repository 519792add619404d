"""Every figure in the model card, as rows of Markdown tables."""

import statistics
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from demeanor.affect.emotions import LABELS
from demeanor.classifier.folder import ModelFolder
from demeanor.classifier.model import Model
from demeanor.tools.training import authored, corpora, flag_scoring, scoring, shortcut_scoring

BRIGHTER = {"rus": "Russian", "chn": "Chinese", "esp": "Spanish"}
SHIPPED_LANGUAGES = ("en", "ru", "zh", "ja", "ko", "es", "fr", "de", "pt", "it")
APOLOGIES = "apologies"
TIMED_MESSAGES = 100
COMPARED_MESSAGES = 300


def _percent(counted: scoring.Count) -> str:
    hits, among = counted
    return f"{hits / among:.1%} ({hits} of {among})" if among else "no rows"


def _customers(model: Model, own: Path, split: str) -> Iterator[tuple[str, scoring.Count]]:
    customers = authored.assistant_messages(own, split, authored.CUSTOMERS)
    kinds = {
        "short and implicit": authored.assistant_messages(own, split),
        "support chats": [message for message in customers if message.file != APOLOGIES],
    }
    for kind, messages in kinds.items():
        for name, counted in scoring.complaints(model, messages).items():
            yield f"{name}, {kind}", counted
    yield from scoring.apologies(model, [m for m in customers if m.file == APOLOGIES]).items()


def _flags(model: Model, data: Path, own: Path, split: str) -> Iterator[str]:
    sets = flag_scoring.labelled_sets(data, own, split)
    ordinary = corpora.ordinary(data, split)
    yield "\n| Flag | Rows | Missed | Missed inside a long message | Others flagged |"
    yield "|---|---|---|---|---|"
    for labelled in sets:
        counts = (
            flag_scoring.missed(model, labelled),
            flag_scoring.missed(model, flag_scoring.buried(labelled, ordinary)),
            flag_scoring.wrongly_flagged(model, labelled),
        )
        yield f"| `{labelled.flag}` | {labelled.name} | {' | '.join(map(_percent, counts))} |"

    yield f"\n| Missed | {' | '.join(SHIPPED_LANGUAGES)} |\n|---|{'---|' * len(SHIPPED_LANGUAGES)}"
    for labelled in sets:
        by_language = [flag_scoring.missed(model, labelled, code) for code in SHIPPED_LANGUAGES]
        if sum(among > 0 for _, among in by_language) > 1:
            cells = (f"{hits}/{among}" if among else "–" for hits, among in by_language)
            yield f"| `{labelled.flag}`, {labelled.name} | {' | '.join(cells)} |"

    yield "\n| Measure | Result |\n|---|---|"
    for name, counted in flag_scoring.side_effects(model, data, own, sets, split).items():
        yield f"| {name} | {_percent(counted)} |"
    for name, counted in shortcut_scoring.losses(model, data, own, split).items():
        yield f"| {name} | {_percent(counted)} |"
    for name, ratio in shortcut_scoring.time_ratios(model, ordinary).items():
        yield f"| {name} | {ratio:.2f} |"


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
    for name, counted in _customers(model, own, split):
        yield f"| {name} | {_percent(counted)} |"
    for name, score in _heads(model, data, own, split) if model.has_heads else ():
        yield f"| {name} | {score:.3f} |"
    for name, result in _against_others(model, folder, data) if compare else ():
        yield f"| {name} | {result} |"
    yield f"| File size | {folder.cpu_graph.stat().st_size / 1e6:.1f} MB |"
    if model.has_heads:
        yield from _flags(model, data, own, split)
    yield "\n| Label | Threshold | F1, English | F1, Russian |\n|---|---|---|---|"
    for label in LABELS:
        figures = (model.thresholds[label], english[label], russian[label])
        yield f"| {label} | {' | '.join(f'{figure:.2f}' for figure in figures)} |"
