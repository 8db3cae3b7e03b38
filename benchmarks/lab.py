"""Time each view of the Lab, and how long it holds up the page: python benchmarks/lab.py"""

from hosted import hosted_site, launch_chromium
from playwright.sync_api import sync_playwright

DESKTOP = {"width": 1280, "height": 720}
LAB_VIEWS = [
    "watch",
    "watch?rules=classic&seed=7",
    "count?cards=13",
    "count?cards=13&pickup=loser-first",
    "loops?cards=14",
    "loops?cards=41",
    "rules?games=1000",
]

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


def main():
    with (
        hosted_site() as (_, host),
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        lab(browser, host + "site/")


if __name__ == "__main__":
    main()
