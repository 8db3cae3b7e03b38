"""`cardwar trace`: one game, from given piles or from a seed."""

import argparse
import json
import sys
from collections.abc import Sequence
from typing import Any

from cardwar.cards import Card
from cardwar.cli import card_input, game_options, rule_options
from cardwar.errors import CardwarError
from cardwar.game import Cards, Flip, Game
from cardwar.lab import reading
from cardwar.lab.trace import Trace, counted, describe, steps, trace, written
from cardwar.notation.piles import ExtraPilesError
from cardwar.rules import Rules, shuffles
from cardwar.rules.names import rules_in_full
from cardwar.rules.options import spell

DECK_OPTIONS = ("ranks", "suits", "numbers", "jokers", "lowest")
MOST_SHOWN = 60  # cards of a pile
UNREAD = (
    "cardwar: the seed dealt this game, and standard input was not read: add - to play a piped deal"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Example: cardwar trace "2 4 3" "5 1" --rules study --show'
    game_options.allow_minus(parser)
    add = parser.add_argument
    add("piles", nargs="*", metavar="PILE", help="a pile a seat, top first; a file; or - for stdin")
    add("--file", help="read the piles from this file")
    add("--deck", metavar="CARDS", help="deal these round the seats, player 1 first")
    add("--hand", metavar="CARDS", help="player 1 holds these, and the others the rest of the deck")
    add("--seed", metavar="N", help="for shuffles (default: 1); without cards, deal this game")
    add("--show", action="store_true", help="show every flip")
    add("--json", action="store_true", help="print one JSON object")
    game_options.add_max_flips(parser)
    rule_options.add_arguments(parser)


def run(args: argparse.Namespace) -> None:
    piles, rules = read_deal(args)
    hand = None if args.hand is None else card_input.read_hand(args.hand)
    start = {"piles": piles, "hand": hand, "max_flips": args.max_flips}
    game = Game(1 if args.seed is None else args.seed, rules, **start)
    found = trace(rules=rules, seed=game.seed, **start)
    (print_json if args.json else print_text)(game, found, dealt=piles is None, show=args.show)
    if piles is None and args.hand != "-" and card_input.may_be_piped():
        sys.stdout.flush()
        print(UNREAD, file=sys.stderr)


def read_deal(args: argparse.Namespace) -> tuple[tuple[Cards, ...] | None, Rules]:
    """The piles, or None when the seed is to deal, and the rules to play by."""
    texts, options = read_texts(args), rule_options.given(args)
    if not texts:
        return None, rule_options.read(args, "pip")
    usual = (card_input.named_rules(texts) or "pip") if args.rules is None else args.rules
    seats = reading.fit_rules((), usual, **options).seats
    if len(texts) > seats and not any(len(reading.read_cards(text)) > 1 for text in texts):
        raise CardwarError(
            f'got {len(texts)} piles: put each in quotes, as in "2 4 3" "5 1", or give --seats'
        )
    try:
        piles = card_input.read_piles(texts, seats, dealt=args.deck is not None)
    except ExtraPilesError as error:
        raise CardwarError(f"{error}, or give --seats") from None
    if len(piles) != seats and "seats" in options:
        raise CardwarError(f"got {len(piles)} piles, but --seats is {seats}")
    return piles, reading.fit_rules(piles, usual, **options)


def read_texts(args: argparse.Namespace) -> list[str]:
    sources = {"piles": args.piles or None, "--file": args.file, "--deck": args.deck}
    given = [name for name, value in (sources | {"--hand": args.hand}).items() if value is not None]
    if len(given) > 1:
        raise CardwarError(f"give {given[0]} or {given[1]}, not both")
    if args.file is not None:
        return [card_input.file_text(args.file)]
    if args.piles or args.deck is not None:
        return list(map(card_input.text_of, args.piles or [args.deck]))
    if args.hand is not None or args.seed is not None:
        return []
    if not sys.stdin or sys.stdin.isatty() or not (text := card_input.file_text("-")).strip():
        raise CardwarError('give two piles, as in "2 4 3" "5 1", or --file, --deck or --seed')
    return [text]


def print_text(game: Game, found: Trace, dealt: bool, show: bool) -> None:
    seed = f"; seed {game.seed}" if dealt or shuffles(game.rules) else ""
    print(f"Rules: {rules_in_full(game.rules, deck=dealt or game.rules.low_beats_top)}{seed}")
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
    print(f"\n{'Flip':>{width}}  Won by    {'Cards':^{len(game.counts) * (digits + 3) - 3}}  Laid")
    for flip in steps(game, found):
        if flip.number - 1 == found.lead_in:
            print(f"{'':>{width}}  The loop starts here.")
        winner = "nobody  " if flip.winner is None else f"player {flip.winner + 1}"
        *others, last = game.counts
        counts = " : ".join([*(f"{count:>{digits}}" for count in others), f"{last:<{digits}}"])
        print(f"{flip.number:>{width}}  {winner}  {counts}  {describe(flip)}")
    print()


def print_json(game: Game, found: Trace, dealt: bool, show: bool) -> None:
    deck = dealt or game.rules.low_beats_top
    rules = {
        name: word for name, word in spell(game.rules).items() if deck or name not in DECK_OPTIONS
    }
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
        "best": [[f"p{seat + 1}" for seat in lays.best] for lays in flip.rounds],
        "short": [f"p{seat + 1}" for seat in flip.short],
        "cards": game.counts,
    }
