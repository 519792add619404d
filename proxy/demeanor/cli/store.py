"""`demeanor store`."""

import asyncio
from typing import Annotated

import typer

app = typer.Typer(help="Move stored state.", no_args_is_help=True)


@app.command()
def copy(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A SQLite file.")],
    target: Annotated[str, typer.Argument(metavar="TO", help="A postgresql:// address.")],
) -> None:
    """Copy a SQLite store into an empty PostgreSQL one: all of it, or nothing."""
    from rich.progress import MofNCompleteColumn, Progress

    from demeanor.store.copying import copy_store
    from demeanor.store.migrations import TABLES

    with Progress(*Progress.get_default_columns(), MofNCompleteColumn()) as bar:
        tasks = {table: bar.add_task(table, total=None) for table in TABLES}

        def progress(table: str, done: int, total: int) -> None:
            bar.update(tasks[table], completed=done, total=total)

        asyncio.run(copy_store(source, target, progress))
    print("Copied. Start the servers on the new store only now: they read its hash key once.")
