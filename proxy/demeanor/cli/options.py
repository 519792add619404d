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


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise SetupError(
            f"this needs the `{extra}` extra ({error.name} is missing). In a checkout, run: "
            f"pip install '.[{extra}]'"
        ) from None
