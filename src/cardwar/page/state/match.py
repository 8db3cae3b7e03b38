"""A game as the players have seen it so far, which is a flip behind while cards are turning."""

from typing import NamedTuple

from cardwar.game import Flip, Game, Outcome
from cardwar.rules import Rules


class Piles(NamedTuple):
    draw: int
    won: int

    def less(self, laid: int) -> "Piles":
        """The piles once some cards are laid; the won pile refills an empty draw pile."""
        if laid <= self.draw:
            return Piles(self.draw - laid, self.won)
        return Piles(self.draw + self.won - laid, 0)


class Turn(NamedTuple):
    """A flip, with the table before and after it."""

    flip: Flip
    before: tuple[Piles, ...]
    after: tuple[Piles, ...]
    outcome: Outcome | None


class Match:
    def __init__(self, seed: int, rules: Rules, flips: int = 0) -> None:
        """Deal, and play up to `flips` flips unseen."""
        self.seed = seed
        self.rules = rules
        self._game = Game(seed, rules)
        self._turning: Turn | None = None
        self.turns: list[Turn] = []
        self.dealt = self.piles = self._count_piles()
        self.wars = 0
        self.biggest_pile = 0
        self.outcome: Outcome | None = None
        while len(self.turns) < flips and self.outcome is None:
            self.settle()

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(sum, self.piles))

    @property
    def leads(self) -> list[int]:
        """By how many cards the first player led after each flip."""
        return [sum(turn.after[0]) - sum(turn.after[1]) for turn in self.turns]

    def peek(self) -> Turn:
        """The next flip, which does not count until it is settled."""
        if self._turning is None:
            flip = self._game.flip()
            self._turning = Turn(flip, self.piles, self._count_piles(), self._game.outcome)
        return self._turning

    def settle(self) -> Turn:
        turn, self._turning = self.peek(), None
        self.turns.append(turn)
        self.piles, self.outcome = turn.after, turn.outcome
        self.wars += turn.flip.wars
        if turn.flip.winner == 0:
            self.biggest_pile = max(self.biggest_pile, len(turn.flip.pot))
        return turn

    def _count_piles(self) -> tuple[Piles, ...]:
        return tuple(Piles(len(hand.draw), len(hand.won)) for hand in self._game.hands)
