"""Mechanisms that light sets off. The solver knows them only by what is declared here."""

from game.optics.colors import WHITE
from game.optics.needs import ANY
from game.puzzle.model.piece import Piece
from game.rules.machinery.mechanism import Mechanism, Surroundings
from game.rules.receivers import Lit
from game.rules.time.clock import TICKS_PER_SECOND

# A level this near to 0 or 1 has got there.
ROUNDING = 1e-9


class Reactor(Mechanism, Lit):
    # The light that it reacts to, and which of those colours must arrive together.
    colors = WHITE
    intensified_only = False
    needs = ANY
    # Whether it stays set off for a while without light.
    remembers = False
    # Whether more light can take that back, as with a toggle.
    light_reverses = False

    def __init__(self, index: int, piece: Piece, surroundings: Surroundings) -> None:
        Mechanism.__init__(self, index, piece, surroundings)
        Lit.__init__(self)
        self.power = 0.0  # the intensity of that light on it
        self.level = 0.0  # from 0 to 1

    @property
    def is_set_off(self) -> bool:
        raise NotImplementedError

    @property
    def can_be_held(self) -> bool:
        """Whether light keeps it set off, and darkness lets it go."""
        return not self.remembers

    def _on_change(self) -> None:
        self.power = self._intensity(self.colors, intensified_only=self.intensified_only)
        self._surroundings.schedule.wake(self)

    def _fill(self, rate: float) -> None:
        """Raise the level for one tick at a rate per second. A negative one lowers it."""
        level = round(self.level + rate / TICKS_PER_SECOND, 12)
        self.level = min(max(level, 0.0), 1.0)
