import json

import pytest
from playwright.sync_api import expect
from table import counts, finish, flip, open_panel, stage, visit

from cardwar import Game, make_rules

# Speech that ends only when the test says so, with a cloud voice listed first.
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
speechSynthesis.getVoices = () => [
  {name: "cloud", lang: "en-US", localService: false, default: true},
  {name: "local", lang: "en-GB", localService: true},
].slice(0, HOW_MANY);
speechSynthesis.speak = (utterance) => spoken.push(utterance);
"""


@pytest.mark.parametrize(
    ("choices", "options"),
    [
        (["1 to 5"], {"ranks": 5, "numbers": 1}),
        (["Adding"], {"ranks": 10, "numbers": 1, "compare": "sum"}),
        (["1 to 5", "Multiplying"], {"ranks": 5, "numbers": 1, "compare": "product"}),
        (["1 to 10", "Which is bigger?"], {"ranks": 10, "numbers": 1}),
        (["Two people"], {}),
    ],
    ids=str,
)
def test_each_mode_to_its_end_by_touch_and_by_keyboard(new_page, hosted, axe, choices, options):
    page = visit(new_page(has_touch=True), hosted + "?seed=3")
    open_panel(page)
    for choice in choices:
        page.get_by_role("button", name=choice).tap()
    page.get_by_role("button", name="Back to the table").tap()
    game = Game(3, make_rules(limit=15, **options))
    game.play()

    def touch():
        if stage(page) == "asking":
            page.tap("#pick-1")
        else:
            page.locator(".flip:visible:not([data-done=true])").last.tap()

    def keys():
        if stage(page) == "asking":
            page.keyboard.press("ArrowDown")
        else:
            for key in "zm" if "Two people" in choices else ["Space"]:
                page.keyboard.press(key)

    for press in (touch, keys):
        page.get_by_role("button", name="Restart this game").tap()
        press()
        stage(page)
        assert axe(page) == []
        finish(page, press)
        assert counts(page) == list(game.counts)
    assert axe(page) == []


def test_two_people_can_touch_their_buttons_at_once(new_page, hosted):
    page = visit(new_page(has_touch=True), hosted + "?seed=3&players=2")
    boxes = [button.bounding_box() for button in page.locator(".flip").all()]
    fingers = [{"x": box["x"] + 60, "y": box["y"] + 25, "id": n} for n, box in enumerate(boxes)]
    devtools = page.context.new_cdp_session(page)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("#status")).to_contain_text("Player 2 wins the flip")
    assert (stage(page), counts(page)) == ("taken", [25, 27])


def test_names_stay_text(new_page, hosted):
    page = visit(new_page(has_touch=True), hosted + "?seed=3&players=2")
    open_panel(page)
    page.get_by_label("Player 1's name").fill("<img src=x onerror=go()>")
    page.get_by_text("Every flip so far").click()
    page.tap("#flip")
    page.tap("#flip-1")
    expect(page.locator("#history-list li")).to_contain_text("<img src=x onerror=go()> flipped")
    assert page.locator("img").count() == 0
    assert "img" not in page.url


def test_pip_speaks_with_a_local_voice_and_auto_play_waits(new_page, hosted):
    page = new_page()
    page.add_init_script(VOICES.replace("HOW_MANY", "2"))
    visit(page, hosted + "?seed=1&speed=fast")
    page.click("#speaker")
    flip(page)
    page.keyboard.press("a")
    page.wait_for_timeout(400)
    expect(page.locator("#progress")).to_contain_text("Flips 1 ")
    page.evaluate("spoken.at(-1).onend()")
    expect(page.locator("#progress")).to_contain_text("Flips 2 ")
    spoken = page.evaluate("spoken.map((u) => [u.voice.name, u.text])")
    assert {voice for voice, _ in spoken} == {"local"}
    assert any(text.startswith("You flipped the 8 of spades.") for _, text in spoken)
    expect(page.locator("#announcer")).to_have_attribute("aria-live", "off")


def test_with_no_local_voice_the_panel_says_so(new_page, hosted):
    page = new_page()
    page.add_init_script(VOICES.replace("HOW_MANY", "1"))
    visit(page, hosted)
    page.click("#speaker")
    flip(page)
    open_panel(page)
    expect(page.locator("#no-voice")).to_contain_text("no English voice")
    assert page.evaluate("spoken") == []


def test_sounds_the_wake_lock_and_reset(new_page, hosted):
    page = new_page()
    page.add_init_script("""
      window.events = [];
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function (at) { events.push("note"); start.call(this, at) };
      navigator.wakeLock.request = async () => {
        events.push("awake");
        return {release: () => events.push("asleep")};
      };
    """)
    visit(page, hosted + "?seed=3&speed=fast")
    flip(page)
    assert page.evaluate("events") == []
    open_panel(page)
    page.get_by_role("switch", name="Gentle sounds").click()
    page.get_by_role("button", name="Auto-play").click()
    expect(page.locator("#headline")).to_have_text("You win the game!")
    events = page.evaluate("events")
    assert [event for event in events if event != "note"] == ["awake", "asleep"]
    assert events.count("note") > 50
    page.get_by_role("button", name="Reset the record").click()
    expect(page.get_by_role("button", name="No, keep it")).to_be_focused()
    page.get_by_role("button", name="Yes, reset it").click()
    page.wait_for_function("() => JSON.parse(localStorage['cardwar:record']).played === 0")
    assert json.loads(page.evaluate("localStorage['cardwar:preferences']"))["sound"]
