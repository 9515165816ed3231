"""A beam in hand, whether the pointer or the keys hold it."""

import math

from game.geometry.points import Point, shortest_turn
from game.problems import Problem
from game.puzzle.model.piece import Allow
from game.rules.aiming.landings import bullseye_at
from game.rules.aiming.steering import Answer, Hindrance, steer
from game.rules.aiming.trials import Trials
from game.rules.aiming.ways import Grip, Stretch
from game.ui.handling.gestures import SNAP_ANGLE, Gesture
from game.ui.handling.pointing import GRAB_PIXELS, Pointing

# A beam goes to the centre of a bullseye from no further than this, so that a large one can be hit anywhere.
_CENTRING_PIXELS = 24
# Nearer than this to where the beam starts, the least motion would spin the piece.
_HUB_PIXELS = 10
# In degrees.
_STRAIGHT_AHEAD = 1.0
_SLIGHT_TURN = 15.0


class Aim:
    """`hand` is where the player holds the beam, and `goal` is where that sends it. Both are points of `room`."""

    def __init__(self, gesture: Gesture, grip: Grip, room: str, held_at: Point) -> None:
        self.gesture = gesture
        self.grip = grip
        self.room = room
        self.hand = held_at
        self.goal = held_at
        self.bullseye: int | None = None  # on whose centre it has settled
        self.shortfall: Problem | None = None
        self._game = gesture.game
        self._trials = Trials(gesture.game, grip)
        self._last_good_angle = gesture.pose.angle
        self.stretch = self._traced()

    def move_hand(self, hand: Point, pointing: Pointing, fine: bool, snap: bool) -> None:
        self.hand = hand
        self.bullseye = None if fine else self._bullseye_at(hand, pointing)
        self.goal = hand if self.bullseye is None else self._centre_of(self.bullseye)
        hub = pointing.length_of(_HUB_PIXELS, self.room)
        if self.stretch and math.dist(self.goal, self.stretch.start) < hub:
            return
        gesture = self.gesture
        answer = self._steer()
        gesture.aim = gesture.aim._replace(angle=answer.angle)
        gesture.pursue(Allow.ROTATE, angle_step=SNAP_ANGLE if snap and not fine else 0)
        self.stretch = self._traced()
        has_arrived = self._has_arrived(pointing.length_of(GRAB_PIXELS, self.room))
        self.shortfall = None if has_arrived else self._shortfall(answer.shortfall, snap and not fine)

    def catch_up(self, pointing: Pointing, fine: bool, snap: bool) -> None:
        """Machinery may have moved into or out of the beam's way, while the hand has stayed."""
        present = self._traced()
        if present and (self.stretch is None or present.hit != self.stretch.hit):
            self.move_hand(self.hand, pointing, fine, snap)

    def _steer(self) -> Answer:
        """At its limit a prism has an answer to either side. It comes back the way that it went."""
        present = self.gesture.pose._replace(angle=self.gesture.aim.angle)
        answer = steer(self._trials, present, self.goal)
        if answer.shortfall:
            return answer
        if self._last_good_angle != present.angle:
            back = steer(self._trials, present._replace(angle=self._last_good_angle), self.goal)
            turn_back = abs(shortest_turn(back.angle - present.angle))
            if not back.shortfall and turn_back <= abs(shortest_turn(answer.angle - present.angle)) + _SLIGHT_TURN:
                answer = back
        self._last_good_angle = answer.angle
        return answer

    def _traced(self) -> Stretch | None:
        return self._trials.stretch_at(self.gesture.pose)

    def _centre_of(self, index: int) -> Point:
        pose = self._game.board.poses[index]
        return pose.x, pose.y

    def _bullseye_at(self, point: Point, pointing: Pointing) -> int | None:
        index = bullseye_at(self._game, self.room, point)
        reach = pointing.length_of(_CENTRING_PIXELS, self.room)
        return index if index is not None and math.dist(point, self._centre_of(index)) <= reach else None

    def _has_arrived(self, reach: float) -> bool:
        """Whether the light passes near the goal, or ends on the piece that the goal is in."""
        if not self.stretch:
            return False
        if self.stretch.foot_of(self.goal).gap <= reach:
            return True
        ends_on_it = self.stretch.hit in self._game.referee.pieces_near(self.room, self.goal, 0)
        return ends_on_it and (self.bullseye is not None or self._heads_for_the_goal())

    def _heads_for_the_goal(self) -> bool:
        return self.stretch is not None and abs(self.stretch.bearing_of(self.goal)) < _STRAIGHT_AHEAD

    def _shortfall(self, of_steering: Problem | None, is_snapped: bool) -> Problem | None:
        if blocked := self.gesture.blocked:
            is_out_of_range = self.gesture.piece.range_problem(blocked)
            return (Hindrance.RANGE if is_out_of_range else Hindrance.COLLISION).at(self.gesture.piece)
        if of_steering:
            return of_steering
        is_aimed_at_it = self._heads_for_the_goal()
        if is_aimed_at_it and self.stretch and self.stretch.hit is not None:
            return Hindrance.STOPPED.at(self._game.puzzle.pieces[self.stretch.hit])
        if not is_aimed_at_it and (self.gesture.piece.angle_step or is_snapped):
            return Hindrance.STEPS.at(self.gesture.piece)
        return None
