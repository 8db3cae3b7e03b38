"""Where the cards lie, and how they are dealt and laid. `flip` says who wins them.

Like the rest of the engine, these are plain functions over integer buffers that the caller owns, so
that Pyodide can interpret them and Numba can compile them. A card is its number, and `rank[card]`
its rank. Seats are numbered from 0.

Each seat has a side of `cards`. Cards leave its front and join its back:

              seat 0's side                           seat 1's side
    cards   | . . . d d d d w w w . . . . . . . . . | . d d w w w w w . . . . . . . . . . |
                    ^       ^     ^                     ^   ^         ^
                    top[0]  won[0]  end[0]         top[1]   won[1]    end[1]

    d: the draw pile, from its top     w: the won pile, under rules that keep one

The pot holds the last flip as it was laid. A round has a lay for every seat, in order, so lay `n`
is seat `n % seats`'s. Here seats 0 and 2 of three tie, and fight a war with one card down:

              round 0       round 1
    pot     | 9 | 4 | 9 | 2 7 | | 3 K |
    cuts    0   1   2   3     5 5     7         lay n is pot[cuts[n] : cuts[n + 1]]
    ties      0b101                             a set of seats is a mask, with seat 0 lowest
"""

from collections.abc import Sequence
from typing import NamedTuple

from cardwar.engine.generator import Buffer, new_generator, restart, shuffle
from cardwar.engine.house import House
from cardwar.rules import MAX_SEATS

# Places in `Table.tally`. These describe the last flip; SHORT only if it had a war.
POT, LAYS, WARS, SHORT = range(4)
# These describe the deck. Its last SHUFFLED cards are shuffled in a deal.
CARDS, SHUFFLED, SIDE, LOWEST, HIGHEST = range(4, 9)
# The last two seats to hold cards, in a game that began with more.
LEFT, RIGHT = range(9, 11)

# Spare places on each side, so that the cards seldom need sliding back.
SLACK = 500


class Table(NamedTuple):
    rank: Buffer
    shares: Buffer  # by seat: how many cards it is dealt
    cards: Buffer
    top: Buffer
    won: Buffer
    end: Buffer
    pot: Buffer
    cuts: Buffer
    ties: Buffer  # by round of the last flip: the seats that tied for the best
    tally: Buffer
    generator: Buffer


COUNTERS = ("top", "won", "end", "tally")  # small, and the same size for every game


def new_table(
    ranks: Sequence[int], shares: Sequence[int], shuffled: int, extremes: tuple[int, int]
) -> Table:
    """An empty table for cards of these ranks, ready to `deal`."""
    size, seats = len(ranks), len(shares)
    side = 2 * size + SLACK
    rounds = size // 2 + 1  # each takes two cards or more, but for one that gives cards up
    return Table(
        rank=list(ranks),
        shares=list(shares),
        cards=[0] * (seats * side),
        top=[0] * MAX_SEATS,
        won=[0] * MAX_SEATS,
        end=[0] * MAX_SEATS,
        pot=[0] * size,
        cuts=[0] * (seats * rounds + 1),
        ties=[0] * rounds,
        tally=[0, 0, 0, 0, size, shuffled, side, *extremes, 0, 0],
        generator=new_generator(),
    )


def held(table: Table, seat: int) -> int:
    return table.end[seat] - table.top[seat]


def copy(source: Buffer, start: int, stop: int, target: Buffer, to: int) -> None:
    """Copy `source[start:stop]` to `target[to:]`. For a card or two, `while` beats `range`."""
    while start < stop:
        target[to] = source[start]
        start += 1
        to += 1


def reverse(cards: Buffer, start: int, stop: int) -> None:
    last = stop - 1
    while start < last:
        cards[start], cards[last] = cards[last], cards[start]
        start += 1
        last -= 1


def give(table: Table, seat: int, cards: Buffer, start: int, stop: int) -> None:
    """Make `cards[start:stop]`, top first, the seat's whole hand."""
    top = seat * table.tally[SIDE]
    copy(cards, start, stop, table.cards, top)
    table.top[seat] = top
    table.won[seat] = table.end[seat] = top + stop - start


def deal(house: House, table: Table, seed: int) -> None:
    size, deck = table.tally[CARDS], table.pot
    for card in range(size):
        deck[card] = card
    restart(table.generator, seed)
    table.tally[LEFT] = table.tally[RIGHT] = 0
    fixed = size - table.tally[SHUFFLED]
    shuffle(table.generator, deck, fixed, size)
    start = 0
    for seat in range(house.seats):
        stop = start + table.shares[seat]
        if start >= fixed:
            reverse(deck, start, stop)  # a shuffled pile is drawn from its last item
        give(table, seat, deck, start, stop)
        start = stop


def turn_over(table: Table, seat: int) -> None:
    """Shuffle the won pile into a new draw pile."""
    top, end = table.top[seat], table.end[seat]
    shuffle(table.generator, table.cards, top, end)
    reverse(table.cards, top, end)
    table.won[seat] = end


def lay(house: House, table: Table, seat: int, count: int) -> int:
    """Lay `count` cards in the pot, and give the pot's new size."""
    tally = table.tally
    size = tally[POT]
    stop = size + count
    while size < stop:
        top = table.top[seat]
        if house.won_pile and top == table.won[seat]:
            turn_over(table, seat)
        table.pot[size] = table.cards[top]
        table.top[seat] = top + 1
        size += 1
    tally[LAYS] += 1
    tally[POT] = table.cuts[tally[LAYS]] = stop
    return stop


def slide_back(table: Table, seat: int) -> None:
    """Move a seat's cards to the front of its side, when they have run out of room behind."""
    drawable = table.won[seat] - table.top[seat]
    give(table, seat, table.cards, table.top[seat], table.end[seat])
    table.won[seat] = table.top[seat] + drawable
