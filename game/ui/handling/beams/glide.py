"""Sliding a piece along the beam that lights it, whether the pointer or the keys do it."""

import math
from typing import NamedTuple

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.optics.tree import RayNode
from game.problems import Problem
from game.puzzle.model.moves import Rotate, Slide
from game.puzzle.model.piece import RAIL_SLACK, Allow
from game.rules.aiming.feet import Foot
from game.rules.aiming.landings import belongs_on_beams, landing_of, seat_on_beam
from game.rules.aiming.steering import steer
from game.rules.aiming.trials import LightWithout, Trials, steady_light
from game.rules.aiming.ways import Grip, way_to
from game.rules.game import Game
from game.rules.moves.reach import onto_rail, slide_to
from game.ui.handling.gestures import Gesture


class Pin(NamedTuple):
    """The spot on which a mirror keeps its light."""

    trials: Trials
    point: Point


class Glide:
    """The light keeps meeting the same part of the piece."""

    def __init__(self, gesture: Gesture, incoming: RayNode) -> None:
        self.gesture = gesture
        self.pin = _pin_for(gesture.game, gesture.index, incoming)
        self.shortfall: Problem | None = None
        self._way_in = way_to(incoming, gesture.game)
        self._light = LightWithout(gesture.game, gesture.index)
        self._offset = gesture.pose.x - incoming.end[0], gesture.pose.y - incoming.end[1]

    def place_near(self, point: Point) -> Foot | None:
        """The nearest place for the piece's middle. None if the light has gone, or its rail leaves the light there."""
        piece = self.gesture.piece
        stretch = self._way_in.stretch_in(self._light.tree.table, self.gesture.game)
        if not stretch:
            return None
        dx, dy = self._offset
        x, y = onto_rail(piece, point)
        foot = stretch.foot_of((x - dx, y - dy))
        if piece.rail and foot.gap > RAIL_SLACK:
            return None
        return foot._replace(point=onto_rail(piece, (foot.point[0] + dx, foot.point[1] + dy)))

    def slide_to(self, point: Point) -> None:
        gesture = self.gesture
        goal = _pose_at(gesture, point)
        if self.pin:
            angle, self.shortfall = steer(self.pin.trials, goal, self.pin.point)
            goal = goal._replace(angle=angle)
        gesture.blocked = None if _put(gesture, goal) else goal


def incoming_light(game: Game, index: int) -> RayNode | None:
    """The beam that a piece can glide along: of those that come from outside it, the one nearest its middle."""
    pose = game.board.poses[index]
    if not belongs_on_beams(game, index):
        return None
    arriving = steady_light(game).ending_on(index)
    # Light that has been there before would move with it.
    first_arrivals = [node for node in arriving if all(each.hit != index for each in node.way_from_laser()[:-1])]
    return min(first_arrivals, key=lambda node: math.dist(node.end, (pose.x, pose.y)), default=None)


def settle(gesture: Gesture, light: LightWithout, point: Point, reach: float) -> Foot | None:
    """Put a piece on the beam nearest to a point, if there is one within reach where it fits."""
    seat = seat_on_beam(gesture.game, gesture.index, light.tree, onto_rail(gesture.piece, point), reach)
    if seat is None or not _put(gesture, _pose_at(gesture, seat.point)):
        return None
    gesture.blocked = None
    return seat


def _pin_for(game: Game, index: int, incoming: RayNode) -> Pin | None:
    piece = game.puzzle.pieces[index]
    if not piece.thin or not piece.allow & Allow.ROTATE or piece.angle_step:
        return None
    outgoing = next((child for child in incoming.children if child.reflected), None)
    if outgoing is None:
        return None
    trials = Trials(game, Grip(way_to(outgoing, game), index))
    stretch = trials.stretch_at(game.board.poses[index])
    return Pin(trials, landing_of(game, stretch)) if stretch else None


def _pose_at(gesture: Gesture, point: Point) -> Pose:
    slide = slide_to(gesture.piece, point)
    return gesture.pose._replace(x=slide.x, y=slide.y, placed=True)


def _put(gesture: Gesture, goal: Pose) -> bool:
    """Says whether it got there. It may have to turn before it fits, or be there before it can turn."""
    slide = Slide(gesture.piece.id, goal.x, goal.y)
    turn = Rotate(gesture.piece.id, goal.angle)
    if gesture.game.referee.pose_objection(gesture.index, goal):
        return False
    for move in (slide, turn, slide):
        if gesture.pose != goal:
            gesture.play(move)
    return (gesture.pose.x, gesture.pose.y, gesture.pose.placed) == (goal.x, goal.y, True)
