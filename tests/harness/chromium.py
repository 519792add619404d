"""Fixtures for a real Chromium. A test module loads them through `pytest_plugins`."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.needs import missing

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]

expect.set_options(timeout=20_000)


# Playwright keeps an event loop running, which would break `asyncio.run` in other modules.
@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        missing("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture
def visit(browser):
    """Open the page. The test fails on a script error, or on a request to anywhere else."""
    faults, pages = [], []

    def opening(proxy, *, fake_clock=False, **options):
        page = browser.new_page(**{"viewport": {"width": 1400, "height": 900}, **options})
        pages.append(page)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda r: r.url.startswith((proxy.url, "blob:")) or faults.append(r.url))
        if fake_clock:
            page.clock.install()
        page.goto(f"{proxy.url}/")
        return page

    yield opening
    for page in pages:
        page.close()
    assert faults == []
