"""The orders in which a pot is taken."""

from cardwar.engine.generator import shuffle
from cardwar.engine.table import LAYS, POT, SIDE, Table, copy, slide_back
from cardwar.rules import Pickup, Rules

SHUFFLED, WINNER_FIRST, LOSER_FIRST, PLAYER_ORDER, HIGH_FIRST = Pickup


def take_pot(rules: Rules, table: Table, winner: int) -> None:
    """Add the pot to the end of the winner's cards."""
    size = table.tally[POT]
    start = make_room(table, winner, size)
    if rules.pickup == SHUFFLED:
        copy(table.pot, 0, size, table.cards, start)
        shuffle(table.generator, table.cards, start, start + size)
    elif rules.pickup == PLAYER_ORDER:
        copy_laid_by(table, 1, copy_laid_by(table, 0, start))
    else:
        copy_newest_first(table, 1 - winner if rules.pickup == LOSER_FIRST else winner, start)
        if rules.pickup == HIGH_FIRST:
            sort_high_first(table, start, start + size)
    table.end[winner] = start + size


def take_back(table: Table, player: int) -> None:
    """Return to a player the cards they laid."""
    table.end[player] = copy_laid_by(table, player, make_room(table, player, table.tally[POT]))


def make_room(table: Table, player: int, count: int) -> int:
    """Give the place where `count` more cards can join a player's."""
    if table.end[player] + count > (player + 1) * table.tally[SIDE]:
        slide_back(table, player)
    return table.end[player]


def copy_laid_by(table: Table, player: int, to: int) -> int:
    """Copy a player's cards from the pot, as laid, and give the place after them."""
    for which in range(player, table.tally[LAYS], 2):
        start, stop = table.cuts[which], table.cuts[which + 1]
        copy(table.pot, start, stop, table.cards, to)
        to += stop - start
    return to


def copy_newest_first(table: Table, first: int, to: int) -> None:
    """Copy the pot round by round from the newest, with the cards of player `first` in front."""
    lays, stop = table.tally[LAYS], table.tally[POT]
    while lays:
        start, middle = table.cuts[lays - 2], table.cuts[lays - 1]
        # Multiplied, since a branch on who won would be guessed wrong half the time.
        copy(table.pot, start, middle, table.cards, to + first * (stop - middle))
        copy(table.pot, middle, stop, table.cards, to + (1 - first) * (middle - start))
        to += stop - start
        lays, stop = lays - 2, start


def goes_before(table: Table, card: int, other: int) -> bool:
    rank = table.rank
    return rank[card] > rank[other] or (rank[card] == rank[other] and card < other)


def sort_high_first(table: Table, start: int, stop: int) -> None:
    """Order `cards[start:stop]` by falling rank, then by rising number, with Shell's sort."""
    cards, gap = table.cards, stop - start
    while gap > 1:
        gap = gap // 3 + 1 if gap > 9 else 1
        for place in range(start + gap, stop):
            card = cards[place]
            while place - gap >= start and goes_before(table, card, cards[place - gap]):
                cards[place] = cards[place - gap]
                place -= gap
            cards[place] = card
