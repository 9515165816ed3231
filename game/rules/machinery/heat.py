"""Melting."""

from game.puzzle.model.piece import Piece
from game.rules.machinery.mechanism import Phase, State
from game.rules.machinery.reactor import ROUNDING, Reactor

# The intensity under which a piece melts in exactly its `melts` seconds.
MELTING_INTENSITY = 2.0


class Heat(Reactor):
    """Any piece can have it, beside its own mechanism. At level 1 the piece is gone."""

    serves = Piece
    phase = Phase.MELTING
    intensified_only = True
    remembers = True

    @classmethod
    def is_needed(cls, piece: Piece) -> bool:
        return bool(piece.melts)

    @property
    def is_set_off(self) -> bool:
        return self.level == 1

    @property
    def state(self) -> State:
        return (self.level,)

    @state.setter
    def state(self, state: State) -> None:
        (self.level,) = state

    def tick(self) -> bool:
        assert self.piece.melts
        if self.is_set_off:
            return False
        before = self.level
        if self.power:
            self._fill(self.power / MELTING_INTENSITY / self.piece.melts)
        else:
            self._fill(-1 / self.piece.cools)
        if self.level > 1 - ROUNDING:
            self._melt()
        return self.level != before

    def _melt(self) -> None:
        self.level = 1.0
        pose = self._board.poses[self.index]
        self._board.put(self.index, pose._replace(placed=False))
