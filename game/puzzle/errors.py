"""What is wrong with a file."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, NoReturn

from game.text import printable

MOST_SHOWN = 100


class Problem(NamedTuple):
    line: int
    message: str

    def at(self, path: Path) -> str:
        shown = str(path)
        return f"{shown if shown.isprintable() else printable(shown)}:{self.line}: {self.message}"


class PuzzleError(Exception):
    """A file that cannot be used, with all of its problems in line order."""

    def __init__(self, path: Path, problems: Iterable[Problem]) -> None:
        self.path = path
        self.problems = sorted(problems, key=lambda problem: problem.line)
        self.lines = [problem.at(path) for problem in self.problems]
        super().__init__("\n".join(self.lines))


class Problems:
    """Gathers a file's problems. Each is told once, however often a repeat copies it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.found: dict[Problem, None] = {}

    def add(self, line: int, message: str) -> None:
        if len(self.found) >= MOST_SHOWN:
            self.give_up(
                max(line, *(each.line for each in self.found)), "more problems follow; mend the ones above first"
            )
        self.found[Problem(line, message)] = None

    def give_up(self, line: int, message: str) -> NoReturn:
        raise PuzzleError(self._path, [*self.found, Problem(line, message)])

    def raise_if_any(self) -> None:
        if self.found:
            raise PuzzleError(self._path, self.found)
