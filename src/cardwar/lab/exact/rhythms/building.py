"""Builds a deal that never ends from a pattern, and confirms it by playing it."""

from typing import NamedTuple

from cardwar.game import Game, Hand
from cardwar.lab.exact.rhythms.pattern import Pattern
from cardwar.lab.exact.rhythms.words import Kind, kind_of
from cardwar.lab.exact.study import Position, as_dealt, study_rules, take_back


class Endless(NamedTuple):
    deal: Position
    length: int  # of the loop, which the deal has reached after half as many flips as it has cards
    word: str
    kind: Kind


def deal_into(pattern: Pattern) -> Position:
    """Takes every pair of a position on the loop back, which leaves the piles as a deal's are."""
    piles = pattern.example()
    if len(piles[0]) % 2 and len(piles[1]) % 2:
        piles = _earlier(piles, "AB".index(pattern.word[-1]), pattern)
    winners = [0] * (len(piles[0]) // 2) + [1] * (len(piles[1]) // 2)
    for winner in winners:
        piles = _earlier(piles, winner, pattern)
    return as_dealt(piles)


def confirmed(pattern: Pattern) -> Endless:
    deal = deal_into(pattern)
    lap = pattern.cards // 2
    if _hands_after(deal, lap, pattern) != _hands_after(deal, lap + pattern.length, pattern):
        raise RuntimeError(f"{deal} does not repeat after {pattern.length} flips")
    return Endless(deal, pattern.length, pattern.word, kind_of(pattern.word, pattern.cards))


def _hands_after(deal: Position, flips: int, pattern: Pattern) -> tuple[Hand, ...]:
    game = Game(rules=study_rules(pattern.cards, pattern.pickup), piles=deal, max_flips=flips)
    game.play()
    return game.hands


def _earlier(piles: Position, winner: int, pattern: Pattern) -> Position:
    earlier = take_back(piles, winner, pattern.pickup)
    assert earlier is not None, "every position of a loop is made of pairs"
    return earlier
