"""How kernels are compiled and cached."""

import hashlib
import inspect
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])
_GEOMETRY = Path(__file__).parent.parent


@cache
def source_digest(*folders: Path) -> str:
    sources = (path.read_bytes() for folder in folders for path in sorted(folder.rglob("*.py")))
    return hashlib.sha256(b"".join(sources)).hexdigest()[:12]


def _compile(function: Function, **options: Any) -> Function:
    # Kernels never allocate, so they can do without reference counts, which would double their cost.
    return cast(Function, numba.njit(nogil=True, error_model="numpy", _nrt=False, **options)(function))


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It may use code from its own folder and from this one."""
    # numba watches only the function's own file, but names its cache files after the function.
    function.__qualname__ += "_" + source_digest(
        _GEOMETRY, _GEOMETRY.parent / "optics", Path(inspect.getfile(function)).parent
    )
    try:
        return _compile(function, cache=True)
    except RuntimeError:  # there is nowhere to keep a cache, so it is compiled on every start
        return _compile(function)


def helper(function: Function) -> Function:
    """Compile a function that only kernels call."""
    return _compile(function, no_cpython_wrapper=True, no_cfunc_wrapper=True, forceinline=True)


def subroutine(function: Function) -> Function:
    """Like `helper`, for a function that is too big to be copied into each of its callers."""
    return _compile(function, no_cpython_wrapper=True, no_cfunc_wrapper=True)


def is_cached(function: Any) -> bool:
    """Whether there is nothing to gain by compiling a kernel in another process."""
    version = f"py{sys.version_info.major}{sys.version_info.minor}"
    pattern = f"*{function.__qualname__}*.{version}*.nbc"
    folder = function.stats.cache_path if hasattr(function, "stats") else None
    return folder is None or any(Path(folder).glob(pattern))
