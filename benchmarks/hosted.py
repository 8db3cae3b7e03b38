"""Builds the site, and hosts it on loopback as GitHub Pages would, for the page's benchmarks."""

import gzip
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from hosting import READY, QuietHandler, launch_chromium, serve, system_chromium  # noqa: E402

from cardwar.site import wheel, write_site  # noqa: E402

__all__ = ["READY", "ROOT", "hosted_site", "launch_chromium", "sent", "system_chromium"]

sent = []  # when each answer was begun, and its bytes


@cache
def packed(path):
    return gzip.compress(path.read_bytes(), 6)


class PagesHandler(QuietHandler):
    def do_GET(self):
        path = Path(self.translate_path(urlsplit(self.path).path))
        if path.is_dir():
            path /= "index.html"
        if path.suffix not in (".html", ".js", ".mjs", ".json", ".wasm") or not path.is_file():
            return super().do_GET()
        if "If-Modified-Since" in self.headers:  # nothing changes during a run
            self.send_response(304)
            return self.end_headers()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Last-Modified", self.date_time_string(path.stat().st_mtime))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(packed(path))))
        self.end_headers()
        return self.wfile.write(packed(path))

    def send_header(self, name, value):
        if name == "Content-Length":
            sent.append((time.time(), int(value)))
        super().send_header(name, value)

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()


@contextmanager
def hosted_site():
    """A folder with the wheel, and the site under `site`; and that folder's address."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_site(wheel.build(ROOT, folder), folder / "site")
        with serve(folder, PagesHandler) as host:
            yield folder, host
