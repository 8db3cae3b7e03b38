"""Try house rules: two sets side by side, as their games are played."""

from cardwar.errors import CardwarError
from cardwar.lab.play import figures
from cardwar.lab.play.report import Report
from cardwar.lab.simulate import running, set_up
from cardwar.lab.trace import counted
from cardwar.page.lab import output, rule_fields, summary
from cardwar.page.lab.forms import Field, FieldError, Words, blame
from cardwar.page.lab.output import Chart
from cardwar.page.lab.replay import MOST_CARDS, MOST_FLIPS
from cardwar.page.lab.screen import Screen
from cardwar.page.show.views import View, shown
from cardwar.page.state.address import write_address
from cardwar.page.state.setup import read_setup
from cardwar.rules import LENGTHS, NO_LIMIT, Rules, deck_size
from cardwar.rules.names import rules_in_full, rules_name
from cardwar.rules.words import read_number

SIDES = ("a", "b")
MOST_GAMES = 100_000
BARS = 24
BATCH = 10

FIELDS = {
    "a": [rule_fields.preset_field("pip", "a-")],
    "a-changes": rule_fields.change_fields("a-"),
    "b": [rule_fields.preset_field("classic", "b-")],
    "b-changes": rule_fields.change_fields("b-"),
    "run": [Field("games", "Games of each", "500")],
}

Reports = tuple[Report, ...]


def show(words: Words, screen: Screen) -> str:
    sets = [_read(words, side) for side in SIDES]
    with blame("games"):
        games = read_number("games", words["games"], range(1, MOST_GAMES + 1))
    screen.work("Dealing…")
    runs = (running(set_up(rules, games, max_flips=MOST_FLIPS), BATCH) for rules in sets)
    for reports in zip(*runs, strict=True):
        played = reports[0].totals.games
        if screen.due or played in (BATCH, games):
            _answer(screen, reports, games)
            screen.work(f"{played:,} of {counted(games, 'game')} of each", played / games)
    return f"Played {counted(games, 'game')} under each set of rules."


def _read(words: Words, side: str) -> Rules:
    rules = rule_fields.read_rules(words, f"{side}-")
    if deck_size(rules) > MOST_CARDS:
        reason = f"the page plays up to {MOST_CARDS} cards; cardwar simulate takes more"
        raise FieldError(f"{side}-ranks" if words[f"{side}-ranks"] else f"{side}-suits", reason)
    return rules


def _game_link(rules: Rules) -> tuple[str | None, str]:
    """The game with these rules, and what will differ in it."""
    words = rule_fields.as_words(rules)
    words.pop("limit", None)
    words["length"] = next((name for name in LENGTHS if LENGTHS[name] == rules.limit), "whole")
    if NO_LIMIT < rules.limit < LENGTHS[words["length"]]:
        words["last"] = str(rules.limit)
    try:
        setup = read_setup(words)
    except CardwarError as error:
        return None, f"These cannot be played against Pip: {error}."
    if setup.rules.limit == rules.limit:
        return write_address(setup), ""
    here = "no limit" if rules.limit == NO_LIMIT else f"a limit of {rules.limit:,}"
    differs = f"One thing will differ: the game is scored after {setup.rules.limit} flips"
    return write_address(setup), f"{differs}, where these rules have {here}."


def _histogram(reports: Reports) -> tuple[list[int], list[list[int]]]:
    """Where each bar starts, and each side's games in it. The last bar holds all that is longer."""
    last = max((int(r.flips.percentiles[99]) for r in reports if r.flips), default=0)
    width = figures.bar_width(last, BARS)
    bars = [figures.bars(r.totals.by_flips, width, last, MOST_FLIPS) for r in reports]
    starts = [bar.low for bar in max(bars, key=len)]
    return starts, [[bar.games for bar in side] + [0] * (len(starts) - len(side)) for side in bars]


def _answer(screen: Screen, reports: Reports, asked: int) -> None:
    sides = dict(zip(SIDES, reports, strict=True))
    names = [f"{side.upper()}: {rules_name(it.setup.rules)}" for side, it in sides.items()]
    played = reports[0].totals.games
    starts, games = _histogram(reports)
    series = dict(zip(names, games, strict=True))
    so_far = f"The first {played:,} of " * (played < asked)
    view: View = {
        "rules-verdict": {"text": f"{so_far}{counted(asked, 'game')} under each set of rules"},
        "rules-outcomes": _side_by_side("All games", names, list(map(summary.outcomes, reports))),
        "rules-ended": shown(any(report.flips for report in reports)),
        "rules-figures": _side_by_side("Figure", names, list(map(summary.lengths, reports))),
        "rules-chart": {
            "chart": Chart(axes=("Flips", "Games"), x=starts, series=series, bars=True)
        },
        "rules-table": output.table(("Flips, from", *names), zip(starts, *games, strict=True)),
        "rules-pace": {"text": f"Minutes assume {reports[0].setup.pace}."},
    }
    for side, report in sides.items():
        href, differs = _game_link(report.setup.rules)
        stopped = summary.stopped_by_limit(report, f"set {side.upper()}")
        view[f"rules-{side}-stopped"] = {"text": stopped}
        view[f"rules-{side}-in-full"] = {"text": f"{rules_in_full(report.setup.rules)}."}
        view[f"rules-{side}-play"] = {"href": href, **shown(href)}
        view[f"rules-{side}-differs"] = {"text": differs}
    rows = [
        report.as_row()
        | {f"games_from_{start}_flips": n for start, n in zip(starts, side, strict=True)}
        for report, side in zip(reports, games, strict=True)
    ]
    screen.answer(view, output.download("rules", list(rows[0]), [[*row.values()] for row in rows]))


def _side_by_side(title: str, names: list[str], columns: list[summary.Column]) -> dict[str, object]:
    rows = [(label, *(column[label] for column in columns)) for label in columns[0]]
    return output.table((title, *names), rows)
