"""Times `cardwar simulate`: beside a plain C program, across variants, and beside another checkout.

    python benchmarks/simulate.py [--games 10000000] [--against CHECKOUT] [--quick]

`--quick` leaves out the whole commands and the C program, and takes about two minutes.

The C program is ../shared/baselines/simulate.c, which is no part of this repository. Without it,
or without `cc`, the ratios are left out. Needs a Unix, for each command's peak memory.
"""

import argparse
import json
import sys
import tempfile
from time import process_time

from commands import CARDWAR, build_baseline, timed
from side_by_side import best_times

from cardwar import Game
from cardwar.lab import jit
from cardwar.lab.simulate import play, set_up
from cardwar.rules.options import read_rules

TOTALS = ("games", "wins", "flips", "wars")  # as the C program prints them

# Rules, and their games as a share of --games.
CASES = {
    "pip": 1,
    "bataille": 1,
    "classic": 0.3,
    "pyanitsa": 0.3,
    "study": 1,
    "bataille pickup=high-first": 0.2,
    "bataille down=3 pickup=player-order": 0.05,
    "pip numbers=1 compare=sum": 0.3,
    "pip suits=40": 0.05,
    "bataille suits=40": 0.002,
    "classic ranks=130": 0.0005,
}
SMALL_QUESTIONS = [
    ["trace", "2 4 3", "5 1", "--rules", "study"],
    ["simulate", "--games", "100"],
    ["simulate", "--games", "100000"],
    ["count", "--ranks", "3", "--suits", "4"],
]
WARM_UP = """
import sys
from cardwar.lab import jit, simulate, tied
from cardwar.rules.options import read_rules
for gear in (jit.COMPILED, jit.SPECIALISED):
    tied.EveryDeal(read_rules("bataille ranks=4"), 1, gear).prepare()
    for name in sys.argv[1:]:
        simulate.play(simulate.set_up(read_rules(name)), range(0), gear)
"""
VARIANTS = [
    "pip",
    "pip seats=4",
    "pip seats=4 war=tied",
    "pip seats=8",
    "pip wins=low",
    *(
        f"pip numbers=1 compare={compare}"
        for compare in (
            "sum",
            "sum up=3",
            "product",
            "difference",
            "fraction",
            "place",
            "best-place",
        )
    ),
]
# The first of each kind pays for compiling. 250,000 games are compiled for their rules.
CALLS = {
    "simulate pip, 20,000": "simulate(PRESETS['pip'], 20_000, plan=one)",
    **{
        f"simulate {name}, 250,000": f"simulate(PRESETS['{name}'], 250_000, plan=one)"
        for name in ("pip", "bataille", "classic")
    },
    "count --ranks 4 --suits 3": "count_tied(make_rules('bataille', ranks=4, suits=3), plan=one)",
    "count --ranks 3 --suits 6": "count_tied(make_rules('bataille', ranks=3, suits=6), plan=one)",
    "interpreted simulate, 100": "simulate(PRESETS['pip'], 100, plan=one)",
    "Game.play, 100": "[Game(seed).play() for seed in range(100)]",
    "Game with records, 100": "[len(list(Game(seed))) for seed in range(100)]",
}


def baseline(games):
    """The C program's run, or None."""
    with tempfile.TemporaryDirectory() as folder:
        program = build_baseline("simulate", folder)
        return program and timed(program, games)


def simulate(name, games, *options):
    run = timed(*CARDWAR, "simulate", "--rules", name, "--games", games, "--json", *options)
    return run, json.loads(run.output)


def print_row(name, *cells):
    print(f"{name:36}" + "".join(f"{cell:>11}" for cell in cells))


def show(name, run, found, c_totals, c_run):
    """Rates are given as multiples of the C program's. Flips are those of the games that ended."""
    ratios = [
        f"{found[what] / run.seconds / (c_totals[what] / c_run.seconds):.3g}x" if c_run else "-"
        for what in ("games", "flips")
    ]
    times = f"{run.seconds:.2f}", f"{run.cpu_seconds:.2f}"
    print_row(name, f"{found['games']:,}", *times, *ratios, f"{run.megabytes:.0f}")


def variants(turns):
    """Cards laid a second, compiled for the rules, on one core."""
    setups = {name: set_up(read_rules(name), 10_000) for name in VARIANTS}
    flips_a_second = dict.fromkeys(setups, 0)
    for _ in range(turns + 1):
        for name, setup in setups.items():
            began = process_time()
            rate = play(setup, setup.seeds, jit.SPECIALISED).flips / (process_time() - began)
            flips_a_second[name] = max(flips_a_second[name], rate)
    print_row("Rules", "Cards/flip", "Cards/s", "Of pip")
    rates = {}
    for name, setup in setups.items():
        pots = [len(flip.pot) for seed in range(300) for flip in Game(seed, setup.rules)]
        cards = sum(pots) / len(pots)
        rate = rates[name] = flips_a_second[name] * cards
        print_row(name, f"{cards:.2f}", f"{rate / 1e6:.0f} M", f"{rate / rates['pip']:.2f}")


def against(checkout, turns):
    print_row("\nCPU seconds".ljust(37), "Theirs", "Ours", "Ratio", "1st theirs", "1st ours")
    with tempfile.TemporaryDirectory() as cache:
        for name, first, (theirs, ours) in best_times(checkout, CALLS, turns, cache):
            best = f"{theirs:.3f}", f"{ours:.3f}", f"{ours / theirs:.2f}"
            print_row(name, *best, *(f"{seconds:.1f}" for seconds in first))


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=10_000_000)
    parser.add_argument("--against", metavar="CHECKOUT", help="another checkout of cardwar")
    parser.add_argument("--quick", action="store_true")
    args = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    variants(turns=10 if args.quick else 30)
    if args.against:
        against(args.against, turns=4 if args.quick else 12)
    if not args.quick:
        print()
        whole_commands(args.games)


def whole_commands(games):
    timed(sys.executable, "-c", WARM_UP, *CASES)

    c_run = baseline(games)
    c_totals = c_run and dict(zip(TOTALS, map(int, c_run.output.split()), strict=False))
    print_row("Rules", "Games", "Seconds", "CPU", "Games/s", "Flips/s", "Peak MB")
    if c_run:
        show("pip, in C on one core", c_run, c_totals, c_totals, c_run)
    for name, share in CASES.items():
        run, found = simulate(name, max(1, round(games * share)))
        show(name, run, found, c_totals, c_run)
        if name == "pip" and c_run:
            totals = {what: found[what] for what in TOTALS} | {"wins": found["wins"][0]}
            if totals != c_totals:
                sys.exit(f"the totals differ: {totals} against {c_totals}")
            print(f"  the same totals as in C: {totals}")
    show("pip, on one core", *simulate("pip", max(1, games // 10), "--jobs", 1), c_totals, c_run)

    print(f"\n{'Command':59}{'Seconds':>9}{'Peak MB':>9}")
    for arguments in [*SMALL_QUESTIONS, ["count", "--ranks", "4", "--suits", "4", "--json"]]:
        run = timed(*CARDWAR, *arguments)
        print(f"{' '.join(arguments):59}{run.seconds:9.2f}{run.megabytes:9.0f}")
    found = json.loads(run.output)
    print(f"  {found['total']:,} deals: {found['endless']:,} endless, {found['draws']:,} draws")


if __name__ == "__main__":
    main()
