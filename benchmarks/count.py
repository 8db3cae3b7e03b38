"""Times `cardwar count` and `cardwar loops` as whole commands, with a warm cache.

    python benchmarks/count.py [--quick]

Counts are timed beside ../shared/baselines/count.c, which is no part of this repository. Without
it, or without `cc`, the ratios are left out. Needs a Unix, for each command's peak memory.
"""

import argparse
import json
import os
import sys
import tempfile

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


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true", help="leave out the slowest cases")
    slow = not parser.parse_args().quick
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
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
