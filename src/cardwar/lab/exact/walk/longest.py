"""The longest game of a walk: kept by the kernels, and turned into real cards afterwards.

Its buffer holds the game's length, a paired position on its way (how many flips from the end, the
first pile's size, and both piles from the bottom), and the order that the whole game needs.
"""

from collections.abc import Iterator

from cardwar.lab.exact.study import Position, as_dealt, numbered, take_back
from cardwar.lab.exact.walk.workspace import ROW, TAPE, Deck, Stretch, Workspace
from cardwar.rules import Pickup

LENGTH, DEPTH, SIZE, CARDS = range(4)


def keep_longest(
    deck: Deck, space: Workspace, one: Stretch, other: Stretch, order: int, length: int
) -> None:
    """Keeps this game if it is the longest yet. A kernel."""
    if length <= space.longest[LENGTH]:
        return
    longest, size = space.longest, one[1] - one[0]
    longest[LENGTH], longest[DEPTH], longest[SIZE] = length, (one[0] + other[0] - TAPE) >> 1, size
    for card in range(deck.cards):
        place = one[0] + card if card < size else other[0] + card - size
        longest[CARDS + card] = space.tape[place]
        longest[CARDS + deck.cards + card] = space.below[order * ROW + card]


def start_of(longest: list[int], pickup: Pickup, positions: bool) -> Position:
    """A deal, or any position if `positions`, whose game is as long as the one kept."""
    cards = (len(longest) - CARDS) // 2
    names, below = longest[CARDS : CARDS + cards], longest[CARDS + cards :]
    one, other = names[: longest[SIZE]], names[longest[SIZE] :]
    strength = [beaten.bit_count() for beaten in below]
    piles = numbered((tuple(reversed(one)), tuple(reversed(other))), strength)
    starts = _earlier(piles, longest[LENGTH] - longest[DEPTH], pickup)
    return as_dealt(next(each for each in starts if positions or _is_deal(each)))


def _earlier(piles: Position, flips: int, pickup: Pickup) -> Iterator[Position]:
    if not flips:
        yield piles
        return
    for winner in (0, 1):
        if before := take_back(piles, winner, pickup):
            yield from _earlier(before, flips - 1, pickup)


def _is_deal(piles: Position) -> bool:
    return abs(len(piles[0]) - len(piles[1])) <= 1
