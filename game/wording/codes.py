"""Why a solution code is refused."""

from game.puzzle.solution_codes import CodeProblem
from game.wording.sentences import Sentences

SENTENCES: Sentences = {
    CodeProblem.NO_CODE: "That is not a solution code. One starts with BW1/.",
    CodeProblem.NEWER: "That code comes from a newer Beamwright.",
    CodeProblem.OTHER_PUZZLE: "That code is for another puzzle.",
    CodeProblem.DAMAGED: "That code is damaged. Copy the whole of it again.",
    CodeProblem.WAITS_TOO_LONG: "That code waits for more than {most} seconds.",
}
