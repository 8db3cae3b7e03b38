"""One set of rules' games in figures. Each figure says whether it is of all games or of some."""

from bisect import bisect_left
from itertools import accumulate
from math import ceil

from cardwar.lab.play.ending import can_loop
from cardwar.lab.play.report import Report
from cardwar.lab.trace import counted
from cardwar.page.lab import forms, rule_fields
from cardwar.page.lab.output import Cell, Link, percent
from cardwar.rules import shuffles

Column = dict[str, Cell]
NOTHING = "none"


def outcomes(report: Report) -> Column:
    """Figures of all the games."""
    rules, totals = report.setup.rules, report.totals
    no_loop = "impossible: " + ("the rules shuffle" if shuffles(rules) else "there is a limit")
    return {
        "Player 1 wins": _share(report, "p1"),
        "Player 2 wins": _share(report, "p2"),
        "Draws": _share(report, "draw"),
        "Loop for ever": _share(report, "loop") if can_loop(rules) else no_loop,
        f"Cut off at {report.setup.max_flips:,} flips": _share(report, "cut-off"),
        "Half end within": _within(report, 0.5),
        "9 in 10 end within": _within(report, 0.9),
        "An endless game": _watch(report, f"seed {totals.loop_seed}", totals.loop_seed),
    }


def lengths(report: Report) -> Column:
    """Figures of the games that ended."""
    totals, flips, wars = report.totals, report.flips, report.wars
    longest = totals.longest
    margin = f" ± {flips.margin:,.1f}" if flips and flips.margin else ""
    return {
        "Games that ended": f"{totals.ended:,} of {totals.games:,}",
        "Mean flips": f"{flips.mean:,.1f}{margin}" if flips else NOTHING,
        "Median flips": int(flips.median) if flips else NOTHING,
        "Mean wars": f"{wars.mean:,.1f}" if wars else NOTHING,
        "Longest": _watch(report, counted(longest.flips, "flip"), longest.seed)
        if longest
        else NOTHING,
    }


def as_row(report: Report) -> dict[str, object]:
    row: dict[str, object] = report.as_row()
    return row if can_loop(report.setup.rules) else row | {"loop_low": 0, "loop_high": 0}


def _share(report: Report, result: str) -> str:
    """What never happened may be impossible, and what always did certain: those get no interval."""
    games, share = report.totals.games, report.shares[result]
    if report.counts[result] in (0, games):
        return f"{report.counts[result]:,} of {games:,}"
    value, low, high = map(percent, share)
    return f"{value}\n({low.removesuffix('%')}\N{EN DASH}{high})"


def _within(report: Report, share: float) -> str:
    """The time by which this share of all the games has ended, if so many did."""
    totals = report.totals
    seconds = sorted(totals.by_seconds)
    ended = list(accumulate(totals.by_seconds[each] for each in seconds))
    place = bisect_left(ended, ceil(share * totals.games))
    if place == len(seconds):
        return f"too few ended: {percent(totals.ended / totals.games)}"
    return f"{ceil(seconds[place] / 6) / 10:,.1f} minutes"


def _watch(report: Report, text: str, seed: int | None) -> Cell:
    if seed is None:
        return NOTHING
    words = rule_fields.as_words(report.setup.rules) | {"seed": str(seed)}
    return Link(text=text, href=forms.address("watch", words))
