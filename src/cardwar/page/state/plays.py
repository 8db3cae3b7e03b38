"""Which game a history entry means, and how far that game has got.

A *play* is one playing of a deal. Several entries can name the same play, since a visit to the Lab
adds some, so the tab also keeps the latest of each play in sessionStorage, and that one counts.
"""

import re
from typing import NamedTuple

from cardwar.page.state.address import read_address
from cardwar.page.state.setup import MOST_CARDS, Setup
from cardwar.page.state.stored import part, read_object, whole_number, write_object
from cardwar.rules import LENGTHS

KEY = "cardwar:plays"
MOST_PLAYS = 200  # more than any browser keeps history entries


class Play(NamedTuple):
    id: str
    address: str
    flips: int = 0
    step: int = 0  # presses into the next flip, in a war or a question
    over: bool = False

    @property
    def in_progress(self) -> bool:
        return bool(self.flips or self.step) and not self.over


def read_play(stored: object, new_id: str) -> Play | None:
    """Entries that release 1.0.0 made have only an address and flips."""
    fields = part(stored, dict)
    name, address = fields.get("id"), fields.get("address")
    if not isinstance(address, str):
        return None
    return Play(
        name if isinstance(name, str) and re.fullmatch("[0-9a-z]{1,20}", name) else new_id,
        address,
        whole_number(fields.get("flips"), LENGTHS["whole"]),
        whole_number(fields.get("step"), 3 * MOST_CARDS),
        fields.get("over") is True,
    )


class Plays:
    """This tab's plays, the latest last."""

    def __init__(self) -> None:
        self._plays: dict[str, Play] = {}
        self._ids = 0

    def load(self, text: str | None) -> None:
        """Where sessionStorage is refused, what is in memory stands."""
        for stored in part(read_object(text).get("plays"), list):
            if (play := read_play(stored, "")) and play.id:
                self.keep(play)

    def text(self) -> str:
        return write_object({"plays": [play._asdict() for play in self._plays.values()]})

    def new_id(self, entropy: int) -> str:
        self._ids += 1
        return f"{entropy:x}x{self._ids + len(self._plays):x}"

    def keep(self, play: Play) -> None:
        self._plays.pop(play.id, None)
        self._plays[play.id] = play
        if len(self._plays) > MOST_PLAYS:
            del self._plays[next(iter(self._plays))]

    def of_entry(self, entry: Play) -> Play:
        return self._plays.get(entry.id, entry)

    def of_link(self, address: str) -> Play | None:
        """Opening a link again does not throw away the game that it began."""
        same = [play for play in self._plays.values() if play.address == address]
        return same[-1] if same and same[-1].in_progress else None

    def before_the_lab(self, linked: Setup) -> Play | None:
        """The last game on the table, unless the Lab's link names a deal that is new here."""
        plays = list(reversed(self._plays.values()))
        known = linked.seed is None or any(
            read_address(play.address)[0].has_the_cards_of(linked) for play in plays
        )
        return plays[0] if plays and known else None
