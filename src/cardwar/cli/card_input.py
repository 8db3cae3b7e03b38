"""Cards from an argument, a file or standard input.

The reader is slow to import, so a command that seldom has cards imports this only when it does.
"""

import os
import re
import select
import stat
import sys
from contextlib import nullcontext, suppress

from cardwar.errors import CardwarError
from cardwar.game import Cards
from cardwar.lab import reading
from cardwar.notation.text import MAX_TEXT
from cardwar.rules import Rules

MOST_BYTES = 4 * (MAX_TEXT + 2)  # so that a text which is cut short is still too long
FILE_NAME = re.compile(r"[^\n]*\w\.[A-Za-z]\w{0,4}|(?:~|\.{0,2})/\S+|[\w.-]*[^\W\d]{3}[/\\]\S+")


def read_piles(texts: list[str], seats: int, dealt: bool) -> tuple[Cards, ...]:
    """From a deck to be `dealt`, from one text with every pile, or from a text for each."""
    if dealt:
        return reading.read_deck(texts[0], seats)
    return reading.read_pair(*texts) if texts[1:] else reading.read_piles(texts[0], seats)


def named_rules(texts: list[str]) -> Rules | None:
    return reading.named_rules("\n".join(texts))


def read_hand(argument: str) -> Cards:
    return reading.read_cards(text_of(argument), "the hand")


def text_of(argument: str) -> str:
    """Standard input for `-`; a file's text if it names one and is not cards; or else itself."""
    named = os.path.exists(argument) or FILE_NAME.fullmatch(argument[:500])  # noqa: PTH110
    return (
        file_text(argument) if argument == "-" or (named and not _is_cards(argument)) else argument
    )


def _is_cards(argument: str) -> bool:
    for read in (reading.read_cards, reading.read_piles):
        with suppress(CardwarError):
            return not argument.startswith("/") and bool(read(argument))
    return False


def file_text(name: str) -> str:
    import webencodings

    if name == "-" and sys.stdin is None:
        raise CardwarError("cannot read standard input: it is closed")
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:  # noqa: PTH123
            text: str = webencodings.decode(file.read(MOST_BYTES), "utf-8")[0]
    except OSError as error:
        source = "standard input" if name == "-" else name
        raise CardwarError(f"cannot read {source}: {error.strerror}") from None
    return text


def may_be_piped() -> bool:
    """Whether standard input may hold something for this command, told without reading or waiting.

    A pipe that is slow to fill looks like one that is only held open, and a read cannot be undone.
    """
    try:
        source = sys.stdin.fileno()
        status = os.fstat(source)
    except (AttributeError, OSError, ValueError):  # closed, or no file at all
        return False
    if stat.S_ISREG(status.st_mode):  # a shell loop has read its first line already
        return os.lseek(source, 0, os.SEEK_CUR) == 0 < status.st_size
    if stat.S_ISFIFO(status.st_mode) and hasattr(select, "poll"):
        poll = select.poll()
        poll.register(source, select.POLLIN)
        return poll.poll(0) != [(source, select.POLLHUP)]  # which is empty, with no writer left
    return stat.S_ISFIFO(status.st_mode) or stat.S_ISSOCK(status.st_mode)
