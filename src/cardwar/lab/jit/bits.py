"""Gives compiled integers `bit_count` and `bit_length`, as one instruction each."""

from typing import Any

import numba
from numba.extending import intrinsic, overload_method


def _ones(typing: Any, number: Any) -> Any:
    return number(number), lambda context, builder, signature, values: builder.ctpop(values[0])


def _leading_zeros(typing: Any, number: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.ctlz(values[0], context.get_constant(numba.boolean, False))

    return number(number), generate


ones, leading_zeros = intrinsic(_ones), intrinsic(_leading_zeros)
overload_method(numba.types.Integer, "bit_count")(lambda number: lambda number: ones(number))
overload_method(numba.types.Integer, "bit_length")(
    lambda number: lambda number: 64 - leading_zeros(numba.int64(number))
)
