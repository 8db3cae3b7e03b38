"""All that happened in a flip, so that whoever shows it need not compare, score or refill."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from cardwar.cards import Card

if TYPE_CHECKING:
    from fractions import Fraction

Cards = tuple[Card, ...]
Seats = tuple[int, ...]
Verdict = Literal["higher", "lower", "upset", "tie"]


class Piles(NamedTuple):
    """The sizes of one seat's piles."""

    draw: int
    won: int


class Lay(NamedTuple):
    """What one seat put in the pot at one time, which may be nothing."""

    down: Cards
    up: Cards
    seat: int = 0
    piles: Piles = Piles(0, 0)  # the seat's, afterwards
    piles_by_card: tuple[Piles, ...] = ()  # after each card of `down + up`
    ratio: tuple[int, int] | None = None  # the score in lowest terms: numerator, denominator

    @property
    def score(self) -> "int | Fraction | None":
        """What the face-up cards are worth, exactly."""
        if self.ratio is None:
            return None
        if self.ratio[1] == 1:
            return self.ratio[0]
        from fractions import Fraction  # slow to import, and the page does without

        return Fraction(*self.ratio)


class Round(tuple[Lay, ...]):
    """The opening cards of a flip, or one war: a `Lay` for each seat."""

    best: Seats  # who had the best score: the winner, or those who tied
    verdict: Verdict  # "upset" is the lowest rank beating the highest

    @property
    def fought(self) -> Seats:
        return tuple(lay.seat for lay in self if lay.up)

    def __repr__(self) -> str:
        return f"Round({super().__repr__()}, best={self.best}, verdict={self.verdict!r})"


class Flip(NamedTuple):
    number: int  # from 1
    rounds: tuple[Round, ...]  # the opening cards, then each war that was fought
    wars: int  # ties, fought or not
    forfeited: Cards  # what seats that were short of cards gave up
    winner: int | None  # a seat; None draws the game
    short: Seats  # who had too few cards, if the last tie could not be fought
    piles: tuple[Piles, ...]  # by seat, once the pot is taken
    forfeits: tuple[Lay, ...]  # `forfeited` again, as a face-down lay for each who gave any up

    @property
    def pot(self) -> Cards:
        """Every card at stake, as laid."""
        laid = (card for lays in self.rounds for lay in lays for card in lay.down + lay.up)
        return (*laid, *self.forfeited)
