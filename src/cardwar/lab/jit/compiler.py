"""Turns plain functions into machine code. Nothing outside this package imports Numba.

A kernel is an undecorated function over integers, tuples and buffers that its caller owns; it
allocates nothing. It may call other such functions in any module of the package, and use
`int.bit_count` and `int.bit_length` on numbers that are not negative. Compiled integers wrap at
64 bits. Importing this module takes a good part of a second, so import it only for large jobs.
"""

import hashlib
import inspect
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, cast

import numba
import numpy
from numba.extending import intrinsic, overload_method, register_jitable

from cardwar.lab.jit.cells import apart, borrow, filled, hand_back

__all__ = ["apart", "buffer", "filled", "kernel", "zeros"]

PACKAGE = __name__.partition(".")[0]
# Kernels own no memory, so counting references to their buffers would be pure cost.
OPTIONS = {"_nrt": False, "error_model": "numpy"}
PART_OPTIONS = {**OPTIONS, "forceinline": True, "no_cfunc_wrapper": True}

_lock = threading.Lock()
_registered: set[FunctionType] = set()
_kernels: dict[tuple[object, str], Callable[..., Any]] = {}


def zeros(size: int) -> list[int]:
    """A buffer of 64-bit integers for a compiled kernel, typed as the list it stands in for."""
    return cast("list[int]", numpy.zeros(size, numpy.int64))


def buffer(values: Iterable[int]) -> list[int]:
    """A buffer like `zeros`, holding `values`. Read items back with `int`: NumPy's own wrap."""
    return cast("list[int]", numpy.fromiter(values, numpy.int64))


def kernel(function: Callable[..., Any], constant: object = None) -> Callable[..., Any]:
    """`function` as machine code that releases the GIL, compiled or loaded at its first call.

    A `constant`, such as a NamedTuple of numbers, is frozen in as the first argument, so that the
    compiler drops the branches it rules out. Call the result with the remaining arguments, and
    always with the same types.
    """
    key = (function, repr(constant))
    with _lock:
        if key not in _kernels:
            _kernels[key] = _compile(cast("FunctionType", function), constant)
        return _kernels[key]


class _Part(numba.core.compiler.Compiler):  # type: ignore[misc]
    """Compiles a function that a kernel will inline, and leaves optimising it to that kernel.

    Numba would optimise all the inlined code again at each level of calls: four times the wait.
    """

    def define_pipelines(self) -> Any:
        _explain_the_wait()
        state = self.state
        state.library = state.targetctx.codegen().create_library(state.func_id.func_qualname)
        state.library.enable_object_caching()
        state.library._optimize_final_module = lambda: None
        return super().define_pipelines()


@cache
def _explain_the_wait() -> None:
    if sys.stderr and sys.stderr.isatty():
        print("Compiling; the next run will start sooner.", file=sys.stderr)


def _compile(function: FunctionType, constant: object) -> Callable[..., Any]:
    functions = _reachable(function)
    for each in functions - _registered:
        register_jitable(**PART_OPTIONS, pipeline_class=_Part)(each)
    _registered.update(functions)

    def plain(*arguments: object) -> object:
        borrowed = borrow(arguments)
        answer = function(*borrowed)
        hand_back(borrowed, arguments)
        return answer

    def specialised(*arguments: object) -> object:
        borrowed = borrow(arguments)
        answer = function(constant, *borrowed)
        hand_back(borrowed, arguments)
        return answer

    entry = plain if constant is None else specialised
    # Numba names cache files after the function and notices edits to its own file alone. A name
    # for each version keeps stale code out, and keeps processes from writing to each other's files.
    entry.__qualname__ = f"{function.__name__}_{_fingerprint(function, functions, constant)}"
    dispatcher = numba.njit(nogil=True, **OPTIONS)(entry)
    with suppress(RuntimeError):  # Nowhere to write: compile on every run.
        dispatcher.enable_caching()
    return cast("Callable[..., Any]", dispatcher)


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)


def _globals_used(function: FunctionType) -> Iterator[tuple[str, object]]:
    """What `function` names, directly or as an attribute of one of the package's modules."""
    names = sorted(set(_names(function.__code__)))
    scopes = [function.__globals__]
    for name in names:
        value = function.__globals__.get(name)
        if isinstance(value, ModuleType) and value.__name__.startswith(PACKAGE):
            scopes.append(vars(value))
    return ((name, scope[name]) for scope in scopes for name in names if name in scope)


def _reachable(function: FunctionType) -> set[FunctionType]:
    found, waiting = {function}, [function]
    while waiting:
        for _, value in _globals_used(waiting.pop()):
            if isinstance(value, FunctionType) and value not in found:
                found.add(value)
                waiting.append(value)
    return found


def _fingerprint(entry: FunctionType, functions: set[FunctionType], constant: object) -> str:
    """A digest of all that the machine code depends on: sources, constants and the processor."""
    modules = {__name__, apart.__module__, *(function.__module__ for function in functions)}
    facts = {f"{entry.__module__} {constant!r} {numba.__version__}"}
    facts.add(repr(numba.core.registry.cpu_target.target_context.codegen().magic_tuple()))
    for function in functions:
        for name, value in _globals_used(function):
            if isinstance(value, int | float | str | tuple):
                facts.add(f"{function.__module__}.{name} = {value!r}")
            elif isinstance(value, type) and value.__module__.startswith(PACKAGE):
                modules.add(value.__module__)
    digest = hashlib.sha256(repr(sorted(facts)).encode())
    for module in sorted(modules):
        digest.update(Path(inspect.getfile(sys.modules[module])).read_bytes())
    return digest.hexdigest()[:20]


def _ones(typing: Any, number: Any) -> Any:
    return number(number), lambda context, builder, signature, values: builder.ctpop(values[0])


def _leading_zeros(typing: Any, number: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.ctlz(values[0], context.get_constant(numba.boolean, False))

    return number(number), generate


def _teach_integers() -> None:
    """Gives compiled integers the two methods that Python's have, as one instruction each."""
    ones, leading_zeros = intrinsic(_ones), intrinsic(_leading_zeros)
    overload_method(numba.types.Integer, "bit_count")(lambda number: lambda number: ones(number))
    overload_method(numba.types.Integer, "bit_length")(
        lambda number: lambda number: 64 - leading_zeros(numba.int64(number))
    )


_teach_integers()
