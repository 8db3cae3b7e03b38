"""The buffers of compiled kernels: up to twice as fast as arrays for a game of War.

The compiler must assume that any two arrays overlap, and so reads every counter back from memory
after each store. It knows that `Cells` with different labels never do, and it keeps the items of
the smallest in registers.
"""

import operator
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy
from llvmlite import ir
from numba import extending, types
from numpy.typing import ArrayLike

ITEM = ir.IntType(64)


class Cells:
    """To Python, a list of fixed size. To a kernel, a bare address: no `len`, no negative indices.

    A kernel works on its own copy of a `small` one, so pass each to it only once.
    """

    def __init__(self, values: ArrayLike, label: str, small: bool) -> None:
        self.items = numpy.ascontiguousarray(values, numpy.int64)
        self.address = self.items.ctypes.data
        self.kind = _kind(label, len(self) if small else 0)

    def __len__(self) -> int:
        return len(self.items)

    def __iter__(self) -> Iterator[int]:
        yield from self[:]

    def __getitem__(self, index: int | slice) -> Any:
        return self.items[index].tolist()

    def __setitem__(self, index: int | slice, value: Any) -> None:
        self.items[index] = value


class CellsType(types.Type):  # type: ignore[misc]
    def __init__(self, label: str, small_size: int) -> None:
        self.label, self.small_size = label, small_size
        super().__init__(f"Cells({label}, {small_size})")


_kind = cache(CellsType)


def _model(models: Any, kind: CellsType) -> Any:
    return extending.models.PrimitiveModel(models, kind, ITEM.as_pointer())


def _unbox(kind: CellsType, cells: Any, call: Any) -> Any:
    number = call.pyapi.object_getattr_string(cells, "address")
    address = call.pyapi.long_as_voidptr(number)
    call.pyapi.decref(number)
    return extending.NativeValue(call.builder.bitcast(address, ITEM.as_pointer()))


def _type_read(cells: Any, index: Any) -> Any:
    return types.int64(cells, types.int64) if isinstance(cells, CellsType) else None


def _type_write(cells: Any, index: Any, value: Any) -> Any:
    return types.void(cells, types.int64, types.int64) if isinstance(cells, CellsType) else None


def _read(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    cells, index = values
    return _labelled(builder.load(builder.gep(cells, [index], inbounds=True)), signature.args[0])


def _write(context: Any, builder: Any, signature: Any, values: Any) -> None:
    cells, index, value = values
    _labelled(builder.store(value, builder.gep(cells, [index], inbounds=True)), signature.args[0])


def _labelled(access: Any, kind: CellsType) -> Any:
    """Tags a load or store for LLVM's type-based alias analysis, with each label as a type."""
    node = access.module.add_metadata
    label = node([kind.label, node(["cells"]), ITEM(0)])
    access.set_metadata("tbaa", node([label, label, ITEM(0)]))
    return access


def _small_cells(kind: Any, path: tuple[int, ...] = ()) -> Iterator[tuple[tuple[int, ...], int]]:
    """Where in nested tuples each small buffer is, and its size."""
    if isinstance(kind, CellsType) and kind.small_size:
        yield path, kind.small_size
    elif isinstance(kind, types.BaseTuple):
        for place, part in enumerate(kind):
            yield from _small_cells(part, (*path, place))


def _copy(builder: Any, source: Any, target: Any, size: int) -> None:
    for index in map(ITEM, range(size)):
        builder.store(builder.load(builder.gep(source, [index])), builder.gep(target, [index]))


def _borrow(typing: Any, arguments: Any) -> Any:
    """The same arguments, with each small buffer copied to the caller's stack."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        (borrowed,) = values
        for path, size in _small_cells(arguments):
            with builder.goto_entry_block():  # where the optimiser looks for registers
                local = builder.alloca(ir.ArrayType(ITEM, size))
            local = builder.bitcast(local, ITEM.as_pointer())
            _copy(builder, builder.extract_value(borrowed, path), local, size)
            borrowed = builder.insert_value(borrowed, local, path)
        return borrowed

    return arguments(arguments), generate


def _hand_back(typing: Any, borrowed: Any, arguments: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        for path, size in _small_cells(arguments):
            local, owners = (builder.extract_value(each, path) for each in values)
            _copy(builder, local, owners, size)

    return types.void(borrowed, arguments), generate


borrow, hand_back = extending.intrinsic(_borrow), extending.intrinsic(_hand_back)

extending.typeof_impl.register(Cells)(lambda cells, context: cells.kind)
extending.register_model(CellsType)(_model)
extending.unbox(CellsType)(_unbox)
extending.type_callable(operator.getitem)(lambda context: _type_read)
extending.type_callable(operator.setitem)(lambda context: _type_write)
extending.lower_builtin(operator.getitem, CellsType, types.int64)(_read)
extending.lower_builtin(operator.setitem, CellsType, types.int64, types.int64)(_write)
