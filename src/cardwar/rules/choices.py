"""The limits on the rules, and the words that a rule chooses among."""

from enum import IntEnum

DEFAULT_MAX_FLIPS = 1_000_000
MAX_CARDS = 10_000
MAX_FLIPS = 10**12
MAX_SEATS = 8
MAX_SEED = 0xFFFFFFFF
NO_LIMIT = 0
RANKS = range(-MAX_CARDS, MAX_CARDS + 1)


class Choice(IntEnum):
    """A number to the engine, and a word such as `last-card` to people."""

    def __str__(self) -> str:
        return self.name.lower().replace("_", "-")

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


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
    LOW_FIRST = 5


class Collect(Choice):
    UNDER = 0
    WON_PILE = 1


class War(Choice):
    EVERYONE = 0
    TIED = 1


class Wins(Choice):
    HIGH = 0
    LOW = 1
