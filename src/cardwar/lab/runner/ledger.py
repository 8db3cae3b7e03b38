"""Which pieces of a job are done and what they add up to, in constant memory."""

from collections.abc import Iterator
from math import gcd
from typing import Generic

from cardwar.lab.runner.job import Job, Tally


class Ledger(Generic[Tally]):
    """Hands out turns 0, 1, 2... and merges their tallies as they come back in any order."""

    def __init__(self, job: Job[Tally]) -> None:
        self.job = job
        self.pieces = job.pieces
        self.started = 0  # turns handed out so far
        self.unfinished: set[int] = set()  # those of them that have not come back
        self.total: Tally | None = None
        self.seconds = 0.0
        self.cpu_seconds = 0.0
        self._stride = _golden_stride(self.pieces)

    @property
    def done(self) -> int:
        return self.started - len(self.unfinished)

    def turns(self) -> Iterator[tuple[int, int]]:
        """Each turn still to do, with its piece. Any first few are spread over the whole job."""
        for turn in sorted(self.unfinished):
            yield turn, self._piece(turn)
        for turn in range(self.started, self.pieces):
            self.unfinished.add(turn)
            self.started = turn + 1
            yield turn, self._piece(turn)

    def record(self, turn: int, tally: Tally, cpu_seconds: float) -> None:
        self.total = tally if self.total is None else self.job.merge(self.total, tally)
        self.unfinished.remove(turn)
        self.cpu_seconds += cpu_seconds

    def _piece(self, turn: int) -> int:
        return (turn + 1) * self._stride % self.pieces


def _golden_stride(pieces: int) -> int:
    """A step that visits every piece once. Checkpoints depend on it: it must never change."""
    stride = pieces * 618_033_988_749 // 10**12
    while gcd(stride, pieces) != 1:
        stride += 1
    return stride
