"""How a flip and a war go. Nothing else in the package decides that.

`table` moves the cards, `scoring` says what they are worth, and `pickup` puts a won pot in order.
A set of seats is a mask, so `seats & (seats - 1)` asks whether there are several.
"""

from cardwar.engine.house import House
from cardwar.engine.pickup import take_back, take_pot
from cardwar.engine.scoring import score
from cardwar.engine.table import (
    CARDS,
    HIGHEST,
    LAYS,
    LEFT,
    LOWEST,
    POT,
    RIGHT,
    SHORT,
    WARS,
    Table,
    held,
    lay,
)
from cardwar.rules import MAX_SEATS, NO_LIMIT, Short, War

NOBODY = MAX_SEATS
EVERYONE = (1 << MAX_SEATS) - 1

LAST_CARD, BOTH_FEWER, LOSE, DRAW = map(int, Short)
TIED = int(War.TIED)


def flip(house: House, table: Table) -> int:
    """Play one flip with all its wars, and give its winner; NOBODY means the game is drawn.

    Two seats or more must hold a card.
    """
    tally = table.tally
    tally[POT] = tally[LAYS] = tally[WARS] = table.cuts[0] = 0
    left, right = (0, 1) if house.seats == 2 else last_two(house, table)
    if house.plain and right:
        # Most flips of most games are one card against one. This is a quicker `face_off`.
        first = table.rank[table.pot[lay(house, table, left, 1) - 1]]
        second = table.rank[table.pot[lay(house, table, right, 1) - 1]]
        if house.seats > 2:
            tally[LAYS] = house.seats
            for seat in range(house.seats):
                table.cuts[seat + 1] = (seat >= left) + (seat >= right)
        if first != second:
            winner = right if second > first else left
            take_pot(house, table, winner)  # on its own, so the compiler knows this pot's size
            return winner
        best = 1 << left | 1 << right
    else:
        best = face_off(house, table, EVERYONE, house.up)
        if not best & (best - 1):
            winner = seat_of(house, best)
            take_pot(house, table, winner)
            return winner
    return war(house, table, best)


def last_two(house: House, table: Table) -> tuple[int, int]:
    """The seats that hold cards, once there are only two; until then, 0 and 0."""
    tally = table.tally
    if not tally[RIGHT]:
        playing = holding(house, table, EVERYONE, 1)
        if playing.bit_count() == 2:
            tally[LEFT], tally[RIGHT] = seat_of(house, playing & -playing), seat_of(house, playing)
    return tally[LEFT], tally[RIGHT]


def face_off(house: House, table: Table, fighters: int, count: int) -> int:
    """Play a round, in which each fighter lays up to `count` cards. Give who scored best."""
    best = best_over = lowest = 0
    best_under = 1
    for seat in range(house.seats):
        # Of two seats, both fight and both have a card.
        if house.seats > 2 and not (fighters >> seat & 1 and held(table, seat)):
            lay(house, table, seat, 0)
            continue
        laid = 1 if count == 1 else min(count, held(table, seat))
        over, under = score(house, table, lay(house, table, seat, laid), laid)
        gain = (over * best_under - best_over * under) * house.better if best else 1
        # Multiplied, since a branch on who is ahead would be guessed wrong half the time.
        best = best * (gain <= 0) + ((gain >= 0) << seat)
        if gain > 0:
            best_over, best_under = over, under
        if house.low_beats_top:
            lowest |= (over == table.tally[LOWEST]) << seat
    return lowest if lowest and best_over == table.tally[HIGHEST] else best


def war(house: House, table: Table, best: int) -> int:
    """Play on from a tie between the `best` until the pot is taken."""
    tally = table.tally
    standing = everyone = (1 << house.seats) - 1  # those who have not dropped out of the flip
    tally[SHORT] = 0
    while best & (best - 1):
        table.ties[tally[WARS]] = best
        tally[WARS] += 1
        called = best if house.war == TIED else standing
        while True:
            able = holding(house, table, called, house.full_war if house.short >= LOSE else 1)
            best = able or leader(house, table, called)
            if best or called == standing:
                break
            called = standing
        standing &= best | ~called
        if best & (best - 1):
            best = face_off(house, table, best, war_size(house, table, best))
        else:
            tally[SHORT] = called & ~able
            if house.short == DRAW and holding(house, table, standing, 1) == best:
                best = 0
    if not best:
        take_back(house, table)
        return NOBODY
    if standing != everyone:
        forfeit(house, table, holding(house, table, ~standing, 1))
    winner = seat_of(house, best)
    take_pot(house, table, winner)
    return winner


def seat_of(house: House, mask: int) -> int:
    """The last seat in a set. A choice of two lets the compiler keep counters in registers."""
    if house.seats == 2:
        return 1 if mask == 2 else 0
    return mask.bit_length() - 1


def holding(house: House, table: Table, seats: int, count: int) -> int:
    """Those of the `seats` that hold `count` cards or more."""
    found = 0
    for seat in range(house.seats):
        if held(table, seat) >= count:
            found |= 1 << seat
    return found & seats


def leader(house: House, table: Table, seats: int) -> int:
    """The one of the `seats` that holds most cards, as a mask; 0 if the lead is shared."""
    found = most = 0
    for seat in range(house.seats):
        cards = held(table, seat)
        if seats >> seat & 1 and cards >= most:
            found, most = (1 << seat if cards > most else 0), cards
    return found


def war_size(house: House, table: Table, fighters: int) -> int:
    size = house.full_war
    if house.short == BOTH_FEWER:
        for seat in range(house.seats):
            if fighters >> seat & 1:
                size = min(size, held(table, seat))
    return size


def forfeit(house: House, table: Table, losers: int) -> None:
    """The losers lay all that they hold, as a last round."""
    if losers:
        for seat in range(house.seats):
            lay(house, table, seat, held(table, seat) if losers >> seat & 1 else 0)


def is_over(house: House, table: Table, winner: int, flips: int) -> bool:
    """Whether the game stops after this many flips, of which `winner` took the last."""
    if house.limit != NO_LIMIT and flips >= house.limit:
        return True
    top, end = table.top, table.end
    if house.seats == 2:  # as in `seat_of`
        return top[0] == end[0] or top[1] == end[1]
    return end[winner] - top[winner] == table.tally[CARDS]


def champion(house: House, table: Table) -> int:
    """Who wins a game that is over."""
    ahead = leader(house, table, EVERYONE)
    return seat_of(house, ahead) if ahead else NOBODY
