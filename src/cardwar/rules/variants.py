"""The ways to score the cards that a player turns up.

A variant puts the cards in order, and then works along them with one operation. To add one, give
it an entry in `Compare`, and a name and a `how` in the catalogue. The options, the engine and
`working` all read that entry.
"""

from typing import TYPE_CHECKING, Any, NamedTuple

from cardwar.rules.choices import RANKS, Choice, Wins
from cardwar.text import Message

if TYPE_CHECKING:
    from cardwar.rules.presets import Rules

POSITIVE = range(1, RANKS.stop)
DIGITS = range(10)


class Order(Choice):
    LAID = 0
    SMALLER_FIRST = 1
    LARGER_FIRST = 2
    BEST = 3  # larger first, or smaller first when low wins


class Operation(Choice):
    PLUS = 0
    MINUS = 1
    TIMES = 2
    OVER = 3
    DIGITS = 4


class Variant(NamedTuple):
    word: str
    cards_up: tuple[int, ...]  # the usual number first
    ranks: range | None = None  # the numbers that it can score; None for any card, jokers too
    operation: Operation = Operation.PLUS
    order: Order = Order.LAID

    @property
    def name(self) -> Message:
        return Message(f"variant.{self.word}")

    @property
    def how(self) -> Message:
        """What is turned up and how it is scored, in a sentence."""
        return Message(f"variant.{self.word}.how")


class Compare(Choice):
    """Each entry gives a `Variant` its fields, from `cards_up` on."""

    entry: tuple[Any, ...]

    def __new__(cls, *entry: Any) -> "Compare":
        member = int.__new__(cls, len(cls.__members__))
        member._value_, member.entry = int(member), entry
        return member

    HIGH = ((1,),)
    SUM = (2, 3), RANKS, Operation.PLUS
    PRODUCT = (2, 3), RANKS, Operation.TIMES


VARIANTS = {compare: Variant(str(compare), *compare.entry) for compare in Compare}


def cards_up(rules: "Rules") -> int:
    """How many cards a player lays face up, if they have that many."""
    return rules.up or VARIANTS[rules.compare].cards_up[0]


def scoring_order(rules: "Rules") -> Order:
    """The order in which face-up cards are worked on. It is never BEST."""
    order = VARIANTS[rules.compare].order
    if order == Order.BEST:
        return Order.SMALLER_FIRST if rules.wins == Wins.LOW else Order.LARGER_FIRST
    return order
