"""The path that the light had before a piece was taken in hand."""

import math

import numpy as np

from game.geometry.jit.records import Table
from game.optics.tree import RayTree
from game.rules.aiming.trials import steady_light
from game.rules.game import Game
from game.view.emphasis import GhostLight
from game.view.memo import Memo

# It outlasts the pause between two taps of a key, so that they share one ghost.
_LINGER_SECONDS = 0.7
_FADE_SECONDS = 0.3
_MOST_RAYS = 600


class Ghost:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._before: RayTree | None = None
        self._seconds_let_go = math.inf
        self._lost_rays = Memo(self._find_lost_rays)

    @property
    def _strength(self) -> float:
        return min(max(1 - (self._seconds_let_go - _LINGER_SECONDS) / _FADE_SECONDS, 0.0), 1.0)

    @property
    def light(self) -> GhostLight | None:
        """The rays that are no longer there."""
        if self._before is None:
            return None
        return GhostLight(self._lost_rays(self._before, self._game.lighting.tree), self._strength)

    def hold(self) -> None:
        """Call it before anything moves, and for as long as the piece is held."""
        self._before = self._before or steady_light(self._game)
        self._seconds_let_go = 0.0

    def forget(self) -> None:
        self._before = None
        self._seconds_let_go = math.inf

    def update(self, seconds: float) -> None:
        self._seconds_let_go += seconds
        if not self._strength:
            self.forget()

    def _find_lost_rays(self, before: RayTree, _: RayTree) -> Table:
        """Anew for each light. What is only between two pulses is not lost."""
        return lost_rays(before, steady_light(self._game))


def lost_rays(before: RayTree, now: RayTree) -> Table:
    """The rays of one light that another does not have."""
    is_lost = ~np.isin(_keys(before.table), _keys(now.table))
    return before.table[np.flatnonzero(is_lost)[:_MOST_RAYS]]


def _keys(rays: Table) -> Table:
    """A number for each ray, which only rays in the same place share."""
    return np.asarray(rays["x0"] + math.pi * rays["y0"] + math.e * rays["x1"] + math.sqrt(2) * rays["y1"])
