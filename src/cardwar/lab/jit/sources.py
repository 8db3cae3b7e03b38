"""All that a kernel is made of: the functions and tables that it reaches, and a digest of them."""

import hashlib
import inspect
import sys
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

PACKAGE = __name__.partition(".")[0]

Entries = tuple[Any, ...]  # NamedTuples of one class, some of whose fields are functions


class Sources:
    def __init__(self, kernel: FunctionType) -> None:
        self.functions: set[FunctionType] = set()
        self.tables: list[Entries] = []
        self._facts = {f"{kernel.__module__}.{kernel.__qualname__}"}
        self._files = set(Path(__file__).parent.glob("*.py"))
        self._take(kernel)

    def digest(self, *more: object) -> str:
        """Changes with any source file or constant that the kernel uses, and with `more`."""
        digest = hashlib.sha256(repr((sorted(self._facts), more)).encode())
        for file in sorted(self._files):
            digest.update(file.read_bytes())
        return digest.hexdigest()[:20]

    def _take(self, value: object) -> object:
        """Notes what `value` leads to, and describes it in the same way in every process."""
        if isinstance(value, FunctionType):
            if value not in self.functions:
                self.functions.add(value)
                self._files.add(Path(inspect.getfile(value)))
                for name, used in _globals_used(value):
                    self._facts.add(f"{value.__module__}.{name} = {self._take(used)!r}")
            return value.__module__, value.__qualname__, value.__code__.co_firstlineno
        if isinstance(value, tuple):
            if _is_table(value):
                self.tables.append(value)
            return getattr(value, "_fields", None), [self._take(part) for part in value]
        if isinstance(value, type) and value.__module__.startswith(PACKAGE):
            self._files.add(Path(inspect.getfile(sys.modules[value.__module__])))
        return value if isinstance(value, int | float | str) else None


def _is_table(values: tuple[Any, ...]) -> bool:
    entries = [value for value in values if hasattr(value, "_fields")]
    return any(isinstance(field, FunctionType) for entry in entries for field in entry)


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
