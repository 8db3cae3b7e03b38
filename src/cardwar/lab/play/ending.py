"""Kernels that play one game to its end, or find its loop in constant memory.

Loops are found by Brent's method: keep a copy of one position, the memo, watch for it to come
back, and take a new one whenever the number of flips has doubled.
"""

from typing import NamedTuple

from cardwar.engine.flip import NOBODY, flip, is_over, leader
from cardwar.engine.table import CARDS, WARS, Table, deal, give, held
from cardwar.rules import NO_LIMIT, Rules, shuffles

P1, P2, DRAW, LOOP, CUT_OFF = 0, 1, NOBODY, 3, 4
RESULTS = ("p1", "p2", "draw", "loop", "cut-off")

FIRST_MEMO = 6  # flips for each card before the first memo; most games are over by then


class Start(NamedTuple):
    """How each game is dealt, as in `cardwar.deals.Deal`, and how long it may go on."""

    first: int
    shuffled: int
    max_flips: int


def can_loop(rules: Rules) -> bool:
    """Whether a position that comes back must come back for ever: no chance, and no limit."""
    return not shuffles(rules) and rules.limit == NO_LIMIT


def glance(table: Table) -> int:
    """A number that equal positions share and others seldom do: a pile's size and the top ranks."""
    rank, cards, top = table.rank, table.cards, table.top
    return table.end[0] - top[0] + (rank[cards[top[0]]] << 16) + (rank[cards[top[1]]] << 32)


def same_position(table: Table, other: Table) -> bool:
    if held(table, 0) != held(other, 0):
        return False
    for player in range(2):
        for depth in range(held(table, player)):
            card = table.cards[table.top[player] + depth]
            if table.rank[card] != table.rank[other.cards[other.top[player] + depth]]:
                return False
    return True


def remember(table: Table, memo: Table) -> int:
    """Copy the position to `memo`, and give its glance."""
    for player in range(2):
        give(memo, player, table.cards, table.top[player], table.end[player])
    return glance(table)


def play_on(
    rules: Rules, table: Table, memo: Table, watched: int, flips: int, stop: int
) -> tuple[int, int, int]:
    """Play until the game ends, `flips` reaches `stop`, or the memo comes back.

    `watched` is the memo's glance, or 0 for no memo. Gives the result, `flips`, and the new wars.
    """
    wars = 0
    while flips < stop:
        winner = flip(rules, table)
        flips += 1
        wars += table.tally[WARS]
        if winner == NOBODY:
            return DRAW, flips, wars
        if is_over(rules, table, flips):
            return leader(table), flips, wars
        if watched and glance(table) == watched and same_position(table, memo):
            return LOOP, flips, wars
    return CUT_OFF, flips, wars


def search(
    rules: Rules, table: Table, memo: Table, start: Start, seed: int
) -> tuple[int, int, int, int]:
    """Deal and play; give the result, flips, wars and period. A late loop is still CUT_OFF."""
    deal(table, seed, start.first, start.shuffled)
    stop = FIRST_MEMO * table.tally[CARDS] if can_loop(rules) else start.max_flips
    watched = before = wars = 0
    while True:
        stop = min(stop, start.max_flips)
        result, flips, more = play_on(rules, table, memo, watched, before, stop)
        wars += more
        if result != CUT_OFF or flips == start.max_flips or not can_loop(rules):
            return result, flips, wars, flips - before
        watched, before, stop = remember(table, memo), flips, 2 * flips


def late_period(rules: Rules, table: Table, memo: Table, start: Start, seed: int) -> int:
    """The period if a position came back within `max_flips` and `search` missed it, or else 0.

    If one did, the last position is on the loop, and was also reached one period earlier.
    """
    watched = remember(table, memo)
    result, period, _ = play_on(rules, table, memo, watched, 0, start.max_flips)
    if result != LOOP:
        return 0
    deal(table, seed, start.first, start.shuffled)
    for _ in range(start.max_flips - period):
        flip(rules, table)
    return period if same_position(table, memo) else 0


def settle(
    rules: Rules, table: Table, memo: Table, start: Start, seed: int
) -> tuple[int, int, int, int]:
    """As `search`, but LOOP exactly when the lead-in and one lap fit in `max_flips`."""
    result, flips, wars, period = search(rules, table, memo, start, seed)
    if result == CUT_OFF and can_loop(rules):
        period = late_period(rules, table, memo, start, seed)
        result = LOOP if period else CUT_OFF
    return result, flips, wars, period


def first_lap(
    rules: Rules, table: Table, behind: Table, start: Start, seed: int, period: int
) -> tuple[int, int]:
    """A looping game's flips and wars up to the first position that it has seen before."""
    deal(table, seed, start.first, start.shuffled)
    deal(behind, seed, start.first, start.shuffled)
    flips = wars = 0
    while flips < period or not same_position(table, behind):
        if flips >= period:
            flip(rules, behind)
        flip(rules, table)
        flips += 1
        wars += table.tally[WARS]
    return flips, wars
