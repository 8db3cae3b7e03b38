"""How a game starts: from the shuffled deck, from given piles, or from one fixed hand."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardwar.cards import ACE, JOKER, Card, deck
from cardwar.engine.table import Table, new_table
from cardwar.errors import CardwarError, RulesError
from cardwar.rules import MAX_CARDS, MAX_SEATS, RANKS, Rules, Wins
from cardwar.rules.conflicts import cannot_score
from cardwar.rules.options import checked
from cardwar.rules.words import read_number
from cardwar.text import Message

Pile = Sequence[int | Card]  # ranks or cards, top first


class Deal(NamedTuple):
    rules: Rules  # checked, and with a seat for each given pile
    cards: list[Card]  # by number
    shares: list[int]  # each seat in turn gets so many, from the front
    shuffled: int  # this many at the back are shuffled first

    def table(self) -> Table:
        ranks = [card.rank for card in self.cards]
        return new_table(ranks, self.shares, self.shuffled, _extremes(self.rules, ranks))


def _extremes(rules: Rules, ranks: list[int]) -> tuple[int, int]:
    """The lowest and highest ranks. A few playing cards are part of a deck, and not all of one."""
    ranked = set(ranks) - {JOKER}
    if not rules.numbers and ranked.issubset(range(2, ACE + 1)):
        ranked |= {ACE - rules.ranks + 1, ACE}
    return min(ranked, default=JOKER), max(ranked, default=JOKER)


def make_deal(rules: Rules, piles: Sequence[Pile] | None = None, hand: Pile | None = None) -> Deal:
    rules = checked(rules)
    if piles is not None and hand is not None:
        raise CardwarError("give piles or one hand, not both")
    if piles is not None:
        return _from_piles(rules, piles)
    if hand is not None:
        return _from_hand(rules, hand)
    cards = deck(rules)
    return Deal(rules, cards, even_shares(len(cards), rules.seats), len(cards))


def even_shares(cards: int, seats: int) -> list[int]:
    return [cards // seats + (seat < cards % seats) for seat in range(seats)]


def _from_piles(rules: Rules, piles: Sequence[Pile]) -> Deal:
    if not 2 <= len(piles) <= MAX_SEATS:
        raise CardwarError(f"a game needs two piles, or up to {MAX_SEATS}, not {len(piles)}")
    if rules.seats not in (2, len(piles)):
        raise CardwarError(f"{rules.seats} seats need {rules.seats} piles, not {len(piles)}")
    shares = list(map(len, piles))
    if 0 in shares:
        raise CardwarError(f"player {shares.index(0) + 1}'s pile is empty")
    if sum(shares) > MAX_CARDS:
        raise CardwarError(f"the piles hold more than {MAX_CARDS:,} cards")
    cards: list[Card] = []
    for pile in piles:
        cards += _numbered(pile, len(cards))
    ranks = [card.rank for card in cards]
    for rank in (max(ranks), min(ranks)):
        for refusal in cannot_score(rules, rank):
            joker = Message("refused.jokers", compare=rules.compare)
            raise RulesError(joker if rank == JOKER else refusal)
    if rules.wins == Wins.LOW and JOKER in ranks:
        raise RulesError(Message("refused.low-jokers"))
    return Deal(checked(rules._replace(seats=len(piles))), cards, shares, 0)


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
    if len(rest) < rules.seats - 1:
        raise CardwarError(f"the hand leaves too few cards for {rules.seats - 1} other players")
    shares = [len(held), *even_shares(len(rest), rules.seats - 1)]
    return Deal(rules, held + _numbered(rest, len(held)), shares, len(rest))


def _numbered(pile: Pile, start: int = 0) -> list[Card]:
    if isinstance(pile, str):
        raise CardwarError("a pile is a list of ranks or cards; cardwar.lab.reading reads text")
    return [_card(card, number) for number, card in enumerate(pile, start)]


def _card(card: int | Card, number: int) -> Card:
    if isinstance(card, Card):
        return card._replace(number=number)
    return Card(number, JOKER if card == JOKER else read_number("a rank", card, RANKS))
