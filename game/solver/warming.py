"""Having the search compiled before it is needed. Run as a script, it fills the cache and exits."""

from functools import cache

from game.geometry.jit.compiling import is_cached
from game.optics.needs import ANY
from game.puzzle.model.piece import Allow
from game.puzzle.model.puzzle import FORMAT, Puzzle
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.plates import Mirror
from game.puzzle.pieces.targets import Target
from game.rules.time.simulator import Simulator
from game.solver.analysis.luck import draw
from game.solver.budget import MILLION, Budget
from game.solver.depth.planless import measure_planless
from game.solver.depth.sweeping import sweep
from game.solver.generator.warming import generator_is_compiled, warm_up_generator
from game.solver.planning.planner import solve
from game.solver.proof.warming import prover_is_compiled, warm_up_prover
from game.solver.search.kernels.exploring import explore
from game.solver.search.kernels.sampling import draw_lots
from game.solver.search.search_problem import SearchProblem
from game.solver.search.wants import winning_light
from game.solver.sightlines.threader import Threader
from game.solver.sightlines.turning import make_turns

_TINY_ROOM = Puzzle(
    format=FORMAT, pieces=(Laser(id="laser", x=2, y=2, allow=Allow.ROTATE), Target(id="target", x=9, y=9, needs=ANY))
)


def warm_up() -> None:
    warm_up_solver()
    warm_up_generator()


@cache
def warm_up_solver() -> None:
    """Run each kernel once, on a tiny room."""
    warm_up_search()
    simulator = Simulator(_TINY_ROOM)
    draw(SearchProblem(simulator, simulator.start, _TINY_ROOM.movable, {}), 1, Budget())
    measure_planless(simulator, tries=2)
    warm_up_prover()


@cache
def warm_up_search() -> None:
    """Only the kernels that it takes to find an answer."""
    solve(_TINY_ROOM, Budget())
    _thread_a_room()


def _thread_a_room() -> None:
    laser = Laser(id="laser", x=2, y=2)
    target = Target(id="target", x=9, y=9, needs=ANY, clear=True)
    mirror = Mirror(id="mirror", x=0, y=0, allow=Allow.MOVE | Allow.ROTATE, in_tray=True)
    simulator = Simulator(Puzzle(format=FORMAT, pieces=(laser, target, mirror)))
    problem = SearchProblem(simulator, simulator.start, simulator.puzzle.movable, winning_light(simulator))
    Threader(problem, problem.space, seed=0).run(until=MILLION)


def is_compiled() -> bool:
    return (
        all(map(is_cached, (explore, draw_lots, sweep, make_turns)))
        and prover_is_compiled()
        and generator_is_compiled()
    )


if __name__ == "__main__":
    warm_up()
