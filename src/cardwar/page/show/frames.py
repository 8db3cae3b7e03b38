"""Turns a tab into the frame that the shim carries out. web/js/game.js lists a frame's parts."""

from typing import Any

from cardwar.page import wording
from cardwar.page.show import settings
from cardwar.page.show.scenes import Scene
from cardwar.page.show.views import View, flag, shown, table_view
from cardwar.page.tab import Tab

AUTO_GAP = {"slow": 2600, "normal": 1100, "fast": 150}  # milliseconds between flips


class Projector:
    """Remembers what the page already has, so that a frame holds only what is new."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._painted: View = {}
        self._cued: Scene | None = None
        self._history: tuple[object, list[str]] = (None, [])

    def frame(self) -> dict[str, Any]:
        tab = self._tab
        self.cue()
        changes = self._new_in(self._view())
        self._painted |= changes
        effects, tab.effects = tab.effects, {}
        return effects | {
            "view": changes,
            "ahead": self._ahead(),
            "state": {"address": tab.address, "flips": len(tab.match.turns)},
            "audio": {"voice": tab.speaking, "sound": tab.device.preferences.sound},
            "awake": tab.auto and not tab.browser.hidden,
        }

    def repaint(self, element: str) -> None:
        """Paint an element again though it seems unchanged: someone may have typed in it."""
        self._painted.pop(element, None)

    def schedule(self) -> None:
        """Set the shim's one timer."""
        tab, scene = self._tab, self._tab.director.scene
        tab.effects["wait"] = AUTO_GAP[tab.setup.speed] if tab.auto_is_due else scene.wait
        tab.effects["after_speech"] = tab.auto_is_due or (scene.stage == "war" and tab.setup.ask)

    def cue(self) -> None:
        """Add what happens once, as a scene begins: its words, sound, motion and timer."""
        tab, scene, before = self._tab, self._tab.director.scene, self._cued
        if scene is before:
            return
        self._cued = scene
        self.schedule()
        if scene.say:
            tab.last_flip_said = scene.say
            tab.say(scene.say)
        if scene.sound and tab.device.preferences.sound and "announce" not in tab.effects:
            tab.effects["sound"] = scene.sound
        was = before.stage if before else "ready"
        if (was, scene.stage) == ("won", "taken") and scene.winner is not None:
            tab.effects["gather"] = scene.winner
        if scene.stage == "asking" != was:
            tab.effects["focus"] = "pick-0"
        elif was == "asking" and scene.stage in ("won", "war"):
            tab.effects["focus"] = "flip"

    def _new_in(self, view: View) -> View:
        return {id_: part for id_, part in view.items() if self._painted.get(id_) != part}

    def _ahead(self) -> list[View]:
        """What each player's press would show, so that the card need not wait for Python."""
        tab = self._tab
        starters = range(tab.setup.players if tab.director.can_flip else 0)
        scenes = [next(tab.director.next_flip(starter)) for starter in starters]
        return [self._new_in(table_view(scene, tab.match, tab.staging())) for scene in scenes]

    def _view(self) -> View:
        tab, setup = self._tab, self._tab.setup
        unlocked = "unlocked" in tab.unfolded
        view = table_view(tab.director.scene, tab.match, tab.staging())
        view |= settings.game_settings(setup, tab.match.seed)
        view |= {
            "progress": {"text": wording.progress_line(tab.match, setup.length)},
            "record": {"text": wording.record_line(tab.device.record)},
            "note": shown(tab.note),
            "note-text": {"text": tab.note},
            # Pip's voice takes the live region's place, so the two never talk at once.
            "announcer": {"aria-live": "off" if tab.speaking else "polite"},
            "speaker": {"aria-pressed": flag(tab.speaking)},
            "auto": {"aria-pressed": flag(tab.auto), "aria-disabled": flag(not setup.hands_free)},
            "stop": shown(tab.auto),
            "lock": shown(not unlocked),
            "panel": shown(unlocked),
            "no-voice": {"text": "" if tab.browser.has_voice else wording.NO_VOICE},
            "reset-question": shown("reset" in tab.unfolded),
        }
        if "house-rules" in tab.unfolded:
            view |= settings.house_rules(setup)
        if unlocked:
            view |= settings.grown_ups(setup, tab.device.preferences._replace(voice=tab.speaking))
        if unlocked and "history" in tab.unfolded:
            view["history-list"] = {"items": self._history_lines()}
        return view

    def _history_lines(self) -> list[str]:
        match, narrator = self._tab.match, self._tab.narrator()
        told, lines = self._history
        lines = lines if told == (match, narrator) else []
        lines = lines + [narrator.history_line(turn) for turn in match.turns[len(lines) :]]
        self._history = (match, narrator), lines
        return lines
