"""What library users hold: a game, its flips as records, and its outcome."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import prod
from typing import Literal, NamedTuple

from cardwar.engine import flip as engine
from cardwar.engine.deals import Pile, make_deal
from cardwar.engine.record import Cards, Flip, Lay, Piles, Round
from cardwar.engine.table import LAYS, WARS, deal, held, new_table
from cardwar.engine.working import Working, working
from cardwar.errors import GameOverError
from cardwar.rules import PIP, Collect, Rules
from cardwar.rules.options import checked, read_max_flips, read_seed

__all__ = [
    "DEFAULT_MAX_FLIPS",
    "Cards",
    "Flip",
    "Game",
    "Hand",
    "Lay",
    "Outcome",
    "Piles",
    "Round",
    "Working",
    "working",
]

DEFAULT_MAX_FLIPS = 1_000_000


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
    def piles(self) -> tuple[Piles, ...]:
        return tuple(Piles(len(hand.draw), len(hand.won)) for hand in self.hands)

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
        now = list(self.piles)
        winner = self._advance()
        table, wars, up = self._table, self._table.tally[WARS], engine.cards_up(self.rules)
        cuts = table.cuts[: table.tally[LAYS] + 1]
        laid = [self._look(table.pot[start:stop]) for start, stop in pairwise(cuts)]
        fought = len(laid) if laid[-1] and laid[-2] else len(laid) - 2
        lays = []
        for place, cards in enumerate(laid):
            seat, by_card = place % 2, []
            if place == fought:
                left = list(now)
            for _ in cards:
                draw, won = now[seat]
                now[seat] = Piles(draw - 1, won) if draw else Piles(won - 1, 0)
                by_card.append(now[seat])
            if place >= fought:
                lays.append(Lay(cards, (), seat, now[seat], tuple(by_card)))
                continue
            ranks = [card.rank for card in cards[-up:]]
            score = prod(ranks) if self.rules.compare == engine.PRODUCT else sum(ranks)
            lays.append(Lay(cards[:-up], cards[-up:], seat, now[seat], tuple(by_card), (score, 1)))
        rounds = tuple(Round(lays[place : place + 2]) for place in range(0, fought, 2))
        for number, each in enumerate(rounds):
            each.best, each.verdict = (0, 1), "tie"
            if number == wars:
                upset = (each[winner].ratio or ()) < (each[1 - winner].ratio or ())
                each.best, each.verdict = (winner,), "upset" if upset else "higher"
        left = now if fought == len(laid) else left
        need = self.rules.down + up if self.rules.short >= engine.LOSE else 1
        short = tuple(s for s in range(2) if sum(left[s]) < need) if wars == len(rounds) else ()
        forfeits = tuple(lay for lay in lays[fought:] if lay.down)
        forfeited = forfeits[0].down if forfeits else ()
        return Flip(
            self.flips, rounds, wars, forfeited, _player(winner), short, self.piles, forfeits
        )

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
