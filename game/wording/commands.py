"""What the commands themselves can find wrong."""

from pathlib import Path

from game.problems import Code, Problem
from game.wording.sentences import Sentences, located, sentence, shown_path


class CommandCode(Code):
    SYSTEM_REFUSED = "system-refused"
    TWIN_ID = "twin-puzzle-id"


SENTENCES: Sentences = {
    CommandCode.SYSTEM_REFUSED: "{reason}",
    CommandCode.TWIN_ID: "the id {id!q} is also that of {other_file}:{other_line}; give each puzzle its own",
}


def about_file(problem: Problem, path: Path) -> str:
    """What the system refuses concerns no line of the file."""
    if problem.code is CommandCode.SYSTEM_REFUSED:
        return f"{shown_path(path)}: {sentence(problem)}"
    return located(problem, path)
