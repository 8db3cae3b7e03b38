"""The job of counting the games that end, by walking back from the end."""

from itertools import zip_longest
from math import factorial
from typing import Any, NamedTuple

from cardwar.lab.exact.walk.longest import LENGTH
from cardwar.lab.exact.walk.walker import Walk, Walker, gear_for, spread, warm_up
from cardwar.rules import Pickup

# A walk is halved this many times, so that a piece takes a fraction of a second. Checkpoints
# depend on these figures, on `_gates`, and on the order in which the kernels take their moves.
HALVINGS = {12: 4, 13: 3, 14: 5, 15: 4, 16: 9, 17: 4, 18: 15, 19: 5, 20: 21, 21: 8, 22: 28, 23: 12}
MORE_FOR_LOSER_FIRST = {16: 1, 18: 3, 20: 4, 22: 4}
MORE_FOR_POSITIONS = {10: 3, 11: 3, 12: 2, 13: 2, 14: 3, 15: 2, 16: 4, 17: 3, 18: 6, 19: 6}


class Endings(NamedTuple):
    by_length: list[int]  # a start and its mirror count once
    longest: list[int]


class EndingsJob(NamedTuple):
    walk: Walk

    @property
    def question(self) -> str:
        starts = "positions" if self.walk.positions else "deals"
        return f"count the {starts} of {self.walk.cards} cards, {self.walk.pickup}"

    @property
    def pieces(self) -> int:
        return self.walk.pieces

    def prepare(self) -> None:
        warm_up(self.walk)

    def work(self, piece: int) -> Endings:
        cards, pickup = self.walk.cards, self.walk.pickup
        winnings = tuple(reversed(range(cards)))  # each card is named by its place from the bottom
        walker = Walker(self.walk, piece)
        walker.walk((winnings, ()), _last_pairs(cards, cards // 2, pickup))
        # A game can also be over before the winner has played all of a long pile.
        early = range(1, cards // 2) if self.walk.positions and piece == 0 else range(0)
        for pairs in early:
            walker.walk_uneven(winnings, _last_pairs(cards, pairs, pickup), pairs)
        by_length = walker.by_length()
        for pairs in early:
            by_length[pairs] += factorial(cards) >> pairs
        return Endings(by_length, walker.longest())

    def merge(self, first: Endings, second: Endings) -> Endings:
        by_length = list(map(sum, zip_longest(first.by_length, second.by_length, fillvalue=0)))
        longest = max(first.longest, second.longest, key=lambda game: (game[LENGTH], game))
        return Endings(by_length, longest)

    def restore(self, stored: Any) -> Endings:
        return Endings(*stored)


def endings_job(cards: int, pickup: Pickup, positions: bool) -> EndingsJob:
    gates = _gates(cards, pickup == Pickup.LOSER_FIRST, positions)
    gear = gear_for(small=not gates or (cards == 13 and not positions))
    return EndingsJob(Walk(cards, pickup, positions, gates, gear))


def _gates(cards: int, loser_first: bool, positions: bool) -> tuple[int, ...]:
    halvings = HALVINGS.get(cards, 0)
    halvings += MORE_FOR_LOSER_FIRST.get(cards, 0) if loser_first else 0
    halvings += MORE_FOR_POSITIONS.get(cards, 0) if positions else 0
    if cards % 2 == 0 and cards >= (16 if loser_first else 18):
        # These trees nearly double with each relation.
        return spread(halvings, 12 if loser_first else 14, halvings * 7 // 6)
    return spread(halvings, cards - 2, min(2 * halvings, cards + 4))


def _last_pairs(cards: int, pairs: int, pickup: Pickup) -> list[int]:
    """The order that says no more than that the bottom of the pile is so many pairs."""
    below = [0] * cards
    for under in range(0, 2 * pairs, 2):
        high, low = (under, under + 1) if pickup == Pickup.LOSER_FIRST else (under + 1, under)
        below[high] = 1 << low
    return below
