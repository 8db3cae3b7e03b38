"""Moves a match from scene to scene, on presses, answers and the shim's timer."""

from collections.abc import Callable, Iterator

from cardwar.page import wording
from cardwar.page.show.scenes import Scene, Staging, flip_scenes, opening
from cardwar.page.state.match import Match, Turn


class Director:
    def __init__(
        self, match: Match, staging: Callable[[], Staging], on_settle: Callable[[Turn], None]
    ) -> None:
        self.match = match
        self._staging = staging
        self._on_settle = on_settle
        self._coming: Iterator[Scene] = iter(())
        self._kept: list[int | None] = []
        self._tried = False
        self.scene = self._resting_scene()

    @property
    def at_rest(self) -> bool:
        return self.scene.gate == "open"

    @property
    def can_flip(self) -> bool:
        return self.at_rest and self.match.outcome is None

    def next_flip(self, starter: int) -> Iterator[Scene]:
        return flip_scenes(self.match.peek(), self._staging(), starter)

    def refresh(self) -> None:
        """Take up new names or wording, unless cards are turning."""
        if self.at_rest:
            self.scene = self._resting_scene()

    def press(self, player: int | None = None) -> None:
        """A Flip button. None is a lone switch, which stands for whoever is due."""
        scene = self.scene
        if scene.stage == "asking":
            self.answer("help")
        elif scene.gate == "keep" and player not in self._kept:
            self._kept.append(player)
        elif scene.gate == "second" and (player is None or not scene.up[player].up):
            self.advance()
        elif self.can_flip:
            self._coming = self.next_flip(player or 0)
            self.advance()

    def answer(self, choice: str) -> None:
        """Reply to "Which is bigger?". After a second miss the game just shows the answer."""
        if self.scene.stage != "asking":
            return
        right = choice == ("same" if self.scene.winner is None else str(self.scene.winner))
        if not right and not self._tried:
            self._tried = True
            self.scene = self.scene._replace(
                status=wording.TRY_AGAIN, say=wording.TRY_AGAIN, sound=""
            )
            return
        self._tried = False
        self.advance()
        if right:
            status, say = (
                f"{wording.RIGHT} {words}" for words in (self.scene.status, self.scene.say)
            )
            self.scene = self.scene._replace(status=status, say=say if self.scene.say else "")

    def advance(self) -> None:
        self.scene = next(self._coming)
        if self.scene.stage == "won":
            self._on_settle(self.match.settle())

    def play_kept(self) -> None:
        """Play the presses that came while the result was new."""
        if self.at_rest:
            kept, self._kept = self._kept, []
            for player in kept:
                self.press(player)

    def _resting_scene(self) -> Scene:
        if not self.match.turns:
            return opening(self.match.dealt, self._staging())
        *_, last = flip_scenes(self.match.turns[-1], self._staging())
        return last._replace(say="", sound="")
