"""How much of a search's work goes to threading."""

from typing import NamedTuple

import numpy as np

from game.solver.search.kernels.tables import RAIL, SOCKET, Space, X
from game.solver.sightlines.stock import reflector_rows


class Share(NamedTuple):
    after: int  # the work that the explorers get to themselves
    of_the_work: float


# By how many reflectors roam, where two on rails or in sockets count as one.
# With few, the explorers nearly always win sooner.
_SHARES = {
    2: Share(after=1_500_000, of_the_work=0.2),
    3: Share(after=500_000, of_the_work=0.4),
    4: Share(after=40_000, of_the_work=0.75),
}


def share_for(space: Space) -> Share | None:
    """It is less where there are other pieces to set, which only the explorers can do."""
    rows = reflector_rows(space)
    kinds = space.variables["kind"][np.isin(space.variables["piece"], rows)].tolist()
    roaming = kinds.count(X) + (kinds.count(RAIL) + kinds.count(SOCKET)) // 2
    share = _SHARES.get(min(roaming, max(_SHARES)))
    if share is None or not np.any(space.goals["needs"] * space.goals["wanted"]):
        return None
    return share._replace(of_the_work=share.of_the_work * len(rows) / len(space.pieces))
