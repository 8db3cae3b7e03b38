"""How long a game takes at a real table. This is an assumption, not a measurement."""

from typing import NamedTuple

from cardwar.errors import CardwarError
from cardwar.rules.words import quoted

MOST_SECONDS = 600


class Pace(NamedTuple):
    """Shuffling and gathering cards are included in these."""

    flip_seconds: float = 3.0
    war_seconds: float = 10.0  # on top of the flip's own

    def minutes(self, flips: float, wars: float) -> float:
        return (flips * self.flip_seconds + wars * self.war_seconds) / 60

    def __str__(self) -> str:
        return f"{self.flip_seconds:g} s a flip and {self.war_seconds:g} s more a war"


USUAL_PACE = Pace()


def read_pace(flip_seconds: object, war_seconds: object) -> Pace:
    return Pace(_seconds("flip-seconds", flip_seconds), _seconds("war-seconds", war_seconds))


def _seconds(name: str, text: object) -> float:
    try:
        if 0 <= (seconds := float(str(text))) <= MOST_SECONDS:
            return round(seconds, 3)
    except ValueError:
        pass
    raise CardwarError(f"{name} must be a number from 0 to {MOST_SECONDS}, not {quoted(text)}")
