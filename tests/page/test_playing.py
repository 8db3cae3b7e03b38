import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shim import Shim

from cardwar import Game, make_rules
from cardwar.page.show import art
from cardwar.page.show.scenes import RESULT


def test_a_flip_is_shown_in_steps():
    shim = Shim("?seed=1")
    first = shim.send("press", "0")
    assert "html" in first["view"]["up-0"]
    assert shim.view["up-1"]["html"] == ""
    shim.tick()
    assert shim.view["up-1"]["html"]
    assert shim.view["side-0"]["data-result"] is None
    assert shim.said == []
    shim.tick()
    assert shim.view["side-0"]["data-result"] == "win"
    assert shim.counts == [25, 25]
    assert shim.tick()["gather"] == 0
    assert shim.counts == [27, 25]
    assert shim.said == [
        "You flipped the 8 of spades. Pip flipped the 7 of diamonds. "
        "You win the flip and take 2 cards."
    ]


@pytest.mark.parametrize(
    ("more", "player"),
    [("", 0), ("&ask=1", 0), ("&numbers=1&compare=sum", 0), ("&players=2", 0), ("&players=2", 1)],
)
def test_what_is_shown_ahead_of_a_press_is_what_the_press_shows(more, player):
    shim = Shim(f"?seed=3{more}")
    while ahead := shim.frames[-1]["ahead"]:
        assert shim.send("press", str(player))["view"] == ahead[player]
        while shim.view["table"]["data-gate"] != "open":
            assert shim.frames[-1]["ahead"] == []
            shim.send("press") if shim.wait is None else shim.tick()
    assert "Flips 15 of 15" in shim.text("progress")


def test_a_war_is_one_message():
    shim = Shim("?seed=3")
    shim.flip(4)
    assert len(shim.said) == 4
    card = r"the (\d+|Jack|Queen|King|Ace) of \w+"
    pair = rf"You flipped {card}\. Pip flipped {card}\."
    ending = r"(You win the war and take|Pip wins the war and takes) 10 cards\."
    assert re.fullmatch(
        rf"{pair} War! You each put 3 cards face down\. {pair} {ending}", shim.said[3]
    )


def test_a_short_war_says_what_each_laid():
    shim = Shim("?seed=4294967295&length=whole")
    shim.finish()
    assert len(shim.said) == 166
    assert any(re.search(r"You put \d cards? face down\. Pip puts \d", s) for s in shim.said)
    assert "Pip has no card left for the war. You win the war" in shim.said[-1]
    assert "You win the game! You have 52 cards. Pip has 0 cards." in shim.said[-1]


@pytest.mark.parametrize(
    ("query", "counts", "headline", "facts"),
    [
        ("?seed=1", [17, 35], "Pip wins the game!", "Game 1 · Flips 15 of 15 · Wars 1"),
        ("?seed=2&length=medium", [26, 26], "It's a tie!", "Game 2 · Flips 40 of 40 · Wars 1"),
        ("?seed=14&length=whole", [52, 0], "You win the game!", "Game 14 · Flips 102 · Wars 10"),
    ],
)
def test_endings(query, counts, headline, facts):
    shim = Shim(query)
    shim.finish()
    assert (shim.counts, shim.text("headline"), shim.text("progress")) == (counts, headline, facts)


def test_face_down_cards_turn_over_after_a_war_unless_that_is_off():
    shim = Shim("?seed=3")
    shim.flip(4)
    assert art.BACK not in shim.view["spoils-0"]["html"]
    assert shim.view["spoils-0"]["html"].count("<svg") == 4
    shim.send("toggle", "reveal")
    assert shim.view["spoils-0"]["html"].count(art.BACK) == 3


def test_each_pip_card_has_as_many_pips_as_its_rank():
    assert {rank: len(set(places)) for rank, places in art.PIPS.items()} == {
        rank: rank for rank in range(2, 11)
    }


def test_reduced_motion_shortens_the_pause():
    pauses = [Shim(reduced_motion=calm).send("press")["wait"] for calm in (True, False)]
    assert 0 < pauses[0] < pauses[1]


def test_presses_while_cards_turn_are_ignored_and_one_on_the_result_is_kept():
    shim = Shim()
    for _ in range(5):
        shim.send("press")
    shim.tick()
    shim.tick()
    assert (shim.stage, shim.wait) == ("won", RESULT)
    for _ in range(5):
        assert "wait" not in shim.send("press")
    shim.settle()
    assert shim.state["flips"] == len(shim.said) == 2


def test_a_rest_drops_presses_until_it_is_over():
    shim = Shim()
    shim.send("set", "rest", "2")
    shim.send("press")
    waits = []
    while shim.wait is not None:
        waits.append(shim.wait)
        shim.send("press")
        shim.tick()
    assert (shim.state["flips"], waits[-1]) == (1, 2000)


def test_mashing_cannot_skip_the_ending_and_one_switch_replays():
    shim = Shim()
    shim.flip(14)
    shim.send("press")
    while shim.wait is not None:
        shim.send("press")
        shim.tick()
    assert (shim.stage, shim.text("flip-label-0")) == ("over", "Play again")
    shim.send("press")
    assert (shim.stage, shim.address) == ("ready", "?seed=42&length=quick&speed=normal")


def test_auto_play_runs_to_the_end_and_stops():
    shim = Shim("?seed=1&auto=1")
    assert shim.wait is None
    shim.send("key", "A")
    assert shim.frames[-1]["awake"]
    shim.settle()
    assert (shim.stage, shim.frames[-1]["awake"]) == ("over", False)


def test_auto_play_pauses_while_hidden():
    shim = Shim()
    shim.send("auto")
    shim.tick()
    shim.browser["hidden"] = True
    shim.settle()
    assert (shim.state["flips"], shim.frames[-1]["awake"]) == (0, False)
    shim.browser["hidden"] = False
    shim.send("look")
    shim.settle()
    assert shim.state["flips"] == 15


def test_letter_keys_can_be_turned_off():
    shim = Shim()
    shim.send("toggle", "shortcuts")
    shim.send("key", "a")
    assert shim.view["auto"]["aria-pressed"] == "false"


def test_a_reload_resumes_and_a_copied_address_does_not():
    shim = Shim("?seed=3")
    shim.flip(4)
    again = shim.reload()
    for element in ("up-0", "spoils-1", "status", "progress", "won-count-0"):
        assert again.view[element] == shim.view[element]
    assert again.said == []
    assert Shim(shim.address).state["flips"] == 0
    assert Shim("?seed=4&length=quick&speed=normal", shim.state).state["flips"] == 0


@pytest.mark.parametrize("flips", [-1, 2.5, "3", None, 10**9, [1]])
def test_a_damaged_history_entry_starts_from_the_deal(flips):
    address = Shim().address
    assert Shim(address, {"address": address, "flips": flips}).stage == "ready"


def test_length_and_speed_keep_the_game_in_progress():
    shim = Shim()
    shim.flip(5)
    shim.send("set", "speed", "slow")
    shim.send("set", "length", "whole")
    assert shim.state == {"address": "?seed=1&length=whole&speed=slow", "flips": 5}


def test_a_game_left_in_progress_keeps_its_history_entry():
    shim = Shim()
    shim.flip()
    assert shim.send("new")["push"]
    assert not shim.send("restart")["push"]


def test_copy_result():
    shim = Shim("?seed=3")
    shim.finish()
    assert shim.send("copy", "https://example.org/war/")["copy"] == (
        "Card War, game 3: I won, 39 cards to 13, after 15 flips and 4 wars. "
        "https://example.org/war/?seed=3&length=quick&speed=normal"
    )
    shim.send("copied", "the text")
    assert shim.text("note-text").endswith("the text")


COMMANDS = st.sampled_from(
    [
        ("press", "0"),
        ("press", "1"),
        ("press",),
        ("tick",),
        ("look",),
        ("auto",),
        ("score",),
        ("again",),
        ("answer", "same"),
        ("answer", "1"),
        ("toggle", "sound"),
        ("set", "speed", "fast"),
        ("set", "wording", "brief"),
    ]
)


@settings(max_examples=40)
@given(
    seed=st.integers(0, 2**32 - 1),
    preset=st.sampled_from(["pip", "classic", "bataille", "pyanitsa", "study"]),
    options=st.sampled_from(
        [{}, {"jokers": 2}, {"ranks": 2}, {"ranks": 2, "numbers": 1, "compare": "sum"}]
    ),
    short=st.sampled_from(["last-card", "both-fewer", "lose", "draw"]),
    mode=st.sampled_from(["", "&ask=1", "&players=2", "&players=2&ask=1"]),
    commands=st.lists(COMMANDS, max_size=25),
)
def test_no_run_of_presses_changes_the_game(seed, preset, options, short, mode, commands):
    options = options | {"short": short, "low-beats-top": 0}
    words = "".join(f"&{name}={value}" for name, value in options.items())
    shim = Shim(f"?seed={seed}&length=quick&rules={preset}{words}{mode}")
    for command in commands:
        if not shim.app.tab.match.outcome:
            shim.send(*command)
    shim.finish()
    game = Game(seed, make_rules(preset, limit=15, **options))
    game.play()
    assert (shim.counts, shim.state["flips"]) == (list(game.counts), game.flips)
