"""A browser and a plain file host, for the tests and the benchmarks."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

READY = "() => performance.getEntriesByName('cardwar-ready').length > 0"
SHORT_GAME = "?seed=1&ranks=6&suits=2&length=whole"  # won in four flips, by a war


def find_program(*names):
    return next(filter(None, map(shutil.which, names)), None)


def require(*programs):
    """Skip a test whose programs are missing; but in CI, which installs them, fail it."""
    import pytest

    if missing := [str(program) for program in programs if not shutil.which(program)]:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"not installed: {', '.join(missing)}; .ci/run names the packages")


def system_chromium():
    """The Chromium on PATH, the lightest first; None means Playwright's own."""
    return find_program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=system_chromium(), args=["--disable-gpu"])


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


@contextmanager
def serve(folder, handler=QuietHandler):
    """Host a folder on loopback, with no special headers, and give its address."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=str(folder)))
    server.handle_error = lambda *args: None  # a closed tab drops its downloads
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/"
    finally:
        server.shutdown()
        server.server_close()
