import re

import pytest
from shim import RECORD, Shim

from cardwar import Game, make_rules
from cardwar.page.state.picking import pick_number
from cardwar.page.state.setup import read_setup

ADDING = "?seed=3&ranks=10&numbers=1&compare=sum"


def test_adding_shows_and_says_the_working():
    shim = Shim(ADDING)
    shim.flip()
    assert [shim.text("working-0"), shim.text("working-1")] == ["1 + 3 = 4", "9 + 2 = 11"]
    assert shim.said == [
        "You flipped 1 plus 3, which makes 4. Pip flipped 9 plus 2, which makes 11. "
        "Pip wins the flip and takes 4 cards."
    ]
    assert shim.view["up-1"]["html"].count("<circle") == 11


def test_multiplying_picks_a_number_deck_and_playing_cards_undo_it():
    shim = Shim("?seed=3")
    shim.send("set", "compare", "product")
    shim.flip()
    assert shim.text("working-1") == "9 \N{MULTIPLICATION SIGN} 2 = 18"
    assert "9 times 2, which makes 18" in shim.said[-1]
    shim.send("set", "deck", "cards")
    assert shim.address == "?seed=3&length=quick&speed=normal"


def test_which_is_bigger_gives_a_second_try_then_the_answer():
    shim = Shim("?seed=1&ask=1")
    shim.flip()
    assert shim.said[-1].endswith("Which is bigger?")
    assert shim.effects("focus") == ["pick-0"]
    shim.send("answer", "1")
    assert (shim.stage, shim.said[-1]) == ("asking", "Have another look. Which is bigger?")
    shim.send("answer", "same")
    assert shim.said[-1] == "8 is more than 7. You win the flip and take 2 cards."
    assert shim.effects("focus")[-1] == "flip"


def test_which_is_bigger_hides_the_sum_and_asks_again_in_a_war():
    shim = Shim(ADDING + "&ask=1")
    shim.flip()
    assert shim.text("working-0") == "1 + 3 = ?"
    shim.send("key", "ArrowRight")
    assert shim.said[-1].startswith("Yes! 1 plus 3 is 4. 9 plus 2 is 11. 11 is more than 4.")
    shim.settle()
    shim.flip()
    shim.send("answer", "same")
    assert re.search(r"^Yes! .* (\d+) is the same as \1\. War!$", shim.said[-1])
    shim.settle()
    assert shim.stage == "asking"
    assert shim.said[-1].startswith("You each put 3 cards face down. You flipped")


def test_a_reload_puts_an_open_question_again():
    shim = Shim("?seed=1&ask=1")
    shim.flip()
    assert shim.reload().state["flips"] == 0


def test_two_people_each_turn_their_own_card_and_stay_out_of_the_record():
    shim = Shim("?seed=3&players=2")
    shim.send("set", "second_name", "Bo")
    shim.send("key", "m")
    shim.send("press", "1")
    assert (shim.view["up-0"]["html"], shim.wait) == ("", None)
    shim.send("key", "z")
    shim.settle()
    assert shim.said[-1].endswith("Bo wins the flip and takes 2 cards.")
    shim.finish()
    assert shim.text("headline") == "Player 1 wins the game!"
    assert RECORD not in shim.storage


def test_names_are_only_ever_text():
    shim = Shim("?seed=3&players=2")
    shim.send("set", "first_name", "<img src=x onerror=go()>" + "x" * 500)
    shim.send("set", "second_name", "\u202e\u05e9\u05e8\u05d4 \N{UNICORN FACE}")
    shim.unlock()
    shim.finish()
    assert shim.text("name-0") == "<img src=x onerror=go()>"
    assert shim.text("name-1") == "\u05e9\u05e8\u05d4 \N{UNICORN FACE}"
    drawn = [part.get("html", "") for frame in shim.frames for part in frame["view"].values()]
    assert "onerror" not in "".join(drawn)


@pytest.mark.parametrize("mode", ["ask=1", "players=2"])
def test_auto_play_needs_a_game_that_asks_nothing(mode):
    shim = Shim(f"?seed=1&{mode}")
    shim.send("auto")
    assert (shim.wait, shim.view["auto"]["aria-disabled"]) == (None, "true")


def test_choices_that_make_no_sense_are_barred_and_explained():
    shim = Shim("?seed=1&rules=pyanitsa")
    shim.unlock()
    assert shim.view["set-ask"]["barred"] == ["1"]
    assert shim.view["set-compare"]["barred"] == ["sum", "product"]
    before = shim.address
    shim.send("set", "ask", "1")
    assert (shim.address, shim.text("note-text")[:19]) == (before, "Nothing was changed")


def test_house_rules_travel_in_the_address():
    shim = Shim()
    shim.send("fold", "house-rules", True)
    shim.send("set", "rules", "classic")
    shim.send("set", "down", " 2 ")
    assert shim.address == "?seed=1&length=quick&speed=normal&rules=classic&down=2"
    assert shim.view["set-short"]["chosen"] == "lose"
    assert shim.send("set", "down", "many")["view"]["set-down"] == {"value": "2"}


def test_more_than_13_ranks_makes_a_number_deck():
    shim = Shim("?seed=1&rules=study&numbers=0")
    shim.send("set", "ranks", "20")
    assert shim.address.endswith("rules=study&ranks=20")


def test_picked_deals_are_what_was_asked_and_either_player_wins_them():
    wins = 0
    for entropy in range(0, 900_000, 30_000):
        number, found = pick_number(read_setup({"deal": "war"}), entropy)
        assert found
        assert any(flip.wars for flip in Game(number, make_rules(limit=15)))
        game = Game(pick_number(read_setup({"deal": "short"}), entropy)[0])
        assert (game.play().reason, game.flips <= 60) == ("all-cards", True)
        wins += game.outcome.winner == 0
    assert 8 <= wins <= 22


def test_a_shorter_game_is_picked_again_so_that_it_still_has_its_war():
    for entropy in range(10):
        shim = Shim("?deal=war&length=whole", entropy=entropy)
        shim.send("set", "length", "quick")
        shim.finish()
        assert not shim.text("progress").endswith("Wars 0")


def test_a_deal_that_cannot_be_found_gives_an_ordinary_one_and_a_note():
    shim = Shim("?rules=study&ranks=110&deal=short")
    assert "No such deal" in shim.text("note-text")


def test_minutes_for_each_length():
    shim = Shim("?seed=7")  # 600 flips and 43 wars
    minutes = [shim.text(f"minutes-{length}") for length in ("quick", "medium", "whole")]
    assert minutes == ["about 1 min", "about 2 min", "about 37 min"]


def test_brief_wording_repeat_score_and_history():
    shim = Shim()
    shim.send("set", "wording", "brief")
    shim.flip()
    shim.send("key", "s")
    shim.send("key", "r")
    flip = "You: 8. Pip: 7. You take 2."
    assert shim.said == [
        flip,
        "You have 27 cards. Pip has 25 cards. 1 flip and 0 wars so far.",
        flip,
    ]
    shim.unlock()
    assert shim.view["history-list"]["items"] == [f"{flip} You have 27 cards. Pip has 25 cards."]


def test_who_led_in_words():
    shim = Shim("?seed=3")
    shim.finish()
    assert shim.text("lead-words") == "You led for 13 flips, Pip for 1. The lead changed once."


def test_voice_and_sound_are_off_until_asked_for():
    shim = Shim("?seed=3&voice=1&sound=1", has_voice=True)
    shim.finish()
    assert shim.effects("sound") == []
    assert not any(audio["voice"] for audio in shim.effects("audio"))


def test_the_voice_replaces_the_live_region_and_auto_play_waits_for_it():
    shim = Shim(has_voice=True)
    shim.send("toggle", "voice")
    assert shim.view["announcer"]["aria-live"] == "off"
    assert shim.send("auto")["after_speech"]
    shim.browser["has_voice"] = False
    shim.send("look")
    assert shim.view["announcer"]["aria-live"] == "polite"
    assert "no English voice" in shim.text("no-voice")


def test_sounds_never_start_with_words():
    shim = Shim("?seed=3")
    shim.send("toggle", "sound")
    shim.finish()
    assert set(shim.effects("sound")) == {"flip", "war", "win", "give", "cheer"}
    assert len(shim.said) == 15
    assert not any("sound" in frame and "announce" in frame for frame in shim.frames)


def test_the_panel_needs_a_tick_and_locks_when_folded():
    shim = Shim()
    shim.send("unlock", None)
    assert shim.view["panel"]["hidden"] == ""
    shim.send("unlock", "on")
    assert shim.view["panel"]["hidden"] is None
    shim.send("fold", "grown-ups", False)
    assert shim.view["panel"]["hidden"] == ""
