"""Whether a room can be won with no plan.

This is the planless player of `game.solver.depth`, played on the lattice. That one is too slow to ask about every
candidate, and its choices hang on the last bits of a float, so machines could differ over which candidates pass.
"""

from itertools import chain, count, islice

import numpy as np
import shapely

from game.geometry.jit.records import NOTHING, Table
from game.geometry.points import Point
from game.rules.time.metering import Meter, charge
from game.solver.depth.player import SWEEPS
from game.solver.generator.dice import Dice
from game.solver.generator.kernels.fiddling import NODE, PIECE, POINT, TARGET, Bench, fiddle
from game.solver.generator.kernels.graph import EMPTY, OUTSIDE
from game.solver.generator.layout.boards import Board, Leg, Stray
from game.solver.generator.layout.figures import Figure
from game.solver.generator.reasoning.clues import Clue, Role
from game.solver.generator.reasoning.deduction import Network

_TRIES = 200
_MOST_WINS = 1
_TRY_WORK = 3000  # in rays
_SEEDS = range(1, 2**30)


def yields_to_fiddling(figure: Figure, network: Network, clues: list[Clue], dice: Dice, meter: Meter) -> bool:
    bench = _bench(figure, network, clues)
    wins = 0
    for _ in range(_TRIES):
        charge(meter, _TRY_WORK)
        rounds = (dice.shuffled(range(len(bench.pieces))) for _ in count())
        order = np.fromiter(islice(chain.from_iterable(rounds), SWEEPS), np.int64)
        wins += fiddle(network.graph, bench, order, dice.pick(_SEEDS))
        if wins > _MOST_WINS:
            return True
    return False


def _bench(figure: Figure, network: Network, clues: list[Clue]) -> Bench:
    targets = [clue for clue in clues if clue.role is not Role.WALL]
    clue_on = {leg: clue for clue in clues for leg in clue.legs}
    nodes = []
    ends = []
    for leg, color in network.lights:
        clue = clue_on.get(leg)
        stops = clue is not None and clue.role is not Role.CLEAR
        nodes.append((1 << color, targets.index(clue) if clue in targets else NOTHING, stops, False))
        ends.append(_ends_of(figure.board, leg, clue.spot if clue and stops else None))
    beams = np.asarray(shapely.linestrings(ends))
    distances = shapely.distance(beams[:, None], shapely.points([target.spot for target in targets]))
    gaps: Table = np.rint(POINT * np.log1p(distances)).astype(np.int64)

    spares = [socket for socket in figure.pieces if socket not in figure.fixed]
    kinds = [options for options, _ in network.graph.stock]
    pieces = [(kind, NOTHING) for socket in spares for kind in kinds if kind & network.answer[socket]]
    holding = [network.answer[socket] if socket in figure.fixed else EMPTY for socket in figure.board.sockets]
    return Bench(
        nodes=np.array(nodes, NODE),
        targets=np.array([(target.needs, 0) for target in targets], TARGET),
        gaps=gaps,
        pieces=np.array(pieces, PIECE),
        holding=np.array(holding, np.int64),
        queue=np.zeros(len(nodes), np.int64),
    )


def _ends_of(board: Board, leg: Leg, stop: Point | None) -> tuple[Point, Point]:
    start = board.spot_on(leg) if leg.source == OUTSIDE else board.points[leg.source]
    if stop or isinstance(leg.exit, Stray):
        return start, stop or start
    return start, board.spot_on(leg) if leg.goal == OUTSIDE else board.points[leg.goal]
