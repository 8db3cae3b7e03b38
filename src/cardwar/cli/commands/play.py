"""`cardwar play`: the page's game in the terminal."""

import argparse
import json
import secrets
import sys
from functools import reduce
from typing import Any

from cardwar.cli import rule_options
from cardwar.errors import CardwarError
from cardwar.game import Game
from cardwar.page.narrator import FRIENDS, Narrator, you_and_friends
from cardwar.page.state.picking import HIGHEST_NUMBER
from cardwar.rules import LENGTHS, NO_LIMIT, Rules
from cardwar.rules.options import read_seed
from cardwar.rules.words import read_word
from cardwar.text import Message, sentences

LONGEST_GAME = 100_000  # every flip is told; `trace` follows longer games


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", metavar="N", help="the game number (default: a new one)")
    parser.add_argument("--length", help="quick (15 flips), medium (40) or whole (600)")
    parser.add_argument("--auto", action="store_true", help="do not wait for Enter")
    parser.add_argument("--json", action="store_true", help="print only the result, as JSON")
    rule_options.add_arguments(parser)


def run(args: argparse.Namespace) -> None:
    seed = secrets.randbelow(HIGHEST_NUMBER) + 1 if args.seed is None else read_seed(args.seed)
    game = Game(seed, read_rules(args))
    if args.json:
        print(json.dumps(summary(game)))
    else:
        narrate(game, wait=bool(sys.stdin) and sys.stdin.isatty() and not args.auto)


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


def summary(game: Game) -> dict[str, Any]:
    biggest, face_up = 0, []
    for flip in game:
        biggest = max(biggest, len(flip.pot) if flip.winner == 0 else 0)
        face_up += [[card.number for lay in round_ for card in lay.up] for round_ in flip.rounds]
    winner = game.play().winner
    return {
        "seed": game.seed,
        "winner": "tie" if winner is None else ("you", *FRIENDS)[winner],
        "flips": game.flips,
        "wars": game.wars,
        "cards": game.counts,
        "biggest_pile": biggest,
        "face_up": face_up,
    }


def narrate(game: Game, wait: bool) -> None:
    narrator = Narrator(you_and_friends(game.rules.seats), game.rules)
    print(narrator.new_game(game.seed, game.counts))
    if wait:
        print(Message("terminal.keys"))
    while game.outcome is None:
        if wait:
            held: list[object] = [*game.counts]
            counts = reduce(lambda a, b: Message("terminal.to", left=a, right=b), held)
            print(Message("terminal.prompt", counts=counts), end="", flush=True)
            reply = sys.stdin.readline()
            if not reply or reply.strip().lower() in ("q", "quit"):
                print(narrator.score(game.counts, game.flips, game.wars))
                return
            wait = reply.strip().lower() != "a"
        flip = game.flip()
        told = sentences(narrator.tell(flip), None if game.outcome else narrator.newly_out(flip))
        print(Message("terminal.line", number=str(flip.number), flip=told))
    print(narrator.ending(flip, game.outcome))
