"""The game and the Lab in the engine of Safari: hosted, from a folder and as one file."""

import shutil

import pytest
from waiting import until

WAITING = "(({gate, stage}) => gate === 'open' && stage)(document.getElementById('table').dataset)"
SHORT_GAME = "?seed=1&ranks=6&suits=2&length=whole"
LISTEN = """
window.heard = [];
const announcer = document.getElementById("announcer");
new MutationObserver(() => heard.push(announcer.textContent)).observe(announcer, {childList: true});
"""
LAB_VIEWS = {
    "watch": ("#lab-watch-verdict", "every 6 flips"),
    "count?cards=7": ("#lab-count-table", "2,304"),
    "loops?cards=5": ("#lab-loops-verdict", "2 loops"),
    "rules?games=20": ("#lab-rules-verdict", "20 games"),
}


@pytest.fixture(params=["hosted", "index.html", "cardwar.html"])
def address(request, hosted, site):
    return hosted if request.param == "hosted" else (site / request.param).as_uri()


def play_to_the_end(webkit):
    """Gives all that was announced."""
    webkit.execute_script(LISTEN)
    while webkit.wait_for(WAITING) != "over":
        said = webkit.evaluate("heard.length")
        webkit.click("#flip")
        webkit.wait_for(f"heard.length > {said}")
    return " ".join(webkit.evaluate("heard"))


def test_a_game_with_a_war(webkit, address):
    webkit.visit(address + SHORT_GAME)
    heard = play_to_the_end(webkit)
    assert "War!" in heard
    assert "You win the game" in heard


def test_a_return_visit_starts_from_the_snapshot(webkit, hosted):
    webkit.visit(hosted)
    webkit.wait_for("performance.getEntriesByName('cardwar-kept').length")
    webkit.visit(hosted + SHORT_GAME)
    assert webkit.evaluate("performance.getEntriesByName('cardwar-resumed').length") == 1
    assert "You win the game" in play_to_the_end(webkit)


def test_every_view_of_the_lab(webkit, address):
    webkit.open(address + "#lab")
    for view, (place, answer) in LAB_VIEWS.items():
        webkit.execute_script(f"location.hash = '#lab/{view}'")
        webkit.wait_for(f"document.querySelector('{place}')?.textContent.includes('{answer}')")
        webkit.wait_for("document.getElementById('lab-work').hidden")
        assert webkit.text("#lab-message") == ""
    assert webkit.evaluate("document.querySelector('#lab-rules-chart canvas').width") > 0


def test_a_damaged_file_is_noticed(webkit, site, tmp_path):
    """Sound gzip, so that only the hash can tell."""
    folder = shutil.copytree(site, tmp_path / "war")
    shutil.copy(next(folder.glob("assets/lab-*.js")), next(folder.glob("assets/library-*.js")))
    webkit.open((folder / "index.html").as_uri())
    assert "missing or damaged" in until(lambda: webkit.text("#failure-reason"), "the notice")
