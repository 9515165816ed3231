"""Where each try begins: from the light as it stands, from nothing, or from an earlier try."""

import numpy as np

from game.geometry.jit.records import Table
from game.solver.search.kernels.tables import START, Space
from game.solver.sightlines.drafts import Draft, DraftBoard, scattered
from game.solver.sightlines.probes import lengths_of
from game.solver.sightlines.tables import Stock

# The first tries keep the reflectors that are lit already, but for up to this many at the light's far end.
_MOST_DROPPED_AT_FIRST = 2
_CHANCE_OF_GOING_ON = 0.5
_CHANCE_OF_KEEPING_SOME = 0.4
_CHANCE_OF_MOVING_ANOTHER_PIECE = 0.6
_POSES_TO_COMPARE = 24

# In rays.
_FOLLOWING_A_RAY = 1


class Openings:
    def __init__(self, space: Space, stock: Stock, board: DraftBoard, rng: np.random.Generator) -> None:
        self._space = space
        self._board = board
        self._rng = rng
        self._start = space.vectors[START]
        rows = stock.reflectors["piece"]
        self._other_rows = np.setdiff1d(np.arange(len(space.pieces)), rows)
        self._lit = self._lit_reflectors(space.pieces["body"][rows].tolist())
        self._counts_to_keep = list(range(len(self._lit), -1, -1))[: _MOST_DROPPED_AT_FIRST + 1]
        self._thriftiest: dict[bytes, Draft] = {}  # by what they serve

    def choose(self) -> Draft | None:
        """None if the choice turns out not to fit."""
        rng = self._rng
        if self._counts_to_keep:
            return self._keeping(self._counts_to_keep.pop(0))
        if self._thriftiest and rng.random() < _CHANCE_OF_GOING_ON:
            drafts = list(self._thriftiest.values())
            return drafts[rng.integers(len(drafts))]
        if self._lit and rng.random() < _CHANCE_OF_KEEPING_SOME:
            return self._keeping(int(rng.integers(len(self._lit))) + 1)
        if len(self._other_rows) and rng.random() < _CHANCE_OF_MOVING_ANOTHER_PIECE:
            return self._moving(int(rng.choice(self._other_rows)))
        return self._keeping(0)

    def remember(self, draft: Draft) -> None:
        """An unfinished draft is kept unless one serves the same with fewer reflectors."""
        key = draft.served.tobytes()
        if key not in self._thriftiest or draft.used.bit_count() <= self._thriftiest[key].used.bit_count():
            self._thriftiest[key] = draft

    def _lit_reflectors(self, bodies: list[int]) -> list[int]:
        """Their numbers, in the order in which light reaches them at the start."""
        if self._board.begin(self._start, used=(1 << len(bodies)) - 1) is None:
            return []
        hits = self._rays()["hit"].tolist()
        return [bodies.index(hit) for hit in dict.fromkeys(hits) if hit in bodies]

    def _keeping(self, count: int) -> Draft | None:
        return self._board.begin(self._start, used=sum(1 << number for number in self._lit[:count]))

    def _moving(self, row: int) -> Draft | None:
        """With a piece such as a laser or a lid in whichever of some poses lets the light go furthest."""
        best = None
        furthest = 0.0
        for arrangement in scattered(self._space, self._start, row, _POSES_TO_COMPARE, self._rng):
            draft = self._board.begin(arrangement, used=0)
            length = lengths_of(self._rays()).sum() if draft else 0.0
            if length > furthest:
                best = draft
                furthest = length
        return best

    def _rays(self) -> Table:
        """Those of the draft that was last laid out."""
        status = self._space.status[0]
        status.work += _FOLLOWING_A_RAY * status.rays
        return self._space.scene.rays[: status.rays]
