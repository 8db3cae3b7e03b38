"""Turns plain functions into machine code. No other module imports Numba.

A kernel is an undecorated function over integers, tuples and buffers that its caller owns; it
allocates nothing. It may call other such functions in any module of the package, and use
`int.bit_count` and `int.bit_length` on numbers that are not negative. Compiled integers wrap at
64 bits. Importing this module takes a good part of a second, so import it only for large jobs.
"""

import hashlib
import inspect
import operator
import sys
import threading
from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, TypeVar, cast

import numba
import numpy
from llvmlite import ir
from numba import extending
from numba.extending import intrinsic, overload_method, register_jitable

PACKAGE = __name__.partition(".")[0]
# Kernels own no memory, so counting references to their buffers would be pure cost.
OPTIONS = {"_nrt": False, "error_model": "numpy"}

Record = TypeVar("Record", bound=tuple[Any, ...])

_lock = threading.Lock()
_registered: set[FunctionType] = set()
_kernels: dict[tuple[object, str], Callable[..., Any]] = {}


def zeros(size: int) -> list[int]:
    """A buffer of 64-bit integers for a compiled kernel, typed as the list it stands in for."""
    return cast("list[int]", numpy.zeros(size, numpy.int64))


def buffer(values: Iterable[int]) -> list[int]:
    """A buffer like `zeros`, holding `values`. Read items back with `int`: NumPy's own wrap."""
    return cast("list[int]", numpy.fromiter(values, numpy.int64))


class Cells(array):  # type: ignore[type-arg]
    """A buffer that a kernel sees as a bare address: it has no `len`, and no negative indices."""

    label = ""

    @property
    def address(self) -> int:
        return self.buffer_info()[0]


def apart(buffers: Record) -> Record:
    """A NamedTuple of lists as one of `Cells`, which the compiler knows not to overlap.

    Knowing that, it keeps their items in registers: a game of War runs up to twice as fast.
    """
    record: Any = buffers
    fields = [Cells("q", values) for values in record]
    for cells, label in zip(fields, record._fields, strict=True):
        cells.label = label
    return cast("Record", record._make(fields))


def filled(cells: Any) -> dict[int, int]:
    """The items of `Cells` that are not zero, by index."""
    values = numpy.frombuffer(cells, numpy.int64)
    places = values.nonzero()[0]
    return dict(zip(places.tolist(), values[places].tolist(), strict=True))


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
        state = self.state
        state.library = state.targetctx.codegen().create_library(state.func_id.func_qualname)
        state.library.enable_object_caching()
        state.library._optimize_final_module = lambda: None
        return super().define_pipelines()


def _compile(function: FunctionType, constant: object) -> Callable[..., Any]:
    functions = _reachable(function)
    for each in functions - _registered:
        register_jitable(forceinline=True, pipeline_class=_Part, **OPTIONS)(each)
    _registered.update(functions)

    def plain(*arguments: object) -> object:
        return function(*arguments)

    def specialised(*arguments: object) -> object:
        return function(constant, *arguments)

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
    modules = {__name__, *(function.__module__ for function in functions)}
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


class _CellsType(numba.types.Type):  # type: ignore[misc]
    def __init__(self, label: str) -> None:
        self.label = label
        super().__init__(f"Cells({label})")


def _labelled(access: Any, cells: _CellsType) -> Any:
    """Tags a load or store for LLVM's type-based alias analysis, with each label as a type."""
    node, offset = access.module.add_metadata, ir.IntType(64)(0)
    kind = node([cells.label, node([PACKAGE]), offset])
    access.set_metadata("tbaa", node([kind, kind, offset]))
    return access


def _teach_cells() -> None:
    """Tells Numba how to take, read and write `Cells`."""
    int64, pointer = numba.int64, ir.IntType(64).as_pointer()
    extending.typeof_impl.register(Cells)(lambda cells, context: _CellsType(cells.label))
    extending.register_model(_CellsType)(
        lambda models, kind: extending.models.PrimitiveModel(models, kind, pointer)
    )

    def take(kind: Any, cells: Any, call: Any) -> Any:
        number = call.pyapi.object_getattr_string(cells, "address")
        address = call.pyapi.long_as_voidptr(number)
        call.pyapi.decref(number)
        return extending.NativeValue(call.builder.bitcast(address, pointer))

    def read(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        place = builder.gep(values[0], [values[1]], inbounds=True)
        return _labelled(builder.load(place), signature.args[0])

    def write(context: Any, builder: Any, signature: Any, values: Any) -> None:
        place = builder.gep(values[0], [values[1]], inbounds=True)
        _labelled(builder.store(values[2], place), signature.args[0])

    def type_read(cells: Any, index: Any) -> Any:
        return int64(cells, int64) if isinstance(cells, _CellsType) else None

    def type_write(cells: Any, index: Any, value: Any) -> Any:
        return numba.void(cells, int64, int64) if isinstance(cells, _CellsType) else None

    extending.unbox(_CellsType)(take)
    extending.type_callable(operator.getitem)(lambda context: type_read)
    extending.type_callable(operator.setitem)(lambda context: type_write)
    extending.lower_builtin(operator.getitem, _CellsType, int64)(read)
    extending.lower_builtin(operator.setitem, _CellsType, int64, int64)(write)


_teach_integers()
_teach_cells()
