"""Keeping compiled kernels on disk, in place of numba's own cache.

That one notices changes only to a kernel's own file, runs or crashes on a damaged file, and fails when it cannot
write. It also tries folders out with a temporary file, which on Windows never gives up on a read-only one.
"""

import hashlib
import inspect
import json
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
import numpy as np
import platformdirs
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

from game.geometry.jit.sources import source_digest

# Only a build of the game has this folder. It holds every kernel, and the digests of the source that a build lacks.
SHIPPED = Path(__file__).with_name("shipped")
DIGESTS_FILE = "digests.json"

_TOOLS = sys.platform, sys.implementation.cache_tag, numba.__version__, np.__version__
_SEAL_BYTES = hashlib.sha256().digest_size


class KernelCache(NullCache):  # type: ignore[misc]
    """One file for each machine and signature: a seal, then the code. A file that is stale or damaged breaks the seal.

    Code is read from any of the folders, and written to the first that takes it.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        module = function.__module__
        self._package_folder = Path(inspect.getfile(sys.modules[module])).parent
        self._name = f"{module}.{function.__name__}"
        self._source_digest = _shipped_digests().get(module) or source_digest(module)

    def holds_code_for(self, target_context: Any) -> bool:
        pattern = f"{self._stem(target_context.codegen())}-*.nbc"
        for folder in self._folders():
            with suppress(OSError):
                if any(map(self._read, folder.glob(pattern))):
                    return True
        return False

    def file_for(self, sig: Any, target_context: Any) -> Path:
        """Where the code is. It must have been saved."""
        return next(filter(self._read, self._paths(sig, target_context.codegen())))

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # numba's own cache sets up the whole compiler here. That is slow, and code that never allocates needs none.
        for path in self._paths(sig, target_context.codegen()):
            if code := self._read(path):
                return CompileResult._rebuild(target_context, *pickle.loads(code))
        return None

    def save_overload(self, sig: Any, result: Any) -> None:
        if result.library.has_dynamic_globals:  # addresses that hold in this process only
            return
        # The annotation is a listing of the source, which nothing reads.
        code = dumps(result._replace(type_annotation=None)._reduce())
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
        triple, model, features = codegen.magic_tuple()
        architecture = triple.partition("-")[0]  # on a Mac, the rest changes with each update of the system
        return f"{self._name}-{_short_hash((architecture, model, features, _TOOLS))}"

    def _folders(self) -> list[Path]:
        # In a folder that installs share, each keeps to a part of its own.
        part = _short_hash(str(self._package_folder))
        users = platformdirs.user_cache_path("beamwright", appauthor=False) / "kernels" / part
        if _shipped_digests():
            return [users, SHIPPED]
        if numba.config.CACHE_DIR:
            return [Path(numba.config.CACHE_DIR) / part, users]
        return [self._package_folder / "__pycache__", users]


@cache
def _shipped_digests() -> dict[str, bytes]:
    """By module. There are none unless this is a build."""
    if not SHIPPED.is_dir():
        return {}
    digests = json.loads((SHIPPED / DIGESTS_FILE).read_bytes())
    return {module: bytes.fromhex(digest) for module, digest in digests.items()}


def _short_hash(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:12]
