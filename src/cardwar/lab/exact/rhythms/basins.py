"""The job of counting the deals that fall into loops, by walking back from the loops."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cardwar.lab.exact.rhythms.pattern import Pattern
from cardwar.lab.exact.study import Position
from cardwar.lab.exact.walk.paired import EVERY_MOVE, SAME, SWITCHED
from cardwar.lab.exact.walk.walker import Walk, Walker, gear_for, spread, warm_up
from cardwar.rules import Pickup

# As in `walk.endings`, and checkpoints depend on these too. A loop's tree is wide sooner.
HALVINGS = {12: 2, 13: 3, 14: 3, 15: 4, 17: 6, 18: 10, 19: 9, 20: 12, 21: 15, 22: 24, 23: 21}
MORE_FOR_LOSER_FIRST = {18: 4, 20: 4}
FIRST_GATE = 8


class BasinsJob(NamedTuple):
    """Its tally has a number of deals for each pattern, those of its mirror included."""

    walk: Walk
    patterns: tuple[Pattern, ...]

    @property
    def question(self) -> str:
        rhythms = " ".join(f"{pattern.word}/{pattern.size}" for pattern in self.patterns)
        return (
            f"count the deals of {self.walk.cards} cards, {self.walk.pickup}, that reach {rhythms}"
        )

    @property
    def pieces(self) -> int:
        return self.walk.pieces

    def prepare(self) -> None:
        warm_up(self.walk)

    def work(self, piece: int) -> list[int]:
        return [self._deals(pattern, piece) for pattern in self.patterns]

    def merge(self, first: list[int], second: list[int]) -> list[int]:
        return [mine + theirs for mine, theirs in zip(first, second, strict=True)]

    def restore(self, stored: Any) -> list[int]:
        return list(stored)

    def _deals(self, pattern: Pattern, piece: int) -> int:
        walker, below = Walker(self.walk, piece), pattern.below()
        for piles, allowed in _ways_in(pattern):
            walker.walk(piles, below, allowed)
        return self.walk.mirrors * sum(walker.by_length())


def basins_job(patterns: tuple[Pattern, ...]) -> BasinsJob:
    cards, pickup = patterns[0].cards, patterns[0].pickup
    halvings = HALVINGS.get(cards, 0)
    if pickup == Pickup.LOSER_FIRST:
        halvings += MORE_FOR_LOSER_FIRST.get(cards, 0)
    gates = spread(halvings, FIRST_GATE, min(2 * halvings, cards + 4))
    return BasinsJob(Walk(cards, pickup, False, gates, gear_for(small=cards <= 12)), patterns)


def _ways_in(pattern: Pattern) -> Iterator[tuple[Position, int]]:
    """Each paired position of the word, with the moves back from it that leave the loop."""
    word, odd = pattern.word, pattern.cards % 2
    # If a pattern is its own mirror, the second half of its word only mirrors the first.
    flips = len(word) // 2 if pattern.is_own_mirror() else len(word)
    for flip, piles in zip(range(flips), pattern.phases(), strict=False):
        if odd or len(piles[0]) % 2 == 0:
            last, before = word[flip - 1], word[flip - 2]
            staying = SAME if odd or last == before else SWITCHED
            yield piles, EVERY_MOVE ^ (staying if last == "A" else staying << 2)
