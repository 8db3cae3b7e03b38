"""The `cardwar` command.

Each subcommand is the module of its name, with `add_arguments(parser)` and `run(args)`.
Only the one asked for is imported, so small questions are answered at once. A fault that must not
keep the answer from being printed goes in the list `args.failures`, and is reported last.
"""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn, TextIO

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


def dispatch(argv: Sequence[str], failures: list[str]) -> int:
    parser = Parser(prog="cardwar", description="Play the card game War, and study it.")
    parser.add_argument("--version", action="store_true", help="print the version, and stop")
    parser.set_defaults(failures=failures)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        if argv and argv[0] == name:
            module = import_module(f"cardwar.cli.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    if args.version:
        from importlib.metadata import version

        print(f"cardwar {version('cardwar')}")
        return 0
    if args.command is None:
        parser.print_help()
        return 0
    return args.run(args) or 0


def main(argv: Sequence[str] | None = None) -> int:
    _open_streams()
    if argv is None:
        # Collecting Numba's many objects, as it loads and at exit, is a third of a short job.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)
    failures: list[str] = []
    try:
        status = dispatch(sys.argv[1:] if argv is None else argv, failures)
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = 130
        failures.append("stopped")
    except BrokenPipeError:  # The reader has left, as `head` does.
        status = 141
    except (CardwarError, OSError) as error:
        status = 2
        failures.append(str(error))
    _finish(sys.stdout, [])
    _finish(sys.stderr, [f"cardwar: {failure}\n" for failure in failures])
    return status or (2 if failures else 0)


def _open_streams() -> None:
    """A closed stream acts as the null device, which also keeps other files off its number."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Suits and bars, whatever the locale.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def _finish(stream: TextIO, lines: list[str]) -> None:
    try:
        stream.writelines(lines)
        stream.flush()
    except OSError:
        # Keep Python's own last flush from complaining, and from changing the exit status.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
