"""`cardwar count --ranks R --suits S`: every deal of a deck with ties."""

import argparse
import json
import shlex

from cardwar.cards import JOKER, deck
from cardwar.cli import long_runs, rule_options
from cardwar.cli.columns import table
from cardwar.cli.report_text import RESULTS
from cardwar.lab.tied import Ranks, TiedCount, count_tied
from cardwar.lab.trace import counted
from cardwar.rules import Rules
from cardwar.rules.names import rules_in_full
from cardwar.rules.options import spell


def run(args: argparse.Namespace) -> None:
    rules = rule_options.read(args, "bataille")
    plan = long_runs.plan(args)
    with long_runs.progress_bar("Playing every deal", args) as progress:
        found = count_tied(rules, max_flips=args.max_flips, plan=plan, progress=progress)
    (print_json if args.json else print_text)(rules, found)


def print_json(rules: Rules, found: TiedCount) -> None:
    def ranks(piles: Ranks | None) -> object:
        return piles and [["Joker" if rank == JOKER else rank for rank in pile] for pile in piles]

    deals = {"longest_deal": ranks(found.longest_deal), "endless_deal": ranks(found.endless_deal)}
    print(json.dumps({"rules": spell(rules), "total": found.total, **found._asdict(), **deals}))


def print_text(rules: Rules, found: TiedCount) -> None:
    print(f"All {counted(found.total, 'deal')} under: {rules_in_full(rules)}")
    counts = {f"p{seat}": wins for seat, wins in enumerate(found.wins, 1)}
    counts |= {"draw": found.draws, "loop": found.endless, "cut-off": found.cut_off}
    rows = [
        (RESULTS[result], f"{count:,}", f"{100 * count / found.total:.4g}%")
        for result, count in counts.items()
        if count or result != "cut-off"
    ]
    deals = {
        f"Longest, {counted(found.longest, 'flip')}:": found.longest_deal,
        "Endless:": found.endless_deal,
    }
    examples = [(name, replay(rules, piles)) for name, piles in deals.items() if piles]
    print(*table([("", "Deals", "Share"), *rows]), *table(examples, left=2), sep="\n")


def replay(rules: Rules, piles: Ranks) -> str:
    names = {card.rank: card._replace(suit="").short for card in deck(rules)}
    written = [" ".join(names[rank] for rank in pile) for pile in piles]
    return shlex.join(["cardwar", "trace", *written, *rule_options.arguments(rules)])
