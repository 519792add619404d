"""Write a run's results as JSON and as a self-contained HTML page."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from demeanor.tools.evaluation.intervals import Figure, shown


class Bar(NamedTuple):
    label: str
    figure: Figure
    text: str
    # Whether the bar is Demeanor's, and not a baseline's.
    ours: bool


class Chart(NamedTuple):
    title: str
    bars: Sequence[Bar]
    # The value at the end of the axis.
    top: float


def chart(title: str, figures: Mapping[str, Figure], ours: Sequence[str], as_share: bool) -> Chart:
    bars = [Bar(name, f, shown(f, as_share), name in ours) for name, f in figures.items()]
    return Chart(title, bars, 1 if as_share else max(f["high"] for f in figures.values()) or 1)


def write_results(folder: Path, results: Mapping[str, Any], page: str, **more: Any) -> None:
    loader = PackageLoader("demeanor.tools.evaluation", "templates")
    pages = Environment(loader=loader, autoescape=True, trim_blocks=True, undefined=StrictUndefined)
    html = pages.get_template(page).render({**results, **more})
    for name, text in (("results.json", json.dumps(results, indent=1)), ("report.html", html)):
        (folder / name).write_text(text, encoding="utf-8", errors="replace")
