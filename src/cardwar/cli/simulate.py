"""`cardwar simulate`: many games, under one set of rules or several."""

import argparse
import csv
import json
import sys
from collections.abc import Sequence
from typing import Any

from cardwar.cli import card_input, long_runs, report_text, rule_options
from cardwar.cli.trace import add_max_flips
from cardwar.lab.figures import PERCENTILES
from cardwar.lab.pace import USUAL_PACE, read_pace
from cardwar.lab.report import Report
from cardwar.lab.simulate import DEFAULT_GAMES, compare, set_up


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Example: cardwar simulate --rules classic --hand "A A A A" --games 1000000'
    add, (flip, war) = parser.add_argument, USUAL_PACE
    add("--games", metavar="N", default=DEFAULT_GAMES, help=f"(default: {DEFAULT_GAMES:,})")
    add("--first-seed", metavar="N", default=1, help="the first game's seed (default: 1)")
    add("--hand", metavar="CARDS", help="player 1 holds these, and player 2 the rest of the deck")
    add_max_flips(parser)
    add("--flip-seconds", metavar="S", default=flip, help=f"a flip's time (default: {flip:g})")
    add("--war-seconds", metavar="S", default=war, help=f"a war's extra time (default: {war:g})")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print an object, or a list of several")
    form.add_argument("--csv", action="store_true", help="print a row for each set of rules")
    rule_options.add_arguments(parser, several=True)
    long_runs.add_arguments(parser)


def run(args: argparse.Namespace) -> None:
    options = {
        "first_seed": args.first_seed,
        "hand": card_input.read_hand(args.hand),
        "max_flips": args.max_flips,
        "pace": read_pace(args.flip_seconds, args.war_seconds),
    }
    rule_sets = rule_options.read_several(args, "pip")
    setups = [set_up(rules, args.games, **options) for rules in rule_sets]
    with long_runs.progress_bar("Playing", args) as progress:
        reports = compare(setups, long_runs.plan(args), progress)
    if args.json:
        objects = [report.as_json() for report in reports]
        print(json.dumps(objects if len(objects) > 1 else objects[0]))
    elif args.csv:
        print_csv(reports)
    else:
        print("\n".join(report_text.lines(reports)))


def print_csv(reports: Sequence[Report]) -> None:
    rows = list(map(row, reports))
    writer = csv.DictWriter(sys.stdout, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)


def row(report: Report) -> dict[str, Any]:
    """The JSON object laid flat, without its histogram."""
    facts = report.as_json()
    cells = {"name": facts["name"], **facts["rules"], "hand": " ".join(facts["hand"] or [])}
    cells |= {name: facts[name] for name in ("first_seed", "max_flips", "games")}
    cells["p1_wins"], cells["p2_wins"] = facts["wins"]
    cells |= {name: facts[name] for name in ("draws", "loops", "cut_off", "flips", "wars")}
    for result, share in report.shares.items():
        cells[f"{result}_share"], cells[f"{result}_low"], cells[f"{result}_high"] = share
    for measure, spread in facts["per_game"].items():
        for figure in ("mean", "margin", "median"):
            cells[f"{measure}_{figure}"] = spread and spread[figure]
        for percent in PERCENTILES:
            cells[f"{measure}_p{percent}"] = spread and spread["percentiles"][str(percent)]
    for which in ("longest", "shortest"):
        for figure in ("flips", "seed"):
            cells[f"{which}_{figure}"] = facts[which] and facts[which][figure]
    cells |= {name: facts[name] for name in ("loop_seed", "cut_off_seed")} | facts["pace"]
    return {name.replace("-", "_"): value for name, value in cells.items()}
