"""What is wrong with a file."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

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
        if len(self.problems) > MOST_SHOWN:
            line = self.problems[MOST_SHOWN].line
            self.problems[MOST_SHOWN:] = [Problem(line, "more problems follow; mend the ones above first")]
        self.lines = [problem.at(path) for problem in self.problems]
        super().__init__("\n".join(self.lines))
