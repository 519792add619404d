"""`demeanor check`: find what would stop `demeanor serve`, or spoil its replies."""

import asyncio
from collections import Counter
from typing import Annotated

import typer

from demeanor.cli.options import ConfigFile
from demeanor.cli.store import StoreLocation


def check(
    config: ConfigFile = None,
    store: StoreLocation = None,
    upstream: Annotated[
        str | None,
        typer.Option(envvar="DEMEANOR_UPSTREAM", help="The base URL of the `default` upstream."),
    ] = None,
    host: Annotated[
        str | None, typer.Option(envvar="DEMEANOR_HOST", help="The address that `serve` will use.")
    ] = None,
) -> None:
    """Check the config, personas, classifier, store and upstreams, and say what to fix.

    It changes nothing and spends no tokens. The exit status is 2 if there is an error.
    """
    from demeanor.tools.checkup.run import check_all

    levels = Counter[str]()

    async def report() -> None:
        async for finding in check_all(config, store=store, upstream=upstream, host=host):
            levels[finding.level] += 1
            print(f"{finding.level:<8}{finding.message}", flush=True)

    asyncio.run(report())
    print(f"Errors: {levels['error']}. Warnings: {levels['warning']}.")
    if levels["error"]:
        raise typer.Exit(2)
