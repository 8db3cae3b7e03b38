"""`cardwar count`: how many deals never end."""

import argparse
import json
import re
from collections.abc import Iterable, Iterator
from math import factorial

from cardwar.cli import long_runs, rule_options
from cardwar.cli.study_text import CLUSTER_CORES, command, first, heading, percent, replay
from cardwar.errors import CardwarError
from cardwar.lab.count import Count, count, estimate, sizes
from cardwar.lab.exact.study import read_pickup
from cardwar.lab.runner import Estimate, Plan, duration
from cardwar.rules import DEFAULT_MAX_FLIPS, Pickup
from cardwar.rules.words import read_number, tidy

RANGE = re.compile(r"\s*(\d+)\s*(?:-|\u2013|\.\.|to)\s*(\d+)\s*")
NEED_A_SIZE = ("positions", "by_length", "estimate", "save")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Examples: cardwar count 13; cardwar count 1-13 --pickup loser-first; "
        "cardwar count --ranks 3 --suits 4 --rules bataille"
    )
    add = parser.add_argument
    add("cards", nargs="?", metavar="N", help="count the cards 1 to N; or a range, such as 1-13")
    add("--positions", action="store_true", help="count every position, dealt or not")
    add("--by-length", action="store_true", help="show how many end after each number of flips")
    add("--estimate", action="store_true", help="only say what the count would cost")
    add("--save", metavar="FILE", help="add the answer to this results file")
    add("--json", action="store_true", help="print JSON: an object, or a list for a range")
    about = f"without N: cut a game off after this many flips (default: {DEFAULT_MAX_FLIPS:,})"
    add("--max-flips", metavar="N", default=DEFAULT_MAX_FLIPS, help=about)
    long_runs.add_arguments(parser)
    rule_options.add_arguments(parser)


def run(args: argparse.Namespace) -> None:
    if args.cards is None:
        count_with_ties(args)
        return
    pickup, plan = study_pickup(args), long_runs.plan(args)
    span = RANGE.fullmatch(args.cards)
    decks = read_sizes(span.groups() if span else (args.cards, args.cards), args.positions)
    if args.save is not None:
        from cardwar.cli import saving

        saving.existing(args.save)
    if args.estimate:
        if span:
            raise CardwarError("--estimate takes one number of cards, not a range")
        print_estimate(decks[0], pickup, plan, args)
    elif span:
        if args.by_length and not args.json:
            raise CardwarError("--by-length takes one number of cards, not a range")
        answers = (answer(cards, pickup, plan.beside(cards), args) for cards in decks)
        rows = table(answers, decks, pickup, args.positions)
        print_lines([json.dumps(list(map(as_json, answers)))] if args.json else rows)
    else:
        found = answer(decks[0], pickup, plan, args)
        print_lines([json.dumps(as_json(found))] if args.json else in_full(found, args.by_length))


def count_with_ties(args: argparse.Namespace) -> None:
    if args.rules is None and not rule_options.given(args).keys() - {"pickup"}:
        raise CardwarError("give a number of cards, such as 13, or a deck with --ranks and --suits")
    for option in NEED_A_SIZE:
        if getattr(args, option):
            raise CardwarError(f"--{option.replace('_', '-')} needs a number of cards, such as 13")
    from cardwar.cli import tied

    tied.run(args)


def study_pickup(args: argparse.Namespace) -> Pickup:
    """The one rule that may be chosen along with a number of cards."""
    others = [name for name in rule_options.given(args) if name != "pickup"]
    if args.rules is not None and tidy(args.rules) != "study":
        others.append("rules")
    if args.max_flips != DEFAULT_MAX_FLIPS:
        others.append("max-flips")
    if others:
        raise CardwarError(f"give a number of cards or --{others[0]}, not both")
    return read_pickup(Pickup.WINNER_FIRST if args.pickup is None else args.pickup)


def read_sizes(ends: Iterable[str], positions: bool) -> range:
    low, high = (read_number("the number of cards", end, sizes(positions)) for end in ends)
    if low > high:
        raise CardwarError(f"the range {low}-{high} runs backwards")
    return range(low, high + 1)


def answer(cards: int, pickup: Pickup, plan: Plan, args: argparse.Namespace) -> Count:
    with long_runs.progress_bar(f"Counting {cards} cards", args) as progress:
        watch = long_runs.Stopwatch(progress)
        found = count(cards, pickup, positions=args.positions, plan=plan, progress=watch)
    if args.save is not None:
        from cardwar.cli import saving

        typed = command("count", cards, pickup, "--positions" * args.positions)
        saving.save_count(found, typed, watch, args)
    return found


def print_estimate(cards: int, pickup: Pickup, plan: Plan, args: argparse.Namespace) -> None:
    cost = estimate(cards, pickup, positions=args.positions, plan=plan)
    if args.save is not None:
        from cardwar.cli import saving

        typed = command("count", cards, pickup, "--positions" * args.positions, "--estimate")
        saving.save_estimate(cards, pickup, cost, typed, args)
    print_lines([json.dumps(cost._asdict())] if args.json else cost_in_words(cards, pickup, cost))


def print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        print(line, flush=True)


def as_json(found: Count) -> dict[str, object]:
    return found._asdict() | {"pickup": str(found.pickup), "share": found.share}


def in_full(found: Count, by_length: bool) -> Iterator[str]:
    starts = "Positions" if found.positions else "Deals"
    width = len(f"{found.total:,}")
    yield heading(found.cards, found.pickup)
    yield f"{starts + ':':<11}{found.total:,}"
    yield f"{'Endless:':<11}{found.endless:>{width},} ({percent(found.endless, found.total)})"
    yield f"{'Longest:':<11}{found.longest:,} {'flip' if found.longest == 1 else 'flips'}"
    if found.cards > 1:
        yield f"{'Replay it:':<11}{replay(found.longest_deal, found.pickup)}"
    if found.total and not found.endless:
        reason = "" if found.positions else "every loop is reached by a deal, so "
        yield f"Proved: {reason}no position of this deck loops."
    if by_length:
        width = max(width, len(starts))
        yield f"\nFlips  {starts:>{width}}"
        yield from (f"{flips:>5}  {games:>{width},}" for flips, games in found.by_length.items())


def table(answers: Iterable[Count], decks: range, pickup: Pickup, positions: bool) -> Iterator[str]:
    """Each row comes as soon as it is counted, so the columns are as wide as the last will need."""
    width = max(len("Positions"), len(f"{factorial(decks[-1]) * (decks[-1] - 1) ** positions:,}"))

    def row(cards: object, total: str, endless: str, share: str, longest: object) -> str:
        return f"{cards:>5}  {total:>{width}}  {endless:>{width}}  {share:>6}  {longest:>7}"

    yield f"No ties, {first(pickup)}\n"
    yield row("Cards", "Positions" if positions else "Deals", "Endless", "Share", "Longest")
    for it in answers:
        share = percent(it.endless, it.total)
        yield row(it.cards, f"{it.total:,}", f"{it.endless:,}", share, it.longest)


def cost_in_words(cards: int, pickup: Pickup, cost: Estimate) -> Iterator[str]:
    sample = f"{cost.sampled:,} of {cost.pieces:,} pieces" if cost.pieces > 1 else "all of it"
    yield f"{heading(cards, pickup)}, judging by {sample}"
    yield f"Here:           about {duration(cost.seconds)}"
    yield f"On one core:    about {duration(cost.cpu_seconds)}"
    if cost.pieces >= 16 * CLUSTER_CORES:
        yield f"On {CLUSTER_CORES} cores:   about {duration(cost.cpu_seconds / CLUSTER_CORES)}"
