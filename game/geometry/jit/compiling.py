"""How kernels are compiled. Under NUMBA_DISABLE_JIT=1 they stay plain Python."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from game.geometry.jit.caching import KernelCache

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, and keep the result for later starts."""
    compiled = _compile(function)
    if not numba.config.DISABLE_JIT:
        compiled._cache = KernelCache(function)
    return cast(Function, compiled)


def helper(function: Function) -> Function:
    """Compile a function that only kernels call."""
    return cast(Function, _compile(function, no_cpython_wrapper=True, forceinline=True))


def subroutine(function: Function) -> Function:
    """Like `helper`, for a function that is too big to be copied into each of its callers."""
    return cast(Function, _compile(function, no_cpython_wrapper=True))


def pasted(function: Function) -> Function:
    """Like `helper`, for a function with one caller and much code below it.

    A helper is compiled with all that it calls, and then again in its caller. This is compiled only in its caller.
    """
    return cast(Function, _compile(function, no_cpython_wrapper=True, inline="always"))


def with_fixed_types(compiled: Function) -> Function:
    """A quicker way for Python to call a kernel. Every call must have arguments of the same types as the first.

    Working out the types of a dozen tables takes longer than tracing a small room.
    """
    if numba.config.DISABLE_JIT:
        return compiled
    entry_point = None

    def call(*arguments: Any) -> Any:
        nonlocal entry_point
        if entry_point is None:
            entry_point = cast(Any, compiled).compile(tuple(map(numba.typeof, arguments)))
        return entry_point(*arguments)

    return cast(Function, call)


def is_cached(compiled: Any) -> bool:
    """Whether a kernel can be had without compiling it."""
    return bool(numba.config.DISABLE_JIT or compiled._cache.holds_code_for(compiled.targetctx))


def _compile(function: Function, **options: Any) -> Any:
    # Kernels never allocate, so they can do without reference counts, which would double their cost.
    return numba.njit(nogil=True, error_model="numpy", _nrt=False, no_cfunc_wrapper=True, **options)(function)
