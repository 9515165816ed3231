"""The sockets that the search may put its pieces in, as tables for `kernels.plugging`."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from game.geometry.jit.records import Table
from game.geometry.pins import Pins
from game.puzzle.model.piece import Allow
from game.puzzle.model.values import SOCKET_SLACK
from game.rules.history import Moment
from game.rules.time.metering import charge
from game.rules.time.simulator import Simulator
from game.solver.search.kernels.tables import SPOT

# In rays.
_TABLING_A_SOCKET = 100


def socket_tables(simulator: Simulator, moment: Moment, free: Sequence[int], pieces: Table) -> tuple[Table, Table]:
    """The spots of each set in turn, and which sockets are filled by pieces that stay where they are at the moment.

    `pieces` has a row for each free piece. Its `first_spot` and `last_spot` are filled in.
    """
    puzzle = simulator.puzzle
    sliding = {index for index in free if puzzle.pieces[index].allow & Allow.MOVE}
    spots: list[tuple[float, float, int]] = []
    first_spots: dict[str, int] = {}
    sockets: dict[str, Pins[int]] = defaultdict(lambda: Pins(SOCKET_SLACK))  # by room
    for row, index in zip(pieces, free, strict=True):
        piece = puzzle.pieces[index]
        if not piece.sockets or index not in sliding:
            continue
        points = puzzle.sockets_of(piece)
        if piece.sockets not in first_spots:
            charge(simulator.meter, _TABLING_A_SOCKET * len(points))
            first_spots[piece.sockets] = len(spots)
            for point in points:
                # A socket has the number of the first spot that lies on it.
                socket, *_ = sockets[piece.room].at(point) or [len(spots)]
                sockets[piece.room].put(socket, point)
                spots.append((*point, socket))
        row.first_spot = first_spots[piece.sockets]
        row.last_spot = row.first_spot + len(points)

    filled = np.zeros(len(spots), np.bool_)
    for index in puzzle.plugged:
        pose = simulator.pose_of(moment, index)
        if pose.placed and index not in sliding:
            filled[sockets[puzzle.pieces[index].room].at((pose.x, pose.y))] = True
    return np.array(spots, SPOT), filled
