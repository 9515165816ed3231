"""What is drawn over a room to show what an aid is doing."""

import pygame

from game.geometry.points import Point
from game.problems import Problem
from game.rules.aiming.feet import Foot
from game.ui.handling.beams.aim import Aim
from game.ui.handling.beams.glide import Glide
from game.ui.handling.beams.hovering import HoveredBeam
from game.ui.handling.gestures import Gesture
from game.ui.handling.pointing import Pointing
from game.view.beam_marks import BeamMarks
from game.view.theme import Theme
from game.wording.sentences import sentence


class AidMarks:
    """For one frame."""

    def __init__(self, surface: pygame.Surface, pointing: Pointing, theme: Theme) -> None:
        self._pointing = pointing
        self._marks = BeamMarks(surface, pointing.area, pointing.unit, theme)
        self._theme = theme

    def draw_bead(self, beam: HoveredBeam) -> None:
        spot = self._pointing.cameras[beam.room].to_screen(*beam.foot.point)
        self._marks.draw_bead(spot, beam.foot.heading)

    def draw_aim(self, aim: Aim) -> None:
        camera = self._pointing.cameras[aim.room]
        spot = camera.to_screen(*aim.goal)
        if aim.shortfall and aim.stretch:
            self._marks.draw_gap(camera.to_screen(*aim.stretch.foot_of(aim.goal).point), spot)
        if aim.bullseye is not None:
            self._marks.draw_hand(camera.to_screen(*aim.hand))
        self._draw_sight(spot, aim.shortfall)

    def draw_seat(self, gesture: Gesture, seat: Foot, glide: Glide | None) -> None:
        camera = self._pointing.camera_of(gesture.index)
        self._marks.draw_runners(camera.to_screen(gesture.pose.x, gesture.pose.y), seat.heading)
        if glide and glide.pin:
            self._draw_sight(camera.to_screen(*glide.pin.point), glide.shortfall)

    def _draw_sight(self, spot: Point, shortfall: Problem | None) -> None:
        self._marks.draw_sight(spot, self._theme.bad if shortfall else self._theme.text)
        if shortfall:
            self._marks.draw_words(spot, sentence(shortfall))
