"""Lay out an evaluation's results, for a file and for the terminal."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table

from demeanor.evaluation.arms import ARMS
from demeanor.evaluation.intervals import shown
from demeanor.evaluation.pages import Chart, chart, write_results
from demeanor.evaluation.run import ALL_SUITES, MOTIVATIONS, Run
from demeanor.evaluation.summary import TITLES, Figures, is_share, summarise
from demeanor.evaluation.trials import CONVERSATION, Trial

_BY_LEVEL = {"words": "Words in a reply", "questions": "Questions in a reply"}


def _charts(figures: Figures) -> Iterator[Chart]:
    ours = [arm.title for arm in ARMS.values() if not arm.rewrite]
    for name, by_arm in figures.items():
        if not name.startswith(tuple(_BY_LEVEL)):
            bars = {ARMS[arm].title: by_arm[arm] for arm in ARMS if arm in by_arm}
            yield chart(TITLES[name], bars, ours, is_share(name))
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
        cells = (shown(by_arm[arm], is_share(name)) if arm in by_arm else "" for arm in arms)
        table.add_row(TITLES[name], *cells)
    console.print(table)
    for row in results["targets"]:
        console.print(
            f"{'Met' if row['met'] else 'Missed'}. {row['target']}. Found {row['found']}."
        )
    for note in results["notes"]:
        console.print(note)


def report(run: Run, folder: Path) -> None:
    trials = sorted(run.trials, key=lambda t: (t.suite, t.arm, t.number, t.kind))
    arms = {name: arm.title for name, arm in ARMS.items() if name in run.arms}
    results = {
        "model": run.stage.model,
        "options": dict(run.stage.options),
        "source": run.material.source,
        "split": run.material.split,
        "notes": run.notes,
        **summarise(trials),
        "markers": {subject.character.name: list(subject.markers) for subject in run.subjects},
        "trials": list(map(asdict, trials)),
    }
    write_results(
        folder,
        results,
        "evaluation.html",
        title=f"Demeanor on {run.stage.model}",
        arms=arms,
        titles=TITLES,
        shown=shown,
        is_share=is_share,
        charts=_charts(results["figures"]),
        replies=_side_by_side(trials, arms),
    )
    _print(results, list(arms))
