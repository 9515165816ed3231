"""Having the prover's kernels compiled before they are needed."""

from functools import cache

from game.geometry.jit.compiling import is_cached
from game.puzzle.model.piece import Allow
from game.puzzle.model.puzzle import FORMAT, Puzzle
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.targets import Target
from game.rules.time.metering import UNMETERED
from game.rules.time.simulator import Simulator
from game.solver.proof.light.kernels import follow_each, mark_near
from game.solver.proof.prover import Prover


@cache
def warm_up_prover() -> None:
    laser = Laser(id="laser", x=2, y=2, allow=Allow.ROTATE, angle_step=90)
    target = Target(id="target", x=2, y=9, clear=True)
    Prover(Simulator(Puzzle(format=FORMAT, pieces=(laser, target)))).ways(UNMETERED)


def prover_is_compiled() -> bool:
    return all(map(is_cached, (follow_each, mark_near)))
