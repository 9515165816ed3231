"""Which light is under the pointer."""

from typing import NamedTuple

from game.geometry.points import Point
from game.optics.tree import RayTree
from game.rules.aiming.feet import Foot, beams_near
from game.rules.aiming.landings import bullseye_at
from game.rules.aiming.ways import Grip, grip_on, way_to
from game.ui.handling.beams.spotlight import Subject
from game.ui.handling.pointing import Pointing

_BEAM_PIXELS = 10
# Beams may lie on top of each other, as when a mirror sends one straight back.
_MOST_LOOKED_AT = 6


class HoveredBeam(NamedTuple):
    """One that can be dragged."""

    grip: Grip
    room: str
    foot: Foot


class Hover(NamedTuple):
    subject: Subject = None  # whose light to pick out
    beam: HoveredBeam | None = None


def hover_at(spot: Point, light: RayTree, pointing: Pointing) -> Hover:
    """Only the innermost room there counts, since a chamber hides what is under it."""
    rooms = pointing.rooms_at(spot)
    if not rooms or not pointing.area.collidepoint(spot):
        return Hover()
    room = rooms[0]
    puzzle = pointing.game.puzzle
    point = pointing.cameras[room].to_world(*spot)
    near = beams_near(light, puzzle.room_numbers[room], point, pointing.reach_of(_BEAM_PIXELS, room), _MOST_LOOKED_AT)
    grips = ((grip_on(node, pointing.game), foot) for node, foot in near)
    beam = next((HoveredBeam(grip, room, foot) for grip, foot in grips if grip and pointing.shows(grip.piece)), None)

    bullseye = bullseye_at(pointing.game, room, point)
    if bullseye is not None:
        return Hover(bullseye, beam)
    if beam:
        return Hover(beam.grip.way, beam)
    return Hover(way_to(near[0].node, pointing.game)) if near else Hover()
