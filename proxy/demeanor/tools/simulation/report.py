"""Lay out a simulation's results, for a file and for the terminal."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table

from demeanor.tools.evaluation.intervals import shown
from demeanor.tools.evaluation.pages import Chart, chart, write_results
from demeanor.tools.simulation.customers import BOTS, figures_of

_COLUMNS = {
    "members": "{}",
    "bot": "{}",
    "share_of_messages": "{:.0%}",
    "evenness": "{:.2f}",
    "sub_topics_covered": "{}",
    "llm_calls_per_message": "{:.2f}",
}
_SCORES = {
    "satisfaction": "Satisfaction, 1 to 5 (judged)",
    "repeated_complaint": "Repeated a complaint (judged)",
    "repeated_words": "Repeated their own words",
}


def _charts(figures: Mapping[str, Any]) -> Iterator[Chart]:
    for score, by_temper in figures.items():
        for temper, by_bot in by_temper.items():
            yield chart(f"{_SCORES[score]}: {temper}", by_bot, BOTS[1:], score != "satisfaction")


def _cautions(customers: Mapping[str, Any]) -> Iterator[str]:
    judge = customers["judge"]
    if not judge["trusted"]:
        yield (
            f"Do not trust the judged ratings: {judge['model']} got only {judge['right']} of "
            f"{judge['asked']} plain questions right. Name a larger one with --judge-model."
        )
    uncooled = [chat["same_as_persona"] for chat in customers["chats"] if chat["bot"] == BOTS[2]]
    if any(uncooled):
        yield f"The cool-down changed nothing in {sum(uncooled)} of {len(uncooled)} chats."


def _print(results: Mapping[str, Any]) -> None:
    console = Console(markup=False, highlight=False)
    if customers := results["customers"]:
        table = Table("", "customers", *BOTS)
        for score, by_temper in customers["figures"].items():
            for temper, by_bot in by_temper.items():
                as_share = score != "satisfaction"
                cells = (shown(by_bot[bot], as_share) if bot in by_bot else "" for bot in BOTS)
                table.add_row(_SCORES[score], temper, *cells)
        console.print(table)
    if results["groups"]:
        table = Table(*(name.replace("_", " ") for name in _COLUMNS))
        for row in results["groups"]:
            table.add_row(*(shape.format(row[name]) for name, shape in _COLUMNS.items()))
        console.print(table)
    for name, value in (results["replay"] or {}).items():
        console.print(f"{name.replace('_', ' ')}: {value}")
    for note in results["notes"]:
        console.print(note)


def report(results: dict[str, Any], folder: Path) -> None:
    charts: list[Chart] = []
    if customers := results["customers"]:
        customers["figures"] = figures_of(customers["chats"])
        results["notes"] += _cautions(customers)
        charts += _charts(customers["figures"])
    title = f"A simulation on {results['model']}"
    write_results(folder, results, "simulation.html", title=title, charts=charts, columns=_COLUMNS)
    _print(results)
