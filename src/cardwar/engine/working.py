"""How a lay's score is written and said. The score itself is the engine's."""

from functools import reduce
from typing import NamedTuple

from cardwar.cards import numeral
from cardwar.engine.record import Cards, Lay
from cardwar.rules import Rules
from cardwar.rules.variants import VARIANTS, Order, scoring_order
from cardwar.text import Message


class Working(NamedTuple):
    written: Message  # 9 + 7
    spoken: Message  # 9 plus 7
    worth: Message  # 16
    sign: str  # stands between the cards
    is_sum: bool  # whether "= worth" adds anything to `written`
    cards: Cards  # the face-up cards, in the order written


def working(rules: Rules, lay: Lay) -> Working:
    """The working of a lay. With nothing face up, all of it is blank."""
    if lay.ratio is None:
        blank = Message("verbatim", text="")
        return Working(blank, blank, blank, "", False, ())
    cards, order = lay.up, scoring_order(rules)
    if order != Order.LAID:
        falling = order == Order.LARGER_FIRST
        cards = tuple(sorted(cards, key=lambda card: card.rank, reverse=falling))
    first, *rest = cards
    if not rest:
        word = first.rank_word
        return Working(word, _said(first.rank) if first.rank < 0 else word, word, "", False, cards)
    operation = VARIANTS[rules.compare].operation
    written = _joined("written", operation, [first.rank_word, *(_term(c.rank) for c in rest)])
    spoken = _joined("spoken", operation, [_said(card.rank) for card in cards])
    terms = lay.ratio[:1] if lay.ratio[1] == 1 else lay.ratio
    worth = _joined("written", "over", list(map(numeral, terms)))
    sign = str(Message(f"written.{operation}", left="", right="")).strip()
    return Working(written, spoken, worth, sign, str(worth) != str(written), cards)


def _joined(form: str, operation: str, terms: list[Message]) -> Message:
    key = f"{form}.{operation}"
    return reduce(lambda left, right: Message(key, left=left, right=right), terms)


def _term(rank: int) -> Message:
    return Message("written.bracketed", number=numeral(rank)) if rank < 0 else numeral(rank)


def _said(rank: int) -> Message:
    return Message("spoken.negative", number=str(-rank)) if rank < 0 else numeral(rank)
