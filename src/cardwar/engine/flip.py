"""How a flip and a war go. Nothing else in the package decides that.

`table` moves the cards, and `pickup` puts a won pot in order.
"""

from cardwar.engine.pickup import take_back, take_pot
from cardwar.engine.table import HIGHEST, LAYS, LOWEST, POT, WARS, Table, held, lay
from cardwar.rules import NO_LIMIT, Compare, Rules, Short

NOBODY = 2

HIGH, SUM, PRODUCT = Compare
LAST_CARD, BOTH_FEWER, LOSE, DRAW = Short


def flip(rules: Rules, table: Table) -> int:
    """Play one flip with all its wars, and give its winner; NOBODY means the game is drawn.

    Both players must hold a card.
    """
    tally = table.tally
    tally[POT] = tally[LAYS] = tally[WARS] = table.cuts[0] = 0
    winner = face_off(rules, table, cards_up(rules))
    if winner == NOBODY:
        return war(rules, table)
    take_pot(rules, table, winner)  # apart from a war's, so the compiler knows this pot's size
    return winner


def war(rules: Rules, table: Table) -> int:
    """Play on from a tie until the pot is taken."""
    winner = NOBODY
    while winner == NOBODY:
        table.tally[WARS] += 1
        count = war_size(rules, table)
        if count == 0:
            winner = forfeit(rules, table)
            break
        winner = face_off(rules, table, count)
    if winner == NOBODY:
        for player in range(2):
            take_back(table, player)
    else:
        take_pot(rules, table, winner)
    return winner


def cards_up(rules: Rules) -> int:
    return 1 if rules.compare == HIGH else 2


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


def show(rules: Rules, table: Table, player: int, count: int) -> int:
    """Lay up to `count` cards, the last face up, and give their score."""
    if count > 1:
        count = min(count, held(table, player))
    size = lay(rules, table, player, count)
    last = table.rank[table.pot[size - 1]]
    if rules.compare == HIGH or count == 1:
        return last
    other = table.rank[table.pot[size - 2]]
    return last + other if rules.compare == SUM else last * other


def higher(first: int, second: int) -> int:
    """The player with the higher number."""
    if first == second:
        return NOBODY
    return 1 if second > first else 0


def war_size(rules: Rules, table: Table) -> int:
    """How many cards each player lays in a war; 0 when the war cannot be fought."""
    full = rules.down + cards_up(rules)
    fewest = min(held(table, 0), held(table, 1))
    if fewest >= full or (rules.short == LAST_CARD and fewest > 0):
        return full
    return fewest if rules.short == BOTH_FEWER else 0


def forfeit(rules: Rules, table: Table) -> int:
    """Settle a war that cannot be fought: the loser gives up whatever they still hold."""
    winner = NOBODY if rules.short == DRAW else leader(table)
    if winner != NOBODY and held(table, 1 - winner) > 0:
        for player in range(2):
            lay(rules, table, player, 0 if player == winner else held(table, player))
    return winner


def leader(table: Table) -> int:
    """The player who holds more cards."""
    return higher(held(table, 0), held(table, 1))


def is_over(rules: Rules, table: Table, flips: int) -> bool:
    """Whether a game that is not drawn stops after this many flips; `leader` then wins it."""
    at_limit = rules.limit != NO_LIMIT and flips >= rules.limit
    return at_limit or table.top[0] == table.end[0] or table.top[1] == table.end[1]
