"""The orders in which a pot is taken."""

from cardwar.engine.generator import shuffle
from cardwar.engine.house import BY_SEAT, PICKUP_BITS, House
from cardwar.engine.table import LAYS, POT, SIDE, Table, copy, slide_back
from cardwar.rules import Pickup

SHUFFLED, WINNER_FIRST, LOSER_FIRST, PLAYER_ORDER, HIGH_FIRST, LOW_FIRST = map(int, Pickup)


def take_pot(house: House, table: Table, winner: int) -> None:
    """Add the pot to the end of the winner's cards."""
    size = table.tally[POT]
    start = make_room(table, winner, size)
    pickup = house.pickup
    if pickup == BY_SEAT:
        pickup = house.pickups >> PICKUP_BITS * winner & (1 << PICKUP_BITS) - 1
    if pickup == SHUFFLED:
        copy(table.pot, 0, size, table.cards, start)
        shuffle(table.generator, table.cards, start, start + size)
    elif pickup == PLAYER_ORDER:
        to = start
        for seat in range(house.seats):
            to = copy_laid_by(house, table, seat, to)
    else:
        # From the winner is most often high first already, and from the losers low first.
        losers_first = pickup in (LOSER_FIRST, LOW_FIRST)
        copy_newest_first(house, table, winner + 1 if losers_first else winner, start)
        if pickup >= HIGH_FIRST:
            sort(table, start, start + size, pickup == HIGH_FIRST)
    table.end[winner] = start + size


def take_back(house: House, table: Table) -> None:
    """Return to each seat the cards that it laid."""
    for seat in range(house.seats):
        table.end[seat] = copy_laid_by(house, table, seat, make_room(table, seat, table.tally[POT]))


def make_room(table: Table, seat: int, count: int) -> int:
    """Give the place where `count` more cards can join a seat's."""
    if table.end[seat] + count > (seat + 1) * table.tally[SIDE]:
        slide_back(table, seat)
    return table.end[seat]


def copy_laid_by(house: House, table: Table, seat: int, to: int) -> int:
    """Copy a seat's cards from the pot, as laid, and give the place after them."""
    which = seat
    while which < table.tally[LAYS]:
        start, stop = table.cuts[which], table.cuts[which + 1]
        copy(table.pot, start, stop, table.cards, to)
        to += stop - start
        which += house.seats
    return to


def copy_newest_first(house: House, table: Table, first: int, to: int) -> None:
    """Copy the pot round by round from the newest, each going round the table from seat `first`."""
    cuts, lays, stop = table.cuts, table.tally[LAYS], table.tally[POT]
    while lays:
        lays -= house.seats
        start = cuts[lays]
        # Multiplied, since a branch on who won would be guessed wrong, and a look-up would stall.
        shift = to - start
        for seat in range(house.seats):
            shift -= (seat < first) * (cuts[lays + seat + 1] - cuts[lays + seat])
        for seat in range(house.seats):
            place, behind = cuts[lays + seat], (seat < first) * (stop - start)
            copy(table.pot, place, cuts[lays + seat + 1], table.cards, place + shift + behind)
        to += stop - start
        stop = start


def goes_before(table: Table, card: int, other: int, falling: bool) -> bool:
    rank = table.rank
    return card < other if rank[card] == rank[other] else (rank[card] > rank[other]) == falling


def sort(table: Table, start: int, stop: int, falling: bool) -> None:
    """Order `cards[start:stop]` by rank, then by rising number, with Shell's sort."""
    cards, gap = table.cards, stop - start
    while gap > 1:
        gap = gap // 3 + 1 if gap > 9 else 1
        for place in range(start + gap, stop):
            card = cards[place]
            while place - gap >= start and goes_before(table, card, cards[place - gap], falling):
                cards[place] = cards[place - gap]
                place -= gap
            cards[place] = card
