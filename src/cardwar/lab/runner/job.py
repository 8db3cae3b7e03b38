"""What the runner is given, and what it reports."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol, TypeVar

from cardwar.errors import CardwarError

Tally = TypeVar("Tally")


class Job(Protocol[Tally]):
    """A long piece of work cut into numbered pieces. A small NamedTuple makes a good one.

    A job is pickled to reach a cluster, and its methods are called from several threads at once.
    A piece should take well under a second. A tally is anything that `json` can write, such as a
    NamedTuple of numbers, lists and dicts, and must not grow with the number of pieces merged.
    """

    @property
    def question(self) -> str:
        """Names the job in full. Jobs with the same question and pieces share checkpoints."""

    @property
    def pieces(self) -> int:
        """How many pieces there are: at least one."""

    def prepare(self) -> None:
        """Does what must not be timed as work, such as compiling. `work` must not rely on it."""

    def work(self, piece: int, /) -> Tally:
        """The tally of one piece. Only code that releases the GIL gains from more cores."""

    def merge(self, first: Tally, second: Tally, /) -> Tally:
        """Two tallies as one. The total must not depend on the order of merging."""

    def restore(self, stored: Any, /) -> Tally:
        """A tally, from what `json` made of it."""


class Plan(NamedTuple):
    """Where and how a job runs. None of it changes the answer."""

    jobs: int | None = None  # cores to use; all of them by default
    checkpoint: str | None = None  # a file to resume from and save to
    scheduler: str | None = None  # the address of a Dask scheduler
    allow_days: bool = False  # go on even if the estimate is more than a day

    def beside(self, suffix: object) -> "Plan":
        """The same plan for one of several jobs, each of which needs a checkpoint of its own."""
        return self._replace(checkpoint=self.checkpoint and f"{self.checkpoint}.{suffix}")


class Progress(NamedTuple):
    """How far a job has come. Times include the earlier runs that a checkpoint records."""

    done: int
    pieces: int
    seconds: float
    cpu_seconds: float
    seconds_left: float | None  # None until enough pieces have been sampled


class Estimate(NamedTuple):
    """What a whole job would cost, judged from a sample of its pieces."""

    seconds: float  # on the cores that were used
    cpu_seconds: float
    sampled: int
    pieces: int


OnProgress = Callable[[Progress], None]


class CheckpointError(CardwarError):
    """A checkpoint that is damaged, or that belongs to another job."""


class TooLongError(CardwarError):
    """A run that would take days, and was not asked to."""


class ClusterError(CardwarError):
    """A cluster that cannot be reached or used."""
