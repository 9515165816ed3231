"""Having the search compiled before it is needed. Run as a script, it fills the cache and exits."""

from functools import cache

from game.optics.needs import ANY
from game.puzzle.model import FORMAT, Puzzle
from game.puzzle.piece import Allow
from game.puzzle.pieces import Laser, Target
from game.solver.budget import Budget
from game.solver.solve import solve


@cache
def warm_up() -> None:
    pieces = Laser(id="laser", x=2, y=2, allow=Allow.ROTATE), Target(id="target", x=9, y=9, needs=ANY)
    solve(Puzzle(format=FORMAT, pieces=pieces), Budget())


if __name__ == "__main__":
    warm_up()
