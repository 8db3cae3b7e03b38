"""Sets up the kernels for one piece of a walk, and reads their tallies."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from cardwar.errors import CardwarError
from cardwar.lab import jit
from cardwar.lab.exact.study import Position
from cardwar.lab.exact.walk import paired, uneven
from cardwar.lab.exact.walk.longest import LENGTH
from cardwar.lab.exact.walk.workspace import PAIRS, TAPE, Deck, new_workspace, unwrapped
from cardwar.lab.jit import Gear
from cardwar.rules import Pickup

SMALL_STEPS, LARGE_STEPS = 10**5, 10**7


class Walk(NamedTuple):
    """What is walked, and how it is cut into pieces."""

    cards: int
    pickup: Pickup
    positions: bool
    gates: tuple[int, ...]  # the numbers of noted relations at which the walk is halved
    gear: Gear

    @property
    def pieces(self) -> int:
        return 1 << len(self.gates)

    @property
    def mirrors(self) -> int:
        """How many starts each one found stands for: an odd deal's mirror is no deal."""
        return 2 if self.positions or self.cards % 2 == 0 else 1


def spread(count: int, first: int, span: int) -> tuple[int, ...]:
    """Gates at even steps.

    Each piece repeats the walk above its last gate, so gates must keep pace with the tree's
    growth; but if they come too soon, one huge subtree can escape being cut.
    """
    return tuple(first + gate * max(count, span) // count for gate in range(count))


class Walker:
    """One piece of a walk, back from any number of starts."""

    def __init__(self, walk: Walk, piece: int) -> None:
        self._cards, backend = walk.cards, walk.gear.backend()
        deck = Deck(walk.cards, walk.pickup == Pickup.LOSER_FIRST, walk.positions)
        self._paired = backend.bind(paired.walk, deck, always=["positions"])
        self._uneven = backend.bind(uneven.walk_uneven, deck)
        self._space = new_workspace(walk.cards, backend)
        self._space.longest[LENGTH] = -1
        # What lies above a gate is seen by both halves, and tallied by the half whose bit is 0.
        self._first_owned = 0
        for place, gate in enumerate(walk.gates):
            bit = self._space.gate[gate] = piece >> place & 1
            self._first_owned = gate if bit else self._first_owned

    def walk(self, piles: Position, below: Sequence[int], allowed: int = paired.EVERY_MOVE) -> None:
        """Tallies a paired position of unnamed cards, and everything that leads to it."""
        self._lay(piles, below)
        sizes = len(piles[0]), len(piles[1])
        try:
            self._paired(self._space, sizes, allowed, self._first_owned)
        except OverflowError as error:
            raise CardwarError(f"{self._cards} cards are out of reach: {error}") from None

    def walk_uneven(self, pile: tuple[int, ...], below: Sequence[int], pairs: int) -> None:
        """Tallies what leads to a game's end, when only the winner's lowest `pairs` are pairs."""
        self._lay((pile, ()), below)
        self._uneven(self._space, (TAPE, TAPE), (0, 2 * pairs), 0)

    def longest(self) -> list[int]:
        return list(self._space.longest)

    def by_length(self) -> list[int]:
        """How many starts were found at each length, a start and its mirror counted once.

        A paired position stands for one start for each way of shuffling its two piles' pairs.
        """
        half, ended = self._cards // 2, self._space.ended
        totals = list(map(unwrapped, self._space.ended_uneven[: self.longest()[LENGTH] + 1]))
        for pairs in range(half + 1):
            weight = comb(half, pairs)
            for length, ways in enumerate(ended[pairs : len(totals) * PAIRS : PAIRS]):
                if ways:
                    totals[length] += weight * unwrapped(ways)
        return totals

    def _lay(self, piles: Position, below: Sequence[int]) -> None:
        for bottom, pile in zip((0, TAPE), piles, strict=True):
            self._space.tape[bottom : bottom + len(pile)] = pile[::-1]
        self._space.below[: len(below)] = below
        self._space.ways[0] = 0


def warm_up(walk: Walk) -> None:
    """Compiles or loads the kernels, by walking two cards."""
    if not walk.gear.needs_warming:
        return  # a workspace takes longer to make than a small deck does to count
    walker = Walker(walk._replace(cards=2, gates=()), 0)
    walker.walk(((0, 1), ()), [0, 0], allowed=0)
    if walk.positions:
        walker.walk_uneven((0, 1), [0, 0], 1)


def gear_for(small: bool) -> Gear:
    """A walk grows so fast with the deck that there is no need of a closer guess."""
    return jit.choose(SMALL_STEPS if small else LARGE_STEPS)
