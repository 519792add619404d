"""`demeanor store`: back up the store, or copy it from SQLite into PostgreSQL."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from demeanor.cli.options import ConfigFile

StoreLocation = Annotated[
    str | None,
    typer.Option(
        "--store",
        envvar="DEMEANOR_STORE",
        show_default="the config's, or demeanor.db",
        help="A SQLite file, or a postgresql:// address.",
    ),
]

app = typer.Typer(help="Back up the store, or copy it into PostgreSQL.", no_args_is_help=True)


@app.command()
def backup(
    target: Annotated[Path, typer.Argument(metavar="FILE", help="The SQLite file to write.")],
    config: ConfigFile = None,
    store: StoreLocation = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Write the store to a SQLite file: all of it, or nothing. It is safe while serving."""
    from demeanor.config import load_config, shown_store
    from demeanor.store.backup import back_up

    # With --store the config is not read, so a scheduled job does not need the keys that it names.
    location = load_config(config if store is None else None, store=store).store
    back_up(location, target, replace=force)
    print(f"Backed up {shown_store(location)} to {target}.")


@app.command()
def copy(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A SQLite store, or a backup.")],
    target: Annotated[str, typer.Argument(metavar="TO", help="A postgresql:// address.")],
) -> None:
    """Copy a SQLite store or a backup into an empty PostgreSQL database: all of it, or nothing."""
    from rich.progress import MofNCompleteColumn, Progress

    from demeanor.store.copying import copy_store
    from demeanor.store.migrations import TABLES

    with Progress(*Progress.get_default_columns(), MofNCompleteColumn()) as bar:
        tasks = {table: bar.add_task(table, visible=False) for table in TABLES}

        def progress(table: str, done: int, total: int) -> None:
            bar.update(tasks[table], completed=done, total=total, visible=total > 0)

        asyncio.run(copy_store(source, target, progress))
    print("Copied. Now start the servers on the new store, and restart any already running on it.")
