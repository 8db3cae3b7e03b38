"""Time the page's start beside the textbook Pyodide page's, in one run: python benchmarks/page.py

The textbook page calls loadPyodide(), loads micropip and installs the wheel in the browser.
A first visit has a new profile. A return visit has that profile, in a new browser process.
"""

import argparse
import hashlib
import json
import shutil
import tempfile
from statistics import median
from typing import NamedTuple
from zipfile import ZipFile

from hosted import ROOT, hosted_site, sent, system_chromium
from playwright.sync_api import sync_playwright

from cardwar.site import wheel

TEXTBOOK = """<!doctype html><script type="module">
import {loadPyodide} from "./pyodide.mjs";
const python = await loadPyodide();
await python.loadPackage("micropip");
await python.pyimport("micropip").install(new URL("WHEEL", location).href);
python.runPython("import cardwar; cardwar.Game(1).flip()");
performance.mark("cardwar-ready");
</script>"""

# Playwright's own waiting would run in the page, and slow it.
WATCH_MARKS = """
window.marked = (name) => new Promise((resolve, reject) => {
  setTimeout(reject, 30_000, `the page never marked ${name}`);
  new PerformanceObserver((marks) => {
    for (const mark of marks.getEntriesByName(name)) resolve(mark.startTime);
  }).observe({type: "mark", buffered: true});
});
"""


class Visit(NamedTuple):
    milliseconds: float
    bytes_before: int
    bytes_after: int


def write_textbook(folder, our_wheel):
    shutil.copytree(ROOT / "web/node_modules/pyodide", folder)
    # Without the sounds, which our own page does not wait for either.
    with ZipFile(our_wheel) as whole, ZipFile(folder / our_wheel.name, "w") as silent:
        for file in whole.infolist():
            if not file.filename.endswith(".mp3"):
                silent.writestr(file, whole.read(file))
    micropip = wheel.download_micropip(folder)
    lock = json.loads((folder / "pyodide-lock.json").read_text())
    digest = hashlib.sha256(micropip.read_bytes()).hexdigest()
    lock["packages"]["micropip"] |= {"file_name": micropip.name, "sha256": digest}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))
    (folder / "index.html").write_text(TEXTBOOK.replace("WHEEL", our_wheel.name))


def visit(playwright, profile, address, until="cardwar-ready"):
    """Start a browser, open a page, and stay until it has made a mark."""
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=system_chromium(),
        args=["--disable-gpu"],
        viewport={"width": 390, "height": 844},
    ) as browser:
        browser.add_init_script(WATCH_MARKS)
        page = browser.pages[0]
        page.wait_for_timeout(700)  # let the browser itself finish starting
        sent.clear()
        page.goto(address, wait_until="commit")
        ready = page.evaluate("marked('cardwar-ready')")
        page.evaluate("(name) => marked(name)", until)
        page.wait_for_timeout(500)  # and write its caches
        moment = (page.evaluate("performance.timeOrigin") + ready) / 1000
        before = sum(size for begun, size in sent if begun <= moment)
        return Visit(ready, before, sum(size for _, size in sent) - before)


def start_up(playwright, addresses, runs):
    firsts, returns = ({name: [] for name in addresses} for _ in range(2))
    with tempfile.TemporaryDirectory() as profile:
        visit(playwright, profile, addresses["textbook"])  # the host gzips each file once
    for _ in range(runs):
        for name, address in addresses.items():
            last_mark = "cardwar-ready" if name == "textbook" else "cardwar-kept"
            with tempfile.TemporaryDirectory() as profile:
                firsts[name].append(visit(playwright, profile, address, last_mark))
                returns[name].append(visit(playwright, profile, address))
    report("First visit", firsts)
    report("Return visit", returns)


def report(title, visits):
    print(title)
    textbook = median(each.milliseconds for each in visits["textbook"])
    for name, rows in visits.items():
        times, before, after = zip(*rows, strict=True)
        print(
            f"  {name:26} {median(times):5.0f} ms ({min(times):.0f} to {max(times):.0f}), "
            f"{median(times) / textbook:.2f} of the textbook; {median(before) / 1e6:.2f} MB "
            f"before the first flip, {median(after) / 1e6:.2f} MB after"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="visits of each kind to each page")
    args = parser.parse_args()
    with hosted_site() as (folder, host), sync_playwright() as playwright:
        write_textbook(folder / "textbook", next(folder.glob("*.whl")))
        addresses = {
            "textbook": host + "textbook/",
            "hosted": host + "site/",
            "index.html from file://": (folder / "site/index.html").as_uri(),
            "cardwar.html from file://": (folder / "site/cardwar.html").as_uri(),
        }
        start_up(playwright, addresses, args.runs)


if __name__ == "__main__":
    main()
