"""Finding the classes that a package declares, so that nobody has to keep a list of them."""

import importlib
import inspect
import pkgutil
from collections.abc import Mapping
from typing import TypeVar

Declared = TypeVar("Declared")


def classes_in(package: str, base: type[Declared]) -> list[type[Declared]]:
    """The subclasses of `base`, by module name and then in the order in which they are written."""
    found = []
    for entry in pkgutil.iter_modules(importlib.import_module(package).__path__):
        module = importlib.import_module(f"{package}.{entry.name}")
        for each in vars(module).values():
            if inspect.isclass(each) and issubclass(each, base) and each.__module__ == module.__name__:
                found.append(each)
    return found


def nearest_for(kind: type, table: Mapping[type, Declared]) -> Declared | None:
    """What is declared for a class, or else for the nearest class that it extends."""
    return next((table[each] for each in kind.__mro__ if each in table), None)
