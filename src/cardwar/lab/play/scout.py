"""A look ahead for games so long that the runner would never get to its own estimate.

The runner judges a job by its first pieces, and a piece is at least one whole game.
"""

from collections.abc import Sequence
from time import perf_counter

from cardwar.engine.deals import Deal
from cardwar.lab import jit
from cardwar.lab.play.pieces import most_flips
from cardwar.lab.play.playout import CUT_OFF, search
from cardwar.lab.play.seating import Seating
from cardwar.lab.runner import OnProgress, Plan, Progress, TooLongError, duration, workers

PATIENCE = 100_000_000  # flips; machine code takes a second or two
MOST_GAMES = 200
MOST_SECONDS = 1.0
DAY = 24 * 60 * 60


def scout(
    deal: Deal,
    seeds: Sequence[int],
    games: int,
    max_flips: int,
    plan: Plan,
    progress: OnProgress | None,
) -> None:
    """Try the first `seeds`. If one will not end, refuse the `games` or say what they may take."""
    most = most_flips(deal.rules, max_flips)
    if most <= PATIENCE:
        return
    spent = 0.0
    for tried, seed in enumerate(seeds[:MOST_GAMES], 1):
        ended, seconds = _try(deal, seed)
        if not ended:
            long_games = games / tried
            cores = min(plan.jobs or workers.cores(), long_games)
            _warn(seconds * most / PATIENCE * long_games / cores, most, plan, progress)
            return
        if (spent := spent + seconds) > MOST_SECONDS:
            return


def _try(deal: Deal, seed: int) -> tuple[bool, float]:
    """Whether the game ends or loops within our patience, and the seconds that showed it."""
    for backend, flips in jit.attempts(PATIENCE):
        seating = Seating(deal, backend)
        seating.run(search, seed, 1)  # so that compiling is not timed
        began = perf_counter()
        if ended := seating.run(search, seed, flips)[0] != CUT_OFF:
            break
    return ended, perf_counter() - began


def _warn(seconds: float, most: int, plan: Plan, progress: OnProgress | None) -> None:
    if seconds > DAY and not plan.allow_days:
        raise TooLongError(
            f"a game is still going after {PATIENCE:,} flips, and may go on for {most:,}, so this "
            f"could take {duration(seconds)}; lower --max-flips, or ask for it with --allow-days"
        )
    if progress:
        progress(Progress(0, 1, 0.0, 0.0, seconds))
