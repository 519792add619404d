"""What several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from demeanor.errors import SetupError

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


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise SetupError(
            f"this needs the `{extra}` extra ({error.name} is missing). In a checkout, run: "
            f"pip install '.[{extra}]'"
        ) from None
