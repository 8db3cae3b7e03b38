from pathlib import Path

import pytest
from browser import desktop
from browser.orca import PROGRAMS, open_orca
from browser.webkit import BROWSER, DRIVER, open_webkit
from hosting import launch_chromium, require, serve
from playwright.sync_api import expect, sync_playwright

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

# With no GPU, a large and moving picture takes most of a test's time.
QUICK = {
    "viewport": {"width": 360, "height": 640},
    "reduced_motion": "reduce",
    "service_workers": "block",
}

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_chromium(playwright)


@pytest.fixture
def webkit():
    """WebKit in a fresh profile, at the size of a phone and with reduced motion."""
    require(DRIVER, BROWSER, *desktop.PROGRAMS)
    with open_webkit(reduced_motion=True) as driver:
        driver.resize(360, 640)
        yield driver


@pytest.fixture
def orca(playwright):
    require(*PROGRAMS)
    with open_orca(playwright) as reader:
        yield reader


@pytest.fixture(scope="session")
def hosted(built):
    """The site's address, under a sub-path."""
    with serve(built) as address:
        yield f"{address}games/war/"


@pytest.fixture
def new_page(browser):
    """Opens a page in a fresh profile. A script error or a breach of the policy fails the test."""
    contexts, errors = [], []

    def on_console(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def new(**options):
        context = browser.new_context(**QUICK | options)
        context.on("weberror", lambda event: errors.append(str(event.error)))
        context.on("console", on_console)
        contexts.append(context)
        return context.new_page()

    yield new
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="session")
def axe():
    """What axe-core finds wrong with a page, WCAG 2.2 AA and its best practices."""
    source = AXE.read_text(encoding="utf-8")

    def violations(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        found = page.evaluate("axe.run({rules: {'target-size': {enabled: true}}})")["violations"]
        return [(rule["id"], [node["target"] for node in rule["nodes"]]) for rule in found]

    return violations
