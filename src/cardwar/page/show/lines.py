"""Which sound marks a result, and when Pip has something to say about it.

The occasions are those of `cardwar.text.en.voice`.
"""

from cardwar.cards import JOKER
from cardwar.game import Flip, Outcome
from cardwar.page.show.scenes import Answers, Sound, Staging
from cardwar.rules import Wins

QUESTIONS = {Wins.HIGH: "ask", Wins.LOW: "ask-smaller"}
MOST_STONES = 15
SCALE = (0, 2, 4, 7, 9, 12)  # semitones of a pentatonic octave

# Milliseconds that a line waits, so that the sound before it does not cover its first word.
LINE_WAITS = dict.fromkeys(("tune-win", "tune-give", "tune-tie"), 1100) | {"sparkle": 1500}
LINE_WAITS |= dict.fromkeys(("alarm", "win-war", "give-war"), 400)


def wait_after(sounds: list[Sound]) -> int:
    return max((LINE_WAITS.get(sound.name, 150) for sound in sounds), default=0)


def stones(length: int) -> int:
    return min(length, MOST_STONES)


def stones_crossed(flips: int, length: int) -> int:
    return flips * stones(length) // length


def gathering(flips: int, length: int) -> tuple[Sound, ...]:
    """The cards sweep away. Each stepping stone has a note, higher as the end comes nearer."""
    if stones_crossed(flips, length) == stones_crossed(flips - 1, length):
        return (Sound("gather"),)
    semitones = SCALE[flips * (len(SCALE) - 1) // length]
    return Sound("gather"), Sound("step", 300, round(2 ** (semitones / 12), 3))


def _yours(winner: int | None, staging: Staging) -> bool:
    """Two people hear the same two sounds, one for each of them."""
    return winner == staging.people[0]


def sounds_of_result(flip: Flip, staging: Staging, answers: Answers) -> tuple[Sound, ...]:
    if staging.ask and not flip.short:
        return (Sound("yes" if answers.right else "pop"),)
    if flip.winner is None:
        return ()
    name = "win" if _yours(flip.winner, staging) else "give"
    return (Sound(f"{name}-war" if flip.wars else name),)


def for_result(flip: Flip, staging: Staging, answers: Answers) -> str:
    """Every war and milestone gets a line, and of the other flips one in two."""
    who = "you-win" if _yours(flip.winner, staging) else "pip-wins"
    alone, left = len(staging.people) == 1, staging.length - flip.number
    if answers.right:
        return "right"
    if flip.wars and alone and flip.winner is not None:
        return f"{who}-war"
    if left == 1:
        return "last-flip"
    if staging.length >= MOST_STONES and left in (3, staging.length // 2):
        return "nearly-done" if left == 3 else "halfway"
    if flip.number % 2 and not (flip.wars or staging.ask):
        return ""
    named = _beats(flip)
    return who if alone and flip.winner is not None and not (named and flip.number % 6) else named


def _beats(flip: Flip) -> str:
    last = flip.rounds[-1]
    if last.verdict != "higher" or any(len(lay.up) != 1 for lay in last):
        return ""
    best, other = (lay.up[0] for lay in sorted(last, key=lambda lay: lay.seat not in last.best))
    if best.rank == JOKER:
        return "joker-wins"
    return f"{best.rank_name}-beats-{other.rank_name}".lower()


def for_ending(outcome: Outcome, staging: Staging) -> tuple[str, str]:
    """Pip's line, and the tune."""
    if outcome.winner is None:
        line, tune = "tie-game", "tune-tie"
    elif _yours(outcome.winner, staging):
        line, tune = "you-win-game", "tune-win"
    else:
        line, tune = "pip-wins-game", "tune-give"
    return line if len(staging.people) == 1 else "good-game", tune
