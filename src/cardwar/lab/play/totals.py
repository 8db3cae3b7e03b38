"""The kernel that plays a run of seeds, and the totals that runs add up to in any order."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from cardwar.engine.generator import Buffer
from cardwar.engine.table import Table
from cardwar.lab.play.ending import CUT_OFF, LOOP, Start, settle
from cardwar.lab.play.gears import Gear
from cardwar.pace import Pace
from cardwar.rules import Rules

# Histograms keep four significant figures, so their size does not depend on the number of games.
EXACT_BELOW = 10_000
BINS_A_DECADE = 9_000

# Places in `Sheet.sums`.
FLIPS, WARS, LONGEST, LONGEST_SEED, SHORTEST, SHORTEST_SEED = range(6)

Histogram = dict[int, int]  # games, by the lowest value in their bin


class Sheet(NamedTuple):
    """Where the kernel keeps score."""

    results: Buffer  # games, by result
    first_seeds: Buffer  # by result
    sums: Buffer
    by_flips: Buffer
    by_wars: Buffer
    by_seconds: Buffer


def bin_of(value: int) -> int:
    skipped = 0
    while value >= EXACT_BELOW:
        value //= 10
        skipped += BINS_A_DECADE
    return skipped + value


def bin_start(index: int) -> int:
    if index < EXACT_BELOW:
        return index
    decades = (index - EXACT_BELOW) // BINS_A_DECADE + 1
    return int((index - decades * BINS_A_DECADE) * 10**decades)


def whole_seconds(milliseconds: tuple[int, int], flips: int, wars: int) -> int:
    return (flips * milliseconds[0] + wars * milliseconds[1] + 500) // 1000


def play_seeds(
    rules: Rules,
    table: Table,
    memo: Table,
    start: Start,
    seeds: tuple[int, int],
    milliseconds: tuple[int, int],
    sheet: Sheet,
) -> None:
    sums = sheet.sums
    for seed in range(seeds[0], seeds[1]):
        result, flips, wars, _ = settle(rules, table, memo, start, seed)
        if not sheet.results[result]:
            sheet.first_seeds[result] = seed
        sheet.results[result] += 1
        if result >= LOOP:  # or cut off
            continue
        sums[FLIPS] += flips
        sums[WARS] += wars
        if flips > sums[LONGEST]:
            sums[LONGEST], sums[LONGEST_SEED] = flips, seed
        if flips < sums[SHORTEST] or not sums[SHORTEST]:
            sums[SHORTEST], sums[SHORTEST_SEED] = flips, seed
        sheet.by_flips[bin_of(flips)] += 1
        sheet.by_wars[bin_of(wars)] += 1
        sheet.by_seconds[bin_of(whole_seconds(milliseconds, flips, wars))] += 1


class Example(NamedTuple):
    flips: int
    seed: int


class Totals(NamedTuple):
    """From `flips` on, only games that ended count. Of equal examples the lowest seed is kept."""

    wins: tuple[int, int]
    draws: int
    loops: int
    cut_off: int
    loop_seed: int | None
    cut_off_seed: int | None
    flips: int
    wars: int
    longest: Example | None
    shortest: Example | None
    by_flips: Histogram
    by_wars: Histogram
    by_seconds: Histogram

    @property
    def ended(self) -> int:
        return sum(self.wins) + self.draws

    @property
    def games(self) -> int:
        return self.ended + self.loops + self.cut_off


NO_GAMES = Totals((0, 0), 0, 0, 0, None, None, 0, 0, None, None, {}, {}, {})


def play(
    rules: Rules, ranks: Sequence[int], start: Start, seeds: range, pace: Pace, gear: Gear
) -> Totals:
    milliseconds = round(pace.flip_seconds * 1000), round(pace.war_seconds * 1000)
    bins = _Bins(gear)
    most_flips = min(start.max_flips, rules.limit or start.max_flips)
    most_wars = most_flips * len(ranks)
    sheet = gear.load(
        Sheet(
            results=[0] * 5,
            first_seeds=[0] * 5,
            sums=[0] * 6,
            by_flips=bins.up_to(most_flips),
            by_wars=bins.up_to(most_wars),
            by_seconds=bins.up_to(whole_seconds(milliseconds, most_flips, most_wars)),
        )
    )
    run = gear.bind(play_seeds, rules)
    run(*gear.tables(ranks), start, (seeds.start, seeds.stop), milliseconds, sheet)
    first, second, draws, loops, cut_off = sheet.results
    sums = sheet.sums
    return Totals(
        wins=(first, second),
        draws=draws,
        loops=loops,
        cut_off=cut_off,
        loop_seed=sheet.first_seeds[LOOP] if loops else None,
        cut_off_seed=sheet.first_seeds[CUT_OFF] if cut_off else None,
        flips=sums[FLIPS],
        wars=sums[WARS],
        longest=Example(sums[LONGEST], sums[LONGEST_SEED]) if sums[FLIPS] else None,
        shortest=Example(sums[SHORTEST], sums[SHORTEST_SEED]) if sums[FLIPS] else None,
        by_flips=bins.read(sheet.by_flips),
        by_wars=bins.read(sheet.by_wars),
        by_seconds=bins.read(sheet.by_seconds),
    )


class _Bins(NamedTuple):
    """Machine code needs a place for every bin; the interpreter does better with those in use."""

    gear: Gear

    def up_to(self, most: int) -> Any:
        return Counter() if self.gear is Gear.INTERPRETED else bytes(8 * (bin_of(most) + 1))

    def read(self, bins: Any) -> Histogram:
        if self.gear is not Gear.INTERPRETED:
            from cardwar.lab.jit import compiler as compiled

            bins = compiled.filled(bins)
        return {bin_start(index): games for index, games in bins.items()}


def merge(a: Totals, b: Totals) -> Totals:
    longest = filter(None, (a.longest, b.longest))
    return Totals(
        wins=(a.wins[0] + b.wins[0], a.wins[1] + b.wins[1]),
        draws=a.draws + b.draws,
        loops=a.loops + b.loops,
        cut_off=a.cut_off + b.cut_off,
        loop_seed=_lowest(a.loop_seed, b.loop_seed),
        cut_off_seed=_lowest(a.cut_off_seed, b.cut_off_seed),
        flips=a.flips + b.flips,
        wars=a.wars + b.wars,
        longest=max(longest, key=lambda game: (game.flips, -game.seed), default=None),
        shortest=min(filter(None, (a.shortest, b.shortest)), default=None),
        by_flips=_added(a.by_flips, b.by_flips),
        by_wars=_added(a.by_wars, b.by_wars),
        by_seconds=_added(a.by_seconds, b.by_seconds),
    )


def _lowest(*seeds: int | None) -> int | None:
    return min((seed for seed in seeds if seed is not None), default=None)


def _added(first: Histogram, second: Histogram) -> Histogram:
    both = first.copy()
    for value, games in second.items():
        both[value] = both.get(value, 0) + games
    return both


def restore(stored: Sequence[Any]) -> Totals:
    """Totals, from what `json` made of them."""
    plain: Any = Totals(*stored)
    histograms: dict[str, Any] = {
        name: {int(value): games for value, games in getattr(plain, name).items()}
        for name in ("by_flips", "by_wars", "by_seconds")
    }
    return Totals(*stored)._replace(
        wins=tuple(plain.wins),
        longest=plain.longest and Example(*plain.longest),
        shortest=plain.shortest and Example(*plain.shortest),
        **histograms,
    )
