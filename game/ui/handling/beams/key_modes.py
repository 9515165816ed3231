"""Aiming and gliding by keys or by gamepad. While one of these is on, the four directions go to it."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.geometry.points import Point
from game.optics.tree import RayNode
from game.puzzle.model.piece import Allow
from game.rules.aiming.landings import landing_of
from game.rules.aiming.trials import steady_light
from game.rules.aiming.ways import Grip, grip_on
from game.rules.game import Game
from game.ui.handling.beams.aim import Aim
from game.ui.handling.beams.glide import Glide
from game.ui.handling.gestures import FINE, Gesture
from game.ui.handling.pointing import Pointing
from game.ui.handling.stepping import LENGTH_STEP
from game.ui.input.controls import Action

_AIMING_STEP_PIXELS = 8
_MOST_BEAMS = 21
_MOST_NODES = 200


class Beam(NamedTuple):
    grip: Grip
    room: str
    landing: Point


class KeyAim:
    """The directions move a sight, and the beam follows it."""

    action = Action.AIM
    aim: Aim

    def __init__(self, gesture: Gesture, pointing: Pointing) -> None:
        self.gesture = gesture
        self.beams = self._beams_now(pointing)
        self._take(self.beams[0])

    def take_next_beam(self, step: int, pointing: Pointing) -> None:
        self.beams = self._beams_now(pointing)
        grips = [beam.grip for beam in self.beams]
        number = grips.index(self.aim.grip) + step if self.aim.grip in grips else 0
        if self.beams:
            self._take(self.beams[number % len(self.beams)])

    def step(self, direction: Point, count: float, pointing: Pointing, fine: bool, snap: bool) -> None:
        aim = self.aim
        length = count * pointing.length_of(_AIMING_STEP_PIXELS, aim.room) * (FINE if fine else 1)
        width, height = self.gesture.game.puzzle.size_of(aim.room)
        x, y = aim.goal if fine else aim.hand
        hand = min(max(x + direction[0] * length, 0), width), min(max(y + direction[1] * length, 0), height)
        aim.move_hand(hand, pointing, fine, snap)

    def _beams_now(self, pointing: Pointing) -> list[Beam]:
        return list(islice(beams_of(self.gesture.game, self.gesture.index, pointing), _MOST_BEAMS))

    def _take(self, beam: Beam) -> None:
        self.aim = Aim(self.gesture, *beam)


class KeyGlide:
    """A direction goes whichever way along the beam is more its way."""

    action = Action.GLIDE

    def __init__(self, gesture: Gesture, incoming: RayNode) -> None:
        self.gesture = gesture
        self.glide = Glide(gesture, incoming)
        self.seat = self.glide.place_near((gesture.pose.x, gesture.pose.y))

    def step(self, direction: Point, count: float, pointing: Pointing, fine: bool, snap: bool) -> None:
        if not self.seat:
            return
        x, y = self.seat.point
        dx, dy = self.seat.heading
        agreement = round(direction[0] * dx + direction[1] * dy, 6)
        if not agreement:
            return
        length = count * LENGTH_STEP * (FINE if fine else 1) * (1 if agreement > 0 else -1)
        if seat := self.glide.place_near((x + dx * length, y + dy * length)):
            self.seat = seat
            self.glide.slide_to(seat.point)


def beams_of(game: Game, index: int, pointing: Pointing) -> Iterator[Beam]:
    """Those in sight that a piece steers, the nearest to it first."""
    if not game.puzzle.pieces[index].allow & Allow.ROTATE:
        return
    light = steady_light(game)
    waiting = deque(root for root in light.roots if root.source == index)
    waiting += (child for node in light.ending_on(index)[:_MOST_BEAMS] for child in node.children)
    rooms = list(game.puzzle.rooms)
    found: set[Grip] = set()
    for _ in range(_MOST_NODES):
        if not waiting:
            return
        node = waiting.popleft()
        grip = grip_on(node, game)
        if grip is None or grip.piece != index:
            continue
        waiting += node.children
        is_in_sight = not node.is_in_glass and rooms[node.room] in pointing.cameras
        if is_in_sight and grip not in found and (stretch := grip.way.stretch_in(light.table, game)):
            found.add(grip)
            yield Beam(grip, rooms[node.room], landing_of(game, stretch))
