"""What face-up cards are worth. `rules.variants` has the arithmetic."""

from cardwar.engine.house import House
from cardwar.engine.table import Table
from cardwar.rules import variants
from cardwar.rules.variants import Order, Ratio

VARIANTS = tuple(variants.VARIANTS.values())  # machine code can look in a tuple, but not a dict
LAID, SMALLER_FIRST = int(Order.LAID), int(Order.SMALLER_FIRST)


def score(house: House, table: Table, stop: int, count: int) -> Ratio:
    """The score of the lay of `count` cards that ends at `pot[stop]`."""
    rank, pot = table.rank, table.pot
    last = rank[pot[stop - 1]]
    if count == 1 or house.up == 1:
        return last, 1
    variant = VARIANTS[house.compare]
    before, last = in_order(house, rank[pot[stop - 2]], last)
    if house.up == 3 and count >= 3:
        first, before = in_order(house, rank[pot[stop - 3]], before)
        before, last = in_order(house, before, last)
        before = variant.score(first, before)[0]
    return variant.score(before, last)


def in_order(house: House, first: int, second: int) -> tuple[int, int]:
    if house.order == LAID or (first < second) == (house.order == SMALLER_FIRST):
        return first, second
    return second, first
