"""`cardwar play`: the page's game in the terminal."""

import argparse
import json
import secrets
import sys
from typing import Any

from cardwar.cli import rule_options
from cardwar.errors import CardwarError
from cardwar.page import wording
from cardwar.page.state import picking as deals
from cardwar.page.state.match import Match
from cardwar.rules import LENGTHS, MAX_SEED, NO_LIMIT, Rules
from cardwar.rules.options import read_number, read_word

WINNERS = {0: "you", 1: "pip", None: "tie"}
LONGEST_GAME = 100_000  # every flip is kept and told; `trace` follows longer games


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", metavar="N", help="the game number (default: a new one)")
    parser.add_argument("--length", help="quick (15 flips), medium (40) or whole (600)")
    parser.add_argument("--auto", action="store_true", help="do not wait for Enter")
    parser.add_argument("--json", action="store_true", help="print only the result, as JSON")
    rule_options.add_arguments(parser)


def run(args: argparse.Namespace) -> None:
    if args.seed is None:
        seed = secrets.randbelow(deals.HIGHEST_NUMBER) + 1
    else:
        seed = read_number("seed", args.seed, range(MAX_SEED + 1))
    rules = read_rules(args)
    if args.json:
        print(json.dumps(summary(Match(seed, rules, rules.limit))))
    else:
        narrate(Match(seed, rules), wait=sys.stdin.isatty() and not args.auto)


def read_rules(args: argparse.Namespace) -> Rules:
    """As in the page, every game ends: rules with no limit are played as a whole game."""
    rules = rule_options.read(args, "pip")
    if args.length is not None and args.limit is not None:
        raise CardwarError("give --length or --limit, not both")
    if rules.limit > LONGEST_GAME:
        raise CardwarError(f"play takes a limit up to {LONGEST_GAME:,}; trace takes longer games")
    if args.length is not None:
        return rules._replace(limit=LENGTHS[read_word("length", args.length, LENGTHS)])
    if rules.limit == NO_LIMIT:
        return rules._replace(limit=LENGTHS["whole"])
    return rules if args.limit is not None else rules._replace(limit=LENGTHS["quick"])


def summary(match: Match) -> dict[str, Any]:
    assert match.outcome is not None
    return {
        "seed": match.seed,
        "winner": WINNERS[match.outcome.winner],
        "flips": len(match.turns),
        "wars": match.wars,
        "cards": match.counts,
        "biggest_pile": match.biggest_pile,
        "face_up": [
            [card.number for lay in lays for card in lay.up]
            for turn in match.turns
            for lays in turn.flip.rounds
        ],
    }


def narrate(match: Match, wait: bool) -> None:
    narrator = wording.Narrator(compare=match.rules.compare)
    print(narrator.new_game(match))
    if wait:
        print("Press Enter to flip, a to play on to the end, or q to quit.")
    while match.outcome is None:
        if wait:
            print(f"[{match.counts[0]} to {match.counts[1]}] Flip? ", end="", flush=True)
            reply = sys.stdin.readline()
            if not reply or reply.strip().lower() in ("q", "quit"):
                print(narrator.score(match))
                return
            wait = reply.strip().lower() != "a"
        turn = match.settle()
        print(f"{turn.flip.number}. {narrator.tell(turn.flip)}")
    print(narrator.ending(match.turns[-1]))
