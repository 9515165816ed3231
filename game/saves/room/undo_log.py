"""An undo or redo stack, saved so that one more step writes little more than that step.

The newest steps are in the room's own document. Older ones are in parts that never change, each linked to the one
below. Both have the form {"below": [a part's name, how many of its steps count] or null, "steps": [...]}.
If any of the steps follow from an answer that was played, "shown" lists their places.
"""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.puzzle.model.puzzle import Puzzle
from game.rules.history import Moment, lived, was_shown
from game.saves.documents import digest
from game.saves.room.moments import decode_moment, encode_moment

_MOST_LOOSE_BYTES = 4096
_MOST_PART_BYTES = 65_536


class _Part(NamedTuple):
    name: str
    text: str
    start: int  # how many steps lie below it


class _Stretch(NamedTuple):
    """A part as it is read, or the loose steps."""

    name: str
    data: Any
    steps: list[Moment]
    below: tuple[str, int] | None


# It is given a part's name, and a function to decode it with.
ReadPart = Callable[[str, Callable[[Any], _Stretch]], _Stretch | None]


class UndoLog:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._parts: list[_Part] = []
        self._in_parts: list[Moment] = []

    @property
    def parts(self) -> dict[str, str]:
        """Those that the last `encode` depends on."""
        return {part.name: part.text for part in self._parts}

    def encode(self, stack: Sequence[Moment]) -> dict[str, Any]:
        self._forget_what_has_left(stack)
        loose = []
        size = 0
        for moment in stack[len(self._in_parts) :]:
            loose.append(encode_moment(self._puzzle, moment))
            size += len(json.dumps(loose[-1]))
            if size > _MOST_PART_BYTES:
                self._add_part(loose, stack)
                loose = []
                size = 0
        if size > _MOST_LOOSE_BYTES:
            self._add_part(loose, stack)
            loose = []
        return self._linked(loose, stack)

    def decode(self, data: Any, read_part: ReadPart) -> list[Moment]:
        """If a part is lost, so are the steps below it. Those above still undo."""
        if isinstance(data, list):
            # Release 0.1 kept all the steps in the room's document.
            return [decode_moment(self._puzzle, step) for step in data]
        loose = self._decoded("", data)
        parts, is_whole = self._read_below(loose, read_part)
        stack: list[Moment] = []
        for part in reversed(parts):
            if is_whole:
                self._parts.append(_Part(part.name, json.dumps(part.data), start=len(stack)))
                self._in_parts += part.steps
            stack += part.steps
        return stack + loose.steps

    def _read_below(self, top: _Stretch, read_part: ReadPart) -> tuple[list[_Stretch], bool]:
        """From the top down, and whether that reached the bottom."""
        parts: dict[str, _Stretch] = {}
        link = top.below
        while link:
            name, count = link
            part = read_part(name, partial(self._decoded, name))
            if part is None or name in parts:
                break
            parts[name] = part._replace(steps=part.steps[:count])
            link = part.below
        return list(parts.values()), link is None

    def _decoded(self, name: str, data: Any) -> _Stretch:
        shown = set(data.get("shown", ()))
        moments = (decode_moment(self._puzzle, step) for step in data["steps"])
        steps = [lived(moment, line=None, is_shown=place in shown) for place, moment in enumerate(moments)]
        link = data["below"]
        return _Stretch(name, data, steps, below=(str(link[0]), int(link[1])) if link else None)

    def _forget_what_has_left(self, stack: Sequence[Moment]) -> None:
        """A stack changes only at its top, so below a step that is still there, all are."""
        kept = min(len(stack), len(self._in_parts))
        while kept and stack[kept - 1] is not self._in_parts[kept - 1]:
            kept -= 1
        del self._in_parts[kept:]
        while self._parts and self._parts[-1].start >= kept:
            self._parts.pop()

    def _add_part(self, steps: list[Any], stack: Sequence[Moment]) -> None:
        text = json.dumps(self._linked(steps, stack))
        start = len(self._in_parts)
        self._parts.append(_Part(digest(text), text, start))
        self._in_parts += stack[start : start + len(steps)]

    def _linked(self, steps: list[Any], stack: Sequence[Moment]) -> dict[str, Any]:
        """`steps` are the next of the stack after those that are in parts."""
        start = len(self._in_parts)
        linked: dict[str, Any] = {"below": None, "steps": steps}
        if self._parts:
            top = self._parts[-1]
            linked["below"] = [top.name, start - top.start]
        if shown := [place for place in range(len(steps)) if was_shown(stack[start + place])]:
            linked["shown"] = shown
        return linked
