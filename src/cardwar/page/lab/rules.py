"""Try house rules: two sets side by side, as their games are played."""

from time import monotonic

from cardwar.errors import CardwarError
from cardwar.lab.play import figures
from cardwar.lab.play.figures import Interval
from cardwar.lab.play.report import Report
from cardwar.lab.simulate import running, set_up
from cardwar.page.lab import forms, output, watch
from cardwar.page.lab.forms import Field, Words, blame
from cardwar.page.lab.output import Emit, Frame, percent
from cardwar.page.show.views import View, shown
from cardwar.page.state.address import write_address
from cardwar.page.state.setup import read_setup
from cardwar.rules import PRESETS, Rules, deck_size
from cardwar.rules.options import (
    differences,
    nearest_preset,
    read_number,
    rules_in_full,
    rules_name,
)

SIDES = ("a", "b")
MOST_GAMES = 100_000
BARS = 24
BATCH = 10

FIELDS = {
    "a": [forms.preset_field("pip", "a-")],
    "a-options": forms.option_fields("a-"),
    "b": [forms.preset_field("classic", "b-")],
    "b-options": forms.option_fields("b-"),
    "run": [Field("games", "Games of each", "500")],
}


def usual() -> Words:
    return {}


def _read(words: Words, side: str) -> Rules:
    rules = forms.read_rules(words, f"{side}-")
    if deck_size(rules) > watch.MOST_CARDS:
        reason = f"the page plays up to {watch.MOST_CARDS} cards; cardwar simulate takes more"
        raise forms.FieldError(
            f"{side}-ranks" if words[f"{side}-ranks"] else f"{side}-suits", reason
        )
    return rules


def show(words: Words, emit: Emit) -> str:
    sets = [_read(words, side) for side in SIDES]
    with blame("games"):
        games = read_number("games", words["games"], range(1, MOST_GAMES + 1))
    emit(
        {"view": _play_link(SIDES[0], sets[0]) | _play_link(SIDES[1], sets[1]), "work": "Dealing…"}
    )
    runs = (running(set_up(rules, games, max_flips=watch.MOST_FLIPS), BATCH) for rules in sets)
    due = 0.0
    for reports in zip(*runs, strict=True):
        played = reports[0].totals.games
        if monotonic() >= due or played == games:
            work = f"{played:,} of {games:,} games of each"
            emit(_frame(reports) | {"work": work, "share": played / games})
            due = monotonic() + output.FRAME_SECONDS
    return f"Played {games:,} games under each set of rules."


def _as_words(rules: Rules) -> Words:
    preset = nearest_preset(rules)[0]
    return {"rules": preset, **differences(rules, PRESETS[preset])}


def _play_link(side: str, rules: Rules) -> View:
    try:
        setup = read_setup(_as_words(rules) | {"length": "whole"})
        href, reason = write_address(setup), ""
    except CardwarError as error:
        href, reason = None, f"These cannot be played against Pip: {error}."
    return {
        f"rules-{side}-in-full": {"text": f"{rules_in_full(rules)}. {reason}"},
        f"rules-{side}-play": {"href": href, **shown(href)},
    }


def _interval(share: Interval) -> str:
    return f"{percent(share.value)} ({percent(share.low)} to {percent(share.high)})"


def _watch(report: Report, text: str, seed: int | None) -> object:
    if seed is None:
        return "none"
    words = _as_words(report.setup.rules) | {"seed": str(seed)}
    return output.link(text, forms.address("watch", words))


def _column(report: Report) -> dict[str, object]:
    shares, totals = report.shares, report.totals
    flips, minutes, wars, longest = report.flips, report.minutes, report.wars, totals.longest
    return {
        "Games played": totals.games,
        "Never end": _interval(shares["loop"]),
        f"Cut off at {watch.MOST_FLIPS:,} flips": totals.cut_off,
        "Player 1 wins": _interval(shares["p1"]),
        "Draws": _interval(shares["draw"]),
        "Mean flips": flips and f"{flips.mean:,.0f} ± {flips.margin or 0:,.0f}",
        "Median flips": flips and int(flips.median),
        "Mean wars": wars and f"{wars.mean:,.1f}",
        "Median minutes": minutes and f"{minutes.median:,.1f}",
        "9 in 10 end within": minutes and f"{minutes.percentiles[90]:,.1f} minutes",
        "Longest game": longest and _watch(report, f"{longest.flips:,} flips", longest.seed),
        "An endless game": _watch(report, f"seed {totals.loop_seed}", totals.loop_seed),
    }


def _histogram(reports: tuple[Report, ...]) -> tuple[list[int], list[list[int]]]:
    """Where each bar starts, and each side's games in it. The last bar holds all that is longer."""
    last = max((int(r.flips.percentiles[99]) for r in reports if r.flips), default=0)
    width = figures.bar_width(last, BARS)
    bars = [figures.bars(r.totals.by_flips, width, last, watch.MOST_FLIPS) for r in reports]
    starts = [bar.low for bar in max(bars, key=len)]
    return starts, [[bar.games for bar in side] + [0] * (len(starts) - len(side)) for side in bars]


def _frame(reports: tuple[Report, ...]) -> Frame:
    names = [
        f"{s.upper()}: {rules_name(r.setup.rules)}" for s, r in zip(SIDES, reports, strict=True)
    ]
    first, second = map(_column, reports)
    lines = [
        (row, *("none" if side[row] is None else side[row] for side in (first, second)))
        for row in first
    ]
    starts, games = _histogram(reports)
    head, bars = ("Flips, from", *names), list(zip(starts, *games, strict=True))
    view = {
        "rules-figures": output.table(("Figure", *names), lines),
        "rules-chart": output.chart(
            ("Flips", "Games"), starts, dict(zip(names, games, strict=True)), bars=True
        ),
        "rules-table": output.table(head, bars),
        "rules-pace": {"text": f"Minutes assume {reports[0].setup.pace}."},
    }
    rows = [
        report.as_row()
        | {f"games_from_{start}_flips": n for start, n in zip(starts, side, strict=True)}
        for report, side in zip(reports, games, strict=True)
    ]
    csv = output.download("rules", list(rows[0]), [list(row.values()) for row in rows])
    return {"view": view, "csv": csv}
