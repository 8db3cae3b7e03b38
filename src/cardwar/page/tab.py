"""What one browser tab holds between commands."""

from typing import Any, NamedTuple

from cardwar.page import wording
from cardwar.page.director import Director
from cardwar.page.show.scenes import Staging
from cardwar.page.state import picking as deals
from cardwar.page.state.address import write_address
from cardwar.page.state.match import Match, Turn
from cardwar.page.state.setup import Setup
from cardwar.page.state.stored import Device, Record

SHORT_PAUSES = 0.4


class Browser(NamedTuple):
    """What the shim tells with each command."""

    entropy: int = 0
    hidden: bool = False
    reduced_motion: bool = False
    has_voice: bool = False


class Tab:
    setup: Setup
    director: Director

    def __init__(self) -> None:
        self.device = Device()
        self.browser = Browser()
        self.address = ""
        self.auto = False
        self.note = ""
        self.last_flip_said = ""
        self.unfolded: set[str] = set()
        self.effects: dict[str, Any] = {}  # for the next frame only

    @property
    def match(self) -> Match:
        return self.director.match

    @property
    def speaking(self) -> bool:
        return self.device.preferences.voice and self.browser.has_voice

    @property
    def auto_is_due(self) -> bool:
        return self.auto and self.director.at_rest and not self.browser.hidden

    def adopt(self, setup: Setup) -> None:
        self.setup, self.address = setup, write_address(setup)
        self.auto = self.auto and setup.hands_free

    def start(self, setup: Setup, flips: int = 0) -> None:
        """Set the table for a game, at some flip of it."""
        self.note, self.last_flip_said, seed = "", "", setup.seed
        if seed is None:
            seed, found = deals.pick_number(setup, self.browser.entropy)
            self.note = "" if found else wording.NO_SUCH_DEAL
        self.adopt(setup._replace(seed=seed))
        self.director = Director(Match(seed, setup.rules, flips), self.staging, self._count)

    def deal(self, setup: Setup) -> None:
        """Start afresh. A game in progress keeps its history entry, so Back returns to it."""
        self.effects["push"] = bool(self.match.turns) and self.match.outcome is None
        self.start(setup)
        self.say(f"{self.note} {self.narrator().new_game(self.match)}".strip())

    def deal_another(self) -> None:
        self.deal(self.setup._replace(seed=None))

    def say(self, words: str) -> None:
        self.effects["announce"] = words

    def tell(self, words: str) -> None:
        """Show a note, and say it."""
        self.note = words
        self.say(words)

    def narrator(self) -> wording.Narrator:
        preferences = self.device.preferences
        players = wording.YOU_AND_PIP
        if self.setup.players == 2:
            players = wording.two_people(preferences.first_name, preferences.second_name)
        return wording.Narrator(players, self.setup.rules.compare, preferences.wording == "brief")

    def staging(self) -> Staging:
        hurried = self.browser.reduced_motion or (self.auto and self.setup.speed == "fast")
        return Staging(
            self.narrator(),
            self.device.preferences,
            two_people=self.setup.players == 2,
            ask=self.setup.ask,
            pace=SHORT_PAUSES if hurried else 1,
        )

    def _count(self, turn: Turn) -> None:
        """Put a flip that has just been decided into the record."""
        if turn.flip.number > 1:  # a note on the link outlives a press made before it was shown
            self.note = ""
        ended = turn.outcome is not None
        self.auto = self.auto and not ended
        biggest = self.match.biggest_pile
        if self.setup.players == 1 and (ended or biggest > self.device.record.biggest_pile):
            won = turn.outcome is not None and turn.outcome.winner == 0
            self.device.add(Record(int(ended), int(won), biggest))
            self.effects["save"] = True
