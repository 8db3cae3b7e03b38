"""The page's commands. One goes in as JSON, and out comes a frame: what to show, say and store."""

import json

from cardwar.errors import CardwarError
from cardwar.page import wording
from cardwar.page.show.frames import Projector
from cardwar.page.state.address import read_address
from cardwar.page.state.setup import choose
from cardwar.page.state.stored import Preferences, whole_number
from cardwar.page.tab import Browser, Tab
from cardwar.rules import MAX_SEED
from cardwar.rules.options import read_number

# A key's command and arguments. Letters can be turned off, as WCAG 2.1.4 asks.
KEYS: dict[str, tuple[str, ...]] = {
    "a": ("auto",),
    "r": ("again",),
    "s": ("score",),
    "z": ("seat", "0"),
    "m": ("seat", "1"),
    "arrowleft": ("answer", "0"),
    "arrowright": ("answer", "1"),
    "arrowdown": ("answer", "same"),
    "escape": ("dismiss",),
}

Stored = dict[str, str | None]


class App:
    """A method named `on_x` is the command `x`, and `open` must come first."""

    def __init__(self) -> None:
        self.tab = Tab()
        self.projector = Projector(self.tab)

    def handle(self, request: str) -> str:
        command, arguments, browser = json.loads(request)
        self.tab.browser = Browser(**browser)
        try:
            self._run(command, *arguments)
        except CardwarError as error:
            self.tab.tell(wording.refused(error))
        return json.dumps(self.projector.frame())

    def _run(self, command: str, *arguments: object) -> None:
        getattr(self, f"on_{command}")(*arguments)

    # Playing

    def on_open(self, query: str, state: object, stored: Stored) -> None:
        """Start from an address, at the flip that the history entry remembers."""
        tab = self.tab
        tab.device.load(stored)
        tab.auto = False
        if query and query == tab.address and state is None:  # back from the Lab by its link
            self.on_look()
            return
        setup, ignored = read_address(query)
        flips = 0
        if isinstance(state, dict) and state.get("address") == query:
            flips = whole_number(state.get("flips"), setup.rules.limit)
        tab.start(setup, flips)
        if ignored:
            tab.tell(wording.ignored(ignored))

    def on_press(self, player: str | None = None) -> None:
        tab = self.tab
        if tab.director.scene.stage == "over" and tab.director.at_rest:
            tab.deal_another()
        else:
            tab.director.press(int(player) if player and tab.setup.players == 2 else None)

    def on_seat(self, player: str) -> None:
        if self.tab.setup.players == 2:
            self.on_press(player)

    def on_answer(self, choice: str) -> None:
        self.tab.director.answer(choice)

    def on_tick(self) -> None:
        """The wait that an earlier frame asked for is over. Nothing moves on a hidden table."""
        director = self.tab.director
        if self.tab.auto_is_due:
            director.press()
        elif director.scene.wait is not None and not self.tab.browser.hidden:
            director.advance()
            self.projector.cue()
            director.play_kept()

    def on_look(self) -> None:
        """The table was hidden or shown, or the device's voices changed."""
        self.projector.schedule()

    def on_key(self, key: str) -> None:
        if key.lower() in KEYS and (len(key) > 1 or self.tab.device.preferences.shortcuts):
            self._run(*KEYS[key.lower()])

    def on_auto(self) -> None:
        tab = self.tab
        if not tab.setup.hands_free:
            tab.tell(wording.NO_AUTO)
            return
        tab.auto = not tab.auto
        if tab.auto and tab.match.outcome:
            tab.deal_another()
        tab.say(wording.AUTO_ON if tab.auto else wording.AUTO_OFF)
        tab.effects["focus"] = "flip"
        if tab.director.at_rest:
            self.projector.schedule()

    def on_again(self) -> None:
        tab = self.tab
        turns = tab.match.turns
        last = tab.narrator().tell(turns[-1].flip) if turns else wording.NOTHING_YET
        tab.say(tab.last_flip_said or last)

    def on_score(self) -> None:
        self.tab.tell(self.tab.narrator().score(self.tab.match))

    # Choosing a game

    def on_new(self) -> None:
        self.tab.deal_another()
        self.tab.effects["focus"] = "flip"

    def on_restart(self) -> None:
        self.tab.deal(self.tab.setup)
        self.tab.effects["focus"] = "flip"

    def on_number(self, text: str) -> None:
        digits = text.lower().replace("game", "").strip().lstrip("#")
        seed = read_number("a game number", digits, range(MAX_SEED + 1))
        self.tab.deal(self.tab.setup._replace(seed=seed))
        self.tab.effects["focus"] = "flip"
        self.projector.repaint("seed")

    def on_set(self, name: str, value: str) -> None:
        """A setting. The game goes on if its cards would fall as before."""
        tab, before, match = self.tab, self.tab.setup, self.tab.match
        self.projector.repaint(f"set-{name}")
        if name in Preferences._fields:
            self._prefer(name, int(value) if name == "rest" else value)
            return
        tab.note = ""
        setup = choose(before, name, value)
        same_cards = setup.rules._replace(limit=0) == before.rules._replace(limit=0)
        new_kind = name == "deal" or not same_cards or (name == "length" and not match.turns)
        if setup._replace(speed=before.speed) == before:
            tab.adopt(setup)
        elif setup.deal != "any" and new_kind:
            tab.deal(setup._replace(seed=None))
        elif same_cards and match.outcome is None and len(match.turns) < setup.rules.limit:
            tab.start(setup, len(match.turns))
        else:
            tab.deal(setup)

    def on_copy(self, page: str) -> None:
        tab = self.tab
        link = page + tab.address
        tab.effects["copy"] = wording.shared_result(tab.match, tab.setup.players == 2, link)

    def on_copied(self, refused_text: str | None) -> None:
        self.tab.tell(wording.copy_by_hand(refused_text) if refused_text else wording.COPIED)

    def on_dismiss(self) -> None:
        self.tab.note = ""

    # The panel and the device

    def on_fold(self, part: str, is_open: bool) -> None:
        if is_open:
            self.tab.unfolded.add(part)
        else:
            self.tab.unfolded -= {part, "unlocked"} if part == "grown-ups" else {part}

    def on_unlock(self, ticked: str | None) -> None:
        if not ticked:
            self.tab.tell(wording.NOT_A_GROWN_UP)
            return
        self.tab.note = ""
        self.tab.unfolded.add("unlocked")
        self.tab.effects["focus"] = "panel"

    def on_toggle(self, name: str) -> None:
        tab = self.tab
        if name == "voice" and not tab.browser.has_voice:
            tab.tell(wording.NO_VOICE)
            return
        on = not getattr(tab.device.preferences, name)
        self._prefer(name, on)
        if name == "voice":
            tab.say(wording.VOICE_ON if on else wording.VOICE_OFF)
        elif name == "sound" and on:
            tab.effects["sound"] = "win"

    def on_reset(self, answer: str) -> None:
        """Ask, and only on a yes clear the record."""
        tab = self.tab
        self.on_fold("reset", answer == "ask")
        tab.effects["focus"] = "reset-no" if answer == "ask" else "reset"
        if answer == "yes":
            tab.device.reset()
            tab.effects["save"] = True
            tab.tell(wording.RECORD_RESET)

    def on_storage(self, stored: Stored) -> None:
        """Take in what is stored now, which another tab may have changed."""
        before = self.tab.device.preferences
        self.tab.device.load(stored)
        if self.tab.device.preferences != before:
            self.tab.director.refresh()

    def on_save(self, stored: Stored) -> None:
        self.on_storage(stored)
        self.tab.effects["store"] = self.tab.device.unsaved()

    def on_saved(self, key: str) -> None:
        self.tab.device.saved(key)

    def _prefer(self, name: str, value: object) -> None:
        self.tab.device.prefer(name, value)
        self.tab.effects["save"] = True
        self.tab.director.refresh()
