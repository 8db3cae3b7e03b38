"""What follows from forcing a word of winners on unnamed cards. docs/methods.md has the argument.

A card is named by its place at the start: player 1's pile from the top, and then player 2's.
"""

from collections import deque
from collections.abc import Iterator
from math import lcm
from typing import NamedTuple

from cardwar.lab.exact.rhythms.words import mirrored, rotations
from cardwar.lab.exact.study import Position, numbered
from cardwar.rules import Pickup


class Pattern(NamedTuple):
    """A word and a pile size that some cards can keep up for ever."""

    word: str
    size: int  # player 1's cards when the word begins
    pickup: Pickup
    successor: tuple[int, ...]  # the card that is in each place after one word
    wins: tuple[tuple[int, int], ...]  # the high and the low card of each flip
    category: tuple[int, ...]  # by card
    laps: int  # how many words bring every card home

    @property
    def cards(self) -> int:
        return len(self.successor)

    @property
    def length(self) -> int:
        return len(self.word) * self.laps

    def example(self) -> Position:
        """A position on one of the pattern's loops."""
        piles = tuple(range(self.size)), tuple(range(self.size, self.cards))
        return numbered(piles, [-category for category in self.category])

    def phases(self) -> Iterator[Position]:
        """The piles before each flip of the word."""
        piles = _start(self.cards, self.size)
        for letter in self.word:
            yield tuple(piles[0]), tuple(piles[1])
            _force(piles, letter, self.pickup)

    def mirror_size(self) -> int | None:
        """The size of the mirror pattern, if it has the same word."""
        for piles, word in zip(self.phases(), rotations(mirrored(self.word)), strict=True):
            if word == self.word:
                return len(piles[1])
        return None

    def is_own_mirror(self) -> bool:
        return self.mirror_size() == self.size

    def below(self) -> list[int]:
        """For each card, a mask of all that must be lower for the word to repeat for ever."""
        below = [0] * self.cards
        demands = {demand for win in self.wins for demand in self._repeats(*win)}
        for high, low in sorted(demands, key=lambda demand: -self.category[demand[0]]):
            below[high] |= below[low] | 1 << low
        return below

    def _repeats(self, high: int, low: int) -> Iterator[tuple[int, int]]:
        """The cards that meet at the same flip of each later word."""
        first = high, low
        while True:
            high, low = self.successor[high], self.successor[low]
            yield high, low
            if (high, low) == first:
                return


def force(word: str, cards: int, size: int, pickup: Pickup) -> Pattern | None:
    """The pattern, unless a player runs out or the word demands that a card beat itself."""
    piles = _start(cards, size)
    wins = []
    for letter in word:
        if not (piles[0] and piles[1]):
            return None
        wins.append(_force(piles, letter, pickup))
    successor = (*piles[0], *piles[1])
    orbit, lengths = _orbits(successor)
    layer = layers(len(lengths), {(orbit[high], orbit[low]) for high, low in wins})
    if layer is None:
        return None
    category = tuple(layer[each] for each in orbit)
    return Pattern(word, size, pickup, successor, tuple(wins), category, lcm(*lengths))


def layers(count: int, wins: set[tuple[int, int]]) -> list[int] | None:
    """For things numbered from 0: 1 if unbeaten, else one past the most of any that beats it.

    None if the wins go round in a circle.
    """
    layer = [1] * count
    while wins:
        beaten = {low for _, low in wins}
        for low in beaten:
            layer[low] += 1
        deeper = {(high, low) for high, low in wins if high in beaten}
        if len(deeper) == len(wins):
            return None
        wins = deeper
    return layer


def _start(cards: int, size: int) -> tuple[deque[int], deque[int]]:
    return deque(range(size)), deque(range(size, cards))


def _force(piles: tuple[deque[int], deque[int]], letter: str, pickup: Pickup) -> tuple[int, int]:
    winner, loser = piles if letter == "A" else piles[::-1]
    high, low = winner.popleft(), loser.popleft()
    winner.extend((high, low) if pickup is Pickup.WINNER_FIRST else (low, high))
    return high, low


def _orbits(successor: tuple[int, ...]) -> tuple[list[int], list[int]]:
    """Which cycle of the permutation each card is in, and the cycles' lengths."""
    orbit = [-1] * len(successor)
    lengths: list[int] = []
    for card in range(len(successor)):
        length = 0
        while orbit[card] < 0:
            orbit[card], card, length = len(lengths), successor[card], length + 1
        if length:
            lengths.append(length)
    return orbit, lengths
