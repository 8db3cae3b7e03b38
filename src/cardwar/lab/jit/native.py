"""The back end that runs kernels as this machine's own code, made by Numba."""

from collections.abc import Collection
from concurrent.futures import Future
from functools import partial
from threading import Thread, current_thread, main_thread
from typing import Any, cast

import numba
import numpy

from cardwar.lab.jit.backend import Backend, Kernel, Record
from cardwar.lab.jit.cells import Cells
from cardwar.lab.jit.compiler import call

ENABLED = not numba.config.DISABLE_JIT


class Native(Backend):
    def __init__(self, specialised: bool) -> None:
        self._specialised = specialised

    def bind(self, kernel: Kernel, settings: Any, always: Collection[str] = ()) -> Kernel:
        frozen = settings._fields if self._specialised else set(always)
        places = tuple(sorted(map(settings._fields.index, frozen)))
        return partial(_interruptible, partial(call, kernel, places, settings))

    def load(self, buffers: Record, small: Collection[str] = ()) -> Record:
        record: Any = buffers
        fields = record._asdict().items()
        return cast("Record", record._make(Cells(v, name, name in small) for name, v in fields))

    def zeros(self, size: int) -> list[int]:
        return cast("list[int]", numpy.zeros(size, numpy.int64))

    histogram = zeros

    def filled(self, histogram: list[int]) -> dict[int, int]:
        counts = cast("Cells", histogram).items
        places = counts.nonzero()[0]
        return dict(zip(places.tolist(), counts[places].tolist(), strict=True))


def _interruptible(kernel: Kernel, *arguments: object) -> Any:
    """Machine code is deaf to Ctrl-C, so the main thread waits while another runs it."""
    if current_thread() is not main_thread():
        return kernel(*arguments)
    answer: Future[Any] = Future()

    def run() -> None:
        try:
            answer.set_result(kernel(*arguments))
        except BaseException as error:
            answer.set_exception(error)

    Thread(target=run, daemon=True).start()
    return answer.result()
