"""Words, switches and whole numbers as people type them."""

from collections.abc import Collection
from typing import cast

from cardwar.errors import CardwarError, RulesError
from cardwar.text import Message

SWITCH = {"1": True, "yes": True, "true": True, "on": True}
SWITCH |= {"0": False, "no": False, "false": False, "off": False}


def tidy(text: object) -> str:
    """One spelling for a word, however it was spaced or capitalised."""
    return "-".join(str(text).lower().replace("_", " ").split())


def quoted(text: object) -> str:
    """Someone's input, cut to fit a one-line message."""
    line = " ".join(str(text).split())
    return repr(line if len(line) <= 30 else line[:30] + "…")


def read_word(name: str, text: object, words: Collection[str]) -> str:
    word = tidy(text)
    if word not in words:
        raise RulesError(
            Message("refused.word", name=name, words=", ".join(words), given=quoted(text))
        )
    return word


def read_number(name: str, text: object, allowed: range) -> int:
    """A whole number, written as `1000000`, `1,000,000` or `1e6`, or a float that is one."""
    number = _whole(text)
    if number is not None and number in allowed:
        return number
    key = "refused.either" if allowed[1:2] == allowed[-1:] else "refused.number"
    raise CardwarError(
        Message(key, name=name, low=allowed[0], high=allowed[-1], given=quoted(text))
    )


def _whole(text: object) -> int | None:
    if not isinstance(text, int | str) and hasattr(text, "is_integer") and text.is_integer():
        return int(cast("float", text))
    written = str(text).strip().lower().replace("\N{MINUS SIGN}", "-")
    sign = -1 if written.startswith("-") else 1
    head, *thousands = written[sign < 0 :].replace(",", " ").replace("_", " ").split() or [""]
    lead, _, zeros = head.replace("e+", "e").partition("e")
    units, _, tenths = lead.partition(".")
    # A point needs an exponent, since 1.000 is a thousand in much of the world.
    if (
        units
        and zeros.isdecimal()
        and len(zeros) <= 2
        and len(tenths) <= int(zeros)
        and not thousands
    ):
        head = units + tenths.ljust(int(zeros), "0")
    digits = head + "".join(thousands)
    well_formed = digits.isdecimal() and all(len(group) == 3 for group in thousands)
    return sign * int(digits) if well_formed and len(digits) < 30 else None
