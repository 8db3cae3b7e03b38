"""One game to its end: who wins and when, or where its loop starts and how long that is."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardwar.cards import Card
from cardwar.engine.deals import Deal, Pile, make_deal
from cardwar.engine.table import held
from cardwar.game import DEFAULT_MAX_FLIPS, Flip, Game, Lay
from cardwar.lab.play import ending
from cardwar.lab.play.ending import CUT_OFF, LOOP, RESULTS, Start
from cardwar.lab.play.gears import INTERPRETED_FLIPS, Gear
from cardwar.lab.runner import IN_BROWSER
from cardwar.rules import PIP, Rules
from cardwar.rules.options import checked, read_max_flips, read_seed


class Trace(NamedTuple):
    result: str  # p1, p2, draw, loop or cut-off
    flips: int  # for a loop, these and the wars cover the lead-in and one lap
    wars: int
    lead_in: int | None = None  # flips before the first position that comes back
    period: int | None = None
    cards: tuple[int, int] | None = None  # what each player holds when a game has ended

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value is not None}

    def __str__(self) -> str:
        played = f"{counted(self.flips, 'flip')} and {counted(self.wars, 'war')}"
        if self.period is not None:
            since = f"after {counted(self.lead_in, 'flip')}" if self.lead_in else "from the start"
            return f"The game never ends: {since} it repeats every {counted(self.period, 'flip')}."
        if self.cards is None:
            return f"Cut off after {played}: the game has neither ended nor been seen to loop."
        if self.result == "draw":
            return f"The game is a draw after {played}."
        fewer, more = sorted(self.cards)
        at_limit = f": at the limit, by {more} cards to {fewer}" if fewer else ""
        return f"Player {RESULTS.index(self.result) + 1} wins after {played}{at_limit}."


def trace(
    piles: Sequence[Pile] | None = None,
    rules: Rules = PIP,
    *,
    seed: int = 1,
    hand: Pile | None = None,
    max_flips: int = DEFAULT_MAX_FLIPS,
    gear: Gear | None = None,
) -> Trace:
    """Play the game that `Game` would for these arguments, in constant memory."""
    rules, seed = checked(rules), read_seed(seed)
    deal = make_deal(rules, piles, hand)
    start = Start(deal.first, deal.shuffled, read_max_flips(max_flips))
    if gear is None and (IN_BROWSER or start.max_flips <= INTERPRETED_FLIPS):
        gear = Gear.INTERPRETED
    if gear is None:
        brief = start._replace(max_flips=INTERPRETED_FLIPS)
        found = _play(ending.search, Gear.INTERPRETED, rules, deal, brief, seed)
        if found.result != RESULTS[CUT_OFF]:
            return found
    return _play(ending.settle, gear or Gear.COMPILED, rules, deal, start, seed)


def _play(kernel: Any, gear: Gear, rules: Rules, deal: Deal, start: Start, seed: int) -> Trace:
    table, memo = gear.tables(deal.ranks)
    result, flips, wars, period = gear.bind(kernel, rules)(table, memo, start, seed)
    if result == LOOP:
        flips, wars = gear.bind(ending.first_lap, rules)(table, memo, start, seed, period)
        return Trace(RESULTS[LOOP], flips, wars, flips - period, period)
    cards = None if result == CUT_OFF else (held(table, 0), held(table, 1))
    return Trace(RESULTS[result], flips, wars, cards=cards)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def written(cards: Sequence[Card]) -> str:
    """Cards in the short form that `reading` reads back."""
    return " ".join(card.short for card in cards)


def _lay(lay: Lay) -> str:
    return f"({written(lay.down)}) {written(lay.up)}" if lay.down else written(lay.up)


def describe(flip: Flip) -> str:
    """A flip in a line, with face-down cards in brackets: `7 v 7, war: (2) 9 v (5) 3`."""
    line = ", war: ".join(f"{_lay(first)} v {_lay(second)}" for first, second in flip.rounds)
    return line + (", war: too few cards" if flip.wars == len(flip.rounds) else "")


def steps(game: Game, found: Trace) -> Iterator[Flip]:
    """The flips that `found` covers, played in a new `game` with the same start."""
    return (game.flip() for _ in range(found.flips))
