"""Doing pieces on a Dask cluster, which repeats the pieces of any worker that it loses."""

from collections.abc import Generator
from concurrent.futures import CancelledError
from contextlib import closing
from functools import cache
from importlib.metadata import version
from itertools import islice
from math import inf
from time import monotonic
from typing import Any

from cardwar.lab.runner.job import ClusterError, Job, Tally
from cardwar.lab.runner.workers import Finished, Turns, timed

CONNECT_SECONDS = 10
FIRST_WORKER_SECONDS = 60
RECOUNT_SECONDS = 5  # workers come and go
PIECES_PER_THREAD = 3  # enough in hand to hide the trip to the scheduler


def on_cluster(
    job: Job[Tally], turns: Turns, address: str
) -> Generator[Finished[Tally] | None, None, None]:
    """Yields None once the workers are ready, and then each piece as it is finished."""
    dask = _dask()
    with closing(_connect(dask, address)) as client:
        try:
            _prepare(client, job, address)
            yield None
            yield from _feed(dask, client, job, turns)
        except (CancelledError, OSError, dask.KilledWorker) as error:
            cause = type(error).__name__
            raise ClusterError(f"the cluster at {address} dropped the job ({cause})") from None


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


def _prepare(client: Any, job: Job[Tally], address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
    except TimeoutError:
        raise ClusterError(f"the Dask scheduler at {address} has no workers") from None
    # A function of the standard library, since a worker without cardwar could load none of ours.
    for worker, theirs in client.run(version, "cardwar", on_error="return").items():
        if isinstance(theirs, ImportError):
            raise ClusterError(f"cardwar is not installed on the worker at {worker}")
    client.gather(
        [
            client.submit(job.prepare, workers=[worker], allow_other_workers=True, pure=False)
            for worker in client.nthreads()
        ]
    )


def _feed(
    dask: Any, client: Any, job: Job[Tally], turns: Turns
) -> Generator[Finished[Tally], None, None]:
    running = dask.as_completed(loop=client.loop)
    room, counted_at = 0, -inf
    while True:
        if monotonic() - counted_at > RECOUNT_SECONDS:
            room = PIECES_PER_THREAD * max(1, sum(client.nthreads().values()))
            counted_at = monotonic()
        for turn, piece in islice(turns, max(0, room - running.count())):
            running.add(client.submit(_work, _release(), job, turn, piece, pure=False))
        if running.is_empty():
            return
        for future in running.next_batch():
            yield future.result()


@cache
def _release() -> str:
    return version("cardwar")


def _work(release: str, job: Job[Tally], turn: int, piece: int) -> Finished[Tally]:
    if release != _release():
        raise ClusterError(f"a worker has cardwar {_release()}, but this is {release}")
    return timed(job, turn, piece)
