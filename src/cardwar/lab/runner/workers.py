"""Doing pieces on this machine: in the caller's thread, or in a thread for each core."""

import os
import sys
import time
from collections.abc import Generator, Iterator
from enum import Enum, auto
from itertools import islice

from cardwar.lab.runner.job import Job, Tally


class Pause(Enum):
    READY = auto()  # compiling and connecting are over, so the clock can start
    WAITING = auto()  # no piece has finished for a moment


Turns = Iterator[tuple[int, int]]  # a turn and its piece
Finished = tuple[int, Tally, float]  # a turn, its tally, and the processor time it took
Results = Generator[Finished[Tally] | Pause, None, None]

IN_BROWSER = sys.platform == "emscripten"
MOMENT_SECONDS = 1.0


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def timed(job: Job[Tally], turn: int, piece: int) -> Finished[Tally]:
    clock = time.perf_counter if IN_BROWSER else time.thread_time
    start = clock()
    tally = job.work(piece)
    return turn, tally, clock() - start


def in_turn(job: Job[Tally], turns: Turns) -> Results[Tally]:
    for turn, piece in turns:
        yield timed(job, turn, piece)


def in_threads(job: Job[Tally], turns: Turns, count: int) -> Results[Tally]:
    """Daemon threads, unlike an executor's, let Ctrl-C end the program in the middle of a piece."""
    from queue import Empty, SimpleQueue
    from threading import Event, Thread

    waiting: SimpleQueue[tuple[int, int] | None] = SimpleQueue()
    finished: SimpleQueue[Finished[Tally] | BaseException] = SimpleQueue()
    stopped = Event()

    def serve() -> None:
        while (task := waiting.get()) and not stopped.is_set():
            try:
                finished.put(timed(job, *task))
            except BaseException as error:
                finished.put(error)

    def hand_out(most: int) -> int:
        tasks = list(islice(turns, most))
        for task in tasks:
            waiting.put(task)
        return len(tasks)

    try:
        for _ in range(count):
            Thread(target=serve, daemon=True).start()
        out = hand_out(2 * count)
        while out:
            try:
                result = finished.get(timeout=MOMENT_SECONDS)
            except Empty:
                yield Pause.WAITING
                continue
            if isinstance(result, BaseException):
                raise result
            out += hand_out(1) - 1
            yield result
    finally:
        stopped.set()
        for _ in range(count):
            waiting.put(None)
