"""Playing the page in a real browser."""

from hosting import READY

# The game's waits pass twenty times as fast, and every announcement is noted.
HURRY = """
window.slow = setTimeout;
window.setTimeout = (work, wait, ...rest) => slow(work, wait < 5000 ? wait / 20 : wait, ...rest);
"""
LISTEN = """
window.heard = [];
addEventListener("DOMContentLoaded", () => new MutationObserver((changes) => {
  for (const change of changes) heard.push(...[...change.addedNodes].map((node) => node.data));
}).observe(document.getElementById("announcer"), {childList: true}));
"""
# A press shows its card a frame before Python hears of it, so this looks a little later.
WAITING = """async () => {
  await new Promise((done) => requestAnimationFrame(() => (window.slow ?? setTimeout)(done, 25)));
  const table = document.getElementById("table").dataset;
  const resting = () => table.gate === "open" && (table.stage !== "won" || table.ask === "true");
  while (!resting()) await new Promise(requestAnimationFrame);
  return table.stage;
}"""


def visit(page, address, hurry=True):
    page.add_init_script("{" + (HURRY if hurry else "") + LISTEN + "}")
    page.goto(address)
    page.wait_for_function(READY)
    stage(page)
    return page


def reload(page):
    page.reload()
    page.wait_for_function(READY)
    stage(page)


def stage(page):
    """Wait until the table waits for a player, and say at what stage."""
    return page.evaluate(WAITING)


def press(page, times=1):
    for _ in range(times):
        page.click("#flip")
        stage(page)


def flips(page):
    return page.evaluate("history.state.flips")


def flip(page, times=1):
    """Play whole flips, pressing through any war."""
    last = flips(page) + times
    while flips(page) < last:
        press(page)


def finish(page, press=None):
    while stage(page) != "over":
        press() if press else page.click("#flip")


def skip_to(page, flips, step=0):
    """Reload as if the game had got this far."""
    script = (
        "(at) => { sessionStorage.clear(); history.replaceState({...history.state, ...at}, '') }"
    )
    page.evaluate(script, {"flips": flips, "step": step})
    reload(page)


def counts(page):
    piles = [int(count) for count in page.locator(".pile b").all_text_contents()]
    return [piles[0] + piles[1], piles[2] + piles[3]]


def open_sheet(page, name="Settings"):
    """By keyboard, since a click so soon after another in one place would be a double tap."""
    page.get_by_role("button", name=name, exact=True).press("Enter")


def close_sheet(page):
    page.get_by_role("button", name="Back to the table").press("Enter")


def read(page, element):
    """Look at something in the settings, and close them again."""
    open_sheet(page)
    text = page.locator(element).text_content()
    close_sheet(page)
    return text


def unfold(page, name):
    page.press(f"#{name} > summary", "Enter")


def open_panel(page):
    open_sheet(page)
    unfold(page, "grown-ups")
    page.get_by_label("I am a grown-up").press("Space")
    page.get_by_role("button", name="Open the panel").press("Enter")
