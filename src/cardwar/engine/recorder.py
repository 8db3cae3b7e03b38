"""Reads the record of the last flip off the table."""

from collections.abc import Sequence
from functools import lru_cache
from math import gcd

from cardwar.cards import Card
from cardwar.engine.flip import NOBODY
from cardwar.engine.house import House
from cardwar.engine.record import Flip, Lay, Piles, Round, Seats, Verdict
from cardwar.engine.scoring import score
from cardwar.engine.table import LAYS, SHORT, WARS, Table

FEW = 5  # cards in a lay that is common enough to be worth remembering

_new = tuple.__new__  # twice as quick as calling a NamedTuple, and a flip makes several


class Recorder:
    def __init__(self, house: House, table: Table, deck: Sequence[Card]) -> None:
        self._house, self._table, self._deck = house, table, deck
        self._verdict: Verdict = "higher" if house.better > 0 else "lower"

    def piles(self, seat: int) -> Piles:
        table = self._table
        end = table.end[seat]
        won = table.won[seat] if self._house.won_pile else end
        return _new(Piles, (won - table.top[seat], end - won))

    def flip(self, number: int, before: Sequence[Piles], winner: int) -> Flip:
        """The flip that `winner` has just taken. `before` is how the piles stood."""
        house, table, piles = self._house, self._table, list(before)
        wars = table.tally[WARS]
        if not wars:
            rounds = (self._won(self._lays(0, house.up, piles), winner),)
            piles[winner] = self.piles(winner)
            return _new(Flip, (number, rounds, 0, (), winner, (), tuple(piles), ()))
        fought = [self._lays(which, house.up, piles) for which in range(wars)]
        for lays, tied in zip(fought, table.ties, strict=False):
            lays.best, lays.verdict = _seats(tied), "tie"
        short = tuple([seat for seat in _seats(table.tally[SHORT]) if any(before[seat])])
        if not short:
            fought.append(self._won(self._lays(wars, house.up, piles), winner))
        forfeits: tuple[Lay, ...] = ()
        if table.tally[LAYS] > len(fought) * house.seats:
            forfeits = tuple(lay for lay in self._lays(len(fought), 0, piles) if lay.down)
        return Flip(
            number=number,
            rounds=tuple(fought),
            wars=wars,
            forfeited=sum([lay.down for lay in forfeits], ()),
            winner=None if winner == NOBODY else winner,
            short=short,
            piles=tuple(map(self.piles, range(house.seats))),
            forfeits=forfeits,
        )

    def _won(self, lays: Round, winner: int) -> Round:
        lays.best, lays.verdict = (winner,), self._verdict
        if self._house.low_beats_top and lays[winner].ratio != max(lay.ratio or () for lay in lays):
            lays.verdict = "upset"
        return lays

    def _lays(self, which: int, up: int, piles: list[Piles]) -> Round:
        """Round `which`, with the last `up` cards of each lay face up. Keeps `piles` up to date."""
        house, table, deck = self._house, self._table, self._deck
        lays, pot, cuts = [], table.pot, table.cuts
        cut = which * len(piles)
        stop = cuts[cut]
        for seat, now in enumerate(piles):
            cut += 1
            start, stop = stop, cuts[cut]
            count = stop - start
            by_card = (_drawing_few if count <= FEW else _drawing)(now, count)
            if count:
                piles[seat] = now = by_card[-1]
            cards = (deck[pot[start]],) if count == 1 else tuple([deck[n] for n in pot[start:stop]])
            if not (up and count):
                lays.append(_new(Lay, (cards, (), seat, now, by_card, None)))
                continue
            over, under = ratio = score(house, table, stop, count)
            if under != 1:
                ratio = over // gcd(over, under), under // gcd(over, under)
            down, shown = ((), cards) if count <= up else (cards[:-up], cards[-up:])
            lays.append(_new(Lay, (down, shown, seat, now, by_card, ratio)))
        return Round(lays)


def _drawing(piles: Piles, count: int) -> tuple[Piles, ...]:
    """The piles after each of `count` cards is drawn. The won pile refills an empty draw pile."""
    draw, won = piles
    drawn = range(1, count + 1)
    return tuple(Piles(draw - n, won) if n <= draw else Piles(draw + won - n, 0) for n in drawn)


_drawing_few = lru_cache(maxsize=8192)(_drawing)


def _seats(mask: int) -> Seats:
    return tuple([seat for seat in range(mask.bit_length()) if mask >> seat & 1])
