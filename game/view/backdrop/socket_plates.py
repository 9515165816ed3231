"""The sockets in a room's floor."""

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.puzzle.model.sockets import SocketSet
from game.view.frame import Frame
from game.view.paint.collage import Collage, Contribution, Layer, Slot
from game.view.paint.patch import Patch
from game.view.paint.sketch import Sketch
from game.view.paint.stamps import Stamps
from game.view.pieces.parts.sockets import PLATE_REACH, paint_socket

# A plate reaches no more than this share of the way to the next socket.
_MOST_OF_SPACING = 0.36
_SPACING_SAMPLES = 24
_LEAST_REACH = 1.0  # pixels
_MOST_REACH = 300
# Among more sockets than this, captions cannot hope to keep off them.
_MOST_OBSTACLES = 300


class SocketPlates:
    def __init__(self, collage: Collage) -> None:
        self._patches = Contribution(collage)
        self._sets: tuple[SocketSet, ...] = ()
        self._spots: dict[str, Table] = {}  # on the screen, of each set that is in sight
        self._reach = 0.0  # pixels
        self._offered = ""
        # What captions should keep off.
        self.obstacles: list[pygame.Rect] = []

    def update(self, frame: Frame) -> None:
        have_changed = frame.game.puzzle.socket_sets != self._sets
        if have_changed:
            self._lay_out(frame)
        if have_changed or frame.style.offered_sockets != self._offered:
            self._offered = frame.style.offered_sockets
            self._patches.show(0, self._stamps(frame))

    def _lay_out(self, frame: Frame) -> None:
        self._sets = frame.game.puzzle.socket_sets
        in_sight = {each.id: _spots_in_sight(each, frame) for each in self._sets if each.room == frame.room}
        self._spots = {name: spots for name, spots in in_sight.items() if len(spots)}
        self.obstacles = []
        if not self._spots:
            return
        spots = np.concatenate(list(self._spots.values()))
        roomy = min(PLATE_REACH * frame.camera.scale, _MOST_OF_SPACING * _usual_spacing(spots))
        self._reach = min(max(roomy, _LEAST_REACH), _MOST_REACH)
        if len(spots) <= _MOST_OBSTACLES:
            plate = pygame.Rect(0, 0, 2 * self._reach, 2 * self._reach)
            self.obstacles = [plate.move_to(center=spot) for spot in spots.tolist()]

    def _stamps(self, frame: Frame) -> dict[Slot, Patch]:
        """The offered set comes last, since it may share sockets with another."""
        patches: dict[Slot, Patch] = {}
        for is_offered in (False, True):
            spots = [spots for name, spots in self._spots.items() if (name == self._offered) == is_offered]
            if spots:
                sketch = Sketch()
                paint_socket(sketch, self._reach, is_offered, frame.theme)
                sprite = sketch.around((0, 0), 1.1 * self._reach)
                patches[Slot(Layer.SOCKETS, is_offered)] = Stamps(sprite, np.concatenate(spots))
        return patches


def _spots_in_sight(socket_set: SocketSet, frame: Frame) -> Table:
    camera = frame.camera
    spots = np.array(socket_set.points, float).reshape(-1, 2) * (camera.scale, -camera.scale)
    spots += camera.to_screen(0, 0)
    near = frame.rect.inflate(camera.scale, camera.scale)
    return np.asarray(spots[((spots >= near.topleft) & (spots <= near.bottomright)).all(axis=1)])


def _usual_spacing(spots: Table) -> float:
    """From a socket to its nearest neighbour, judged by a few of them. A square's measure: the longer of x and y."""
    sample = spots[:: max(len(spots) // _SPACING_SAMPLES, 1)]
    across = np.abs(sample[:, None, 0] - spots[:, 0])
    down = np.abs(sample[:, None, 1] - spots[:, 1])
    gaps = np.maximum(across, down)
    return float(np.median(gaps.min(axis=1, where=gaps > 0, initial=np.inf)))
