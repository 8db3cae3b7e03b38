"""Doing pieces on a Dask cluster, which repeats the pieces of any worker that it loses."""

from concurrent.futures import CancelledError
from contextlib import closing
from functools import cache
from importlib.metadata import version
from itertools import islice
from queue import Empty, SimpleQueue
from time import monotonic, sleep
from typing import Any

from cardwar.lab.runner.job import ClusterError, Job, Tally
from cardwar.lab.runner.notices import duration, say
from cardwar.lab.runner.workers import MOMENT_SECONDS, Finished, Pause, Results, Turns, timed

CONNECT_SECONDS = 10
ANSWER_SECONDS = 60
WORKER_SECONDS = 60  # the least that a run waits for one
PIECES_PER_THREAD = 3  # enough in hand to hide the trip to the scheduler


def on_cluster(job: Job[Tally], turns: Turns, address: str) -> Results[Tally]:
    dask = _dask()
    with closing(_connect(dask, address)) as client:
        crew = _Crew(client, address)
        try:
            yield from _prepare(client, crew, job)
            yield Pause.READY
            yield from _feed(client, crew, job, turns)
        except (CancelledError, OSError, dask.KilledWorker) as error:
            cause = type(error).__name__
            raise ClusterError(f"the cluster at {address} dropped the job ({cause})") from None


class _Crew:
    """The workers, who come and go."""

    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address
        self._began = self._counted_at = monotonic()
        self._threads = 0

    def threads(self) -> int:
        """How many threads they have. If none, says so and waits for one."""
        if not self._threads or monotonic() - self._counted_at > MOMENT_SECONDS:
            self._threads, self._counted_at = self._count() or self._wait(), monotonic()
        return self._threads

    def _count(self) -> int:
        return sum(self._client.nthreads(callback_timeout=ANSWER_SECONDS).values())

    def _wait(self) -> int:
        # The more work there is to lose, the longer a new worker is worth waiting for.
        since = monotonic()
        patience = max(WORKER_SECONDS, since - self._began)
        fault = "has lost its last worker" if self._threads else "has no workers"
        fault = f"the Dask scheduler at {self._address} {fault}"
        say(f"{fault}; waiting up to {duration(patience)} for one to join")
        while monotonic() - since < patience:
            sleep(MOMENT_SECONDS)
            if threads := self._count():
                say("a worker has joined")
                return threads
        raise ClusterError(fault)


class _Tasks:
    """Dask's own ways of waiting never return once the last worker has gone."""

    def __init__(self) -> None:
        self.out = 0
        self._finished: SimpleQueue[Any] = SimpleQueue()

    def add(self, future: Any) -> None:
        self.out += 1
        future.add_done_callback(self._finished.put)

    def next_result(self) -> Any:
        try:
            future = self._finished.get(timeout=MOMENT_SECONDS)
            result = future.result(timeout=CONNECT_SECONDS)
        except Empty:
            return Pause.WAITING
        except TimeoutError:  # Its worker died before we could fetch it, so it will be done again.
            future.add_done_callback(self._finished.put)
            return Pause.WAITING
        self.out -= 1
        return result


def _dask() -> Any:
    try:
        import distributed
    except ImportError:
        raise ClusterError("a scheduler needs Dask: pip install 'cardwar[cluster]'") from None
    return distributed


def _connect(dask: Any, address: str) -> Any:
    try:
        # A client that is given a malformed address hangs as it is collected.
        dask.comm.get_address_host_port(address, strict=False)
    except (ValueError, NotImplementedError):
        raise ClusterError(f"a scheduler's address is tcp://HOST:PORT, not {address}") from None
    try:
        return dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise ClusterError(f"no Dask scheduler answers at {address}") from None


def _prepare(client: Any, crew: _Crew, job: Job[Tally]) -> Results[Tally]:
    crew.threads()
    # A function of the standard library, since a worker without cardwar could load none of ours.
    for worker, theirs in client.run(version, "cardwar", on_error="return").items():
        if isinstance(theirs, ImportError):
            raise ClusterError(f"cardwar is not installed on the worker at {worker}")
    tasks = _Tasks()
    for worker in client.nthreads():
        tasks.add(
            client.submit(job.prepare, workers=[worker], allow_other_workers=True, pure=False)
        )
    while tasks.out:
        tasks.next_result()
        crew.threads()
        yield Pause.WAITING


def _feed(client: Any, crew: _Crew, job: Job[Tally], turns: Turns) -> Results[Tally]:
    tasks = _Tasks()
    while True:
        for turn, piece in islice(turns, max(0, PIECES_PER_THREAD * crew.threads() - tasks.out)):
            tasks.add(client.submit(_work, _release(), job, turn, piece, pure=False))
        if not tasks.out:
            return
        yield tasks.next_result()


@cache
def _release() -> str:
    return version("cardwar")


def _work(release: str, job: Job[Tally], turn: int, piece: int) -> Finished[Tally]:
    if release != _release():
        raise ClusterError(f"a worker has cardwar {_release()}, but this is {release}")
    return timed(job, turn, piece)
