"""Programs that some tests need from the system."""

import os

import pytest


def missing(reason):
    """Skip, except where everything is meant to be installed."""
    (pytest.fail if os.environ.get("DEMEANOR_NO_SKIPS") else pytest.skip)(reason)
