"""The engine against the naive twin, card for card, after every flip."""

import pytest
import twin
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwar import PRESETS, Game, make_rules

RESULTS = {None: "draw"} | {seat: f"p{seat + 1}" for seat in range(8)}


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
        assert_same_record(flip, naive)
        assert game.piles == flip.piles
        assert (game.outcome is not None and game.outcome.reason == "limit") == naive.at_limit


def assert_same_record(flip, naive):
    assert pairs(flip.pot) == naive.as_laid()
    assert list(flip.short) == naive.short
    assert list(flip.piles) == list(map(naive.sizes, naive.seats))
    assert len(flip.rounds) == len(naive.verdicts)
    for lays, laid, (scores, best, verdict) in zip(
        flip.rounds, naive.rounds, naive.verdicts, strict=False
    ):
        assert [lay.seat for lay in lays] == list(naive.seats)
        assert [pairs(lay.up) for lay in lays] == [cards[-naive.up :] for cards in laid]
        assert [lay.score for lay in lays] == list(map(scores.get, naive.seats))
        assert (lays.fought, lays.best, lays.verdict) == (tuple(scores), tuple(best), verdict)
    for lay in flip.forfeits:
        assert (pairs(lay.down), lay.up, lay.piles) == (naive.rounds[-1][lay.seat], (), (0, 0))
    lays = [*(lay for lays in flip.rounds for lay in lays), *flip.forfeits]
    assert [piles for lay in lays for piles in lay.piles_by_card] == naive.sizes_by_card
    assert all(lay.piles == lay.piles_by_card[-1] for lay in lays if lay.piles_by_card)


@settings(max_examples=300)
@given(twin.rule_sets(), twin.seeds)
def test_dealt_games(words, seed):
    assert_same_game(words, seed)


@settings(max_examples=200)
@given(twin.rule_sets(), twin.seeds, st.data())
def test_given_piles(words, seed, data):
    assert_same_game(words, seed, piles=data.draw(twin.piles(words)))


@given(twin.rule_sets(), twin.seeds, st.data())
def test_fixed_hands(words, seed, data):
    ranks = data.draw(st.permutations(twin.deck_ranks(words)))
    size = data.draw(st.integers(1, len(ranks) - words["seats"] + 1))
    assert_same_game(words, seed, hand=ranks[:size])


def test_every_combination_of_options():
    for seed, words in enumerate(twin.every_way_to_play()):
        assert_same_game(words, seed, most_flips=30)


@pytest.mark.parametrize("name", PRESETS)
def test_presets(name):
    assert make_rules(**twin.PRESETS[name]) == PRESETS[name]
    assert_same_game(twin.PRESETS[name], 7, most_flips=600)


@pytest.mark.parametrize("collect", ["under", "won-pile"])
@pytest.mark.parametrize("pickup", twin.PICKUPS)
@pytest.mark.parametrize("seats", [2, 3])
def test_long_games_with_large_pots(seats, pickup, collect):
    """Long enough for each side to slide back many times."""
    words = twin.UNDER | {"ranks": 5, "suits": 60, "down": 7, "pickup": pickup, "collect": collect}
    assert_same_game(words | {"seats": seats}, 3, most_flips=300)
