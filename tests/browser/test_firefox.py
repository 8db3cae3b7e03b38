"""Firefox as people have it. Playwright drives only a build of its own, so Puppeteer does this."""

import json
import subprocess
from pathlib import Path

import pytest
from hosting import find_program

FIREFOX = find_program("firefox", "firefox-esr")
SCRIPT = Path(__file__).parents[1] / "node/firefox.mjs"


@pytest.mark.skipif(not FIREFOX, reason="Firefox is not on PATH")
def test_a_game_from_a_file(site):
    address = (site / "index.html").as_uri() + "?seed=1"
    assert json.loads(subprocess.check_output(["node", SCRIPT, FIREFOX, address])) == [
        "Pip wins the game!",
        "You have 17 cards. Pip has 35 cards.",
        "Played 1 · Won 0 · Biggest pile 2",
    ]
