"""Lay out an evaluation's results, for a file and for the terminal."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table

from demeanor.tools.evaluation.arms import ARMS
from demeanor.tools.evaluation.intervals import shown
from demeanor.tools.evaluation.pages import Chart, chart, write_results
from demeanor.tools.evaluation.run import ALL_SUITES, MOTIVATIONS, Run
from demeanor.tools.evaluation.summary import MEASURES, Figures, figures_of
from demeanor.tools.evaluation.trials import CONVERSATION, Trial
from demeanor.tools.evaluation.verdict import Findings

_BY_LEVEL = {"words": "Words in a reply", "questions": "Questions in a reply"}


def _charts(figures: Figures) -> Iterator[Chart]:
    ours = [arm.title for arm in ARMS.values() if not arm.rewrite]
    for name, by_arm in figures.items():
        if not name.startswith(tuple(_BY_LEVEL)):
            bars = {ARMS[arm].title: by_arm[arm] for arm in ARMS if arm in by_arm}
            yield chart(MEASURES[name].title, bars, ours, MEASURES[name].is_share)
    for score, title in _BY_LEVEL.items():
        names = {f"Motivation {level}": f"{score}{level:+}" for level in MOTIVATIONS}
        if bars := {k: figures[name]["default"] for k, name in names.items() if name in figures}:
            yield chart(title, bars, list(bars), False)


def _side_by_side(
    trials: Sequence[Trial], arms: Mapping[str, str]
) -> Iterator[tuple[str, Mapping[str, str], list[dict[str, Trial]]]]:
    for suite in ALL_SUITES:
        by_level = suite == "motivation"
        rows: dict[tuple[str, int], dict[str, Trial]] = defaultdict(dict)
        for trial in (trial for trial in trials if trial.suite == suite):
            row = (trial.kind if suite == CONVERSATION else "", trial.number)
            rows[row][trial.kind if by_level else trial.arm] = trial
        if rows:
            levels = {str(level): f"Motivation {level}" for level in MOTIVATIONS}
            yield suite, levels if by_level else arms, [rows[row] for row in sorted(rows)]


def _print(results: Mapping[str, Any], arms: Sequence[str]) -> None:
    console, table = Console(markup=False, highlight=False), Table("", *arms)
    for name, by_arm in results["figures"].items():
        cells = (
            shown(by_arm[arm], MEASURES[name].is_share) if arm in by_arm else "" for arm in arms
        )
        table.add_row(MEASURES[name].title, *cells)
    console.print(table)
    for arm, reasons in results["no_block"].items():
        console.print(f"No block ({arm}): {', '.join(f'{n} {why}' for why, n in reasons.items())}.")
    for name, exam in results["judge"]["exams"].items():
        console.print(
            f"On the {name}, the judge agreed with {exam['right']} of {exam['asked']} "
            f"model-labelled replies ({exam['source']})."
        )
    for row in results["targets"]:
        console.print(
            f"{'Met' if row['met'] else 'Missed'}. {row['target']}. Found {row['found']}."
        )
    for note in results["notes"]:
        console.print(note)
    console.print(f"\nVerdict: {results['verdict']['text']}")
    console.print(f"Settings for this model: {_settings(results)}")


def _settings(results: Mapping[str, Any]) -> str:
    changed = results["verdict"]["settings"].items()
    return ", ".join(f"`{key}: {value}`" for key, value in changed) or "no change is advised"


def _grouped(trials: Sequence[Trial], key: str) -> dict[str, Figures]:
    values = sorted({value for trial in trials if (value := getattr(trial, key))})
    return {v: figures_of([t for t in trials if getattr(t, key) == v]) for v in values}


def report(run: Run, folder: Path) -> None:
    trials = sorted(run.trials, key=lambda t: (t.suite, t.arm, t.number, t.kind))
    arms = {name: arm.title for name, arm in ARMS.items() if any(t.arm == name for t in trials)}
    findings = Findings(trials, figures_of(trials), run.exams)
    skips = {arm: Counter(t.skipped for t in trials if t.arm == arm and t.skipped) for arm in arms}
    results = {
        "model": run.stage.model,
        "options": dict(run.stage.options),
        "source": run.material.source,
        "split": run.material.split,
        "notes": run.notes,
        "personas": [subject.name for subject in run.subjects],
        "judge": {"model": run.judge.stage.model, "exams": run.exams},
        "verdict": findings.verdict(),
        "targets": list(findings.targets()),
        "figures": findings.figures,
        "no_block": {arm: reasons for arm, reasons in skips.items() if reasons},
        **{f"by_{key}": _grouped(trials, key) for key in ("persona", "mood", "language")},
        "trials": list(map(asdict, trials)),
    }
    write_results(
        folder,
        results,
        "evaluation.html",
        title=f"Demeanor on {run.stage.model}",
        arms=arms,
        measures=MEASURES,
        settings=_settings(results),
        shown=shown,
        charts=_charts(findings.figures),
        replies=_side_by_side(trials, arms),
    )
    _print(results, list(arms))
