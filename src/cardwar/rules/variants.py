"""The ways to score the cards that a player turns up.

A variant puts the cards in order, and then works along them with one operation. To add one, give
it an entry in `Compare`, and in the catalogue a name, a `how`, and the words for any new operation.
The options, the engine and `working` all read that entry.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from cardwar.rules.choices import RANKS, Choice, Wins
from cardwar.text import Message

if TYPE_CHECKING:
    from cardwar.rules.presets import Rules

Ratio = tuple[int, int]  # a numerator and a positive denominator, so that fractions are exact

POSITIVE = range(1, RANKS.stop)
DIGITS = range(10)


class Order(Choice):
    LAID = 0
    SMALLER_FIRST = 1
    LARGER_FIRST = 2
    BEST = 3  # larger first, or smaller first when low wins


class Variant(NamedTuple):
    word: str
    cards_up: tuple[int, ...]  # the usual number first
    ranks: range | None  # the numbers that it can score; None for any card, jokers too
    order: Order
    operation: str  # the catalogue says how this is written and spoken
    score: Callable[[int, int], Ratio]  # of two cards, and then of their whole score and a third

    @property
    def name(self) -> Message:
        return Message(f"variant.{self.word}")

    @property
    def how(self) -> Message:
        """What is turned up and how it is scored, in a sentence."""
        return Message(f"variant.{self.word}.how")


class Compare(Choice):
    """Each entry gives a `Variant` its fields, from `cards_up` on. A lone card scores its rank."""

    entry: tuple[Any, ...]

    def __new__(cls, *entry: Any) -> "Compare":
        member = int.__new__(cls, len(cls.__members__))
        member._value_, member.entry = int(member), entry
        return member

    HIGH = (1,), None, Order.LAID, "", lambda a, b: (b, 1)
    SUM = (2, 3), RANKS, Order.LAID, "plus", lambda a, b: (a + b, 1)
    PRODUCT = (2, 3), RANKS, Order.LAID, "times", lambda a, b: (a * b, 1)
    DIFFERENCE = (2,), RANKS, Order.LARGER_FIRST, "minus", lambda a, b: (a - b, 1)
    FRACTION = (2,), POSITIVE, Order.SMALLER_FIRST, "over", lambda a, b: (a, b)
    PLACE = (2, 3), DIGITS, Order.LAID, "digits", lambda a, b: (10 * a + b, 1)
    BEST_PLACE = (2, 3), DIGITS, Order.BEST, "digits", lambda a, b: (10 * a + b, 1)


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
