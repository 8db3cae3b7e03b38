"""Time presses and frames with the CPU slowed 4x, and watch memory: python benchmarks/play.py"""

import argparse
import json
import statistics
from collections import Counter

from hosted import READY, hosted_site, launch_chromium
from playwright.sync_api import sync_playwright
from table import stage

PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 720}
HELD = 80  # milliseconds for which a finger or the mouse is down
WAYS = {
    "touch": (PHONE, ""),
    "touch, Adding": (PHONE, "&ranks=10&numbers=1&compare=sum"),
    "key": (DESKTOP, ""),
    "mouse": (DESKTOP, ""),
}

# From the key going down, or the finger lifting, until the frame in which a card sets off has been
# painted.
WATCH_PRESSES = """() => {
  window.delays = [];
  let pressed;
  for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, (event) => { pressed = event.timeStamp }, true);
  }
  new MutationObserver(() => {
    const since = pressed;
    pressed = undefined;
    if (since) requestAnimationFrame(() => {
      const note = () => delays.push(performance.now() - since);
      scheduler.postTask(note, {priority: "user-blocking"}); // the first task after that frame
    });
  }).observe(document.getElementById("pieces"), {subtree: true, attributeFilter: ["data-at"]});
}"""

# Waits without asking for frames, which would put work on the main thread that the game does not.
RESTING = """() => new Promise((resolve) => {
  const table = document.getElementById("table");
  const look = () => table.dataset.gate === "open" && table.dataset.stage !== "won"
    && resolve(table.dataset.stage);
  new MutationObserver(look).observe(table, {attributes: true});
  look();
})"""

# Timers fire at once, so a whole game takes a moment.
NO_WAITS = """
const ticks = new MessageChannel(), due = [];
ticks.port1.onmessage = () => due.shift()();
window.slow = setTimeout;
window.setTimeout = (work, wait, ...rest) => {
  if (!performance.getEntriesByName("cardwar-ready").length) return slow(work, wait, ...rest);
  due.push(() => work(...rest));
  ticks.port2.postMessage(0);
};
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...args) => {
  const made = await instantiate(...args);
  window.heap ??= Object.values(made.exports).find((e) => e instanceof WebAssembly.Memory);
  return made;
};
"""


def whole_game(browser, address, way):
    """Game 3, which has four wars, from its first press through the ending to the next deal."""
    screen, query = WAYS[way]
    page = browser.new_page(viewport=screen, has_touch=way.startswith("touch"))
    page.goto(f"{address}?seed=3{query}")
    page.wait_for_function(READY)
    page.wait_for_timeout(5000)  # a first visit stores the site, and makes its snapshot
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(WATCH_PRESSES)
    box = page.locator("#flip").bounding_box()
    middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.frame"])
    now = ""
    while now != "over":
        now = page.evaluate(RESTING)
        page.wait_for_timeout(700)
        if way.startswith("touch"):
            touch = "Input.dispatchTouchEvent"
            devtools.send(touch, {"type": "touchStart", "touchPoints": [middle]})
            page.wait_for_timeout(HELD)
            devtools.send(touch, {"type": "touchEnd", "touchPoints": []})
        elif way == "mouse":
            page.mouse.click(**middle, delay=HELD)
        else:
            page.keyboard.press("Enter")
        page.wait_for_timeout(400)
    page.evaluate(RESTING)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    delays = page.evaluate("delays")[:-1]  # the last press is Play again
    page.close()
    return delays, frame_states(events)


def frame_states(events):
    """What Chromium's compositor says became of each frame that had something to show."""
    frames = {}
    for event in events:
        if report := event.get("args", {}).get("frame_reporter"):
            key = event["pid"], report["frame_source"], report["frame_sequence"]
            frames.setdefault(key, []).append(report)

    def state(reports):
        states = {report["state"] for report in reports}
        if not states & {"STATE_PRESENTED_ALL", "STATE_PRESENTED_PARTIAL"}:
            return "dropped" if "STATE_DROPPED" in states else "idle"
        late = any(report.get("affects_smoothness") for report in reports)
        return "partial" if late else "shown"

    return Counter(map(state, frames.values()))


def presses_and_frames(browser, address, ways):
    for way in ways:
        delays, frames = whole_game(browser, address, way)
        wanted = frames["shown"] + frames["partial"] + frames["dropped"]
        print(
            f"{way:14} {len(delays)} presses: first {delays[0]:.0f} ms, "
            f"median {statistics.median(delays):.0f} ms, slowest {max(delays):.0f} ms, "
            f"{sum(delay > 50 for delay in delays)} over 50 ms; {wanted} frames: "
            f"{frames['dropped'] / wanted:.1%} dropped, "
            f"{frames['partial'] / wanted:.1%} partly late",
            flush=True,
        )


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
    parser.add_argument("--games", type=int, default=10, help="whole games in the memory check")
    parser.add_argument("--ways", nargs="*", default=WAYS, choices=WAYS, help="of pressing")
    args = parser.parse_args()
    with (
        hosted_site() as (_, host),
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        presses_and_frames(browser, host + "site/", args.ways)
        memory(browser, host + "site/", args.games)


if __name__ == "__main__":
    main()
