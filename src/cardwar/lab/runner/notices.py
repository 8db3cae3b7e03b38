"""What a run must tell its user although it goes on: a failed save, or why nothing is happening."""

import sys
from contextlib import suppress

DAY = 86_400
UNITS = (("years", 365.25 * DAY), ("days", DAY), ("hours", 3600), ("minutes", 60))


def duration(seconds: float) -> str:
    """A length of time in round words, such as "3.5 hours"."""
    unit, size = next((each for each in UNITS if seconds >= 2 * each[1]), ("seconds", 1))
    amount = float(f"{seconds / size:.2g}")
    return f"{amount:,.0f} {unit}" if amount >= 10 else f"{amount:.1f} {unit}"


def say(notice: str) -> None:
    """One line on stderr. If that is full or closed too, the run still goes on."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(f"cardwar: {notice}", file=sys.stderr, flush=True)
