"""The kinds of processor that a build has kernels for. The names are LLVM's."""

import platform
from collections.abc import Mapping

_IS_X86 = platform.machine().lower() in ("x86_64", "amd64")
_X86_V2 = {"cx16", "popcnt", "sahf", "sse3", "sse4.1", "sse4.2", "ssse3"}
_X86_V3 = {*_X86_V2, "avx", "avx2", "bmi", "bmi2", "f16c", "fma", "lzcnt", "movbe", "xsave"}

# The instructions that each needs, with the quickest first. numpy itself runs on nothing older than x86-64-v2.
# Every 64-bit ARM has vector instructions.
PROCESSORS: dict[str, set[str]] = {"x86-64-v3": _X86_V3, "x86-64-v2": _X86_V2} if _IS_X86 else {"generic": set()}


def best_processor(features: Mapping[str, bool]) -> str | None:
    """For a machine that has these features. None if it is too old."""
    present = {name for name, is_present in features.items() if is_present}
    return next((name for name, needed in PROCESSORS.items() if needed <= present), None)


def numba_settings(processor: str) -> dict[str, str]:
    """For the environment, before numba is imported. It would otherwise use all that this very machine has."""
    return {"NUMBA_CPU_NAME": processor, "NUMBA_CPU_FEATURES": ""}
