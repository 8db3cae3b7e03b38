"""Cards from an argument, a file or standard input."""

import os.path
import sys
from pathlib import Path

from cardwar.errors import CardwarError
from cardwar.game import Cards
from cardwar.lab.reading import read_cards
from cardwar.notation.text import MAX_TEXT


def text_of(argument: str) -> str:
    """Standard input for `-`; a file's text if it names one and is not cards; or else itself."""
    if argument == "-" or (os.path.exists(argument) and not _is_cards(argument)):  # noqa: PTH110
        return file_text(argument)
    return argument


def _is_cards(argument: str) -> bool:
    try:
        return not argument.startswith("/") and bool(read_cards(argument))
    except CardwarError:
        return False


def file_text(name: str) -> str:
    source = "standard input" if name == "-" else name
    try:
        if name == "-":
            return sys.stdin.read(MAX_TEXT + 1)
        with Path(name).open(encoding="utf-8") as file:
            return file.read(MAX_TEXT + 1)
    except UnicodeDecodeError:
        raise CardwarError(f"{source} is not UTF-8 text") from None
    except OSError as error:
        raise CardwarError(f"cannot read {source}: {error.strerror}") from None


def read_hand(argument: str | None) -> Cards | None:
    return None if argument is None else read_cards(text_of(argument), "the hand")
