"""Light as it would be. It is traced in the game's own scene, and no receiver hears of it."""

import numpy as np

from game.geometry.pose import Pose
from game.optics.tree import RayTree
from game.puzzle.pieces.lasers import Laser
from game.rules.board import Poses
from game.rules.game import Game


def light_if(game: Game, index: int, pose: Pose, laser: int) -> RayTree:
    """One laser's light, if it shone and a piece stood like this."""
    return game.lighting.scene.trial_tree({index: pose}, np.array([laser]))


def steady_light(game: Game, moved: Poses | None = None) -> RayTree:
    """The light, if no laser were between two pulses and some pieces stood elsewhere."""
    scene = game.lighting.scene
    lasers = scene.tables.sources
    is_on = scene.tables.bodies["shining"][lasers] != 0
    resting = [at for at in np.flatnonzero(~is_on) if _is_between_pulses(game, lasers[at])]
    if not resting and not moved:
        return game.lighting.tree
    is_on[resting] = True
    return scene.trial_tree(moved or {}, lasers[is_on])


def _is_between_pulses(game: Game, index: int) -> bool:
    laser = game.puzzle.pieces[index]
    return isinstance(laser, Laser) and bool(laser.period) and game.machinery.powers(laser)


class LightWithout:
    """The steady light that a piece would stand in, if it were not there. Moving that piece costs no new trace."""

    def __init__(self, game: Game, index: int) -> None:
        self._game = game
        self._index = index
        self._tree: RayTree | None = None
        self._board_changes = game.board.changes

    @property
    def tree(self) -> RayTree:
        board = self._game.board
        others_moved = set(board.changed_since(self._board_changes)) - {self._index}
        self._board_changes = board.changes
        if self._tree is None or others_moved:
            self._tree = steady_light(self._game, {self._index: board.poses[self._index]._replace(placed=False)})
        return self._tree
