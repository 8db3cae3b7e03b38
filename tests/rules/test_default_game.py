"""The game against Pip, which every link without options depends on."""

from collections import Counter

import pytest
import twin
from hypothesis import given, settings

from cardwar import LENGTHS, PRESETS, CardwarError, Game, GameOverError, Outcome, make_rules
from cardwar.cards import deck

LOW_TO_HIGH = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]
BY_NUMBER = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
DECK = deck(PRESETS["pip"])


def ranks(cards):
    return [card.rank for card in cards]


def test_the_cards_names():
    suits = ["spades", "hearts", "diamonds", "clubs"]
    assert list(map(str, DECK)) == [f"{rank} of {suit}" for suit in suits for rank in BY_NUMBER]
    assert [DECK[number].short for number in (0, 22, 37, 51)] == ["A♠", "10♥", "Q♦", "K♣"]


def test_every_card_against_every_card():
    for yours in range(52):
        for pips in range(52):
            a, b = (LOW_TO_HIGH.index(BY_NUMBER[number % 13]) for number in (yours, pips))
            flip = Game(piles=[[DECK[yours]], [DECK[pips]]]).flip()
            assert (flip.winner, flip.wars) == ((None, 1) if a == b else (int(b > a), 0))


@given(twin.seeds)
def test_the_deal_splits_the_deck_in_half(seed):
    yours, pips = Game(seed).hands
    assert (len(yours.draw), len(pips.draw), yours.won, pips.won) == (26, 26, (), ())
    assert sorted(yours.draw + pips.draw) == DECK


@settings(max_examples=25)
@given(twin.seeds)
def test_no_card_is_lost_or_copied(seed):
    game = Game(seed)
    for _ in game:
        assert sorted(card for hand in game.hands for card in hand.draw + hand.won) == DECK
        assert game.counts == tuple(len(hand.draw + hand.won) for hand in game.hands)


def test_a_war_is_three_down_and_one_up():
    game = Game(piles=[[7, 2, 3, 4, 13, 5], [7, 14, 14, 14, 12, 6]])
    flip = game.flip()
    yours, pips = flip.rounds[1]
    assert (ranks(yours.down), ranks(yours.up)) == ([2, 3, 4], [13])
    assert (ranks(pips.down), ranks(pips.up)) == ([14, 14, 14], [12])
    assert (flip.winner, flip.wars, len(flip.pot), game.counts) == (0, 1, 10, (11, 1))


def test_a_second_tie_is_a_second_war_in_the_same_flip():
    game = Game(piles=[[7, 2, 2, 2, 9, 3, 3, 3, 4, 5], [7, 6, 6, 6, 9, 8, 8, 8, 10, 5]])
    flip = game.flip()
    assert (flip.winner, flip.wars, len(flip.rounds)) == (1, 2, 3)
    assert (game.flips, game.wars, game.counts) == (1, 2, (1, 19))


@pytest.mark.parametrize("down", [[], [2], [2, 3]])
def test_a_short_player_turns_up_their_last_card(down):
    game = Game(piles=[[7, *down, 13], [7, 14, 14, 14, 12, 6]])
    flip = game.flip()
    yours, pips = flip.rounds[1]
    assert (ranks(yours.down), ranks(yours.up), len(pips.down)) == (down, [13], 3)
    assert (flip.winner, game.counts[1], game.outcome) == (0, 1, None)


def test_a_war_draws_on_the_won_pile():
    game = Game(piles=[[9, 7], [8, 7, 2, 2, 2, 3, 4]])
    game.flip()
    flip = game.flip()
    yours, _ = flip.rounds[1]
    assert sorted(ranks(yours.down + yours.up)) == [8, 9]
    assert (flip.winner, game.counts) == (0, (8, 1))


def test_no_card_for_a_war_loses_it_and_nobody_lays_more():
    game = Game(piles=[[7], [7, 2, 3, 4, 5]])
    flip = game.flip()
    assert (flip.winner, flip.wars, ranks(flip.pot)) == (1, 1, [7, 7])
    assert (game.outcome, game.counts) == (Outcome(1, "all-cards"), (0, 6))


def test_both_without_a_card_take_their_own_back():
    game = Game(piles=[[7, 2, 9], [7, 3, 9]])
    assert (game.play(), game.wars) == (Outcome(None, "short"), 2)
    assert [ranks(hand.won) for hand in game.hands] == [[7, 2, 9], [7, 3, 9]]


def test_a_game_that_is_over_has_no_more_flips():
    game = Game(piles=[[3], [2]])
    game.play()
    with pytest.raises(GameOverError):
        game.flip()


def test_the_guard_cuts_a_game_off_unless_it_ends_on_that_flip():
    assert Game(14, max_flips=101).play() == Outcome(None, "cut-off")
    assert Game(14, max_flips=102).play() == Outcome(0, "all-cards")


@pytest.mark.parametrize(
    ("start", "message"),
    [
        ({"seed": -1}, "seed must be"),
        ({"seed": 2**32}, "seed must be"),
        ({"max_flips": 0}, "max-flips must be"),
        ({"rules": "classic"}, "rules must come from make_rules"),
        ({"rules": PRESETS["pip"]._replace(down=-1)}, "down must be"),
        ({"piles": [[1]]}, "two piles, or up to 8, not 1"),
        ({"piles": [[1], []]}, "player 2's pile is empty"),
        ({"piles": [[1], [-10_001]]}, "a rank must be"),
        ({"piles": ["12", "3"]}, "a pile is a list"),
        ({"piles": [[1], [2] * 10_000]}, "more than 10,000 cards"),
        ({"piles": [[1], [2]], "hand": [2]}, "not both"),
        ({"hand": []}, "the hand is empty"),
        ({"hand": [14] * 5}, "5 of rank Ace, but the deck has 4"),
        ({"hand": [1]}, "1 of rank 1, but the deck has none"),
        ({"hand": DECK}, "the whole deck"),
    ],
)
def test_a_bad_start_is_named(start, message):
    with pytest.raises(CardwarError, match=message):
        Game(**start)


@pytest.mark.parametrize(
    ("seed", "length", "winner", "flips", "wars", "cards", "biggest_pile", "first_pair"),
    [
        (1, "quick", 1, 15, 1, (17, 35), 2, (7, 32)),
        (0, "medium", 1, 40, 1, (18, 34), 2, (14, 13)),
        (4294967295, "whole", 0, 166, 10, (52, 0), 10, (39, 46)),
        (3, "quick", 0, 15, 4, (39, 13), 18, (27, 37)),
        (2, "medium", None, 40, 1, (26, 26), 10, (11, 38)),
        (7, "whole", 1, 600, 43, (18, 34), 10, (14, 0)),
        (14, "whole", 0, 102, 10, (52, 0), 18, (42, 23)),
    ],
)
def test_the_formats_games(seed, length, winner, flips, wars, cards, biggest_pile, first_pair):
    game = Game(seed, make_rules(limit=LENGTHS[length]))
    played = list(game)
    assert (game.outcome.winner, game.flips, game.wars, game.counts) == (winner, flips, wars, cards)
    assert max(len(flip.pot) for flip in played if flip.winner == 0) == biggest_pile
    assert tuple(lay.up[0].number for lay in played[0].rounds[0]) == first_pair


def test_ten_thousand_whole_games():
    totals = Counter()
    for seed in range(1, 10_001):
        game = Game(seed)
        winner, reason = game.play()
        totals.update(won=winner == 0, flips=game.flips, wars=game.wars)
        totals.update(swept=reason == "all-cards")
    assert totals == {"won": 5000, "flips": 2_520_756, "wars": 158_050, "swept": 9168}
