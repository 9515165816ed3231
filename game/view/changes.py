"""Which pieces may look different since a view last drew them."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from game.geometry.jit.records import Table
from game.optics.tree import RayTree
from game.puzzle.model.revision import Revision
from game.rules.game import Game
from game.rules.machinery.shutters import Shutter

_DIAL_NOTCHES = 48


def dial_reading(shutter: Shutter) -> float:
    """How far round its cycle a laser is shown to be. It goes by notches, so most frames need no new picture."""
    return int(shutter.share_of_cycle * _DIAL_NOTCHES) / _DIAL_NOTCHES


class Changes(NamedTuple):
    """Sets of indices. After a revision, some may lie past the end of the puzzle."""

    replaced: frozenset[int]  # new pieces, revised ones and removed ones
    moved: frozenset[int]  # those, and any whose pose has changed
    restated: frozenset[int]  # those, and any whose light, level or power has changed

    @classmethod
    def of_everything(cls, game: Game) -> "Changes":
        return cls.of_new(range(len(game.puzzle.pieces)))

    @classmethod
    def of_new(cls, indices: Iterable[int]) -> "Changes":
        new = frozenset(indices)
        return cls(new, new, new)


class ChangeWatcher:
    """It asks the game, and does not listen to it, so a view can simply be dropped."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._replaced: set[int] = set()
        self._board_changes = game.board.changes
        self._hold = game.hold
        self._tree: RayTree = game.lighting.tree
        self._receivers, self._received = self._read_light()
        self._machinery_version = game.machinery.version
        self._readings = self._read_machinery()

    def note(self, revision: Revision) -> None:
        self._replaced.update(revision.changed, revision.dropped)

    def take(self) -> Changes:
        """What has changed since the last call."""
        replaced = frozenset(self._replaced)
        self._replaced.clear()
        moved = replaced.union(self._take_moves())
        restated = moved.union(self._take_light(), self._take_machinery(), self._take_hold())
        return Changes(replaced, moved, restated)

    def _take_moves(self) -> list[int]:
        board = self._game.board
        moved = board.changed_since(self._board_changes)
        self._board_changes = board.changes
        return moved

    def _take_light(self) -> list[int]:
        if self._game.lighting.tree is self._tree:
            return []
        self._tree = self._game.lighting.tree
        receivers, received = self._read_light()
        shared = min(len(receivers), len(self._receivers))
        differs = np.ones(len(receivers), bool)
        differs[:shared] = (received[:shared] != self._received[:shared]).any(axis=1)
        differs[:shared] |= receivers[:shared] != self._receivers[:shared]
        self._receivers = receivers
        self._received = received
        return list(receivers[differs].tolist())

    def _take_machinery(self) -> list[int]:
        if self._game.machinery.version == self._machinery_version:
            return []
        self._machinery_version = self._game.machinery.version
        before = self._readings
        self._readings = self._read_machinery()
        return [index for index, _ in self._readings - before]

    def _take_hold(self) -> list[int]:
        if self._game.hold == self._hold:
            return []
        self._hold = self._game.hold
        return list(self._game.targets)

    def _read_light(self) -> tuple[Table, Table]:
        """The pieces that receive light, and a row for each of how much it gets."""
        scene = self._game.lighting.scene
        return np.array(scene.receivers, int), scene.tables.received.copy()

    def _read_machinery(self) -> set[tuple[int, object]]:
        machinery = self._game.machinery
        reactors = (*machinery.sensors.items(), *machinery.heats.items())
        readings: set[tuple[int, object]] = {(index, reactor.state) for index, reactor in reactors}
        shutters = (mover for mover in machinery.movers if isinstance(mover, Shutter))
        return readings | {(shutter.index, dial_reading(shutter)) for shutter in shutters}
