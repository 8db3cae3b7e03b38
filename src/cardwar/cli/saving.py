"""`--save FILE`: adding an answer to a results file, with the time and the machine that it took."""

import argparse
import os
import platform
import re
from datetime import UTC, datetime
from pathlib import Path

from cardwar.cli.long_runs import Stopwatch
from cardwar.errors import CardwarError
from cardwar.lab import results
from cardwar.lab.count import Count
from cardwar.lab.loops import Loops
from cardwar.lab.results import CountRow, EstimateRow, LoopsRow, Results, Source
from cardwar.lab.runner import Estimate
from cardwar.lab.runner.files import replace_text
from cardwar.lab.runner.workers import cores
from cardwar.rules import Pickup


def existing(name: str) -> Results:
    """What the file holds. Call it before a long run too, to find a bad name early."""
    if not os.access(Path(name).resolve().parent, os.W_OK):
        raise CardwarError(f"cannot write {name}: its folder is missing or read-only")
    return results.read(name) if Path(name).exists() else Results()


def save_count(found: Count, command: str, watch: Stopwatch, args: argparse.Namespace) -> None:
    answer = found._asdict()
    del answer["by_length"]
    source = _source(command, watch.seconds, watch.cpu_seconds, args)
    _save(args.save, CountRow(**answer, source=source))


def save_loops(found: Loops, command: str, watch: Stopwatch, args: argparse.Namespace) -> None:
    source = _source(command, watch.seconds, watch.cpu_seconds, args)
    counts = found.loops or 0, found.deals or 0
    _save(args.save, LoopsRow(found.cards, found.pickup, *counts, found.complete, source))


def save_estimate(
    cards: int, pickup: Pickup, cost: Estimate, command: str, args: argparse.Namespace
) -> None:
    sample = cost.sampled / cost.pieces
    source = _source(command, cost.seconds * sample, cost.cpu_seconds * sample, args)
    sizes = round(cost.cpu_seconds), cost.sampled, cost.pieces
    _save(args.save, EstimateRow(cards, pickup, args.positions, *sizes, source))


def _save(name: str, row: CountRow | LoopsRow | EstimateRow) -> None:
    replace_text(name, results.as_text(existing(name).with_row(row)))


def _source(command: str, seconds: float, cpu_seconds: float, args: argparse.Namespace) -> Source:
    hardware = "a Dask cluster" if args.scheduler else _this_machine(args.jobs)
    today = datetime.now(UTC).date().isoformat()
    return Source(command, round(seconds, 2), round(cpu_seconds, 2), hardware, today)


def _this_machine(jobs: str | None) -> str:
    about = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", about.read_text()) if about.exists() else None
    processor = model[1] if model else platform.processor() or platform.machine()
    used = str(jobs or cores())
    return f"{processor}, {used} {'core' if used == '1' else 'cores'}"
