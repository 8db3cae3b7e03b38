"""Games for more than two, on piles small enough to follow by hand."""

import pytest

from cardwar import CardwarError, Game, Outcome, make_rules
from cardwar.lab.trace import describe, trace


def flipped(*piles, **options):
    game = Game(rules=make_rules("bataille", **options), piles=piles)
    return game, game.flip()


def test_the_first_seats_get_the_odd_cards():
    assert Game(rules=make_rules(seats=3)).counts == (18, 17, 17)
    assert Game(rules=make_rules(seats=4), hand=[14, 14]).counts == (2, 17, 17, 16)


@pytest.mark.parametrize(
    ("war", "line", "winner"),
    [("everyone", "9 v 9 v 2, war: 3 v 4 v 8", 2), ("tied", "9 v 9 v 2, war: 3 v 4 v -", 1)],
)
def test_who_fights_a_war(war, line, winner):
    _, flip = flipped([9, 3], [9, 4], [2, 8], war=war)
    assert (describe(flip), flip.winner) == (line, winner)


def test_a_seat_that_is_out_lays_nothing():
    game, _ = flipped([9, 3], [2], [5, 4])
    (lays,) = game.flip().rounds
    assert (lays.fought, lays[1].up, lays[1].score, lays[1].piles) == ((0, 2), (), None, (0, 0))


def test_a_war_that_the_tied_cannot_fight_is_opened_to_the_rest():
    game, flip = flipped([9], [9], [2, 7], [3, 6, 6], war="tied")
    assert (flip.rounds[1].fought, flip.short, game.counts) == ((2, 3), (), (0, 0, 6, 1))


@pytest.mark.parametrize("short", ["lose", "draw"])
def test_one_short_player_of_three_drops_out(short):
    game, flip = flipped([9, 1], [9, 2, 5, 1], [2, 3, 4, 1], down=1, short=short)
    assert (game.counts, game.outcome) == ((0, 9, 1), None)
    assert [(lay.seat, len(lay.down)) for lay in flip.forfeits] == [(0, 1)]


def test_under_draw_no_game_is_won_by_a_war_that_was_not_fought():
    game, flip = flipped([9, 1], [9, 2, 5, 1], [2], down=1, short="draw")
    assert (game.outcome, flip.short, game.counts) == (Outcome(None, "short"), (0, 2), (2, 4, 1))


@pytest.mark.parametrize(
    ("pickup", "taken"), [("winner-first", [9, 4, 1, 2]), ("loser-first", [4, 1, 2, 9])]
)
def test_losers_cards_come_in_turn_round_the_table(pickup, taken):
    game, _ = flipped([1], [2], [9], [4], pickup=pickup)
    assert [card.rank for card in game.hands[2].draw] == taken


@pytest.mark.parametrize(
    ("ranks", "best", "verdict"),
    [((6, 14, 13), (0,), "upset"), ((6, 13, 7), (1,), "higher"), ((6, 14, 6), (0, 2), "tie")],
)
def test_a_six_takes_the_round_only_if_an_ace_shows(ranks, best, verdict):
    lays = Game(rules=make_rules("pyanitsa"), piles=[[rank] for rank in ranks]).flip().rounds[0]
    assert (lays.best, lays.verdict) == (best, verdict)


def test_a_shared_lead_at_the_limit_is_a_draw():
    assert flipped([9], [1, 1, 1, 1], [2, 2], limit=1)[0].outcome == Outcome(None, "limit")
    found = trace([[9, 9], [1, 1, 1], [2, 2]], make_rules(limit=1))
    assert str(found).endswith("at the limit, by 4 cards to 2 and 1.")


def test_a_game_loops_once_the_player_who_shuffles_is_out():
    rules = make_rules("study", pickup="winner-first,winner-first,shuffled")
    found = trace([[1, 2, 4], [5], [3]], rules)
    assert (found.result, found.period) == ("loop", 6)


@pytest.mark.parametrize(
    ("options", "start", "message"),
    [
        ({"seats": 4}, {"piles": [[1], [2], [3]]}, "4 seats need 4 piles, not 3"),
        ({}, {"piles": [[1]] * 9}, "up to 8, not 9"),
        ({"pickup": "shuffled,low-first"}, {"piles": [[1], [2], [3]]}, "2 orders for 3 seats"),
        ({"ranks": 1, "seats": 3}, {"hand": [14] * 3}, "too few cards for 2 other players"),
    ],
)
def test_a_start_must_fit_the_seats(options, start, message):
    with pytest.raises(CardwarError, match=message):
        Game(rules=make_rules(**options), **start)
