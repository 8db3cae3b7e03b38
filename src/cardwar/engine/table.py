"""Where the cards lie, and how they are dealt and laid. `flip` says who wins them.

Like `flip` and `pickup`, these are plain functions over integer buffers that the caller owns, so
that Pyodide can interpret them and Numba can compile them. Players are 0 and 1.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cardwar.cards import JOKER
from cardwar.engine.generator import Buffer, new_generator, restart, shuffle
from cardwar.rules import Collect, Rules

WON_PILE = Collect.WON_PILE  # looked up once, since an enum's members are slow to reach

# Places in `Table.tally`: three that describe the last flip, then four that describe the deck.
POT, LAYS, WARS, CARDS, SIDE, LOWEST, HIGHEST = range(7)

# Spare places on each side, so that the cards seldom need sliding back.
SLACK = 500


class Table(NamedTuple):
    rank: Buffer  # by card number
    cards: Buffer  # one side for each player: the draw pile from its top, then the won pile
    top: Buffer  # by player: where the draw pile starts in `cards`
    won: Buffer  # by player: where the won pile starts, under rules that keep one
    end: Buffer  # by player: where their cards end
    pot: Buffer  # the last flip's cards, as laid
    cuts: Buffer  # lay `n` is `pot[cuts[n] : cuts[n + 1]]`; the players alternate
    tally: Buffer
    generator: Buffer


COUNTERS = ("top", "won", "end", "tally")  # small, and the same size for every deck


def new_table(ranks: Sequence[int]) -> Table:
    """An empty table for cards of these ranks."""
    size = len(ranks)
    side = 2 * size + SLACK
    ranked = [rank for rank in ranks if rank != JOKER] or [JOKER]
    return Table(
        rank=list(ranks),
        cards=[0] * (2 * side),
        top=[0, 0],
        won=[0, 0],
        end=[0, 0],
        pot=[0] * size,
        cuts=[0] * (size + 3),
        tally=[0, 0, 0, size, side, min(ranked), max(ranked)],
        generator=new_generator(),
    )


def held(table: Table, player: int) -> int:
    return table.end[player] - table.top[player]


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


def give(table: Table, player: int, cards: Buffer, start: int, stop: int) -> None:
    """Make `cards[start:stop]`, top first, the player's whole hand."""
    top = player * table.tally[SIDE]
    copy(cards, start, stop, table.cards, top)
    table.top[player] = top
    table.won[player] = table.end[player] = top + stop - start


def deal(table: Table, seed: int, first: int, shuffled: int) -> None:
    """Shuffle the last `shuffled` cards; then player 0 gets `first` cards and player 1 the rest."""
    size, deck = table.tally[CARDS], table.pot
    for card in range(size):
        deck[card] = card
    restart(table.generator, seed)
    fixed = size - shuffled
    shuffle(table.generator, deck, fixed, size)
    reverse(deck, fixed, first)  # a shuffled pile is drawn from its last item
    reverse(deck, max(fixed, first), size)
    give(table, 0, deck, 0, first)
    give(table, 1, deck, first, size)


def turn_over(table: Table, player: int) -> None:
    """Shuffle the won pile into a new draw pile."""
    top, end = table.top[player], table.end[player]
    shuffle(table.generator, table.cards, top, end)
    reverse(table.cards, top, end)
    table.won[player] = end


def lay(rules: Rules, table: Table, player: int, count: int) -> int:
    """Lay `count` cards in the pot, and give the pot's new size."""
    tally = table.tally
    size = tally[POT]
    stop = size + count
    while size < stop:
        top = table.top[player]
        if rules.collect == WON_PILE and top == table.won[player]:
            turn_over(table, player)
        table.pot[size] = table.cards[top]
        table.top[player] = top + 1
        size += 1
    tally[LAYS] += 1
    tally[POT] = table.cuts[tally[LAYS]] = stop
    return stop


def slide_back(table: Table, player: int) -> None:
    """Cards leave the front of a side and join its back, so now and then they run out of room."""
    drawable = table.won[player] - table.top[player]
    give(table, player, table.cards, table.top[player], table.end[player])
    table.won[player] = table.top[player] + drawable
