"""Reads the record of the last flip off the table."""

from collections.abc import Sequence
from math import gcd

from cardwar.cards import Card
from cardwar.engine.flip import NOBODY
from cardwar.engine.house import House
from cardwar.engine.record import Cards, Flip, Lay, Piles, Round, Seats
from cardwar.engine.scoring import score
from cardwar.engine.table import LAYS, SHORT, WARS, Table

_new = tuple.__new__  # twice as quick as calling a NamedTuple, and a flip makes a dozen


def piles_on(house: House, table: Table) -> tuple[Piles, ...]:
    top, end = table.top, table.end
    won = table.won if house.won_pile else end
    return tuple([_new(Piles, (won[s] - top[s], end[s] - won[s])) for s in range(house.seats)])


def record(
    house: House,
    table: Table,
    deck: Sequence[Card],
    before: Sequence[Piles],
    number: int,
    winner: int,
) -> Flip:
    """The flip that `winner` has just taken. `before` is how the piles stood."""
    tally, wars = table.tally, table.tally[WARS]
    unfought = tally[SHORT] if wars else 0
    piles = list(before)
    rounds = []
    for which in range(wars if unfought else wars + 1):
        lays = Round(_lays(house, table, deck, piles, which, house.up))
        if which < wars:
            lays.best, lays.verdict = _seats(table.ties[which]), "tie"
        elif house.low_beats_top and any(
            (lay.ratio or ()) > (lays[winner].ratio or ()) for lay in lays
        ):
            lays.best, lays.verdict = (winner,), "upset"
        else:
            lays.best, lays.verdict = (winner,), "lower" if house.low_wins else "higher"
        rounds.append(lays)
    short: Seats = ()
    forfeits: tuple[Lay, ...] = ()
    forfeited: Cards = ()
    if unfought:
        short = tuple(seat for seat in _seats(unfought) if any(before[seat]))
    if tally[LAYS] > len(rounds) * house.seats:
        forfeits = tuple(
            lay for lay in _lays(house, table, deck, piles, len(rounds), 0) if lay.down
        )
        forfeited = sum((lay.down for lay in forfeits), ())
    taker, after = None if winner == NOBODY else winner, piles_on(house, table)
    return _new(Flip, (number, tuple(rounds), wars, forfeited, taker, short, after, forfeits))


def _lays(
    house: House, table: Table, deck: Sequence[Card], piles: list[Piles], which: int, up: int
) -> list[Lay]:
    """Round `which`, with the last `up` cards of each lay face up. Brings `piles` up to date."""
    lays, pot, cuts = [], table.pot, table.cuts
    cut = which * house.seats
    place = cuts[cut]
    for seat, now in enumerate(piles):
        cut += 1
        stop = cuts[cut]
        cards, by_card = [], []
        while place < stop:
            draw, won = now
            now = _new(Piles, (draw - 1, won) if draw else (won - 1, 0))
            by_card.append(now)
            cards.append(deck[pot[place]])
            place += 1
        piles[seat], laid = now, tuple(cards)
        if not (up and laid):
            lays.append(Lay(laid, (), seat, now, tuple(by_card)))
            continue
        over, under = ratio = score(house, table, stop, len(laid))
        if under != 1:
            ratio = over // gcd(over, under), under // gcd(over, under)
        lays.append(_new(Lay, (laid[:-up], laid[-up:], seat, now, tuple(by_card), ratio)))
    return lays


def _seats(mask: int) -> Seats:
    return tuple(seat for seat in range(mask.bit_length()) if mask >> seat & 1)
