"""Dragging a beam, and dragging a piece that the light guides."""

from game.geometry.points import Point
from game.puzzle.model.piece import Allow
from game.rules.aiming.feet import Foot
from game.rules.aiming.trials import LightWithout
from game.rules.game import Game
from game.ui.handling.beams.aim import Aim
from game.ui.handling.beams.glide import Glide, incoming_light, settle
from game.ui.handling.beams.hovering import HoveredBeam
from game.ui.handling.dragging import Drag
from game.ui.handling.gestures import FINE
from game.ui.handling.pointing import PresentPointing
from game.ui.input.wheel import Spin

SETTLING_PIXELS = 10
# A hand wanders further than that on its way along a beam.
_GLIDING_PIXELS = 26


class BeamDrag(Drag):
    """The pointer holding a beam."""

    def __init__(self, game: Game, beam: HoveredBeam, held_at: Point, pointing: PresentPointing) -> None:
        super().__init__(game, beam.grip.piece, Allow.ROTATE, held_at)
        self.room = beam.room
        self.is_tethered = False
        self.aim = Aim(self.gesture, beam.grip, beam.room, beam.foot.point)
        self.aim.hand = held_at
        self._pointing = pointing

    def follow(self, point: Point, fine: bool, snap: bool) -> None:
        x, y = self.aim.goal if fine else self.aim.hand
        gain = FINE if fine else 1.0
        hand = x + (point[0] - self.point[0]) * gain, y + (point[1] - self.point[1]) * gain
        self.point = point
        self.aim.move_hand(hand, self._pointing(), fine, snap)

    def click(self, backwards: bool) -> None:
        """It has selected the piece, and that is all."""

    def spin(self, spin: Spin, fine: bool, snap: bool) -> None:
        """The beam says how the piece turns."""


class GuidedDrag(Drag):
    """A piece settles onto beams that it comes near. A lit mirror glides, until it is pulled off its beam.

    With snapping on, or begun finely, it is a plain drag.
    """

    def __init__(self, game: Game, index: int, held_at: Point, pointing: PresentPointing) -> None:
        super().__init__(game, index, Allow.MOVE, held_at)
        self.seat: Foot | None = None  # where on a beam it is
        self.glide: Glide | None = None
        if incoming := incoming_light(game, index):
            glide = Glide(self.gesture, incoming)
            self.glide = glide if glide.pin else None
        self._light = LightWithout(game, index)
        self._pointing = pointing

    def follow(self, point: Point, fine: bool, snap: bool) -> None:
        gesture = self.gesture
        is_gliding = self.glide and self.seat
        if fine and self.seat:
            gesture.aim = gesture.aim._replace(x=gesture.pose.x, y=gesture.pose.y)
        self._move_aim(point, fine)
        self.seat = None
        may_glide = is_gliding or not (fine or snap)
        if self.glide and may_glide and self._glide_on(self.glide):
            return
        if not fine and not snap:
            reach = self._pointing().length_of(SETTLING_PIXELS, self.room)
            self.seat = settle(gesture, self._light, (gesture.aim.x, gesture.aim.y), reach)
        if not self.seat:
            self._pursue(fine, snap)
        if is_gliding:
            gesture.pursue(Allow.ROTATE)  # back to the angle that it was picked up at
        self.glide = None

    def spin(self, spin: Spin, fine: bool, snap: bool) -> None:
        self.glide = None
        super().spin(spin, fine, snap)

    def _glide_on(self, glide: Glide) -> bool:
        x, y = self.gesture.aim[:2]
        place = glide.place_near((x, y))
        if place is None:
            return False
        aside = (y - place.point[1]) * place.heading[0] - (x - place.point[0]) * place.heading[1]
        if max(abs(aside), place.gap) > self._pointing().length_of(_GLIDING_PIXELS, self.room):
            return False
        self.seat = place
        glide.slide_to(place.point)
        return True
