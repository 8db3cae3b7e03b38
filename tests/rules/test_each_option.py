"""What each option means, on piles small enough to follow by hand."""

import pytest

from cardwar import Card, Game, Outcome, RulesError, make_rules
from cardwar.cards import JOKER, deck


def after_one_flip(first, second, **options):
    game = Game(rules=make_rules("bataille", **options), piles=[first, second])
    game.flip()
    return game


def piles(game):
    return [[card.rank for card in hand.draw] for hand in game.hands]


def test_decks():
    def names(**options):
        return " ".join(card.short for card in deck(make_rules(**options)))

    assert names(ranks=3, suits=2, jokers=2) == "A♠ Q♠ K♠ A♥ Q♥ K♥ Joker Joker"
    assert names(ranks=1, suits=5) == "A♠ A♥ A♦ A♣ A♠"
    assert names(ranks=3, suits=2, numbers=True) == "1 2 3 1 2 3"
    assert names(ranks=3, suits=1, lowest=-1) == "-1 0 1"
    assert names(suits=1, numbers=True, compare="place") == "1 2 3 4 5 6 7 8 9"
    assert names(suits=1, lowest=0, compare="best-place") == "0 1 2 3 4 5 6 7 8 9"


def test_player_one_gets_the_odd_card():
    assert Game(rules=make_rules("study", ranks=5)).counts == (3, 2)


@pytest.mark.parametrize(
    ("pickup", "taken"),
    [
        ("winner-first", [3, 9, 2, 4, 5, 5]),
        ("loser-first", [2, 4, 3, 9, 5, 5]),
        ("player-order", [5, 2, 4, 5, 3, 9]),
        ("high-first", [9, 5, 5, 4, 3, 2]),
        ("low-first", [2, 3, 4, 5, 5, 9]),
        ("high-first,low-first", [2, 3, 4, 5, 5, 9]),
    ],
)
def test_pickup(pickup, taken):
    game = after_one_flip([5, 2, 4, 7], [5, 3, 9, 8], down=1, pickup=pickup)
    assert piles(game) == [[7], [8, *taken]]


@pytest.mark.parametrize(
    ("short", "counts", "outcome"),
    [
        ("last-card", (0, 9), Outcome(1, "all-cards")),
        ("both-fewer", (6, 3), None),
        ("lose", (0, 9), Outcome(1, "all-cards")),
        ("draw", (3, 6), Outcome(None, "short")),
    ],
)
def test_short(short, counts, outcome):
    game = after_one_flip([5, 2, 8], [5, 9, 3, 9, 9, 4], down=3, short=short)
    assert (game.counts, game.outcome) == (counts, outcome)


def test_two_players_equally_short_draw():
    assert after_one_flip([5, 9], [5, 2], down=1, short="lose").outcome == Outcome(None, "short")


def test_a_short_loser_gives_up_the_rest():
    flip = Game(rules=make_rules("classic"), piles=[[5, 9], [5, 2, 3]]).flip()
    assert (len(flip.rounds), [card.rank for card in flip.forfeited], flip.winner) == (1, [9], 1)


@pytest.mark.parametrize(("compare", "counts"), [("sum", (5, 1)), ("product", (1, 5))])
def test_two_cards_up(compare, counts):
    assert after_one_flip([1, 9, 1], [4, 4, 1], numbers=True, compare=compare).counts == counts


def test_a_single_last_card_counts_alone():
    assert after_one_flip([7], [2, 3, 1], numbers=True, compare="product").counts == (3, 1)


@pytest.mark.parametrize(
    ("yours", "theirs", "winner"), [(6, 14, 0), (14, 6, 1), (6, 13, 1), (7, 14, 1), (6, JOKER, 1)]
)
def test_low_beats_top_and_only_that(yours, theirs, winner):
    start = [[yours, 6], [Card(0, theirs), 14, Card(0, JOKER)]]
    assert Game(rules=make_rules("pyanitsa"), piles=start).flip().winner == winner


@pytest.mark.parametrize(
    ("rules", "start", "winner"),
    [
        (make_rules("pyanitsa"), [[7], [13]], 1),
        (make_rules("pyanitsa"), [[7], [14]], 1),
        (make_rules("pyanitsa"), [[6], [14]], 0),
        (make_rules("pyanitsa"), [[2], [9]], 1),
        (make_rules("pyanitsa"), [[2], [14]], 0),
        (make_rules("pyanitsa"), [[6, 2], [14]], 1),
        (make_rules("pyanitsa"), [[1], [5]], 0),
        (make_rules("study", low_beats_top=True), [[1], [5]], 0),
    ],
)
def test_a_few_playing_cards_keep_their_place_in_the_deck(rules, start, winner):
    assert Game(rules=rules, piles=start).flip().winner == winner


def test_jokers_cannot_be_added():
    with pytest.raises(RulesError, match="cannot go with jokers"):
        Game(rules=make_rules("study", compare="sum"), piles=[[1], [Card(0, JOKER)]])


def test_at_the_limit_more_cards_wins():
    assert after_one_flip([3, 1], [2, 4], limit=1).outcome == Outcome(0, "limit")
    assert after_one_flip([3], [2, 4, 5], limit=1).outcome == Outcome(None, "limit")
