"""A job whose answer is known, and shows any piece that is lost or done twice."""

import os
import resource
import time
from pathlib import Path
from typing import NamedTuple


class Squares(NamedTuple):
    pieces: int
    pause: float = 0
    question: str = "add up squares"

    def prepare(self):
        pass

    def work(self, piece):
        time.sleep(self.pause)
        return [1, piece * piece << 64]

    def merge(self, first, second):
        return [first[0] + second[0], first[1] + second[1]]

    def restore(self, stored):
        return stored

    @property
    def answer(self):
        return [self.pieces, sum(piece * piece for piece in range(self.pieces)) << 64]


def stop_after(pieces):
    def progress(step):
        if step.done >= pieces:
            raise KeyboardInterrupt

    return progress


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.01)


def with_toys():
    """The environment in which another process can import this module."""
    paths = [str(Path(__file__).parents[1]), *filter(None, [os.environ.get("PYTHONPATH")])]
    return os.environ | {"PYTHONPATH": os.pathsep.join(paths)}


def disk_of(size):
    """For `preexec_fn`: writing past `size` bytes of any file fails, as on a full disk."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
