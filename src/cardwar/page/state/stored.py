"""The two objects kept on the device: the record, and personal preferences.

Each bad value is ignored by itself. Keys that this release does not know are written back as
they were, so that an older copy of the page loses nothing of a newer one's.
"""

import json
from typing import Any, NamedTuple

from cardwar.page.state.setup import MOST_CARDS

RECORD_KEY = "cardwar:record"
PREFERENCES_KEY = "cardwar:preferences"
VERSION = 1

MOST_GAMES = 10**9
MOST_BRACKETS = 500  # deep nesting overflows the browser's stack, which Python cannot survive
LONGEST_NAME = 24
WORDINGS = ("full", "brief")
RESTS = (0, 1, 2, 4)

# Control characters, and the marks that turn the text after them around.
UNPRINTED = dict.fromkeys([*range(32), *range(127, 160)], " ") | dict.fromkeys(
    [*range(0x202A, 0x202F), *range(0x2066, 0x206A)], ""
)


class Record(NamedTuple):
    played: int = 0
    won: int = 0
    biggest_pile: int = 0

    def plus(self, other: "Record") -> "Record":
        return Record(
            min(self.played + other.played, MOST_GAMES),
            min(self.won + other.won, MOST_GAMES),
            max(self.biggest_pile, other.biggest_pile),
        )


class Preferences(NamedTuple):
    voice: bool = False
    sound: bool = False
    shortcuts: bool = True
    reveal: bool = True  # turn over the face-down cards after a war
    picture: bool = True  # draw who led when after a game
    wording: str = "full"
    rest: int = 0  # seconds after a result in which presses are ignored
    first_name: str = ""
    second_name: str = ""


def read_object(text: str | None) -> dict[str, Any]:
    if not text or text.count("[") + text.count("{") > MOST_BRACKETS:
        return {}
    try:
        # As in JS, a number of any length is read, if only as infinity.
        stored = json.loads(text, parse_int=lambda n: int(n) if len(n) < 99 else float(n))
    except ValueError:
        return {}
    return stored if isinstance(stored, dict) else {}


def write_object(text: str | None, values: dict[str, Any]) -> str:
    """The stored object with these values put in."""
    return json.dumps({"version": VERSION} | read_object(text) | values)


def whole_number(value: object, most: int) -> int:
    """The value if it is a whole number from 0 to `most`, and otherwise 0."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return 0
    return int(value) if 0 <= value <= most and value == int(value) else 0


def read_record(text: str | None) -> Record:
    stored = read_object(text)
    return Record(
        whole_number(stored.get("played"), MOST_GAMES),
        whole_number(stored.get("won"), MOST_GAMES),
        whole_number(stored.get("biggest_pile"), MOST_CARDS),
    )


def clean_name(name: str) -> str:
    return " ".join(name.translate(UNPRINTED).split())[:LONGEST_NAME].strip()


def read_preferences(stored: dict[str, Any]) -> Preferences:
    allowed: dict[str, tuple[object, ...]] = {"wording": WORDINGS, "rest": RESTS}
    good: dict[str, Any] = {}
    for name, usual in Preferences._field_defaults.items():
        value = stored.get(name)
        if type(value) is type(usual) and value in allowed.get(name, (value,)):
            good[name] = clean_name(value) if isinstance(value, str) else value
    return Preferences(**good)


class Device:
    """What is stored, and what is waiting to be.

    Only changes are held here. They are added to whatever is stored at the moment of saving, so
    tabs keep each other's games, and where storage is refused they last as long as the tab.
    """

    def __init__(self) -> None:
        self._texts: dict[str, str | None] = {}
        self._games = Record()
        self._choices: dict[str, Any] = {}
        self._reset = False
        self._update()

    def load(self, texts: dict[str, str | None]) -> None:
        self._texts = texts
        self._update()

    def add(self, games: Record) -> None:
        self._games = self._games.plus(games)
        self._update()

    def reset(self) -> None:
        self._games, self._reset = Record(), True
        self._update()

    def prefer(self, name: str, value: object) -> None:
        self._choices[name] = clean_name(value) if isinstance(value, str) else value
        self._update()

    def unsaved(self) -> dict[str, str]:
        """The texts to store, by key."""
        changes = {
            RECORD_KEY: self.record._asdict() if self._reset or any(self._games) else {},
            PREFERENCES_KEY: self._choices,
        }
        return {key: write_object(self._texts.get(key), new) for key, new in changes.items() if new}

    def saved(self, key: str) -> None:
        self._texts[key] = self.unsaved()[key]
        if key == RECORD_KEY:
            self._games, self._reset = Record(), False
        else:
            self._choices = {}

    def _update(self) -> None:
        before = Record() if self._reset else read_record(self._texts.get(RECORD_KEY))
        self.record = before.plus(self._games)
        stored = read_object(self._texts.get(PREFERENCES_KEY))
        self.preferences = read_preferences(stored | self._choices)
