import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from itertools import count

import httpx
import pytest

from runout.web.server import Server

# Without these, Chromium calls home at every start.
QUIET = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
DESKTOP = {"width": 1100, "height": 900}
VISITS = count()
IN_FIREFOX = os.environ.get("RUNOUT_BROWSER") == "firefox"  # pages.py would need Playwright
SITE = os.environ.get("RUNOUT_SITE")  # a folder from `make site`, to test in place of the server


@pytest.fixture(scope="session")
def lacking():
    """Skip for want of a tool, unless this run must leave nothing out."""
    return pytest.fail if os.environ.get("RUNOUT_REQUIRE_BROWSER") == "1" else pytest.skip


@pytest.fixture(scope="session")
def server():
    with closing(Server("127.0.0.1", 0)) as running:
        yield running


@pytest.fixture(scope="session")
def host_folder():
    @contextmanager
    def hosting(folder):
        command = [sys.executable, "-um", "http.server", "0", "-b", "127.0.0.1", "-d", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as host:
            try:
                yield re.search(r"http://[\d.:]+/", host.stdout.readline().decode())[0]
            finally:
                host.terminate()

    return hosting


@pytest.fixture(scope="session")
def address(server, host_folder):
    """Where the page is."""
    if not SITE:
        yield server.url
        return
    with host_folder(SITE) as hosted:
        yield hosted


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as opened:
        yield opened


# Not for the session: Playwright keeps an event loop running, which would upset later tests.
@pytest.fixture(scope="module")
def browser(lacking):
    names = ("firefox", "firefox-esr") if IN_FIREFOX else BROWSERS
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        lacking(f"there is no {names[0]} on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        if IN_FIREFOX:
            yield playwright.firefox.launch(channel="moz-firefox", executable_path=path)
        else:
            yield playwright.chromium.launch(executable_path=path, args=QUIET.split())


@pytest.fixture(scope="module")
def tab(browser):
    """Tests share it, since a new one costs more than most of them do."""
    return browser.new_page(viewport=DESKTOP)


def _needs_a_server(*arguments, **keywords):
    pytest.skip("watches requests to the server, and the site sends none")


@pytest.fixture
def over_http():
    if SITE:
        _needs_a_server()


@pytest.fixture
def visit(browser, tab, address):
    """Load a link afresh. A script error or a breach of the security policy fails the test."""
    faults = []

    def note_error(error):
        faults.append(error)

    def note_console(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def open_page(link="", **device):
        page = cleanup.enter_context(browser.new_page(**device)) if device else tab
        for event, listener in (("pageerror", note_error), ("console", note_console)):
            page.on(event, listener)
            cleanup.callback(page.remove_listener, event, listener)
        cleanup.callback(page.unroute_all, behavior="ignoreErrors")
        # The query is new each time, or the browser would only change the part after the #.
        page.goto(f"{address}?{next(VISITS)}{link}")
        page.wait_for_selector(".panel")
        if SITE:
            page.wait_for_selector("#engine", state="hidden", timeout=120_000)
            page.route = page.expect_response = page.expect_request = _needs_a_server
        return page

    with ExitStack() as cleanup:
        yield open_page
    assert not faults
