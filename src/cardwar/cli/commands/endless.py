"""`cardwar endless`: a deal that never ends, in a form that `cardwar trace` reads."""

import argparse
import json

from cardwar.cli.study_text import PICKUP_HELP, heading, spaced, trace_options
from cardwar.lab.exact.rhythms.words import OF_KIND
from cardwar.lab.exact.study import read_pickup
from cardwar.lab.loops import MAX_CARDS_UNCOUNTED, endless


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Example: cardwar endless 14 --kind new | cardwar trace"
    add = parser.add_argument
    add("cards", metavar="N", help=f"the deck is the cards 1 to N, {MAX_CARDS_UNCOUNTED} at most")
    add("--kind", metavar="KIND", help="spivey or new: the kind of loop")
    add("--pickup", metavar="HOW", default="winner-first", help=PICKUP_HELP)
    add("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> None:
    pickup = read_pickup(args.pickup)
    found = endless(args.cards, pickup, args.kind)
    cards = sum(map(len, found.deal))
    if args.json:
        print(json.dumps({"cards": cards, "pickup": str(pickup), **found._asdict()}))
        return
    print(f"# {heading(cards, pickup)}: a loop of {found.length:,} flips, confirmed by playing it.")
    print(f"# It is{OF_KIND[found.kind]}, with the rhythm {found.word}.")
    print(f"# Replay it with: cardwar trace {trace_options(pickup)}")
    print(*map(spaced, found.deal), sep="\n")
