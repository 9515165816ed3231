"""Kernels whose results are only looked at."""

from typing import Any, cast

from game.geometry.jit.compiling import Function, kernel


def picture_kernel(function: Function) -> Function:
    """It and its helpers may round otherwise than Python does, which lets them multiply where they would divide."""
    compiled: Any = kernel(function)
    if compiled is not function:
        compiled.targetoptions["fastmath"] = {"arcp", "contract", "nsz", "nnan"}
    return cast(Function, compiled)
