"""The three ways to run a kernel that plays, and the choice between them. Results never differ."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum
from functools import partial
from typing import Any

from cardwar.engine.table import COUNTERS, Table, new_table
from cardwar.lab import runner
from cardwar.lab.runner import IN_BROWSER, Job, OnProgress, Plan, Progress
from cardwar.lab.runner.job import Tally
from cardwar.rules import NO_LIMIT, PIP, Rules, shuffles

INTERPRETED_FLIPS = 120_000  # take about as long as loading Numba does
INTERPRETED_SECONDS = 1.5  # after which the guess at the flips was plainly wrong
SPECIALISED_FLIPS = 100_000_000  # save about as much time as a first compilation takes
PIECE_FLIPS = 20_000_000
LEAST_PIECES = 16


class Gear(Enum):
    INTERPRETED = "interpreted"
    COMPILED = "compiled"  # once, for all rules
    SPECIALISED = "specialised"  # compiled for one set of rules

    def bind(self, kernel: Callable[..., Any], rules: Rules) -> Callable[..., Any]:
        """`kernel` with `rules` as its first argument."""
        if self is Gear.INTERPRETED:
            return partial(kernel, rules)
        from cardwar.lab.jit import compiler as compiled

        if self is Gear.COMPILED:
            return partial(_interruptible, compiled.kernel(kernel), rules)
        # The deck is in the table, so every deck can share this machine code.
        play = rules._replace(ranks=PIP.ranks, suits=PIP.suits, numbers=False, jokers=0)
        return partial(_interruptible, compiled.kernel(kernel, play))

    def load(self, buffers: Any) -> Any:
        """A NamedTuple of lists, in the form that this gear's kernels take."""
        if self is Gear.INTERPRETED:
            return buffers
        from cardwar.lab.jit import compiler as compiled

        return compiled.apart(buffers, COUNTERS)

    def tables(self, ranks: Sequence[int]) -> tuple[Table, Table]:
        """A table to play on, and one for the memo."""
        return self.load(new_table(ranks)), self.load(new_table(ranks))


def _interruptible(kernel: Callable[..., Any], *arguments: object) -> Any:
    """Machine code is deaf to Ctrl-C, so the main thread waits while another runs it."""
    from concurrent.futures import Future
    from threading import Thread, current_thread, main_thread

    if current_thread() is not main_thread():
        return kernel(*arguments)
    answer: Future[Any] = Future()

    def call() -> None:
        try:
            answer.set_result(kernel(*arguments))
        except BaseException as error:
            answer.set_exception(error)

    Thread(target=call, daemon=True).start()
    return answer.result()


def usual_flips(rules: Rules, cards: int, max_flips: int) -> int:
    """A guess at the work in one game, in flips. It sizes pieces, so checkpoints depend on it."""
    most = max_flips if rules.limit == NO_LIMIT else min(max_flips, rules.limit)
    if not shuffles(rules) and rules.limit != NO_LIMIT:
        return cards + most  # a game that would loop goes all the way
    return cards + min(most, cards * cards // 7)


def piece_size(games: int, flips_each: int) -> int:
    return max(1, min(PIECE_FLIPS // flips_each, games // LEAST_PIECES))


class _TooSlowError(Exception):
    pass


def run(
    job_in: Callable[[Gear], Job[Tally]], flips: int, plan: Plan, progress: OnProgress | None
) -> Tally:
    """Run a job of about `flips` flips in the gear that should finish it first."""
    if IN_BROWSER:
        return runner.run(job_in(Gear.INTERPRETED), plan, progress)

    def watch(step: Progress) -> None:
        if step.seconds > INTERPRETED_SECONDS and step.done < step.pieces:
            raise _TooSlowError
        if progress:
            progress(step)

    if flips <= INTERPRETED_FLIPS:
        with suppress(_TooSlowError):
            one_core = plan._replace(jobs=1 if plan.jobs is None else min(plan.jobs, 1))
            return runner.run(job_in(Gear.INTERPRETED), one_core, watch)
    gear = Gear.COMPILED if flips < SPECIALISED_FLIPS else Gear.SPECIALISED
    return runner.run(job_in(gear), plan, progress)
