"""Why a solution cannot be played, or a puzzle does not verify."""

from game.optics.colors import words_for
from game.problems import Problem
from game.puzzle.pieces.targets import Target
from game.rules.replay import Unplayable
from game.rules.verification import Unverified
from game.wording.sentences import Sentences


def _needs(problem: Problem) -> str:
    return Target.attributes()["needs"].kind.format(problem.arguments["needs"])


def _gets(problem: Problem) -> str:
    return " ".join(words_for(problem.arguments["gets"]))


def _wrong_light(problem: Problem) -> str:
    if not problem.arguments["gets"]:
        return f"the stored solution does not win: {{piece!q}} needs {_needs(problem)} but gets no light"
    return f"the stored solution does not win: {{piece!q}} needs {_needs(problem)} but gets {_gets(problem)}"


def _faint_light(problem: Problem) -> str:
    return (
        f"the stored solution does not win: {{piece!q}} needs {_needs(problem)} "
        f"but gets {_gets(problem)} below intensity {{least:g}}"
    )


SENTENCES: Sentences = {
    Unplayable.ILLEGAL_STEP: "this <{tag}> is illegal: {cause}",
    Unplayable.NO_STORED_SOLUTION: "the puzzle has no stored solution; add a <solution>",
    Unverified.NO_TARGET: "the puzzle has no target, so it cannot be won; add one",
    Unverified.STARTS_SOLVED: "the puzzle starts solved; move a piece out of place",
    Unverified.WRONG_LIGHT: _wrong_light,
    Unverified.FAINT_LIGHT: _faint_light,
    Unverified.NEVER_HOLDS: "the stored solution does not win: the light never holds long enough",
}
