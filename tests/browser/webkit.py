"""Real WebKit, the engine of Safari, under Selenium. Playwright drives only a build of its own.

    with open_webkit() as webkit:
        webkit.resize(390, 844)
        webkit.visit(address)
        webkit.save_screenshot("table.png")

Tests take the fixture `webkit`.
"""

from contextlib import contextmanager
from pathlib import Path

from browser.desktop import Desktop
from hosting import READY
from selenium.webdriver import Remote
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.webkitgtk.options import Options
from waiting import until

DRIVER = "WebKitWebDriver"
BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), "MiniBrowser")


class WebKit(Remote):
    def evaluate(self, expression):
        """The value of a JavaScript expression, or of its promise."""
        return self.execute_script(f"return {expression}")

    def wait_for(self, expression):
        return until(lambda: self.evaluate(expression), expression)

    def open(self, address):
        """Load a page afresh, even if only the part after its # is new."""
        self.get("about:blank")
        self.get(address)

    def visit(self, address):
        """Open the game, and wait until it can be played."""
        self.open(address)
        self.wait_for(f"({READY})()")

    def click(self, selector):
        self.find_element("css selector", selector).click()

    def text(self, selector):
        return self.find_element("css selector", selector).get_property("textContent")

    def resize(self, width, height):
        """Give the page itself this size."""
        window = self.get_window_rect()
        inner_width, inner_height = self.evaluate("[innerWidth, innerHeight]")
        self.set_window_rect(
            width=window["width"] + width - inner_width,
            height=window["height"] + height - inner_height,
        )
        self.wait_for(f"innerWidth === {width} && innerHeight === {height}")


@contextmanager
def open_webkit(reduced_motion=False):
    with Desktop() as desktop:
        desktop.write(
            ".config/gtk-3.0/settings.ini",
            f"[Settings]\ngtk-enable-animations={int(not reduced_motion)}\n",
        )
        # The toolbar would keep the window wider than a phone.
        desktop.write(".config/gtk-3.0/gtk.css", "toolbar, button { margin: 0 -20px }")
        port = free_port()
        desktop.start(DRIVER, f"--port={port}")
        until(lambda: is_connectable(port), "WebKit's driver")
        options = Options()
        options.binary_location = str(BROWSER)
        options.timeouts = {"script": 90_000}
        options.add_argument("--automation")
        yield WebKit(
            RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}")),
            options=options,
        )
