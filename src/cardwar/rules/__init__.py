"""The house rules as plain values, and the presets. `options` builds them from what people type."""

from enum import IntEnum
from typing import NamedTuple

MAX_CARDS = 10_000
MAX_FLIPS = 10**12
MAX_SEED = 0xFFFFFFFF
NO_LIMIT = 0


class Choice(IntEnum):
    """A number to the compiled engine, and a word such as `last-card` to people."""

    def __str__(self) -> str:
        return self.name.lower().replace("_", "-")

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


class Compare(Choice):
    HIGH = 0
    SUM = 1
    PRODUCT = 2


class Short(Choice):
    LAST_CARD = 0
    BOTH_FEWER = 1
    LOSE = 2
    DRAW = 3


class Pickup(Choice):
    SHUFFLED = 0
    WINNER_FIRST = 1
    LOSER_FIRST = 2
    PLAYER_ORDER = 3
    HIGH_FIRST = 4


class Collect(Choice):
    UNDER = 0
    WON_PILE = 1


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
    pickup: Pickup = Pickup.SHUFFLED
    collect: Collect = Collect.WON_PILE
    limit: int = 600


def deck_size(rules: Rules) -> int:
    return rules.ranks * rules.suits + rules.jokers


def shuffles(rules: Rules) -> bool:
    """Whether chance has a part in the game once the cards are dealt."""
    return rules.pickup == Pickup.SHUFFLED or rules.collect == Collect.WON_PILE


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
