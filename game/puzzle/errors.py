"""What is wrong with a file."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from game.problems import Problem, unworded

if TYPE_CHECKING:
    from game.puzzle.model.element import Element

MOST_SHOWN = 100


class PuzzleError(Exception):
    """A file that cannot be used, with all of its problems in line order."""

    def __init__(self, path: Path, problems: Iterable[Problem]) -> None:
        self.path = path
        self.problems = sorted(problems, key=lambda problem: problem.place.line)
        super().__init__(path, self.problems)


class Problems:
    """Gathers a file's problems. Each is told once, however often a repeat copies it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.found: dict[Problem, None] = {}

    def add(self, line: int, message: str) -> None:
        if len(self.found) >= MOST_SHOWN:
            self.give_up(
                max(line, *(each.place.line for each in self.found)), "more problems follow; mend the ones above first"
            )
        self.found[unworded(line, message)] = None

    def note(self, problem: Problem) -> None:
        if len(self.found) >= MOST_SHOWN:
            self.add(problem.place.line, "")
        self.found[problem] = None

    def note_those_of(self, element: "Element") -> None:
        for problem in element.problems():
            self.add(element.line, f"<{element.tag}> {problem}")

    def refuse(self, problem: Problem) -> NoReturn:
        raise PuzzleError(self._path, [*self.found, problem])

    def give_up(self, line: int, message: str) -> NoReturn:
        raise PuzzleError(self._path, [*self.found, unworded(line, message)])

    def raise_if_any(self) -> None:
        if self.found:
            raise PuzzleError(self._path, self.found)
