"""A cache of one value."""

from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Made = TypeVar("Made")


class Memo(Generic[Arguments, Made]):
    """Stands in for a function, and calls it only when the arguments differ from last time's.

    They are compared for equality and need not be hashable. Pass a copy of one that will change in place.
    """

    _made: Made

    def __init__(self, make: Callable[Arguments, Made]) -> None:
        self._make = make
        self._arguments: object = None

    def __call__(self, *positional: Arguments.args, **named: Arguments.kwargs) -> Made:
        arguments = (positional, named)
        if arguments != self._arguments:
            self._made = self._make(*positional, **named)
            self._arguments = arguments
        return self._made
