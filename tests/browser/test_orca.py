"""What someone who listens with the Orca screen reader hears."""

from browser.orca import bare
from hosting import SHORT_GAME
from table import stage

ANNOUNCED = """(before) => {
  const now = document.getElementById("announcer").textContent;
  return now !== before && now;
}"""
NOTE_ANNOUNCEMENTS = """() => {
  const announcer = document.getElementById("announcer");
  window.announced = [];
  new MutationObserver(() => announced.push([Date.now() / 1000, announcer.textContent]))
    .observe(announcer, {childList: true});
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


def test_auto_play_never_leaves_a_listener_more_than_one_flip_behind(orca, hosted):
    page = orca.page
    orca.visit(hosted + SHORT_GAME)
    stage(page)
    page.focus("#auto")
    orca.hear("not pressed")
    page.evaluate(NOTE_ANNOUNCEMENTS)
    orca.pace(300)
    orca.press("Return")
    orca.hear("You win the game", whole=False)

    flips = [(moment, words) for moment, words in page.evaluate("announced") if "Pip:" in words]
    assert len(flips) == 5  # the war has two
    assert "War!" in flips[3][1]
    speech = iter(orca.speech(orca.pressed))
    said = [next((s for s in speech if bare(words) in bare(s.words)), None) for _, words in flips]
    assert all(said), "a flip was skipped"
    assert all(flip.end for flip in said[:-1]), "a flip was cut off"
    # Each has been heard out before the next but one is announced.
    late = [flip for flip, (moment, _) in zip(said, flips[2:], strict=False) if flip.end > moment]
    assert late == []
