"""The source code that a kernel can use: its own module, and all of the project that this imports, however deeply."""

import ast
import hashlib
import importlib.util
import inspect
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple


class _Source(NamedTuple):
    text: bytes
    imports: tuple[str, ...]


def source_digest(module: str) -> bytes:
    """It changes with any code or constant that the module can reach. The module's imports must have run."""
    return hashlib.sha256(b"\0".join(_source(name).text for name in sorted(modules_used_by(module)))).digest()


def modules_used_by(module: str) -> set[str]:
    own_packages = {_top_package(module), _top_package(__name__)}
    used = {module}
    waiting = [module]
    while waiting:
        for name in _source(waiting.pop()).imports:
            if name not in used and _top_package(name) in own_packages:
                used.add(name)
                waiting.append(name)
    return used


def _top_package(module: str) -> str:
    return module.partition(".")[0]


@cache
def _source(name: str) -> _Source:
    module = sys.modules[name]
    text = Path(inspect.getfile(module)).read_bytes()
    imports = _imported_names(ast.parse(text), module.__package__)
    return _Source(text, tuple(name for name in imports if name in sys.modules))


def _imported_names(tree: ast.Module, package: str | None) -> Iterator[str]:
    """Every dotted name that might be an imported module."""
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom):
            origin = importlib.util.resolve_name("." * statement.level + (statement.module or ""), package)
            yield origin
            yield from (f"{origin}.{alias.name}" for alias in statement.names)
