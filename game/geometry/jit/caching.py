"""Keeping compiled kernels on disk, in place of numba's own cache.

That one notices changes only to a kernel's own file, runs or crashes on a damaged file, and fails when it cannot
write. It also tries folders out with a temporary file, which on Windows never gives up on a read-only one.
"""

import hashlib
import inspect
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
import numpy as np
import platformdirs
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

from game.geometry.jit.sources import source_digest

_TOOLS = sys.implementation.cache_tag, numba.__version__, np.__version__
_SEAL_BYTES = hashlib.sha256().digest_size


class KernelCache(NullCache):  # type: ignore[misc]
    """One file for each machine and signature: a seal, then the code. A file that is stale or damaged breaks the seal.

    Code is read from any of the folders, and written to the first that takes it.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self._file = Path(inspect.getfile(function))
        self._name = f"{self._file.stem}.{function.__name__}"
        self._source_digest = source_digest(function.__module__)

    def holds_code_for(self, target_context: Any) -> bool:
        pattern = f"{self._stem(target_context.codegen())}-*.nbc"
        for folder in self._folders():
            with suppress(OSError):
                if any(map(self._read, folder.glob(pattern))):
                    return True
        return False

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        target_context.refresh()
        for path in self._paths(sig, target_context.codegen()):
            if code := self._read(path):
                return CompileResult._rebuild(target_context, *pickle.loads(code))
        return None

    def save_overload(self, sig: Any, result: Any) -> None:
        if result.library.has_dynamic_globals:  # addresses that hold in this process only
            return
        code = dumps(result._reduce())
        for path in self._paths(sig, result.codegen):
            with suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(self._seal(code) + code)
                return

    def _read(self, path: Path) -> bytes | None:
        try:
            data = path.read_bytes()
        except OSError:
            return None
        code = data[_SEAL_BYTES:]
        return code if data[:_SEAL_BYTES] == self._seal(code) else None

    def _seal(self, code: bytes) -> bytes:
        return hashlib.sha256(self._source_digest + code).digest()

    def _paths(self, signature: Any, codegen: Any) -> list[Path]:
        name = f"{self._stem(codegen)}-{_short_hash(signature)}.nbc"
        return [folder / name for folder in self._folders()]

    def _stem(self, codegen: Any) -> str:
        processor = codegen.magic_tuple()
        return f"{self._name}-{_short_hash((processor, _TOOLS))}"

    def _folders(self) -> list[Path]:
        # In a folder that installs share, each keeps to a part of its own.
        part = _short_hash(str(self._file.parent))
        users = platformdirs.user_cache_path("beamwright", appauthor=False) / "kernels" / part
        if numba.config.CACHE_DIR:
            return [Path(numba.config.CACHE_DIR) / part, users]
        return [self._file.parent / "__pycache__", users]


def _short_hash(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:12]
