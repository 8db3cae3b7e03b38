"""What someone who listens with the Orca screen reader hears."""

from browser.orca import bare
from hosting import SHORT_GAME
from table import stage

ANNOUNCED = """(before) => {
  const now = document.getElementById("announcer").textContent;
  return now !== before && now;
}"""


def play_by_ear(orca):
    """Press Space, hear the announcement out, and so on to the end. Gives each announcement."""
    page, announcements = orca.page, []
    while stage(page) != "over":
        before = page.text_content("#announcer")
        orca.press("space")
        announcements.append(page.wait_for_function(ANNOUNCED, arg=before).json_value())
        orca.hear(announcements[-1])
    return announcements


def test_every_press_of_a_game_with_a_war_is_said_once_and_whole(orca, hosted):
    orca.visit(hosted + SHORT_GAME)
    begun = orca.pressed
    announcements = play_by_ear(orca)
    orca.hear("You win the game")
    heard = bare(orca.finished(begun))
    assert [heard.count(bare(words)) for words in announcements] == [
        sum(bare(words) in bare(other) for other in announcements) for words in announcements
    ]
    assert announcements[0].startswith("You flipped the Jack of spades. Pip flipped the 9 of")
    tie, laying, outcome = announcements[3:]
    assert "You flipped the 10 of spades. Pip flipped the 10 of hearts. War!" in tie
    assert "You each put 3 cards face down." in laying
    assert "You win the war and take 10 cards." in outcome
    assert "Starting up" not in heard
