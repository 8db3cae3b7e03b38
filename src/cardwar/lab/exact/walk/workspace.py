"""The buffers that the counting kernels work in.

The kernels mask each index that they read from a buffer. The masks change no value: they tell the
compiler that the index is not negative, which saves a third of the time.
"""

from math import comb, perm
from typing import NamedTuple

from cardwar.lab.jit import Backend

MAX_LENGTH = 1 << 15  # flips; far more than any game that has been seen
ROW = 32  # the width of each two-way table: more than any number of cards
PAIRS = 12  # more than any pile's number of pairs
TAPE = MAX_LENGTH + 2 * ROW  # places for each pile; even, so that pairs start at even places
MOVE = 7  # numbers in a move that waits on either stack
MAX_STATES = 1 << 14
SLOTS = 1 << 12  # in each of the two hash tables
NO_GATE = -1

CARD = ROW - 1  # the mask for a card, or a number of cards
INDEX = (1 << 24) - 1  # the mask for any other index

Stretch = tuple[int, int]  # a pile on the tape: the bottom card's place, and one past the top's


class Deck(NamedTuple):
    cards: int
    loser_first: bool
    positions: bool  # whether every position is counted, or only deals


class Workspace(NamedTuple):
    """Cards have names, 0 to n - 1, but no values: only an order says which beats which."""

    # The two piles, bottom first. Taking back a flip uses up the bottom of one pile and writes a
    # card above the top of both, so a depth-first walk never has anything to undo.
    tape: list[int]
    moves: list[int]
    uneven_moves: list[int]

    # A stack of orders, each with one more relation than the last.
    below: list[int]  # for each order and card, a mask of the cards that it is known to beat
    ways: list[int]  # each order's number of numberings, or 0 until that is needed

    # Orders already counted, since many paths note the same relations.
    known_below: list[int]
    known_ways: list[int]

    # The states of one count of numberings, and where to find each.
    state_left: list[int]
    state_covered: list[int]
    state_ways: list[int]
    state_at: list[int]

    # Which half of the orders this piece follows at each height of the stack, and how many came.
    gate: list[int]
    arrivals: list[int]

    ended: list[int]  # numberings, by the game's length and the pairs in an even pile
    ended_uneven: list[int]  # positions, by the game's length
    longest: list[int]  # the longest game so far: see `longest.py`

    falling: list[int]  # a! / b!, in row a and column b
    choose: list[int]  # a choose b, likewise


def new_workspace(cards: int, backend: Backend) -> Workspace:
    zeros, orders = backend.zeros, cards * cards // 2 + 2
    space = Workspace(
        tape=zeros(2 * TAPE),
        moves=zeros(MOVE * 2 * MAX_LENGTH),
        uneven_moves=zeros(MOVE * 4 * PAIRS),
        below=zeros(orders * ROW),
        ways=zeros(orders),
        known_below=zeros(SLOTS * cards),
        known_ways=zeros(SLOTS),
        state_left=zeros(MAX_STATES),
        state_covered=zeros(MAX_STATES),
        state_ways=zeros(MAX_STATES),
        state_at=zeros(SLOTS),
        gate=zeros(orders),
        arrivals=zeros(orders),
        ended=zeros(MAX_LENGTH * PAIRS),
        ended_uneven=zeros(MAX_LENGTH),
        longest=zeros(3 + 2 * cards),
        falling=zeros(ROW * ROW),
        choose=zeros(ROW * ROW),
    )
    space.gate[:] = [NO_GATE] * orders
    for a in range(cards + 1):
        row = slice(a * ROW, a * ROW + a + 1)
        space.falling[row] = [wrapped(perm(a, a - b)) for b in range(a + 1)]
        space.choose[row] = [comb(a, b) for b in range(a + 1)]
    return backend.load(space)


def wrapped(number: int) -> int:
    """The signed 64-bit integer that equals `number` modulo 2 ** 64."""
    return (number + 2**63) % 2**64 - 2**63


def unwrapped(number: int) -> int:
    """A count from a buffer. Kernels work modulo 2 ** 64, and every count is less than that."""
    return int(number) % 2**64
