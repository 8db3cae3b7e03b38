"""Time presses, and watch memory over many games: python benchmarks/play.py"""

import argparse
import statistics

from hosted import READY, hosted_site, launch_chromium
from playwright.sync_api import sync_playwright
from table import stage, visit

PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 720}
HELD = 80  # milliseconds for which a finger or the mouse is down
PRESSES = {
    "touch": (PHONE, ""),
    "touch, Adding": (PHONE, "&ranks=10&numbers=1&compare=sum"),
    "key": (DESKTOP, ""),
    "mouse": (DESKTOP, ""),
}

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

# Timers fire at once, so a whole game takes a moment.
NO_WAITS = """
const ticks = new MessageChannel(), due = [];
ticks.port1.onmessage = () => due.shift()();
window.setTimeout = (work, _, ...rest) => {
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
    parser.add_argument("--games", type=int, default=100, help="whole games in the memory check")
    args = parser.parse_args()
    with (
        hosted_site() as (_, host),
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        press_to_card(browser, host + "site/")
        memory(browser, host + "site/", args.games)


if __name__ == "__main__":
    main()
