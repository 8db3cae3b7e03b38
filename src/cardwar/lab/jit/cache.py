"""Keeps machine code between runs. Nothing that is wrong with the cache may stop a job."""

import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core import event

from cardwar.lab.jit.backend import Kernel
from cardwar.lab.jit.parts import OPTIONS


def load_or_compile(entry: Kernel, name: str, signature: tuple[Any, ...]) -> Any:
    """`entry` as machine code that releases the GIL. `name` must stand for that code alone.

    Numba names cache files after the function, and notices edits to its own file alone. A name for
    each version keeps stale code out, and two processes that share a file write the same thing.
    """
    entry.__qualname__ = name
    with event.install_listener("numba:compile", _Waiting()):
        # A damaged file can raise anything. A fault in the kernel is raised again at the end.
        for _ in ("as it is", "once it is cleared"):
            with suppress(Exception):
                return _through_cache(entry, name, signature)
        return numba.njit(signature, nogil=True, **OPTIONS)(entry).get_overload(signature)


def _through_cache(entry: Kernel, name: str, signature: tuple[Any, ...]) -> Any:
    dispatcher = numba.njit(cache=True, nogil=True, **OPTIONS)(entry)
    try:
        dispatcher.compile(signature)
    except Exception:
        for file in Path(dispatcher.stats.cache_path).glob(f"*{name}*"):
            with suppress(OSError):
                file.unlink()
        if not dispatcher.signatures:  # or else it was compiled, and only saving it failed
            raise
    return dispatcher.get_overload(signature)


class _Waiting(event.Listener):  # type: ignore[misc]
    def on_start(self, compiling: object) -> None:
        _explain_the_wait()

    def on_end(self, compiling: object) -> None:
        pass


@cache
def _explain_the_wait() -> None:
    if sys.stderr and sys.stderr.isatty():
        print("Compiling; the next run will start sooner.", file=sys.stderr)
