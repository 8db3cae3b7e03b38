"""What the commands that take cards or play them share, besides the house rules."""

import argparse
import re

from cardwar.rules import DEFAULT_MAX_FLIPS


def allow_minus(parser: argparse.ArgumentParser) -> None:
    """Take `-1,4` for cards and not for an option, as argparse does from Python 3.14."""
    parser._negative_number_matcher = re.compile(r"-\d")


def add_max_flips(parser: argparse.ArgumentParser) -> None:
    about = f"cut a game off after this many flips (default: {DEFAULT_MAX_FLIPS:,})"
    parser.add_argument("--max-flips", metavar="N", default=DEFAULT_MAX_FLIPS, help=about)
