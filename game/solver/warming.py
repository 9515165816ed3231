"""Having the search compiled before it is needed. Run as a script, it fills the cache and exits."""

from functools import cache

import numpy as np

from game.geometry.jit.compiling import is_cached
from game.optics.needs import ANY
from game.puzzle.model.piece import Allow
from game.puzzle.model.puzzle import FORMAT, Puzzle
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.targets import Target
from game.rules.game import Game
from game.solver.budget import Budget
from game.solver.planning.planner import solve
from game.solver.search.kernels.exploring import explore
from game.solver.search.kernels.sampling import draw_lots
from game.solver.search.search_problem import SearchProblem


@cache
def warm_up() -> None:
    pieces = Laser(id="laser", x=2, y=2, allow=Allow.ROTATE), Target(id="target", x=9, y=9, needs=ANY)
    puzzle = Puzzle(format=FORMAT, pieces=pieces)
    solve(puzzle, Budget())
    draw_lots(SearchProblem(Game(puzzle), [0], {}).space, 0, 1, 100, np.empty((1, 1)))


def is_compiled() -> bool:
    return all(map(is_cached, (explore, draw_lots)))


if __name__ == "__main__":
    warm_up()
