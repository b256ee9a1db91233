"""Keeping compiled kernels on disk for exactly as long as what went into them is the same."""

import hashlib
import inspect
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np
from numba.core.caching import FunctionCache
from numba.core.dispatcher import Dispatcher
from numba.core.runtime import rtsys


class KernelCache(FunctionCache):  # type: ignore[misc]
    """Numba's own cache watches only a kernel's file, though code and constants from others are compiled into it."""

    def __init__(self, kernel: Dispatcher) -> None:
        super().__init__(kernel.py_func)
        self._kernel = kernel

    @cached_property
    def fingerprint(self) -> str:
        """Taken at the first call, since a kernel may name what is defined after it."""
        return hashlib.sha256(repr(list(_ingredients(self._kernel, set()))).encode()).hexdigest()

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        """Numba would first import its whole compiler, but machine code needs only the allocator."""
        rtsys.initialize(target_context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)

    def _index_key(self, sig: Any, codegen: Any) -> tuple[Any, ...]:
        return *super()._index_key(sig, codegen), self.fingerprint


def _ingredients(value: Any, seen: set[Any]) -> Iterator[object]:
    """What compiling `value` depends on, as things that print the same in every process."""
    match value:
        case Dispatcher() if value not in seen:
            seen.add(value)
            function = value.py_func
            captured = [cell.cell_contents for cell in function.__closure__ or ()]
            named = list(_named(function.__code__, function.__globals__))
            parts = [value.targetoptions, function.__code__, function.__defaults__, captured, named]
            yield from _ingredients(parts, seen)
        case Dispatcher():
            yield value.py_func.__qualname__
        case CodeType():
            yield value.co_code, value.co_names
            yield from _ingredients(value.co_consts, seen)
        case dict():
            yield from _ingredients(sorted(value.items()), seen)
        case set() | frozenset():
            yield sorted(map(repr, value))
        case tuple() | list():
            yield len(value), getattr(value, "_fields", None)
            for item in value:
                yield from _ingredients(item, seen)
        case np.ndarray():
            yield value.dtype, value.shape, value.tobytes()
        case int() | float() | complex() | str() | bytes() | slice() | np.generic() | None:
            yield value
        case type():
            yield value.__qualname__, getattr(value, "_fields", None)
        case _ if isinstance(function := inspect.unwrap(value), FunctionType):
            # An intrinsic or an overload: its module may register more, such as operators, which no name leads to.
            yield function.__qualname__, Path(inspect.getfile(function)).read_bytes()
        case _:
            yield getattr(value, "__name__", None)


def _named(code: CodeType, namespace: dict[str, Any]) -> Iterator[Any]:
    """The globals that `code` may read, and what it may read from this package's modules among them."""
    for value in (namespace[name] for name in code.co_names if name in namespace):
        yield value
        if isinstance(value, ModuleType) and value.__name__.startswith(f"{__package__}."):
            yield from (vars(value)[name] for name in code.co_names if name in vars(value))
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _named(constant, namespace)
