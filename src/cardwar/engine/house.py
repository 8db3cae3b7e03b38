"""The rules as the engine reads them: plain integers, worked out once, and nothing of the deck.

Plain integers compare faster than enums in the interpreter, and rules that differ only in their
deck share their machine code.
"""

from functools import lru_cache
from typing import NamedTuple

from cardwar.rules import Collect, Rules, Wins, can_loop, pickups
from cardwar.rules.variants import cards_up, scoring_order

BY_SEAT = -1
PICKUP_BITS = 4


class House(NamedTuple):
    seats: int
    plain: bool  # one card each, and the higher always wins
    up: int
    compare: int
    order: int
    better: int  # 1 if a higher score is better, and -1 if a lower one is
    low_beats_top: bool
    war: int
    full_war: int  # cards from each player
    short: int
    pickup: int  # everyone's, or BY_SEAT
    pickups: int  # each seat's, in PICKUP_BITS bits, from the lowest
    won_pile: bool
    limit: int
    can_loop: bool


@lru_cache
def house_of(rules: Rules) -> House:
    return House(
        seats=rules.seats,
        plain=cards_up(rules) == 1 and rules.wins == Wins.HIGH and not rules.low_beats_top,
        up=cards_up(rules),
        compare=int(rules.compare),
        order=int(scoring_order(rules)),
        better=-1 if rules.wins == Wins.LOW else 1,
        low_beats_top=rules.low_beats_top,
        war=int(rules.war),
        full_war=rules.down + cards_up(rules),
        short=int(rules.short),
        pickup=BY_SEAT if isinstance(rules.pickup, tuple) else int(rules.pickup),
        pickups=sum(order << PICKUP_BITS * seat for seat, order in enumerate(pickups(rules))),
        won_pile=rules.collect == Collect.WON_PILE,
        limit=rules.limit,
        can_loop=can_loop(rules),
    )
