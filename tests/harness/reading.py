"""The written requests in tests/reading, as test parameters."""

import pytest

from demeanor.tools.reading_errors import read_cases
from harness.proxy import ROOT


def written_cases(*groups):
    return [
        pytest.param(case, id=f"{file.stem}: {case.name[:50]}")
        for file in sorted((ROOT / "tests/reading").glob("*.yaml"))
        for case in read_cases(file)
        if case.group in groups
    ]
