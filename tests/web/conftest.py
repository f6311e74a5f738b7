import os
import shutil
from contextlib import closing

import httpx
import pytest

from runout.web.server import Server

# Without these, Chromium calls home at every start.
QUIET = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
DESKTOP = {"width": 1440, "height": 900}


@pytest.fixture(scope="session")
def lacking():
    """Skip for want of a tool, unless this run must leave nothing out."""
    return pytest.fail if os.environ.get("RUNOUT_REQUIRE_BROWSER") == "1" else pytest.skip


@pytest.fixture(scope="session")
def server():
    with closing(Server("127.0.0.1", 0)) as running:
        yield running


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as opened:
        yield opened


# Not for the session: Playwright keeps an event loop running, which would upset later tests.
@pytest.fixture(scope="module")
def browser(lacking):
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        lacking("there is no chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET.split())


@pytest.fixture(scope="module")
def window(browser):
    """Tests share it, since a new window costs twice what a new tab does."""
    context = browser.new_context(viewport=DESKTOP)
    context.new_page()  # the window would close with its last tab
    return context


@pytest.fixture
def visit(browser, window, server):
    """Open a link in a new tab, or in a new window if there are options for one.

    A script error or a breach of the content security policy fails the test.
    """
    pages, faults = [], []

    def note_console(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def open_page(link="", **options):
        page = browser.new_page(**options) if options else window.new_page()
        pages.append(page)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", note_console)
        page.goto(server.url + link)
        page.wait_for_selector(".panel")
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not faults
