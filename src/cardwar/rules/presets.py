"""A set of rules as plain values, and the sets that have names."""

from typing import NamedTuple

from cardwar.rules.choices import NO_LIMIT, Collect, Pickup, Short, War, Wins
from cardwar.rules.variants import Compare


class Rules(NamedTuple):
    """Everything that decides a game but its seed. Get one from `make_rules`, which checks it."""

    ranks: int = 13
    suits: int = 4
    numbers: bool = False
    compare: Compare = Compare.HIGH
    jokers: int = 0
    low_beats_top: bool = False
    down: int = 3
    short: Short = Short.LAST_CARD
    pickup: Pickup | tuple[Pickup, ...] = Pickup.SHUFFLED  # a tuple only if the seats differ
    collect: Collect = Collect.WON_PILE
    limit: int = 600
    seats: int = 2
    war: War = War.EVERYONE
    up: int = 0  # 0 for the variant's usual number; `cards_up` gives it
    lowest: int = 1
    wins: Wins = Wins.HIGH


def deck_size(rules: Rules) -> int:
    return rules.ranks * rules.suits + rules.jokers


def pickups(rules: Rules) -> tuple[Pickup, ...]:
    """Each seat's pick-up order."""
    return rules.pickup if isinstance(rules.pickup, tuple) else (rules.pickup,) * rules.seats


def shuffles(rules: Rules) -> bool:
    """Whether chance has a part in the game once the cards are dealt."""
    return Pickup.SHUFFLED in pickups(rules) or rules.collect == Collect.WON_PILE


def can_loop(rules: Rules) -> bool:
    """Whether two players could pass cards between them for ever, with no chance and no limit."""
    unshuffled = sum(order != Pickup.SHUFFLED for order in pickups(rules))
    return unshuffled >= 2 and rules.collect == Collect.UNDER and rules.limit == NO_LIMIT


PIP = Rules()
CLASSIC = Rules(down=1, short=Short.LOSE, collect=Collect.UNDER, limit=NO_LIMIT)
BATAILLE = CLASSIC._replace(down=0, pickup=Pickup.WINNER_FIRST)

PRESETS = {
    "pip": PIP,
    "classic": CLASSIC,
    "bataille": BATAILLE,
    "pyanitsa": CLASSIC._replace(ranks=9, low_beats_top=True, short=Short.LAST_CARD),
    "study": BATAILLE._replace(suits=1, numbers=True),
}

# The flips after which a game against Pip is scored.
LENGTHS = {"quick": 15, "medium": 40, "whole": 600}
