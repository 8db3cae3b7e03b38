import json

import pytest
from table import flip, open_panel, skip_to, visit

SIZES = [(320, 568), (568, 320), (360, 640), (844, 390), (700, 700), (1024, 768), (1920, 1080)]

# What sticks out of the screen or the field, lies on its neighbour, or is too small to press.
FAULTS = """() => {
  const shown = (query) => [...document.querySelectorAll(query)].filter((e) => e.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element.id || element.getAttribute("class") || element.outerHTML;
  const inside = (a, b, slack) => a.left >= b.left - slack && a.right <= b.right + slack
    && a.top >= b.top - slack && a.bottom <= b.bottom + slack;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight), field = box(shown("#field")[0]);
  const faults = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
  const parts = shown("#table :is(.seat, .flip, .status, #field, #facts, #bar, #corner)");
  for (const part of parts) {
    const a = box(part);
    if (!inside(a, screen, 0)) faults.push(`${name(part)} is off screen`);
    for (const other of parts) {
      const b = box(other);
      const gap = Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
      if (other !== part && gap < -1) faults.push(`${name(part)} is on ${name(other)}`);
    }
  }
  for (const part of shown("#field :is(.card, .working, #same), #ending > *")) {
    if (!inside(box(part), field, 8)) faults.push(`${name(part)} is off the field`);
  }
  for (const control of shown("#game :is(button, input, summary)")) {
    const {width, height} = box(control);
    if (Math.min(width, height) < 43.9) faults.push(`${name(control)} is small`);
  }
  return faults;
}"""

ADDING = "&ranks=10&numbers=1&compare=sum"
NAMES = {"first_name": "W" * 40, "second_name": "\u0645\u0631\u064a\u0645 \N{UNICORN FACE}" * 6}


@pytest.mark.parametrize(
    ("query", "flips", "press"),
    [
        ("", 14, False),  # a double war
        ("", 15, False),
        (ADDING, 2, False),
        (ADDING + "&ask=1", 1, True),
        ("&players=2", 14, False),
        ("&players=2", 15, False),
    ],
)
def test_the_table_fits_every_screen(new_page, hosted, query, flips, press):
    page = new_page(has_touch=True)
    page.add_init_script(f"localStorage['cardwar:preferences'] = {json.dumps(json.dumps(NAMES))}")
    visit(page, f"{hosted}?seed=3{query}")
    skip_to(page, flips)
    if press:
        flip(page)
    faults = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        faults[width, height] = page.evaluate(FAULTS)
    assert {size: found for size, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    "look",
    [{"color_scheme": "light"}, {"color_scheme": "dark"}, {"forced_colors": "active"}],
    ids=str,
)
def test_every_panel_is_accessible_on_a_small_phone(new_page, hosted, axe, look):
    page = new_page(viewport={"width": 320, "height": 568}, **look)
    visit(page, hosted + "?seed=3")
    flip(page, 4)
    assert page.evaluate("document.getAnimations().length") == 0
    page.get_by_text("House rules").click()
    open_panel(page)
    page.get_by_text("Every flip so far").click()
    page.get_by_role("button", name="Say the score").click()
    page.evaluate("scrollTo(0, 0)")
    assert axe(page) == []
    assert page.evaluate(FAULTS) == []
