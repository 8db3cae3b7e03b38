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
  for (const change of changes) heard.push(change.addedNodes[0].data);
}).observe(document.getElementById("announcer"), {childList: true}));
"""
WAITING = """() => {
  const {gate, stage} = document.getElementById("table").dataset;
  return (gate === "open" || gate === "second" || stage === "asking") && stage;
}"""


def visit(page, address, hurry=True):
    page.add_init_script("{" + (HURRY if hurry else "") + LISTEN + "}")
    page.goto(address)
    page.wait_for_function(READY)
    return page


def reload(page):
    page.reload()
    page.wait_for_function(READY)


def stage(page):
    """Wait until the table waits for a player, and say at what stage."""
    return page.wait_for_function(WAITING).json_value()


def flip(page, times=1):
    for _ in range(times):
        page.click("#flip")
        stage(page)


def finish(page, press=None):
    while stage(page) != "over":
        press() if press else page.click("#flip")


def skip_to(page, flips):
    """Reload as if the game had got this far."""
    page.add_init_script(f"history.replaceState({{...history.state, flips: {flips}}}, '')")
    reload(page)


def counts(page):
    piles = [int(count) for count in page.locator(".pile b").all_text_contents()]
    return [piles[0] + piles[1], piles[2] + piles[3]]


def open_panel(page):
    page.get_by_text("For grown-ups").click()
    page.get_by_label("I am a grown-up").check()
    page.get_by_role("button", name="Open the panel").click()
