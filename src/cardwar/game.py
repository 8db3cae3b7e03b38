"""What library users hold: a game, its flips as records, and its outcome."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from cardwar.cards import Card
from cardwar.engine import flip as engine
from cardwar.engine.deals import Pile, make_deal
from cardwar.engine.table import LAYS, WARS, deal, held, new_table
from cardwar.errors import GameOverError
from cardwar.rules import PIP, Collect, Rules
from cardwar.rules.options import checked, read_max_flips, read_seed

DEFAULT_MAX_FLIPS = 1_000_000

Cards = tuple[Card, ...]


class Lay(NamedTuple):
    """What one player put in the pot at one time."""

    down: Cards
    up: Cards


class Flip(NamedTuple):
    number: int  # from 1
    rounds: tuple[tuple[Lay, Lay], ...]  # the opening cards, then each war that was fought
    wars: int  # ties; the last is not fought if a player is short of cards
    forfeited: Cards  # what a player who was short of cards gave up
    winner: int | None  # player 0 or 1; None draws the game

    @property
    def pot(self) -> Cards:
        """Every card at stake, as laid."""
        laid = (card for lays in self.rounds for lay in lays for card in lay.down + lay.up)
        return (*laid, *self.forfeited)


class Outcome(NamedTuple):
    winner: int | None  # player 0 or 1; None for a draw, or a game that was cut off
    reason: Literal["all-cards", "short", "limit", "cut-off"]


class Hand(NamedTuple):
    draw: Cards  # top first
    won: Cards  # in the order taken


class Game:
    """One game of War. The same seed and rules always give the same game."""

    def __init__(
        self,
        seed: int = 1,
        rules: Rules = PIP,
        *,
        piles: Sequence[Pile] | None = None,
        hand: Pile | None = None,
        max_flips: int = DEFAULT_MAX_FLIPS,
    ) -> None:
        """Deal the rules' deck, or start from two `piles` of ranks or cards, top first.

        With a `hand`, player 0 holds that and player 1 the rest of the deck, shuffled.
        """
        self.seed = read_seed(seed)
        self.max_flips = read_max_flips(max_flips)
        self.rules = checked(rules)
        self.flips = 0
        self.wars = 0
        self.outcome: Outcome | None = None
        start = make_deal(self.rules, piles, hand)
        self._cards = start.cards
        self._table = new_table(start.ranks)
        deal(self._table, self.seed, start.first, start.shuffled)

    @property
    def counts(self) -> tuple[int, int]:
        """How many cards each player holds."""
        return held(self._table, 0), held(self._table, 1)

    @property
    def hands(self) -> tuple[Hand, Hand]:
        table = self._table
        won_from = table.won if self.rules.collect == Collect.WON_PILE else table.end
        first, second = (
            Hand(self._look(table.cards[top:won]), self._look(table.cards[won:end]))
            for top, won, end in zip(table.top, won_from, table.end, strict=True)
        )
        return first, second

    def flip(self) -> Flip:
        """Play one flip, with all its wars."""
        winner = self._advance()
        table, wars = self._table, self._table.tally[WARS]
        cuts = table.cuts[: table.tally[LAYS] + 1]
        lays = [self._look(table.pot[start:stop]) for start, stop in pairwise(cuts)]
        forfeited: Cards = ()
        if not (lays[-1] and lays[-2]):  # only the loser lays cards in a forfeit
            forfeited = lays.pop() + lays.pop()
        up = engine.cards_up(self.rules)
        shown = [Lay(cards[:-up], cards[-up:]) for cards in lays]
        rounds = tuple(zip(shown[::2], shown[1::2], strict=True))
        return Flip(self.flips, rounds, wars, forfeited, _player(winner))

    def play(self) -> Outcome:
        """Play on to the end."""
        while self.outcome is None:
            self._advance()
        return self.outcome

    def __iter__(self) -> Iterator[Flip]:
        """Play on to the end, a flip at a time."""
        while self.outcome is None:
            yield self.flip()

    def _advance(self) -> int:
        if self.outcome is not None:
            raise GameOverError("the game is over")
        winner = engine.flip(self.rules, self._table)
        self.flips += 1
        self.wars += self._table.tally[WARS]
        if winner == engine.NOBODY:
            self.outcome = Outcome(None, "short")
        elif engine.is_over(self.rules, self._table, self.flips):
            leader = _player(engine.leader(self._table))
            self.outcome = Outcome(leader, "limit" if all(self.counts) else "all-cards")
        elif self.flips >= self.max_flips:
            self.outcome = Outcome(None, "cut-off")
        return winner

    def _look(self, numbers: Sequence[int]) -> Cards:
        return tuple([self._cards[number] for number in numbers])


def _player(winner: int) -> int | None:
    return None if winner == engine.NOBODY else winner
