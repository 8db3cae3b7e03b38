"""Times `cardwar count` and `cardwar loops` as whole commands, with a warm cache.

    python benchmarks/count.py [--quick] [--against CHECKOUT]

Counts are timed beside ../shared/baselines/count.c, which is no part of this repository. Without
it, or without `cc`, the ratios are left out. Needs a Unix, for each command's peak memory.

With --against, each question is put in turn to this checkout and to another, such as a release.
"""

import argparse
import json
import os
import sys
import tempfile
from pathlib import Path

from commands import CARDWAR, build_baseline, timed

COUNTS = [(cards, pickup) for cards in (12, 13, 15, 17) for pickup in ("winner", "loser")]
SLOW_COUNTS = [(14, "winner"), (14, "loser"), (19, "winner"), (19, "loser")]  # minutes, in C
OTHERS = [
    "count 9",
    "loops 13",
    "endless 52",
    "count 1-13",
    "loops 41",
    "loops 46",
    "loops 14 --deals",
    "count 12 --positions",
]
SLOW_OTHERS = ["count 21", "count 16"]
WARM_UP = ["count 12", "count 10 --positions"]
REPEAT_BELOW_SECONDS = 2
SIDE_BY_SIDE = ["count 9", "count 13", "count 12", "count 14", "count 17", "loops 14 --deals"]
SIDE_BY_SIDE += ["count 14 --pickup loser-first", "count 13 --positions"]
SLOW_SIDE_BY_SIDE = ["count 19", "count 15 --positions", "loops 17 --deals"]


def best(*command):
    """The quickest of three runs, or of one if it is slow."""
    runs = [timed(*command)]
    if runs[0].seconds < REPEAT_BELOW_SECONDS:
        runs += [timed(*command), timed(*command)]
    return min(runs, key=lambda run: run.seconds)


def show(name, run, more=""):
    cost = f"{run.seconds:>9.3f}{run.cpu_seconds:>9.2f}{run.megabytes:>9.0f}"
    print(f"{name:<32}{cost}{more}", flush=True)


def compare(cards, pickup, baseline):
    question = f"count {cards} --pickup {pickup}-first"
    ours = best(*CARDWAR, *question.split(), "--json")
    if baseline is None:
        show(question, ours)
        return
    theirs = best(baseline, cards, *["loser-first"] * (pickup == "loser"))
    answer = json.loads(ours.output)
    if theirs.output.split()[1:3] != [str(answer["endless"]), str(answer["longest"])]:
        sys.exit(f"{question}: the answers differ")
    show(question, ours, f"{theirs.seconds:>9.2f}{theirs.seconds / ours.seconds:>8.1f}x")


def ask(checkout, question):
    return timed("env", f"PYTHONPATH={checkout / 'src'}", *CARDWAR, *question.split(), "--json")


def side_by_side(other, slow):
    """The least processor time of a few runs, taken in turn so that both meet the same noise."""
    checkouts = Path(__file__).resolve().parents[1], other.resolve()
    if not (other / "src" / "cardwar").is_dir():
        sys.exit(f"{other} is not a checkout of cardwar")
    for question in WARM_UP:
        for checkout in checkouts:
            ask(checkout, question)
    print(f"{'CPU s':<32}{'here':>9}{'there':>9}{'speed':>9}")
    for question in SIDE_BY_SIDE + SLOW_SIDE_BY_SIDE * slow:
        turns = [[ask(each, question) for each in checkouts] for _ in range(5 if slow else 3)]
        if len({run.output for turn in turns for run in turn}) > 1:
            sys.exit(f"{question}: the answers differ")
        here, there = (min(run.cpu_seconds for run in runs) for runs in zip(*turns, strict=True))
        print(f"{question:<32}{here:>9.3f}{there:>9.3f}{there / here:>8.2f}x", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true", help="leave out the slowest cases")
    parser.add_argument("--against", metavar="CHECKOUT", type=Path, help="compare with this, not C")
    args = parser.parse_args()
    slow = not args.quick
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if args.against:
        side_by_side(args.against, slow)
        return
    for question in WARM_UP:
        timed(*CARDWAR, *question.split())
    with tempfile.TemporaryDirectory() as folder:
        baseline = build_baseline("count", folder)
        print(f"{'':<32}{'wall s':>9}{'CPU s':>9}{'peak MB':>9}{'C, s':>9}{'ratio':>9}")
        for cards, pickup in COUNTS + SLOW_COUNTS * slow:
            compare(cards, pickup, baseline)
    show("(starting Python)", best(sys.executable, "-c", "pass"))
    show("(cardwar --help)", best(*CARDWAR, "--help"))
    for question in OTHERS + SLOW_OTHERS * slow:
        show(question, best(*CARDWAR, *question.split()))


if __name__ == "__main__":
    main()
