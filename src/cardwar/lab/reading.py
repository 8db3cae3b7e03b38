"""Deals as people write them, top card first. docs/writing-deals.md has every form."""

from collections.abc import Sequence
from itertools import count

from cardwar.errors import CardwarError
from cardwar.game import Cards
from cardwar.notation.cards import cards_in, refuse_doubtful_words, words
from cardwar.notation.labels import one_pile
from cardwar.notation.piles import fault, split
from cardwar.notation.rules import fit_rules, named_rules
from cardwar.notation.text import plain
from cardwar.rules import MAX_CARDS, MAX_SEATS
from cardwar.rules.words import read_number

__all__ = ["fit_rules", "named_rules", "read_cards", "read_deck", "read_pair", "read_piles"]


def read_piles(text: str, seats: int = 2) -> tuple[Cards, ...]:
    """A pile for each seat from one text: on lines, in brackets, under names, and so on."""
    return _read(split(plain(text), _seats(seats)))


def read_pair(first: str, second: str, *others: str) -> tuple[Cards, ...]:
    """Two piles or more, each from its own text."""
    return _read([one_pile(plain(text)) for text in (first, second, *others)])


def read_cards(text: str, name: str = "the pile") -> Cards:
    """One pile. Errors call it by `name`."""
    return _read([one_pile(plain(text))], name)[0]


def read_deck(text: str, seats: int = 2) -> tuple[Cards, ...]:
    """One pile, dealt round the seats, player 1 first."""
    cards, seats = read_cards(text, "the deck"), _seats(seats)
    return tuple(cards[seat::seats] for seat in range(seats))


def _seats(seats: int) -> int:
    return read_number("seats", seats, range(2, MAX_SEATS + 1))


def _read(texts: Sequence[str], name: str = "") -> tuple[Cards, ...]:
    """The piles as one deck: numbered, and plain numbers only if all were written so."""
    refuse_doubtful_words(" ".join(texts))
    piles = [[card for word in words(text) for card in cards_in(word)] for text in texts]
    for seat, (text, pile) in enumerate(zip(texts, piles, strict=True), 1):
        whose = name or f"player {seat}'s pile"
        if cause := fault(text, whose):
            raise CardwarError(cause)
        if len(pile) > MAX_CARDS:
            raise CardwarError(f"{whose} has more than {MAX_CARDS:,} cards")
    numbers = all(card.plain for pile in piles for card in pile)
    place = count()
    return tuple(
        tuple(card._replace(number=next(place), plain=numbers) for card in pile) for pile in piles
    )
