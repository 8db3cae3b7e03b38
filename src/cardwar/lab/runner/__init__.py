"""Runs a job's pieces on one core, on every core or on a cluster, to the same exact total.

Pieces are taken in a scattered order, so the first second of a run is a fair sample of it: the
estimate costs nothing extra. Threads, files and Dask are imported only when a plan calls for them.
"""

from collections.abc import Generator
from contextlib import closing
from time import perf_counter

from cardwar.errors import CardwarError
from cardwar.lab.runner import workers
from cardwar.lab.runner.job import (
    CheckpointError,
    ClusterError,
    Estimate,
    Job,
    OnProgress,
    Plan,
    Progress,
    Tally,
    TooLongError,
)
from cardwar.lab.runner.ledger import Ledger
from cardwar.lab.runner.workers import IN_BROWSER

__all__ = [
    "DEFAULT_PLAN",
    "IN_BROWSER",
    "MAX_JOBS",
    "CheckpointError",
    "ClusterError",
    "Estimate",
    "Job",
    "OnProgress",
    "Plan",
    "Progress",
    "TooLongError",
    "duration",
    "estimate",
    "run",
]

DEFAULT_PLAN = Plan()
MAX_JOBS = 1024
SAMPLE_SECONDS = 2.0
SAMPLE_PIECES = 8
SAVE_SECONDS = 2.0
DAY = 86_400
UNITS = (("years", 365.25 * DAY), ("days", DAY), ("hours", 3600), ("minutes", 60))


def run(job: Job[Tally], plan: Plan = DEFAULT_PLAN, progress: OnProgress | None = None) -> Tally:
    """The merged tally of every piece.

    `progress` is called in the caller's thread, at the start and after each piece. Anything it
    raises stops the run as Ctrl-C does: the checkpoint is saved, and the exception goes on up.
    """
    ledger = Ledger(job)
    steps = _steps(ledger, plan)
    if plan.checkpoint is not None:
        steps = _saved(steps, ledger, plan.checkpoint)
    # Only the first estimate can refuse a run: a later one would throw hours of work away.
    allowed = plan.allow_days
    with closing(steps):
        for step in steps:
            if not allowed and step.seconds_left is not None:
                _refuse_days(step.seconds_left)
                allowed = True
            if progress:
                progress(step)
    assert ledger.total is not None
    return ledger.total


def estimate(job: Job[Tally], plan: Plan = DEFAULT_PLAN, seconds: float = 10.0) -> Estimate:
    """What the whole job would cost, from about `seconds` of work on it. Nothing is saved."""
    with closing(_steps(Ledger(job), plan)) as steps:
        for step in steps:
            if step.seconds >= seconds and step.done >= SAMPLE_PIECES:
                break
    scale = step.pieces / step.done
    return Estimate(step.seconds * scale, step.cpu_seconds * scale, step.done, step.pieces)


def duration(seconds: float) -> str:
    """A length of time in round words, such as "3.5 hours"."""
    unit, size = next((each for each in UNITS if seconds >= 2 * each[1]), ("seconds", 1))
    amount = float(f"{seconds / size:.2g}")
    return f"{amount:,.0f} {unit}" if amount >= 10 else f"{amount:.1f} {unit}"


def _refuse_days(seconds: float) -> None:
    if seconds > DAY:
        raise TooLongError(
            f"this would take about {duration(seconds)}; "
            "ask for it with --allow-days, and keep a --checkpoint"
        )


def _steps(ledger: Ledger[Tally], plan: Plan) -> Generator[Progress, None, None]:
    """Does the work that is left, and pauses whenever the ledger is whole and has changed."""
    if plan.jobs is not None and not 1 <= plan.jobs <= MAX_JOBS:
        raise CardwarError(f"jobs must be from 1 to {MAX_JOBS}, not {plan.jobs}")
    done_before, seconds_before, start = ledger.done, ledger.seconds, perf_counter()
    yield Progress(ledger.done, ledger.pieces, ledger.seconds, ledger.cpu_seconds, None)
    if ledger.done == ledger.pieces:
        return
    with closing(_finished(ledger, plan)) as results:
        for result in results:
            if result is None:
                start = perf_counter()
                continue
            ledger.record(*result)
            spent, sampled = perf_counter() - start, ledger.done - done_before
            ledger.seconds = seconds_before + spent
            known = spent >= SAMPLE_SECONDS and sampled >= SAMPLE_PIECES
            left = spent / sampled * (ledger.pieces - ledger.done) if known else None
            yield Progress(ledger.done, ledger.pieces, ledger.seconds, ledger.cpu_seconds, left)


def _finished(
    ledger: Ledger[Tally], plan: Plan
) -> Generator[workers.Finished[Tally] | None, None, None]:
    """None when compiling and connecting are over, and then each piece as it is finished."""
    if plan.scheduler is not None:
        from cardwar.lab.runner.cluster import on_cluster

        yield from on_cluster(ledger.job, ledger.turns(), plan.scheduler)
        return
    ledger.job.prepare()
    yield None
    if ledger.pieces == 1 or IN_BROWSER:
        yield from workers.in_turn(ledger.job, ledger.turns())
    else:
        # Even one core gets a thread: Ctrl-C cannot reach the caller's inside compiled code.
        threads = min(plan.jobs or workers.cores(), ledger.pieces - ledger.done)
        yield from workers.in_threads(ledger.job, ledger.turns(), threads)


def _saved(
    steps: Generator[Progress, None, None], ledger: Ledger[Tally], name: str
) -> Generator[Progress, None, None]:
    """The same steps, begun from a checkpoint and saved to it."""
    from cardwar.lab.runner import checkpoint

    checkpoint.resume(name, ledger)
    # Ctrl-C can land in the middle of a merge, so only snapshots taken between pieces are saved.
    latest = saved = checkpoint.snapshot(ledger) if ledger.done else ""
    due = perf_counter()
    try:
        for step in steps:
            latest = checkpoint.snapshot(ledger)
            if latest != saved and perf_counter() >= due:
                saved, due = latest, perf_counter() + SAVE_SECONDS
                checkpoint.save(name, latest)
            yield step
    finally:
        steps.close()
        if latest != saved:
            checkpoint.save(name, latest)
