"""Light as it would be. It is traced in the game's own scene, and no receiver hears of it."""

import numpy as np

from game.geometry.pose import Pose
from game.optics.tree import RayTree
from game.puzzle.pieces.lasers import Laser
from game.rules.aiming.ways import Grip, Stretch
from game.rules.board import Poses
from game.rules.game import Game

_MOST_KEPT = 256


def steady_light(game: Game, moved: Poses | None = None) -> RayTree:
    """The light, if no laser were between two pulses and some pieces stood elsewhere."""
    scene = game.lighting.scene
    lasers = scene.tables.sources
    is_on = scene.tables.bodies["shining"][lasers] != 0
    resting = [at for at in np.flatnonzero(~is_on) if _is_between_pulses(game, lasers[at])]
    if not resting and not moved:
        return game.lighting.tree
    is_on[resting] = True
    return RayTree(scene.trace_if(moved or {}, lasers[is_on]))


def _is_between_pulses(game: Game, index: int) -> bool:
    laser = game.puzzle.pieces[index]
    return isinstance(laser, Laser) and bool(laser.period) and game.machinery.powers(laser)


class _Others:
    """Watches all pieces but one."""

    def __init__(self, game: Game, index: int) -> None:
        self._board = game.board
        self._index = index
        self._board_changes = game.board.changes

    def have_moved(self) -> bool:
        """Since it was last asked."""
        moved = self._board.changed_since(self._board_changes)
        self._board_changes = self._board.changes
        return any(index != self._index for index in moved)


class LightWithout:
    """The steady light that a piece would stand in, if it were not there. Moving that piece costs no new trace."""

    def __init__(self, game: Game, index: int) -> None:
        self._game = game
        self._index = index
        self._others = _Others(game, index)
        self._tree: RayTree | None = None

    @property
    def tree(self) -> RayTree:
        if self._others.have_moved() or self._tree is None:
            pose = self._game.board.poses[self._index]
            self._tree = steady_light(self._game, {self._index: pose._replace(placed=False)})
        return self._tree


class Trials:
    """Where a beam would run, if its laser shone and the piece that steers it stood otherwise.

    A drag that is out of reach asks for the same poses frame after frame, so the results are kept.
    """

    def __init__(self, game: Game, grip: Grip) -> None:
        self.game = game
        self.grip = grip
        self._others = _Others(game, grip.piece)
        self._kept: dict[Pose, Stretch | int] = {}

    def at(self, pose: Pose) -> Stretch | int:
        """As `Way.follow` gives it."""
        if self._others.have_moved() or len(self._kept) >= _MOST_KEPT:
            self._kept.clear()
        if pose not in self._kept:
            way = self.grip.way
            rays = self.game.lighting.scene.trace_if({self.grip.piece: pose}, np.array([way.laser]))
            self._kept[pose] = way.follow(rays, self.game)
        return self._kept[pose]

    def stretch_at(self, pose: Pose) -> Stretch | None:
        found = self.at(pose)
        return found if isinstance(found, Stretch) else None
