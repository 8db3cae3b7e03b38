"""What someone who listens with the Orca screen reader hears."""

from browser.orca import bare

WAITING = """() => {
  const {gate, stage} = document.getElementById("table").dataset;
  return gate === "open" && stage;
}"""
ANNOUNCED = """(before) => {
  const now = document.getElementById("announcer").textContent;
  return now !== before && now;
}"""


def play_by_ear(orca):
    """Press Space, hear the announcement out, and so on to the end. Gives each announcement."""
    page, announcements = orca.page, []
    while page.wait_for_function(WAITING).json_value() != "over":
        before = page.text_content("#announcer")
        orca.press("space")
        announcements.append(page.wait_for_function(ANNOUNCED, arg=before).json_value())
        orca.hear(announcements[-1])
    return announcements


def test_every_press_of_a_game_with_a_war_is_said_once_and_whole(orca, hosted):
    orca.visit(hosted + "?seed=3&speed=fast")
    begun = orca.pressed
    announcements = play_by_ear(orca)
    orca.hear("You win the game")
    heard = bare(orca.finished(begun))
    assert [heard.count(bare(words)) for words in announcements] == [
        sum(bare(words) in bare(other) for other in announcements) for words in announcements
    ]
    assert heard.count("You flipped") >= 15
    for words in ("War", "3 cards face down", "take 10 cards", "39 cards"):
        assert words in heard
    assert "Starting up" not in heard
