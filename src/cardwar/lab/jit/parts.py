"""How the functions that a kernel calls are compiled: each is inlined into the kernel."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numba
from numba.extending import register_jitable

OPTIONS = {"error_model": "numpy"}  # no test for a division by zero
PART_OPTIONS = {**OPTIONS, "forceinline": True, "no_cfunc_wrapper": True}


class _Unoptimised(numba.core.compiler.Compiler):  # type: ignore[misc]
    """Leaves optimising a function to the kernel that will inline it.

    Numba would optimise all the inlined code again at each level of calls.
    """

    def define_pipelines(self) -> Any:
        state = self.state
        state.library = state.targetctx.codegen().create_library(state.func_id.func_qualname)
        state.library.enable_object_caching()
        state.library._optimize_final_module = lambda: None
        return super().define_pipelines()


@cache
def part(function: Callable[..., Any]) -> Callable[..., Any]:
    """Lets compiled code call `function`, which stays plain Python for everyone else."""
    register_jitable(**PART_OPTIONS, pipeline_class=_Unoptimised)(function)
    return function
