"""Having the search compiled before it is needed. Run as a script, it fills the cache and exits."""

from functools import cache

import numpy as np

from game.optics.jit import is_cached
from game.optics.needs import ANY
from game.puzzle.model import FORMAT, Puzzle
from game.puzzle.piece import Allow
from game.puzzle.pieces import Laser, Target
from game.rules.game import Game
from game.solver.budget import Budget
from game.solver.kernels.exploring import explore
from game.solver.kernels.sampling import draw_lots
from game.solver.question import Question
from game.solver.solve import solve


@cache
def warm_up() -> None:
    pieces = Laser(id="laser", x=2, y=2, allow=Allow.ROTATE), Target(id="target", x=9, y=9, needs=ANY)
    puzzle = Puzzle(format=FORMAT, pieces=pieces)
    solve(puzzle, Budget())
    draw_lots(Question(Game(puzzle), [0], {}).space, 0, 1, 100, np.empty((1, 1)))


def is_compiled() -> bool:
    return all(map(is_cached, (explore, draw_lots)))


if __name__ == "__main__":
    warm_up()
