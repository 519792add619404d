"""One line of the report. It names its subject first, and never holds a key or a password."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    level: Literal["ok", "warning", "error", "skipped"]
    message: str


def errors_in(fault: Exception | str) -> list[Finding]:
    """A SetupError may hold several faults, one on each line."""
    return [Finding("error", line) for line in str(fault).splitlines()]
