"""The `demeanor` command. Heavy modules are imported inside the commands that need them."""

import io
import logging
import sys
from typing import Annotated

import typer

from demeanor.cli import bench, check, evaluate, explain, model, persona, serve, simulate, store
from demeanor.errors import ApiError, SetupError

app = typer.Typer(
    help="Give any LLM a persona with feelings and a memory of people.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(check.check)
app.command()(serve.demo)
app.command()(explain.explain)
app.command()(bench.bench)
app.command("eval")(evaluate.evaluate)
app.command()(simulate.simulate)
app.add_typer(persona.app, name="persona")
app.add_typer(model.app, name="model")
app.add_typer(store.app, name="store")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"demeanor {version('demeanor')}")
        raise typer.Exit


@app.callback()
def _options_before_a_command(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal can show Russian
    try:
        app()
    except (SetupError, ApiError) as error:
        print(f"demeanor: {error}", file=sys.stderr)
        sys.exit(2)
