"""Options and helpers that several commands share."""

import json
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from demeanor.errors import SetupError, quoted

ConfigFile = Annotated[
    Path | None, typer.Option("--config", envvar="DEMEANOR_CONFIG", help="A YAML config file.")
]
UpstreamUrl = Annotated[
    str | None,
    typer.Option(
        "--upstream",
        help="An OpenAI-compatible base URL; its key is read from DEMEANOR_API_KEY.",
        show_default="the config's",
    ),
]
Model = Annotated[str | None, typer.Option("--model", show_default="the config's `background`")]
JudgeModel = Annotated[str | None, typer.Option("--judge-model", show_default="the same model")]
JudgeUpstream = Annotated[
    str | None, typer.Option("--judge-upstream", show_default="the same upstream")
]
BodyOptions = Annotated[
    list[str] | None,
    typer.Option(
        "--option",
        metavar="KEY=JSON",
        help="Set a field of every request; null takes it out. Repeatable.",
    ),
]
OutFolder = Annotated[
    Path, typer.Option("--out", help="A folder for the results. A rerun goes on from them.")
]


class Split(StrEnum):
    test = "test"
    dev = "dev"


def chosen_names(flag: str, given: Sequence[str], known: Collection[str]) -> list[str]:
    """Split a flag's comma-separated values into names, and refuse any that is not `known`."""
    from demeanor.schema import suggestion

    names = list(dict.fromkeys(name.strip().lower() for item in given for name in item.split(",")))
    for name in names:
        if name not in known:
            raise SetupError(f"{flag}: there is no {quoted(name)}; {suggestion(name, known)}")
    return names


def body_options(given: Sequence[str] | None) -> dict[str, Any]:
    """Parse `--option KEY=JSON` values into fields for a request body."""
    options = {}
    for item in given or ():
        key, _, value = item.partition("=")
        if not (key and value) or key in ("model", "messages", "stream"):
            raise SetupError(
                f"--option: {quoted(item)} should be KEY=JSON, such as max_tokens=200, for any "
                "field but model, messages and stream"
            )
        try:
            options[key] = json.loads(value, parse_constant=str)
        except ValueError:
            options[key] = value  # a string whose quotes the shell removed
    return options


@contextmanager
def reported(out: Path, notes: list[str], report: Callable[[], None]) -> Iterator[None]:
    """Call `report` when a run ends.

    A run that stops early is reported too, if it has answers and there is no report to replace.
    """
    from demeanor.tools.evaluation.ledger import ANSWERS

    try:
        yield
    except BaseException:
        if (out / ANSWERS).stat().st_size and not (out / "report.html").exists():
            notes.append("The run stopped early. Give the same command again to go on.")
            report()
        raise
    report()
    print(f"Wrote {out / 'report.html'} and {out / 'results.json'}.")


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into advice on which extra to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise SetupError(
            f"this needs the `{extra}` extra ({error.name} is missing). In a checkout, run: "
            f"pip install '.[{extra}]'"
        ) from None
