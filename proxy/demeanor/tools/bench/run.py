"""Start the servers, measure them, and print the figures."""

import platform
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rich.console import Console
from rich.table import Table

from demeanor.process import run_fast, usable_cores
from demeanor.tools.bench import bystander, long_memory, servers
from demeanor.tools.bench.growth import Growth
from demeanor.tools.bench.speed import CONNECTIONS, DEMEANOR, DIRECT, LITELLM, compare
from demeanor.tools.bench.traffic import Traffic

_ROWS = {
    "median_ms": "median latency, one connection (ms)",
    "p99_ms": "its p99 (ms)",
    "requests_per_second": f"requests a second, {CONNECTIONS} connections",
    "loaded_p99_ms": "their p99 (ms)",
    "cpu_ms_per_request": "CPU for each of those (ms)",
    "first_token_added_ms": "added before the first token (ms)",
    "cpu_us_per_chunk": "CPU for a streamed chunk (µs)",
    "megabytes": "resident memory (MB)",
    "start_seconds": "start to ready (s)",
}


def _number(value: float | None) -> str:
    return "" if value is None else f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _speed_table(figures: dict[str, dict[str, Any]]) -> Table:
    table = Table("", *figures, *(["times better"] if LITELLM in figures else []))
    for key, label in _ROWS.items():
        cells = [_number(column.get(key)) for column in figures.values()]
        ours, theirs = figures[DEMEANOR][key], figures.get(LITELLM, {}).get(key)
        if ours and theirs:
            cells.append(f"{ours / theirs if key == 'requests_per_second' else theirs / ours:.1f}")
        table.add_row(label, *cells)
    table.add_row("not served", *(_unserved(column["unserved"]) for column in figures.values()))
    return table


def _unserved(reasons: Counter[str]) -> str:
    return ", ".join(f"{count} {reason}" for reason, count in reasons.items()) or "0"


def _growth_table(rows: list[dict[str, Any]]) -> Table:
    table = Table("Demeanor with", "median (ms)", "memory (MB)", "not served")
    for row in rows:
        figures = map(_number, (row["median_ms"], row["megabytes"]))
        table.add_row(f"{row['size']:,} {row['of']}", *figures, _unserved(row["unserved"]))
    return table


def _bystander_table(rows: list[dict[str, Any]]) -> Table:
    headings = ("turns", "median (ms)", "times quiet", "longest (ms)", "added MB", "not served")
    table, quiet = Table("A bystander, beside", *headings), rows[0]["median_ms"]
    for row in rows:
        ratio = row["median_ms"] and quiet and row["median_ms"] / quiet
        figures = (row["turns"], row["median_ms"], ratio, row["longest_ms"], row["added_megabytes"])
        table.add_row(row["load"], *map(_number, figures), _unserved(row["unserved"]))
    return table


def run(
    data: Path | None,
    litellm: Path | None,
    requests: int,
    store: str | None,
    workers: int,
    sessions: int | None,
    with_bystander: bool,
) -> dict[str, Any]:
    """`sessions` is the largest store of the growth figures; None leaves those out."""
    console, traffic = Console(highlight=False, markup=False), Traffic(data)
    machine = f"{usable_cores()} cores, {platform.machine()}, Python {platform.python_version()}"
    results: dict[str, Any] = {"machine": machine, "messages": traffic.source, "workers": workers}
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="demeanor-bench-")))
        store = store or str(folder / "bench.db")
        step = stack.enter_context(console.status("starting")).update
        running = {DIRECT: stack.enter_context(servers.instant_upstream(folder))}
        upstream = running[DIRECT].url
        # The noisy tenant has an upstream of its own, or the bystander would wait there.
        noisy = (
            stack.enter_context(servers.instant_upstream(folder)).url if with_bystander else None
        )
        ours = servers.demeanor(folder, upstream, store, workers, noisy)
        running[DEMEANOR] = stack.enter_context(ours)
        if litellm:
            running[LITELLM] = stack.enter_context(servers.litellm(folder, upstream, litellm))
        results["speed"] = run_fast(compare(running, traffic, requests, step))
        console.print(f"{machine}; {traffic.source}", _speed_table(results["speed"]), sep="\n")
        if with_bystander:
            results["bystander"] = run_fast(bystander.measure(running[DEMEANOR], traffic, step))
            console.print(_bystander_table(results["bystander"]))
        if sessions:
            growth = Growth(running[DEMEANOR], traffic, store, sessions)
            results["growth"] = run_fast(growth.measure(step))
            console.print(_growth_table(results["growth"]))
            measuring = long_memory.measure(str(folder / "memory.db"), traffic, step)
            results["long_memory"] = run_fast(measuring)
            console.print(long_memory.table_of(results["long_memory"]))
    if not litellm:
        console.print("To compare with the LiteLLM proxy, give --litellm, or run scripts/bench.")
    return results
