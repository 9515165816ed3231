"""The problems that the commands themselves find, and how one is placed in its file."""

from pathlib import Path

from game.problems import Code, Problem
from game.wording.sentences import located, sentence, shown_path


class CommandCode(Code):
    SYSTEM_REFUSED = "system-refused"
    TWIN_ID = "twin-puzzle-id"


def about_file(problem: Problem, path: Path) -> str:
    """What the system refuses concerns no line of the file."""
    if problem.code is CommandCode.SYSTEM_REFUSED:
        return f"{shown_path(path)}: {sentence(problem)}"
    return located(problem, path)
