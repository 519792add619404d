"""`demeanor bench`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from demeanor.errors import SetupError


def bench(
    data: Annotated[
        Path | None,
        typer.Option(exists=True, file_okay=False, help="A folder of real dialogues, as JSONL."),
    ] = None,
    litellm: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="The `litellm` program to compare with."),
    ] = None,
    requests: Annotated[int, typer.Option(min=30, help="For the throughput figure.")] = 3000,
    store: Annotated[
        str | None, typer.Option(help="A postgresql:// address.", show_default="a scratch file")
    ] = None,
    workers: Annotated[int, typer.Option(min=1)] = 1,
    growth: Annotated[
        bool, typer.Option("--growth", help="Also try ten times the usual sizes.")
    ] = False,
    bystander: Annotated[
        bool, typer.Option("--bystander", help="Also time one tenant under another's loads.")
    ] = False,
    sessions: Annotated[
        int, typer.Option(min=10_000, help="The largest store for --growth.")
    ] = 1_000_000,
    out: Annotated[
        typer.FileTextWrite | None, typer.Option(lazy=False, help="Also write the figures as JSON.")
    ] = None,
) -> None:
    """Measure latency, throughput, memory and start time against an instant upstream."""
    from demeanor.config import is_postgres
    from demeanor.tools.bench.run import run

    if store and (growth or not is_postgres(store)):
        raise SetupError("--store takes a postgresql:// address, and --growth fills a scratch file")
    results = run(data, litellm, requests, store, workers, sessions if growth else None, bystander)
    if out:
        json.dump(results, out, indent=1)
