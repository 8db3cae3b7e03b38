"""Time the page beside the textbook Pyodide page, in one run: python benchmarks/page.py

The textbook page calls loadPyodide(), loads micropip and installs the wheel in the browser.
Both come from one loopback host that gzips what GitHub Pages does, and every start is in a new
browser.
"""

import argparse
import gzip
import hashlib
import json
import shutil
import statistics
import sys
import tempfile
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from hosting import READY, QuietHandler, launch_chromium, serve  # noqa: E402
from table import stage, visit  # noqa: E402

from cardwar.site import wheel, write_site  # noqa: E402

TEXTBOOK = """<!doctype html><script type="module">
import {loadPyodide} from "./pyodide.mjs";
const python = await loadPyodide();
await python.loadPackage("micropip");
await python.pyimport("micropip").install(new URL("WHEEL", location).href);
python.runPython("import cardwar; cardwar.Game(1).flip()");
performance.mark("cardwar-ready");
</script>"""

PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 720}
HELD = 80  # milliseconds for which a finger or the mouse is down
PRESSES = {
    "touch": (PHONE, ""),
    "touch, Adding": (PHONE, "&ranks=10&numbers=1&compare=sum"),
    "key": (DESKTOP, ""),
    "mouse": (DESKTOP, ""),
}
LAB_VIEWS = [
    "watch",
    "watch?rules=classic&seed=7",
    "count?cards=13",
    "count?cards=13&pickup=loser-first",
    "loops?cards=14",
    "loops?cards=41",
    "rules?games=1000",
]

# From the key going down, or the finger lifting, until the card has been painted.
WATCH_PRESSES = """() => {
  window.delays = [];
  let pressed;
  for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, (event) => { pressed = event.timeStamp }, true);
  }
  addEventListener("click", () => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => delays.push(performance.now() - pressed);
    if (document.querySelector("#up-0 .card")) channel.port2.postMessage(0);
  }));
}"""

# The longest task and the longest gap between frames, until the Lab's work is done.
WATCH_FRAMES = """
window.worst = {task: 0, gap: 0};
new PerformanceObserver((tasks) => {
  worst.task = Math.max(worst.task, ...tasks.getEntries().map((task) => task.duration));
}).observe({type: "longtask"});
window.done = new Promise((resolve) => {
  let last;
  requestAnimationFrame(function watch() {
    const now = performance.now();
    worst.gap = Math.max(worst.gap, now - (last ?? now));
    last = now;
    const said = document.getElementById("lab-announcer")?.textContent;
    if (said) resolve(now);
    requestAnimationFrame(watch);
  });
});
"""

# Timers fire at once, so a whole game takes a moment.
NO_WAITS = """
const ticks = new MessageChannel(), due = [];
ticks.port1.onmessage = () => due.shift()();
window.setTimeout = (work, _, ...rest) => {
  due.push(() => work(...rest));
  ticks.port2.postMessage(0);
};
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...args) => {
  const made = await instantiate(...args);
  window.heap = Object.values(made.instance.exports).find((e) => e instanceof WebAssembly.Memory);
  return made;
};
"""

sent = []


@cache
def packed(path):
    return gzip.compress(path.read_bytes(), 6)


class PagesHandler(QuietHandler):
    def do_GET(self):
        path = Path(self.translate_path(urlsplit(self.path).path))
        if path.suffix not in (".html", ".js", ".mjs", ".json", ".wasm") or not path.is_file():
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(packed(path))))
        self.end_headers()
        return self.wfile.write(packed(path))

    def send_header(self, name, value):
        if name == "Content-Length":
            sent.append(int(value))
        super().send_header(name, value)


def write_textbook(folder, our_wheel):
    shutil.copytree(ROOT / "web/node_modules/pyodide", folder)
    shutil.copy(our_wheel, folder)
    micropip = wheel.download_micropip(folder)
    lock = json.loads((folder / "pyodide-lock.json").read_text())
    digest = hashlib.sha256(micropip.read_bytes()).hexdigest()
    lock["packages"]["micropip"] |= {"file_name": micropip.name, "sha256": digest}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))
    (folder / "index.html").write_text(TEXTBOOK.replace("WHEEL", our_wheel.name))


def cold_start(playwright, address):
    """Milliseconds to ready, and bytes sent by then."""
    with launch_chromium(playwright) as browser:
        page = browser.new_context(service_workers="block").new_page()
        page.wait_for_timeout(700)  # let the browser itself finish starting
        sent.clear()
        page.goto(address, wait_until="commit")
        page.wait_for_function(READY, polling=250)
        ready = page.evaluate("performance.getEntriesByName('cardwar-ready')[0].startTime")
        return ready, sum(sent)


def start_up(playwright, host, site, runs):
    addresses = {
        "textbook": host + "textbook/index.html",
        "hosted": host + "site/index.html",
        "index.html from file://": (site / "index.html").as_uri(),
        "cardwar.html from file://": (site / "cardwar.html").as_uri(),
    }
    cold_start(playwright, addresses["textbook"])  # the host gzips each file once
    results = {name: [] for name in addresses}
    for _ in range(runs):
        for name, address in addresses.items():
            results[name].append(cold_start(playwright, address))
    medians = {name: statistics.median(ms for ms, _ in rows) for name, rows in results.items()}
    for name, median in medians.items():
        share, megabytes = median / medians["textbook"], results[name][-1][1] / 1e6
        print(f"{name:26} {median:5.0f} ms  {share:.2f} of the textbook  {megabytes:.2f} MB sent")
    page = (site / "index.html").read_bytes()
    table_end = page.index(b'id="announcer"')
    print(f"table and Flip end at byte {table_end:,} of {len(page):,}")


def press_to_card(browser, address):
    for name, (screen, query) in PRESSES.items():
        page = browser.new_page(viewport=screen, has_touch=name.startswith("touch"))
        visit(page, f"{address}?seed=1&length=medium{query}", hurry=False)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.evaluate(WATCH_PRESSES)
        box = page.locator("#flip").bounding_box()
        middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        # Playwright's own waiting and aiming run in the page, so none of it overlaps a press.
        for _ in range(15):
            stage(page)
            page.wait_for_timeout(1000)
            if name.startswith("touch"):
                touch = "Input.dispatchTouchEvent"
                devtools.send(touch, {"type": "touchStart", "touchPoints": [middle]})
                page.wait_for_timeout(HELD)
                devtools.send(touch, {"type": "touchEnd", "touchPoints": []})
            elif name == "mouse":
                page.mouse.click(**middle, delay=HELD)
            else:
                page.keyboard.press("Enter")
            page.wait_for_timeout(300)
        delays = page.evaluate("delays")
        print(
            f"press to card at 4x throttle, {name:14} first {delays[0]:3.0f} ms, "
            f"median {statistics.median(delays):3.0f} ms, worst {max(delays):3.0f} ms"
        )
        page.close()


def lab(browser, address):
    for view in LAB_VIEWS:
        page = browser.new_page(viewport=DESKTOP)
        page.add_init_script(WATCH_FRAMES)
        page.goto(f"{address}#lab/{view}")
        seconds = page.evaluate("done") / 1000
        worst = page.evaluate("worst")
        task = f"{worst['task']:.0f}" if worst["task"] else "under 50"
        print(f"Lab {view:34} {seconds:5.2f} s, longest task {task} ms, gap {worst['gap']:.0f} ms")
        if view.startswith("count"):
            print(f"    13 cards alone: {page.get_by_text('counted here').last.text_content()}")
        page.close()


def memory(browser, address, games):
    page = browser.new_page(reduced_motion="reduce")
    page.add_init_script(NO_WAITS)
    page.goto(address + "?length=whole")
    page.wait_for_function(READY)
    devtools = page.context.new_cdp_session(page)
    for game in range(1, games + 1):
        page.keyboard.press("a")
        page.wait_for_function(f"() => localStorage['cardwar:record']?.includes('ed\": {game},')")
        stage(page)
        if game in (1, games // 10, games // 2, games):
            devtools.send("HeapProfiler.collectGarbage")
            script = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            nodes = devtools.send("Memory.getDOMCounters")["nodes"]
            python = page.evaluate("heap.buffer.byteLength") / 1e6
            print(f"after game {game:3}: Python {python:.1f} MB, JS {script:.1f} MB, {nodes} nodes")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7, help="cold starts of each page")
    parser.add_argument("--games", type=int, default=100, help="whole games in the memory check")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        our_wheel = wheel.build(ROOT, folder)
        write_site(our_wheel, folder / "site")
        write_textbook(folder / "textbook", our_wheel)
        with serve(folder, PagesHandler) as host:
            start_up(playwright, host, folder / "site", args.runs)
            with launch_chromium(playwright) as browser:
                press_to_card(browser, host + "site/")
                memory(browser, host + "site/", args.games)
                lab(browser, host + "site/")


if __name__ == "__main__":
    main()
