"""The game that the study is about: cards 1 to n with no ties, and two orders of picking up."""

from collections.abc import Sequence

from cardwar.rules import PRESETS, Pickup, Rules
from cardwar.rules.words import read_word

PICKUPS = {str(pickup): pickup for pickup in (Pickup.WINNER_FIRST, Pickup.LOSER_FIRST)}
DEFAULT_MAX_WORD = 16  # letters in the longest word of winners that a search tries

Position = tuple[tuple[int, ...], tuple[int, ...]]  # player 1's and player 2's, top card first


def read_pickup(pickup: Pickup | str) -> Pickup:
    return PICKUPS[read_word("pickup", pickup, PICKUPS)]


def study_rules(cards: int, pickup: Pickup) -> Rules:
    return PRESETS["study"]._replace(ranks=cards, pickup=pickup)


def numbered(piles: Position, strength: Sequence[int]) -> Position:
    """Piles of cards named from 0, given the values 1 to n in order of each card's `strength`."""
    rising = sorted(range(len(strength)), key=strength.__getitem__)
    value = {card: place for place, card in enumerate(rising, 1)}
    return tuple(value[card] for card in piles[0]), tuple(value[card] for card in piles[1])


def take_back(piles: Position, winner: int, pickup: Pickup) -> Position | None:
    """The position one flip earlier, if player `winner` (0 or 1) can have won that flip."""
    if len(piles[winner]) < 2:
        return None
    *kept, first, second = piles[winner]
    high, low = (first, second) if pickup == Pickup.WINNER_FIRST else (second, first)
    if high < low:
        return None
    won, lost = (high, *kept), (low, *piles[1 - winner])
    return (lost, won) if winner else (won, lost)


def as_dealt(piles: Position) -> Position:
    """The same game with the odd card, if there is one, in player 1's pile."""
    return piles if len(piles[0]) >= len(piles[1]) else (piles[1], piles[0])
