"""How a flip and a war go. Nothing else in the package decides that.

These are plain functions over integer buffers that the caller owns, so that Pyodide can
interpret them and Numba can compile them. Players are 0 and 1.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cardwar.cards import JOKER
from cardwar.rng import Buffer, shuffle
from cardwar.rules import NO_LIMIT, Collect, Compare, Pickup, Rules, Short

NOBODY = 2

# Places in `Table.tally`.
POT, LAYS, WARS, LOWEST, HIGHEST = range(5)


class Table(NamedTuple):
    rank: Buffer  # by card number
    cards: Buffer  # one half for each player: the draw pile from its top, then the won pile
    top: Buffer  # by player: where the draw pile starts in `cards`
    won: Buffer  # by player: where the won pile starts
    end: Buffer  # by player: where the won pile ends
    pot: Buffer  # the last flip's cards, as laid
    lay_ends: Buffer  # the pot's size after each lay; the players alternate
    tally: Buffer
    generator: Buffer


def new_table(ranks: Sequence[int]) -> Table:
    """An empty table for cards of these ranks."""
    size = len(ranks)
    ranked = [rank for rank in ranks if rank != JOKER] or [JOKER]
    return Table(
        rank=list(ranks),
        cards=[0] * (8 * size),
        top=[0, 0],
        won=[0, 0],
        end=[0, 0],
        pot=[0] * size,
        lay_ends=[0] * (size + 4),
        tally=[0, 0, 0, min(ranked), max(ranked)],
        generator=[0],
    )


def held(table: Table, player: int) -> int:
    return table.end[player] - table.top[player]


def side_start(table: Table, player: int) -> int:
    return player * (len(table.cards) // 2)


def reverse(cards: Buffer, start: int, stop: int) -> None:
    for step in range((stop - start) // 2):
        near, far = start + step, stop - 1 - step
        cards[near], cards[far] = cards[far], cards[near]


def give(table: Table, player: int, cards: Buffer, start: int, stop: int) -> None:
    """Make `cards[start:stop]`, top first, the player's whole hand."""
    top = side_start(table, player)
    for place in range(stop - start):
        table.cards[top + place] = cards[start + place]
    table.top[player] = top
    table.won[player] = table.end[player] = top + stop - start


def deal(table: Table, seed: int) -> None:
    """Shuffle the deck and halve it; player 0 gets the first half and the odd card."""
    size = len(table.rank)
    for card in range(size):
        table.pot[card] = card
    table.generator[0] = seed
    shuffle(table.generator, table.pot, 0, size)
    give(table, 0, table.pot, 0, (size + 1) // 2)
    give(table, 1, table.pot, (size + 1) // 2, size)
    for player in range(2):
        reverse(table.cards, table.top[player], table.end[player])


def draw(table: Table, player: int) -> int:
    top = table.top[player]
    if top == table.won[player]:
        end = table.end[player]
        shuffle(table.generator, table.cards, top, end)
        reverse(table.cards, top, end)  # a shuffled pile is drawn from its last item
        table.won[player] = end
    table.top[player] = top + 1
    return table.cards[top]


def lay(table: Table, player: int, count: int) -> None:
    """Lay `count` cards in the pot."""
    start = table.tally[POT]
    for place in range(start, start + count):
        table.pot[place] = draw(table, player)
    table.tally[POT] = table.lay_ends[table.tally[LAYS]] = start + count
    table.tally[LAYS] += 1


def cards_up(rules: Rules) -> int:
    return 1 if rules.compare == Compare.HIGH else 2


def show(rules: Rules, table: Table, player: int, count: int) -> int:
    """Lay up to `count` cards, the last face up, and give their score."""
    count = min(count, held(table, player))
    lay(table, player, count)
    last = table.rank[table.pot[table.tally[POT] - 1]]
    if rules.compare == Compare.HIGH or count == 1:
        return last
    other = table.rank[table.pot[table.tally[POT] - 2]]
    return last + other if rules.compare == Compare.SUM else last * other


def higher(first: int, second: int) -> int:
    """The player with the higher number."""
    return NOBODY if first == second else int(second > first)


def face_off(rules: Rules, table: Table, count: int) -> int:
    """Both players lay cards; give the one whose face-up cards win."""
    first = show(rules, table, 0, count)
    second = show(rules, table, 1, count)
    if (
        rules.low_beats_top
        and min(first, second) == table.tally[LOWEST]
        and max(first, second) == table.tally[HIGHEST]
    ):
        return higher(second, first)
    return higher(first, second)


def war_size(rules: Rules, table: Table) -> int:
    """How many cards each player lays in a war; 0 when the war cannot be fought."""
    full = rules.down + cards_up(rules)
    fewest = min(held(table, 0), held(table, 1))
    if fewest >= full or (rules.short == Short.LAST_CARD and fewest > 0):
        return full
    return fewest if rules.short == Short.BOTH_FEWER else 0


def forfeit(rules: Rules, table: Table) -> int:
    """Settle a war that cannot be fought: the loser gives up whatever they still hold."""
    winner = NOBODY if rules.short == Short.DRAW else leader(table)
    if winner != NOBODY and held(table, 1 - winner) > 0:
        for player in range(2):
            lay(table, player, 0 if player == winner else held(table, player))
    return winner


def take_lay(table: Table, player: int, which: int) -> None:
    """Add the cards of one lay to the end of the player's cards."""
    for place in range(table.lay_ends[which - 1] if which else 0, table.lay_ends[which]):
        table.cards[table.end[player]] = table.pot[place]
        table.end[player] += 1


def take_laid_by(table: Table, player: int, owner: int) -> None:
    for which in range(owner, table.tally[LAYS], 2):
        take_lay(table, player, which)


def sort_high_first(table: Table, start: int, stop: int) -> None:
    """Order `cards[start:stop]` by falling rank, keeping equal ranks as they are."""
    for place in range(start + 1, stop):
        card = table.cards[place]
        while place > start and table.rank[table.cards[place - 1]] < table.rank[card]:
            table.cards[place] = table.cards[place - 1]
            place -= 1
        table.cards[place] = card


def take_pot(rules: Rules, table: Table, winner: int) -> None:
    start = table.end[winner]
    if rules.pickup == Pickup.PLAYER_ORDER:
        take_laid_by(table, winner, 0)
        take_laid_by(table, winner, 1)
    elif rules.pickup == Pickup.WINNER_FIRST or rules.pickup == Pickup.LOSER_FIRST:
        first = winner if rules.pickup == Pickup.WINNER_FIRST else 1 - winner
        for round_start in range(table.tally[LAYS] - 2, -1, -2):
            take_lay(table, winner, round_start + first)
            take_lay(table, winner, round_start + 1 - first)
    else:
        for which in range(table.tally[LAYS]):
            take_lay(table, winner, which)
        if rules.pickup == Pickup.SHUFFLED:
            shuffle(table.generator, table.cards, start, table.end[winner])
        else:
            sort_high_first(table, start, table.end[winner])


def make_room(table: Table, player: int) -> None:
    """Cards leave the front of a side and join its back, so now and then slide them forward."""
    if table.top[player] > side_start(table, player) + 2 * len(table.rank):
        drawable = table.won[player] - table.top[player]
        give(table, player, table.cards, table.top[player], table.end[player])
        table.won[player] = table.top[player] + drawable


def flip(rules: Rules, table: Table) -> int:
    """Play one flip with all its wars, and give its winner; NOBODY means the game is drawn.

    Both players must hold a card.
    """
    table.tally[POT] = table.tally[LAYS] = table.tally[WARS] = 0
    make_room(table, 0)
    make_room(table, 1)
    winner = face_off(rules, table, cards_up(rules))
    while winner == NOBODY:
        table.tally[WARS] += 1
        count = war_size(rules, table)
        if count == 0:
            winner = forfeit(rules, table)
            break
        winner = face_off(rules, table, count)
    if winner == NOBODY:
        take_laid_by(table, 0, 0)
        take_laid_by(table, 1, 1)
    else:
        take_pot(rules, table, winner)
    if rules.collect == Collect.UNDER:
        table.won[0], table.won[1] = table.end[0], table.end[1]
    return winner


def leader(table: Table) -> int:
    """The player who holds more cards."""
    return higher(held(table, 0), held(table, 1))


def is_over(rules: Rules, table: Table, flips: int) -> bool:
    """Whether a game that is not drawn stops after this many flips; `leader` then wins it."""
    at_limit = rules.limit != NO_LIMIT and flips >= rules.limit
    return at_limit or held(table, 0) == 0 or held(table, 1) == 0
