"""Many games under one or several sets of rules: who wins, how long they last, how many loop."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardwar.engine.deals import Pile, make_deal
from cardwar.errors import CardwarError
from cardwar.game import DEFAULT_MAX_FLIPS
from cardwar.lab.play import gears, totals
from cardwar.lab.play.ending import Start
from cardwar.lab.play.gears import Gear
from cardwar.lab.play.report import Report, Setup
from cardwar.lab.play.totals import NO_GAMES, Totals
from cardwar.lab.runner import DEFAULT_PLAN, OnProgress, Plan
from cardwar.pace import USUAL_PACE, Pace, read_pace
from cardwar.rules import MAX_SEED, PIP, Rules
from cardwar.rules.options import checked, read_max_flips, read_number, read_seed, spell

DEFAULT_GAMES = 100_000
MAX_RULE_SETS = 100


def set_up(
    rules: Rules = PIP,
    games: int = DEFAULT_GAMES,
    *,
    first_seed: int = 1,
    hand: Pile | None = None,
    max_flips: int = DEFAULT_MAX_FLIPS,
    pace: Pace = USUAL_PACE,
) -> Setup:
    """A checked simulation of seeds `first_seed` onwards. Player 1 starts with any `hand`."""
    rules, first_seed = checked(rules), read_seed(first_seed, "first-seed")
    games = read_number("games", games, range(1, MAX_SEED + 2))
    if first_seed + games - 1 > MAX_SEED:
        raise CardwarError(f"{games:,} games from seed {first_seed} pass the last seed, {MAX_SEED}")
    deal = make_deal(rules, hand=hand)
    held = () if hand is None else tuple(deal.cards[: deal.first])
    seeds = range(first_seed, first_seed + games)
    return Setup(rules, seeds, held, read_max_flips(max_flips), read_pace(*pace))


def play(setup: Setup, seeds: range, gear: Gear = Gear.INTERPRETED) -> Totals:
    """The totals of some of a simulation's seeds, on one core."""
    deal = make_deal(setup.rules, hand=setup.hand or None)
    start = Start(deal.first, deal.shuffled, setup.max_flips)
    return totals.play(setup.rules, deal.ranks, start, seeds, setup.pace, gear)


def running(setup: Setup, batch: int = 20, gear: Gear = Gear.INTERPRETED) -> Iterator[Report]:
    """The report so far, after each `batch` of games. Stop whenever you like."""
    so_far = NO_GAMES
    for done in range(0, len_of(setup.seeds), batch):
        so_far = totals.merge(so_far, play(setup, setup.seeds[done : done + batch], gear))
        yield Report(setup, so_far)


def len_of(seeds: range) -> int:
    """`len` stops at 2**31 in the browser."""
    return seeds.stop - seeds.start


def simulate(
    rules: Rules = PIP,
    games: int = DEFAULT_GAMES,
    *,
    plan: Plan = DEFAULT_PLAN,
    progress: OnProgress | None = None,
    **options: Any,
) -> Report:
    """Play the games, on every core if that is quicker. `options` are those of `set_up`."""
    return compare([set_up(rules, games, **options)], plan, progress)[0]


def compare(
    setups: Sequence[Setup], plan: Plan = DEFAULT_PLAN, progress: OnProgress | None = None
) -> list[Report]:
    """Several simulations as one run, with one checkpoint."""
    if not 1 <= len(setups) <= MAX_RULE_SETS:
        raise CardwarError(f"compare 1 to {MAX_RULE_SETS} sets of rules, not {len(setups)}")
    work = [len_of(setup.seeds) * _usual_flips(setup) for setup in setups]
    # Each set of rules is specialised on its own, so that must pay on average.
    flips = sum(work) if sum(work) <= gears.SPECIALISED_FLIPS else sum(work) // len(work)
    found = gears.run(lambda gear: _Job(tuple(setups), gear), flips, plan, progress)
    return list(map(Report, setups, found))


def _usual_flips(setup: Setup) -> int:
    return gears.usual_flips(setup.rules, setup.cards, setup.max_flips)


def _piece_starts(setup: Setup) -> range:
    return setup.seeds[:: gears.piece_size(len_of(setup.seeds), _usual_flips(setup))]


class _Job(NamedTuple):
    setups: tuple[Setup, ...]
    gear: Gear

    @property
    def question(self) -> str:
        return "simulate " + "; ".join(map(_question, self.setups))

    @property
    def pieces(self) -> int:
        return sum(len(_piece_starts(setup)) for setup in self.setups)

    def prepare(self) -> None:
        for setup in self.setups:
            play(setup, range(0), self.gear)

    def work(self, piece: int) -> list[Totals]:
        found = []
        for setup in self.setups:
            starts = _piece_starts(setup)
            if 0 <= piece < len(starts):
                seeds = range(starts[piece], min(starts[piece] + starts.step, starts.stop))
                found.append(play(setup, seeds, self.gear))
            else:
                found.append(NO_GAMES)
            piece -= len(starts)
        return found

    def merge(self, first: list[Totals], second: list[Totals]) -> list[Totals]:
        return [totals.merge(a, b) if b.games else a for a, b in zip(first, second, strict=True)]

    def restore(self, stored: Any) -> list[Totals]:
        return list(map(totals.restore, stored))


def _question(setup: Setup) -> str:
    facts = spell(setup.rules) | {
        "seeds": f"{setup.seeds.start}-{setup.seeds.stop - 1}",
        "hand": ",".join(str(card.rank) for card in setup.hand) or "none",
        "max-flips": str(setup.max_flips),
        "pace": f"{setup.pace.flip_seconds:g},{setup.pace.war_seconds:g}",
    }
    return " ".join(f"{name}={word}" for name, word in facts.items())
