"""How a game starts: from the shuffled deck, from two given piles, or from one fixed hand."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardwar.cards import JOKER, Card, deck
from cardwar.errors import CardwarError, RulesError
from cardwar.rules import MAX_CARDS, Compare, Rules
from cardwar.rules.options import read_number

Pile = Sequence[int | Card]  # ranks or cards, top first


class Deal(NamedTuple):
    cards: list[Card]  # by number
    first: int  # player 0 gets this many from the front, and player 1 the rest
    shuffled: int  # this many at the back are shuffled first

    @property
    def ranks(self) -> list[int]:
        return [card.rank for card in self.cards]


def make_deal(rules: Rules, piles: Sequence[Pile] | None = None, hand: Pile | None = None) -> Deal:
    if piles is not None and hand is not None:
        raise CardwarError("give two piles or one hand, not both")
    if piles is not None:
        return _from_piles(rules, piles)
    if hand is not None:
        return _from_hand(rules, hand)
    cards = deck(rules)
    return Deal(cards, (len(cards) + 1) // 2, len(cards))


def _from_piles(rules: Rules, piles: Sequence[Pile]) -> Deal:
    if len(piles) != 2:
        raise CardwarError(f"a game needs two piles, not {len(piles)}")
    for player, pile in enumerate(piles, 1):
        if not len(pile):
            raise CardwarError(f"player {player}'s pile is empty")
    if len(piles[0]) + len(piles[1]) > MAX_CARDS:
        raise CardwarError(f"the piles hold more than {MAX_CARDS:,} cards")
    cards = _numbered(piles[0]) + _numbered(piles[1], len(piles[0]))
    if rules.compare != Compare.HIGH and any(card.rank == JOKER for card in cards):
        raise RulesError(f"compare {rules.compare} cannot go with jokers, which have no number")
    return Deal(cards, len(piles[0]), 0)


def _from_hand(rules: Rules, hand: Pile) -> Deal:
    """The hand against the rest of the deck. Only ranks count, so no card keeps its suit."""
    held = [card._replace(suit="", plain=rules.numbers) for card in _numbered(hand)]
    if not held:
        raise CardwarError("the hand is empty")
    wanted = Counter(card.rank for card in held)
    missing, rest = wanted.copy(), []
    for card in deck(rules):
        if missing[card.rank]:
            missing[card.rank] -= 1
        else:
            rest.append(card._replace(suit=""))
    for card in held:
        if missing[card.rank]:
            raise CardwarError(
                f"the hand has {wanted[card.rank]} of rank {card.rank_name}, "
                f"but the deck has {wanted[card.rank] - missing[card.rank] or 'none'}"
            )
    if not rest:
        raise CardwarError("the hand is the whole deck, so player 2's pile is empty")
    return Deal(held + _numbered(rest, len(held)), len(held), len(rest))


def _numbered(pile: Pile, start: int = 0) -> list[Card]:
    if isinstance(pile, str):
        raise CardwarError("a pile is a list of ranks or cards; cardwar.lab.reading reads text")
    return [_card(card, number) for number, card in enumerate(pile, start)]


def _card(card: int | Card, number: int) -> Card:
    if isinstance(card, Card):
        return card._replace(number=number)
    return Card(number, JOKER if card == JOKER else read_number("a rank", card, range(1, JOKER)))
