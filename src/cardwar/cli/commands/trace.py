"""`cardwar trace`: one game, from given piles or from a seed."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Sequence
from typing import Any

from cardwar.cards import JOKER, Card
from cardwar.cli import card_input, rule_options
from cardwar.errors import CardwarError, RulesError
from cardwar.game import DEFAULT_MAX_FLIPS, Cards, Flip, Game
from cardwar.lab import reading
from cardwar.lab.trace import Trace, counted, describe, steps, trace, written
from cardwar.rules import Rules, shuffles
from cardwar.rules.options import OPTIONS, read_rules, rules_in_full, spell

DECK_OPTIONS = ("ranks", "suits", "numbers", "jokers")
MOST_SHOWN = 60  # cards of a pile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Example: cardwar trace "2 4 3" "5 1" --rules study --show'
    add = parser.add_argument
    add("piles", nargs="*", metavar="PILE", help="two piles, top first; a file; or - for stdin")
    add("--file", help="read the two piles from this file")
    add("--deck", metavar="CARDS", help="deal these alternately, player 1 first")
    add("--hand", metavar="CARDS", help="player 1 holds these, and player 2 the rest of the deck")
    add("--seed", metavar="N", help="for shuffles (default: 1); without cards, deal this game")
    add("--show", action="store_true", help="show every flip")
    add("--json", action="store_true", help="print one JSON object")
    add_max_flips(parser)
    rule_options.add_arguments(parser)


def add_max_flips(parser: argparse.ArgumentParser) -> None:
    about = f"cut a game off after this many flips (default: {DEFAULT_MAX_FLIPS:,})"
    parser.add_argument("--max-flips", metavar="N", default=DEFAULT_MAX_FLIPS, help=about)


def run(args: argparse.Namespace) -> None:
    piles = read_piles(args)
    rules = rule_options.read(args, "pip") if piles is None else rules_for(piles, args)
    start = {"piles": piles, "hand": card_input.read_hand(args.hand), "max_flips": args.max_flips}
    game = Game(1 if args.seed is None else args.seed, rules, **start)
    found = trace(rules=rules, seed=game.seed, **start)
    (print_json if args.json else print_text)(game, found, dealt=piles is None, show=args.show)


def read_piles(args: argparse.Namespace) -> tuple[Cards, Cards] | None:
    """None when the seed is to deal."""
    sources = {"piles": args.piles or None, "--file": args.file, "--deck": args.deck}
    given = [name for name, value in (sources | {"--hand": args.hand}).items() if value is not None]
    if len(given) > 1:
        raise CardwarError(f"give {given[0]} or {given[1]}, not both")
    if len(args.piles) > 2:
        raise CardwarError(f'got {len(args.piles)} piles: put each in quotes, as in "2 4 3" "5 1"')
    if len(args.piles) == 2:
        return reading.read_pair(*map(card_input.text_of, args.piles))
    if args.piles:
        return reading.read_piles(card_input.text_of(args.piles[0]))
    if args.file is not None:
        return reading.read_piles(card_input.file_text(args.file))
    if args.deck is not None:
        return reading.read_deck(card_input.text_of(args.deck))
    if args.hand is not None or args.seed is not None:
        return None
    if sys.stdin.isatty() or not (text := card_input.file_text("-")).strip():
        raise CardwarError('give two piles, as in "2 4 3" "5 1", or --file, --deck or --seed')
    return reading.read_piles(text)


def rules_for(piles: tuple[Cards, Cards], args: argparse.Namespace) -> Rules:
    """The piles are the deck, so plain numbers make a number deck and deck options must agree."""
    cards, options = piles[0] + piles[1], rule_options.given(args)
    implied = {"numbers": True} if cards[0].plain else {}
    rules = read_rules("pip" if args.rules is None else args.rules, **implied | options)
    copies = Counter(card.rank for card in cards)
    jokers = copies.pop(JOKER, 0)
    needed = {"ranks": len(copies), "suits": max(copies.values(), default=0), "jokers": jokers}
    for name, least in needed.items():
        if name in options and getattr(rules, name) < least:
            raise RulesError(f"the piles need {least} {name}, but --{name} is {options[name]}")
    return rules


def print_text(game: Game, found: Trace, dealt: bool, show: bool) -> None:
    seed = f"; seed {game.seed}" if dealt or shuffles(game.rules) else ""
    print(f"Rules: {rules_in_full(game.rules, deck=dealt)}{seed}")
    for player, hand in enumerate(game.hands, 1):
        more = len(hand.draw) - MOST_SHOWN
        rest = f" and {counted(more, 'more card')}" if more > 0 and not show else ""
        print(f"Player {player}: {written(hand.draw[:MOST_SHOWN] if rest else hand.draw)}{rest}")
    if show:
        print_flips(game, found)
    print(f"{found} Try a higher --max-flips." if found.result == "cut-off" else found)


def print_flips(game: Game, found: Trace) -> None:
    width = max(4, len(str(found.flips)))
    digits = len(str(sum(game.counts)))
    print(f"\n{'Flip':>{width}}  Won by    {'Cards':^{2 * digits + 3}}  Laid")
    for flip in steps(game, found):
        if flip.number - 1 == found.lead_in:
            print(f"{'':>{width}}  The loop starts here.")
        winner = "nobody  " if flip.winner is None else f"player {flip.winner + 1}"
        counts = f"{game.counts[0]:>{digits}} : {game.counts[1]:<{digits}}"
        print(f"{flip.number:>{width}}  {winner}  {counts}  {describe(flip)}")
    print()


def print_json(game: Game, found: Trace, dealt: bool, show: bool) -> None:
    words = spell(game.rules)
    rules = {name: words[name] for name in OPTIONS if dealt or name not in DECK_OPTIONS}
    piles = [shorts(hand.draw) for hand in game.hands]
    text = json.dumps(found.as_json() | {"rules": rules, "seed": game.seed, "piles": piles})
    if not show:
        print(text)
        return
    # Written as it is played, since a million flips would not fit in one string.
    print(text.removesuffix("}") + ', "steps": [')
    for flip in steps(game, found):
        print(json.dumps(step(game, flip)) + ("," if flip.number < found.flips else ""))
    print("]}")


def shorts(cards: Sequence[Card]) -> list[str]:
    return [card.short for card in cards]


def step(game: Game, flip: Flip) -> dict[str, Any]:
    return {
        "flip": flip.number,
        "winner": None if flip.winner is None else f"p{flip.winner + 1}",
        "wars": flip.wars,
        "rounds": [
            [{"down": shorts(lay.down), "up": shorts(lay.up)} for lay in lays]
            for lays in flip.rounds
        ],
        "cards": game.counts,
    }
