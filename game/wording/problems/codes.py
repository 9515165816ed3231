"""Why the code of a solution or of a puzzle is refused."""

from game.puzzle.puzzle_codes import PuzzleCodeProblem
from game.puzzle.solution_codes import SolutionCodeProblem
from game.wording.sentences import Sentences

SENTENCES: Sentences = {
    SolutionCodeProblem.NO_CODE: "That is not the code of an answer. One starts with BW1/, and a puzzle's with BWP1.",
    SolutionCodeProblem.NEWER: "That code comes from a newer Beamwright.",
    SolutionCodeProblem.OTHER_PUZZLE: "That code is for another puzzle.",
    SolutionCodeProblem.DAMAGED: "That code is damaged. Copy the whole of it again.",
    SolutionCodeProblem.WAITS_TOO_LONG: "That code waits for more than {most} seconds.",
    PuzzleCodeProblem.NO_CODE: "The clipboard holds no puzzle. Copy the whole of its code, which starts with BWP1.",
    PuzzleCodeProblem.NEWER: "That puzzle comes from a newer Beamwright.",
    PuzzleCodeProblem.DAMAGED: "That puzzle's code is damaged or incomplete. Copy the whole of it again.",
    PuzzleCodeProblem.CUT_SHORT: "The end of that puzzle's code is missing. Copy the whole of it again.",
    PuzzleCodeProblem.TEXT_TOO_LONG: "That text is longer than {most:,} characters, which no puzzle's code is.",
    PuzzleCodeProblem.TOO_LARGE: "That puzzle is too large for a code. It has to be sent as a file.",
}
