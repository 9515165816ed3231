"""Having the generator's kernels compiled before they are needed."""

from functools import cache

import numpy as np

from game.geometry.jit.compiling import is_cached
from game.solver.generator.kernels import fiddling, narrowing
from game.solver.generator.kernels.graph import Graph, Links
from game.solver.proof.warming import warm_up_prover


@cache
def warm_up_generator() -> None:
    """Run each on a board with nothing on it."""
    warm_up_prover()
    numbers = np.zeros(0, np.int64)
    pairs = np.zeros((0, 2), np.int64)
    links = Links(numbers, pairs)
    graph = Graph(numbers, numbers, links, links, pairs)
    workings = narrowing.Workings(np.zeros(0, narrowing.NODE), pairs, numbers)
    narrowing.narrow(graph, workings, numbers, np.zeros(0, bool))
    nodes, targets, pieces = (np.zeros(0, row) for row in (fiddling.NODE, fiddling.TARGET, fiddling.PIECE))
    fiddling.fiddle(graph, fiddling.Bench(nodes, targets, pairs, pieces, numbers, numbers), numbers, 1)


def generator_is_compiled() -> bool:
    return all(map(is_cached, (narrowing.narrow, fiddling.fiddle)))
