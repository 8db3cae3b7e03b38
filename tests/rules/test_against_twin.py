"""The engine against the naive twin, card for card, after every flip."""

import pytest
import twin
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwar import PRESETS, Game, make_rules

RESULTS = {0: "p1", 1: "p2", None: "draw"}


def pairs(cards):
    return [(card.rank, card.number) for card in cards]


def assert_same_game(words, seed, most_flips=80, **start):
    game = Game(seed, make_rules(**words), **start)
    naive = twin.Twin(words, seed, **start)
    while True:
        assert [pairs(hand.draw) for hand in game.hands] == [list(pile) for pile in naive.draw]
        assert [pairs(hand.won) for hand in game.hands] == naive.won
        assert (game.flips, game.wars) == (naive.flips, naive.wars)
        assert (game.outcome and RESULTS[game.outcome.winner]) == naive.result
        if game.outcome or game.flips == most_flips:
            return
        flip = game.flip()
        assert flip.winner == naive.flip()
        assert pairs(flip.pot) == naive.as_laid()


@settings(max_examples=300)
@given(twin.rule_sets(), twin.seeds)
def test_dealt_games(words, seed):
    assert_same_game(words, seed)


@settings(max_examples=200)
@given(twin.rule_sets(), twin.seeds, twin.piles)
def test_given_piles(words, seed, piles):
    assert_same_game(words, seed, piles=piles)


@given(twin.rule_sets(), twin.seeds, st.data())
def test_fixed_hands(words, seed, data):
    ranks = data.draw(st.permutations(twin.deck_ranks(words)))
    assert_same_game(words, seed, hand=ranks[: data.draw(st.integers(1, len(ranks) - 1))])


def test_every_combination_of_options():
    for seed, words in enumerate(twin.every_way_to_play()):
        assert_same_game(words, seed, most_flips=30)


@pytest.mark.parametrize("name", PRESETS)
def test_presets(name):
    assert make_rules(**twin.PRESETS[name]) == PRESETS[name]
    assert_same_game(twin.PRESETS[name], 7, most_flips=600)


@pytest.mark.parametrize("collect", ["under", "won-pile"])
@pytest.mark.parametrize("pickup", twin.PICKUPS)
def test_long_games_with_large_pots(pickup, collect):
    """Long enough for both sides to slide back many times."""
    words = twin.UNDER | {"ranks": 5, "suits": 60, "down": 7, "pickup": pickup, "collect": collect}
    assert_same_game(words, 3, most_flips=400)
