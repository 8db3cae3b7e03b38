"""The longest game of a walk: kept by the kernels, and turned into real cards afterwards.

The record holds the game's length, a paired position on its way (how many flips from the end, the
first pile's size, and both piles from the bottom), and the order that the whole game needs.
"""

from collections.abc import Iterator

from cardwar.lab.exact.study import Piles, as_dealt, numbered, take_back
from cardwar.lab.exact.walk.tables import ROW, TAPE, Deck, Pile, Tables
from cardwar.rules import Pickup

LENGTH, DEPTH, SIZE, CARDS = range(4)


def keep_record(
    deck: Deck, tables: Tables, one: Pile, other: Pile, order: int, length: int
) -> None:
    """Keeps this game if it is the longest yet. A kernel."""
    if length <= tables.record[LENGTH]:
        return
    record, size = tables.record, one[1] - one[0]
    record[LENGTH], record[DEPTH], record[SIZE] = length, (one[0] + other[0] - TAPE) >> 1, size
    for card in range(deck.cards):
        place = one[0] + card if card < size else other[0] + card - size
        record[CARDS + card] = tables.tape[place]
        record[CARDS + deck.cards + card] = tables.below[order * ROW + card]


def start_of(record: list[int], pickup: Pickup, positions: bool) -> Piles:
    """A deal, or any position if `positions`, whose game is as long as the record's."""
    cards = (len(record) - CARDS) // 2
    names, below = record[CARDS : CARDS + cards], record[CARDS + cards :]
    one, other = names[: record[SIZE]], names[record[SIZE] :]
    strength = [beaten.bit_count() for beaten in below]
    piles = numbered((tuple(reversed(one)), tuple(reversed(other))), strength)
    starts = _earlier(piles, record[LENGTH] - record[DEPTH], pickup)
    return as_dealt(next(each for each in starts if positions or _is_deal(each)))


def _earlier(piles: Piles, flips: int, pickup: Pickup) -> Iterator[Piles]:
    if not flips:
        yield piles
        return
    for winner in (0, 1):
        if before := take_back(piles, winner, pickup):
            yield from _earlier(before, flips - 1, pickup)


def _is_deal(piles: Piles) -> bool:
    return abs(len(piles[0]) - len(piles[1])) <= 1
