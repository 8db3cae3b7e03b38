"""The `cardwar` command.

Each subcommand is the module of its name, with `add_arguments(parser)` and `run(args)`.
Only the one asked for is imported, so small questions are answered at once.
"""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from cardwar.errors import CardwarError

COMMANDS = {
    "play": "play a game against Pip",
    "site": "write the game's web page to a folder",
    "trace": "play given piles, and say who wins or where they loop",
    "simulate": "play many games, and say how long they last",
    "count": "count exactly the deals that never end",
    "loops": "list and count the loops of a deck size",
    "endless": "print a deal that never ends",
    "results": "show, recompute or extend the table of results",
}


class Parser(argparse.ArgumentParser):
    """Reports a bad argument as every other error is reported: in one line."""

    def error(self, message: str) -> NoReturn:
        raise CardwarError(message)


def dispatch(argv: Sequence[str]) -> int:
    parser = Parser(prog="cardwar", description="Play the card game War, and study it.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        if argv and argv[0] == name:
            module = import_module(f"cardwar.cli.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    if args.command is None:
        parser.print_help()
        return 0
    return args.run(args) or 0


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # suits and bars, whatever the locale
    if argv is None:
        # Collecting Numba's many objects, as it loads and at exit, is a third of a short job.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)
    try:
        status = dispatch(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        print("cardwar: stopped", file=sys.stderr)
        return 130
    except BrokenPipeError:
        # The reader has left, as `head` does; keep Python's last flush from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (CardwarError, OSError) as error:
        print(f"cardwar: {error}", file=sys.stderr)
        return 2
    return status
