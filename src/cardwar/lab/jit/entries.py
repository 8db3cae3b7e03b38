"""Lets a kernel look things up in a table of entries: `VARIANTS[rules.compare].score(...)`.

Compiled, an entry is its place in the table. A function field is a chain of comparisons with each
function inlined, of which one is left when the place is a constant.
"""

import operator
from collections.abc import Callable, Sequence
from types import FunctionType
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core.imputils import lower_constant

from cardwar.lab.jit.parts import PART_OPTIONS, part
from cardwar.lab.jit.sources import Entries

PLACE = ir.IntType(64)

_taught: dict[type, Entries] = {}


def teach(table: Entries) -> None:
    """Makes the entries' function and integer fields known. Any others are for Python alone."""
    entry_class = type(table[0])
    if entry_class in _taught:
        assert _taught[entry_class] is table, "each table needs a class of its own"
        return
    _taught[entry_class] = table
    kind = type(f"{entry_class.__name__}Type", (types.Type,), {})
    entry_type = kind(f"Entry({entry_class.__module__}.{entry_class.__name__})")
    extending.typeof_impl.register(entry_class)(lambda entry, context: entry_type)
    extending.register_model(kind)(
        lambda models, each: extending.models.PrimitiveModel(models, each, PLACE)
    )
    lower_constant(kind)(lambda context, builder, each, entry: PLACE(table.index(entry)))
    for name, column in zip(table[0]._fields, zip(*table, strict=True), strict=True):
        if all(isinstance(value, FunctionType) for value in column):
            _teach_function(kind, name, column)
        elif all(isinstance(value, int) for value in column):
            _teach_number(kind, name, tuple(map(int, column)))


def _teach_function(kind: type, name: str, functions: Sequence[FunctionType]) -> None:
    choose = _chain(functions, 0)

    def method(entry: Any, *arguments: Any) -> Any:
        return choose(_place_of(entry), *arguments)

    def implement(entry: Any, *arguments: Any) -> Any:
        return method

    extending.overload_method(kind, name, jit_options=PART_OPTIONS)(implement)


def _teach_number(kind: type, name: str, numbers: tuple[int, ...]) -> None:
    teach_field = extending.overload_attribute(kind, name, jit_options=PART_OPTIONS)
    teach_field(lambda entry: lambda entry: numbers[_place_of(entry)])


def _chain(functions: Sequence[FunctionType], first: int) -> Callable[..., Any]:
    function = functions[first]
    if first == len(functions) - 1:
        return part(lambda place, *arguments: function(*arguments))
    rest = _chain(functions, first + 1)
    return part(
        lambda place, *arguments: (
            function(*arguments) if place == first else rest(place, *arguments)
        )
    )


def _place(typing: Any, entry: Any) -> Any:
    return types.int64(entry), lambda context, builder, signature, values: values[0]


def _by_choice(values: Any, choice: Any) -> Any:
    """Numba indexes a tuple by an integer, but not by a member of an IntEnum."""

    def item(values: Any, choice: Any) -> Any:
        return values[choice.value]

    fits = isinstance(values, types.UniTuple) and isinstance(choice, types.IntEnumMember)
    return item if fits else None


_place_of = extending.intrinsic(_place)
extending.overload(operator.getitem, jit_options=PART_OPTIONS)(_by_choice)
