"""A flip as the steps in which it is shown."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from cardwar.cards import Card
from cardwar.game import Lay
from cardwar.page import wording
from cardwar.page.state.match import Piles, Turn
from cardwar.page.state.stored import Preferences
from cardwar.page.wording import Narrator

# In milliseconds.
PAUSE = 420  # between one player's card and the other's
LOOK = 300  # with both cards up
WAR_CRY = 900
RESULT = 350  # never shortened: mashing must not flash results three times a second
WAR_RESULT = 900
LAST_LOOK = 1300
ENDING_REST = 1200

Stage = Literal["ready", "turning", "asking", "war", "won", "taken", "over"]

# What a press does: nothing, count as soon as the result has been seen, act now, or, where two
# people play, turn the second card.
Gate = Literal["shut", "keep", "open", "second"]

NO_LAY = Lay((), ())


class Scene(NamedTuple):
    stage: Stage
    status: str
    piles: tuple[Piles, ...]
    gate: Gate = "shut"
    wait: int | None = None  # until the next scene; None waits for a player
    up: tuple[Lay, Lay] = (NO_LAY, NO_LAY)
    # Each player's earlier cards in this flip, and whether each is face up.
    spoils: tuple[tuple[tuple[Card, bool], ...], ...] = ((), ())
    solved: bool = True  # whether sums show their answers
    winner: int | None = None  # of the flip; in a question, the right answer
    say: str = ""
    sound: str = ""

    @property
    def at_war(self) -> bool:
        return self.stage == "war" or any(self.spoils)


class Staging(NamedTuple):
    """How flips are to be shown."""

    narrator: Narrator
    preferences: Preferences
    two_people: bool
    ask: bool
    pace: float  # scales the pauses


def opening(piles: tuple[Piles, ...], staging: Staging) -> Scene:
    status = wording.READY_FOR_TWO if staging.two_people else wording.READY
    return Scene("ready", status, piles, gate="open")


def flip_scenes(turn: Turn, staging: Staging, starter: int = 0) -> Iterator[Scene]:
    """Each step of a flip, ending with the one that waits for the next press."""
    scene = Scene("turning", "", turn.before, solved=not staging.ask)
    for number, lays in enumerate(turn.flip.rounds):
        if number:
            scene = _face_down(scene, lays, staging)
            yield scene
        for scene in _turn_over(scene, turn, number, staging, starter):  # noqa: B020
            yield scene
        if number < turn.flip.wars:
            yield _war(scene, number, staging)
    yield from _result(scene, turn, staging)


def _face_down(scene: Scene, lays: tuple[Lay, Lay], staging: Staging) -> Scene:
    spoils = tuple(
        (*earlier, *((card, True) for card in tied.up), *((card, False) for card in lay.down))
        for earlier, tied, lay in zip(scene.spoils, scene.up, lays, strict=True)
    )
    return Scene(
        "turning",
        staging.narrator.face_down(lays),
        tuple(piles.less(len(lay.down)) for piles, lay in zip(scene.piles, lays, strict=True)),
        wait=round(WAR_CRY * staging.pace),
        spoils=spoils,
        solved=not staging.ask,
        sound="flip",
    )


def _turn_over(
    scene: Scene, turn: Turn, number: int, staging: Staging, starter: int
) -> Iterator[Scene]:
    """One player's cards and then the other's."""
    narrator, lays = staging.narrator, turn.flip.rounds[number]
    piles = [piles.less(len(lay.up)) for piles, lay in zip(scene.piles, lays, strict=True)]
    first = scene._replace(
        status=narrator.flipped(starter, lays[starter], scene.solved),
        piles=(piles[0], scene.piles[1]) if starter == 0 else (scene.piles[0], piles[1]),
        up=(lays[0], NO_LAY) if starter == 0 else (NO_LAY, lays[1]),
        wait=round(PAUSE * staging.pace),
        sound="flip",
    )
    if staging.two_people and number == 0:
        status = narrator.your_turn(1 - starter)
        yield first._replace(gate="second", wait=None, status=status, say=status)
    else:
        yield first
    both = first._replace(
        status=narrator.flipped(1 - starter, lays[1 - starter], scene.solved),
        piles=tuple(piles),
        up=lays,
        wait=round(LOOK * staging.pace),
    )
    if staging.ask:
        question = f"{narrator.both_flipped(lays, solved=False)} {wording.QUESTION}"
        yield both._replace(
            stage="asking",
            status=wording.QUESTION,
            wait=None,
            winner=None if number < turn.flip.wars else turn.flip.winner,
            say=f"{narrator.face_down(lays)} {question}" if number else question,
        )
    else:
        yield both


def _war(scene: Scene, number: int, staging: Staging) -> Scene:
    cry = wording.ANOTHER_WAR if number else wording.WAR
    war = scene._replace(stage="war", status=cry, solved=True, sound="war", say="")
    if not staging.ask:
        return war._replace(wait=round(WAR_CRY * staging.pace))
    lesson = f"{staging.narrator.comparison(scene.up)} {cry}"
    return war._replace(status=lesson, say=lesson, wait=2 * WAR_CRY)


def _result(scene: Scene, turn: Turn, staging: Staging) -> Iterator[Scene]:
    narrator, preferences, flip = staging.narrator, staging.preferences, turn.flip
    if staging.ask and flip.wars < len(flip.rounds):
        status = say = f"{narrator.comparison(scene.up)} {narrator.takes(flip)}"
    else:
        status = f"{narrator.beats(flip)} {narrator.takes(flip)}"
        say = status if staging.ask else narrator.tell(flip)
    if turn.outcome:
        say = f"{say} {narrator.ending(turn)}"
    turned = preferences.reveal and flip.winner is not None
    won = scene._replace(
        stage="won",
        status=status,
        gate="shut" if preferences.rest or turn.outcome else "keep",
        wait=max(RESULT, round(WAR_RESULT * staging.pace)) if flip.wars else RESULT,
        spoils=tuple(tuple((card, up or turned) for card, up in side) for side in scene.spoils),
        solved=True,
        winner=flip.winner,
        say="",
        sound="",
    )
    # Words come after the chime, so that neither covers the other.
    if preferences.sound:
        happy = flip.winner == 0 or staging.two_people
        yield won._replace(sound="cheer" if turn.outcome else "win" if happy else "give")
    else:
        yield won._replace(say=say)
    taken = won._replace(stage="taken", piles=turn.after, say=say if preferences.sound else "")
    rest = 1000 * preferences.rest
    if turn.outcome:
        yield taken._replace(wait=LAST_LOOK)
        status = narrator.holdings([*map(sum, turn.after)])
        taken = Scene("over", status, turn.after, winner=turn.outcome.winner)
        rest += ENDING_REST
    if rest:
        yield taken._replace(wait=rest)
        taken = taken._replace(say="")
    yield taken._replace(gate="open", wait=None)
