import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shim import Shim

from cardwar import Game, make_rules
from cardwar.page.show.script import LULL, RESULT

WAR = 3  # flips of game 3 before its first war


def moods(shim):
    return [shim.view[f"actor-{seat}"]["data-mood"] for seat in range(2)]


def test_a_game_opens_with_a_deal():
    shim = Shim("?seed=1")
    stages = [frame["view"].get("table", {}).get("data-stage") for frame in shim.frames]
    assert stages == ["shuffling", "dealing", "ready"]
    hands = Game(1).hands
    for seat in range(2):
        assert shim.cards("draw", seat)[::-1] == [card.number for card in hands[seat].draw]
    assert [shim.view[f"seat-{seat}"]["data-due"] for seat in range(2)] == ["true", "false"]


def test_a_card_leaves_its_pile_turns_and_goes_to_the_winner():
    shim = Shim("?seed=1")
    shim.send("press", "0")
    assert (shim.cards("up"), len(shim.cards("draw", 0))) == ([7], 25)
    shim.tick()
    assert (shim.cards("up", 1), shim.said) == ([32], [])
    shim.tick()
    assert (shim.view["piece-7"]["data-mark"], moods(shim)) == ("best", ["win", "clap"])
    assert shim.said == [
        "You flipped the 8 of spades. Pip flipped the 7 of diamonds. "
        "You win the flip and take 2 cards."
    ]
    shim.settle()
    assert (shim.cards("trophy", 0), shim.counts) == ([32, 7], [27, 25])
    shim.send("press", "0")
    assert sorted(shim.cards("won", 0)) == [7, 32]


@pytest.mark.parametrize("more", ["", "&ask=1", "&numbers=1&compare=sum", "&players=2"])
def test_what_is_shown_ahead_of_a_press_is_what_the_press_shows(more):
    shim = Shim(f"?seed=3{more}", by="key")
    presses = 0
    while shim.settle().stage != "over":
        ahead = shim.frames[-1]["ahead"]
        seat = max(ahead, default="0")
        moved = shim.send("press", seat)["view"]
        for piece, parts in ahead.get(seat, {}).items():
            assert moved[piece] == parts
            presses += 1
        assert shim.gate == "open" or shim.frames[-1]["ahead"] == {}
    assert presses > 15


def test_a_war_waits_for_the_child_and_each_press_has_one_whole_announcement():
    shim = Shim("?seed=3")
    shim.flip(WAR)
    shim.press()
    assert (shim.stage, shim.wait, moods(shim)) == ("war", None, ["gasp", "gasp"])
    shim.press()
    assert (shim.stage, shim.wait, len(shim.cards("down"))) == ("armed", None, 6)
    assert shim.lines[-5:] == ["war", "count-1", "count-2", "count-3", "turn"]
    shim.press()
    assert shim.said[WAR:] == [
        "You flipped the 4 of diamonds. Pip flipped the 4 of spades. "
        "War! Press Flip to put cards face down.",
        "You each put 3 cards face down. Press Flip to turn the next card.",
        "You flipped the Ace of clubs. Pip flipped the 8 of spades. "
        "You win the war and take 10 cards.",
    ]


def test_a_war_with_no_cards_down_takes_one_more_press():
    shim = Shim("?seed=3&down=0")
    shim.flip(WAR)
    shim.press()
    assert shim.stage == "armed"
    shim.press()
    assert shim.flips == WAR + 1


def test_a_short_war_says_what_each_laid():
    shim = Shim("?seed=4294967295&length=whole").finish()
    assert any(re.search(r"You put \d cards? face down\. Pip puts \d", s) for s in shim.said)
    assert "War! Pip has no card left for the war. You win the war" in shim.said[-1]
    assert "You win the game! You have 52 cards. Pip has 0 cards." in shim.said[-1]


@pytest.mark.parametrize("seed", [3, 14])  # in a war, and between flips
def test_a_won_pile_is_shuffled_before_it_is_needed_so_there_is_always_a_pile_to_touch(seed):
    shim = Shim(f"?seed={seed}&length=medium")
    while shim.stage != "over":
        assert shim.cards("draw", 0)
        shim.press()
    assert shim.sounds.count("riffle") > 1


@pytest.mark.parametrize(
    ("query", "counts", "words", "poses"),
    [
        ("?seed=1", [17, 35], "Pip wins the game! All 15 flips", "applaud champion"),
        ("?seed=2&length=medium", [26, 26], "It's a tie! All 40 flips", "win win"),
        ("?seed=14&length=whole", [52, 0], "You win the game! Every card", "champion applaud"),
    ],
)
def test_an_ending_shows_who_won_and_says_why(query, counts, words, poses):
    shim = Shim(query).finish()
    assert [len(shim.cards("tower", seat)) for seat in range(2)] == shim.counts == counts
    assert f"{shim.text('headline')} {shim.text('status')}".startswith(words)
    assert moods(shim) == poses.split()


@pytest.mark.parametrize("query", ["?seed=3", "?seed=14&length=whole", "?seed=3&ranks=2&suits=2"])
def test_the_ladybird_only_goes_forward_and_reaches_the_flag_as_the_game_ends(query):
    shim = Shim(query)
    crossed = [0]
    while not shim.frames[-1]["entry"]["over"]:
        assert crossed[-1] < shim.view["path"]["--stones"]
        shim.press()
        crossed.append(shim.view["ladybird"]["--crossed"])
    assert crossed == sorted(crossed)
    assert crossed[-1] == shim.view["path"]["--stones"] + 1


@pytest.mark.parametrize(("reveal", "hidden"), [(True, 0), (False, 6)])
def test_face_down_cards_turn_over_after_a_war_unless_that_is_off(reveal, hidden):
    shim = Shim("?seed=3")
    if not reveal:
        shim.send("toggle", "reveal")
    shim.flip(WAR)
    shim.press(2)
    shim.send("press")
    while shim.stage != "won":
        shim.tick()
    sides = [shim.view[f"piece-{number}"]["data-side"] for number in shim.cards("spoils")]
    assert (len(sides), sides.count("back")) == (8, hidden)


def test_presses_while_cards_turn_are_ignored_and_one_on_the_result_is_kept_visibly():
    shim = Shim()
    for _ in range(5):
        shim.send("press")
    shim.tick()
    shim.tick()
    assert (shim.stage, shim.wait) == ("won", RESULT)
    for _ in range(5):
        assert "wait" not in shim.send("press")
    assert shim.view["table"]["data-kept"] == "true"
    assert shim.settle().flips == len(shim.said) == 2


def mash(shim):
    """Press between every two ticks until the gate opens, and give the time that took."""
    start = shim.browser["now"]
    while shim.gate != "open":
        assert shim.view["flip"]["data-resting"] == "true" or shim.gate == "keep"
        shim.send("press")
        shim.tick()
    return shim.browser["now"] - start


def test_a_rest_drops_presses_until_it_is_over():
    shim = Shim()
    shim.send("prefer", "rest", "2")
    shim.send("press")
    assert (mash(shim) > 3000, shim.flips) == (True, 1)


def test_mashing_cannot_skip_the_ending_or_turn_a_card_of_the_next_game():
    shim = Shim(entropy=2)
    while shim.wait != LULL or shim.stage != "over":
        shim.send("press")
        shim.tick()
    assert shim.send("press")["wait"] == LULL  # the tapping has to pause
    shim.tick()
    assert shim.record[0] == 1
    assert (shim.stage, shim.text("flip-label-0")) == ("over", "Play again")
    shim.send("press")
    mash(shim)
    assert (shim.stage, shim.address) == ("ready", "?seed=3&length=quick&speed=normal")


def test_an_early_press_is_kept_but_never_leaves_an_ending():
    shim = Shim("?seed=3")
    shim.history[0] = shim.entry._replace(state=None)
    shim.load().send("early")
    assert shim.view["table"]["data-kept"] == "true"
    assert shim.settle().flips == 1
    shim.finish().load().send("early")
    shim.send("press")  # one that was made while Python held the page's thread
    assert shim.settle().stage == "over"


def test_auto_play_goes_through_wars_to_the_end_and_stops():
    shim = Shim("?seed=3&auto=1")
    assert shim.wait is None
    assert shim.send("key", "A")["awake"]
    shim.settle()
    assert (shim.stage, shim.frames[-1]["awake"]) == ("over", False)


def test_stopping_auto_play_just_as_the_game_ends_starts_no_other():
    shim = Shim("?seed=3")
    shim.send("auto")
    while shim.flips < 15:
        shim.tick()
    while shim.gate != "open":
        shim.send("key", "a")
        shim.tick()
    assert (shim.stage, shim.record[0]) == ("over", 1)


@pytest.mark.parametrize("cover", [{"hidden": True}, {}])
def test_the_game_waits_while_it_is_hidden_or_under_a_sheet(cover):
    shim = Shim()
    shim.send("auto")
    shim.tick()
    shim.browser |= cover
    shim.send(*(["look"] if cover else ["sheet", "album"]))
    assert (shim.settle().flips, shim.frames[-1]["awake"]) == (0, False)
    shim.browser["hidden"] = False
    shim.send("look" if cover else "sheet")
    assert shim.settle().flips == 15


def test_letter_keys_can_be_turned_off():
    shim = Shim()
    shim.send("toggle", "shortcuts")
    shim.send("key", "a")
    assert shim.view["auto"]["aria-pressed"] == "false"


def test_a_note_goes_as_soon_as_it_would_be_stale():
    shim = Shim("?seed=3")
    shim.send("score")
    assert shim.text("note").startswith("You have 26 cards.")
    shim.send("press")
    assert shim.view["note"]["hidden"] == ""


COMMANDS = st.sampled_from(
    [
        *[("press", "0"), ("press", "1"), ("press",), ("tick",), ("tick",), ("tick",), ("look",)],
        *[("auto",), ("score",), ("again",), ("answer", "same"), ("answer", "1"), ("quiet",)],
        *[("sheet", "album"), ("sheet",), ("poke", "pip"), ("set", "speed", "fast")],
        *[("prefer", "wording", "brief"), ("prefer", "rest", "1"), ("toggle", "reveal")],
    ]
)
NUMBERS = {"ranks": 3, "numbers": 1}


@settings(max_examples=40)
@given(
    seed=st.integers(0, 2**32 - 1),
    preset=st.sampled_from(["pip", "classic", "bataille", "pyanitsa", "study"]),
    options=st.sampled_from(
        [
            *[{}, {"jokers": 2}, {"ranks": 2}, NUMBERS | {"lowest": -1, "wins": "low"}],
            *[NUMBERS | {"compare": compare} for compare in ("sum", "fraction", "difference")],
            *[NUMBERS | {"compare": name, "up": 3} for name in ("product", "best-place")],
        ]
    ),
    short=st.sampled_from(["last-card", "both-fewer", "lose", "draw"]),
    mode=st.sampled_from(["", "&ask=1", "&players=2", "&players=2&ask=1"]),
    commands=st.lists(COMMANDS, max_size=25),
)
def test_no_run_of_presses_changes_the_game_or_loses_a_card(
    seed, preset, options, short, mode, commands
):
    options = options | {"short": short, "low-beats-top": 0}
    words = "".join(f"&{name}={value}" for name, value in options.items())
    shim = Shim(f"?seed={seed}&length=quick&rules={preset}{words}{mode}")
    game = Game(seed, make_rules(preset, limit=15, **options))
    for command in commands:
        if not shim.app.tab.match.outcome:
            shim.send(*command)
    if shim.view["sheet"]["modal"]:
        shim.send("sheet")
    while shim.stage != "over":
        on_table = [n for at in ("up", "down", "spoils") for n in shim.cards(at)]
        held = [n for at in ("draw", "won", "trophy") for n in shim.cards(at)]
        assert (len(held), len(on_table) + len(held)) == (sum(shim.counts), sum(game.counts))
        shim.send("press") if shim.gate == "open" else shim.tick()
    game.play()
    assert (shim.counts, shim.flips) == (list(game.counts), game.flips)
