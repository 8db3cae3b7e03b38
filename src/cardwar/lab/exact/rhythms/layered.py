"""Counts the numberings of a wide, layered order, in exact integers of any size.

The orders of loops have far too many down-sets to list. But cards with the same relations are
interchangeable, parts with no relation between them can be counted apart, and what is left after
taking away one card very often has the same shape as after taking away another.
"""

from collections.abc import Sequence
from itertools import groupby
from math import comb, factorial
from typing import NamedTuple


class Twins(NamedTuple):
    """Cards that beat, and are beaten by, exactly the same cards. Each field is a mask."""

    cards: int
    above: int
    below: int


def numberings(below: Sequence[int]) -> int:
    """The linear extensions of the order in which each card beats the mask `below[card]`."""
    everyone = _twins(below)
    by_cards: dict[int, int] = {}
    by_shape: dict[object, int] = {}

    def count(left: int) -> int:
        ways, seen = 1, 0
        for part in _parts(everyone, left):
            if part not in by_cards:
                by_cards[part] = count_connected(part)
            seen += part.bit_count()
            ways *= comb(seen, part.bit_count()) * by_cards[part]
        return ways

    def count_connected(left: int) -> int:
        groups = [
            Twins(*(mask & left for mask in twins)) for twins in everyone if twins.cards & left
        ]
        if len(groups) == 1:
            return factorial(left.bit_count())
        shape = _shape(groups)
        if shape not in by_shape:
            highest = [twins.cards for twins in groups if not twins.above]
            by_shape[shape] = sum(top.bit_count() * count(_less_one(left, top)) for top in highest)
        return by_shape[shape]

    return count((1 << len(below)) - 1)


def _less_one(left: int, twins: int) -> int:
    """Always the same one of the twins, so that what is left is more often seen before."""
    return left ^ (twins & -twins)


def _twins(below: Sequence[int]) -> list[Twins]:
    alike: dict[tuple[int, int], int] = {}
    for card, beaten in enumerate(below):
        above = sum(1 << other for other, theirs in enumerate(below) if theirs >> card & 1)
        alike[above, beaten] = alike.get((above, beaten), 0) | 1 << card
    return [Twins(cards, *relations) for relations, cards in alike.items()]


def _parts(groups: list[Twins], left: int) -> list[int]:
    """The cards that are left, as sets with no relation from one to another."""
    parts: list[int] = []
    for twins in groups:
        if twins.cards & left:
            joined = (twins.cards | twins.below) & left
            apart = []
            for part in parts:
                if part & joined:
                    joined |= part
                else:
                    apart.append(part)
            parts = [*apart, joined]
    return parts


def _shape(groups: list[Twins]) -> object:
    """The order in full, but without the cards' names: equal shapes have equal counts.

    Layer by layer from the top, the groups are sorted by what can be said of them without names.
    """
    shape, placed = [], list[int]()
    for _, layer in groupby(sorted(groups, key=_depth), key=_depth):
        rows = sorted(
            (
                twins.cards.bit_count(),
                twins.below.bit_count(),
                tuple(place for place, cards in enumerate(placed) if cards & twins.above),
                twins.cards,
            )
            for twins in layer
        )
        shape += [row[:-1] for row in rows]
        placed += [row[-1] for row in rows]
    return tuple(shape)


def _depth(twins: Twins) -> int:
    return twins.above.bit_count()
