"""Standing reflectors in beams. It only proposes where light should go next: the tracer says what happens to it."""

import math
import random

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.records import NOTHING, Row, Table
from game.optics.kernels.surfaces import place
from game.solver.search.kernels.fitting import misfit
from game.solver.search.kernels.posing import count_steps, pick
from game.solver.search.kernels.tables import POSED, Space
from game.solver.sightlines.tables import Leg, Stock

_CHANCE_OF_HEADING_FOR_THE_RECEIVER = 0.5
_CHANCE_OF_HEADING_FOR_NEW_GROUND = 0.4
_CHANCE_OF_HEADING_FOR_A_DOORWAY = 0.8
# How far along its beam a spot may slide to meet a signpost's line.
_LONGEST_SLIDE = 1.0
# In radians. Lines beside a good one may be better.
_MOST_STRAYING = 0.03
# The sine of the shallowest angle at which light may meet a reflector.
_LEAST_STEEPNESS = 0.1
# As shares of half a reflector: how far from its middle light may land, and how far other light must pass.
_FURTHEST_OFF_CENTRE = 0.8
_BERTH = 1.1


@kernel
def make_turns(space: Space, stock: Stock, leg: Leg, beams: Table, turns: Table, seed: int) -> None:
    """Complete turns that have a beam, a spot and a cell. Unused reflectors must be out of the scene."""
    random.seed(seed)
    for turn in turns:
        beam = beams[turn.beam]
        heading = _choose_heading(leg, beam, turn)
        turn.reflector = _choose_reflector(space, stock, leg, beam, turn)
        if turn.reflector == NOTHING:
            continue
        reflector = stock.reflectors[turn.reflector]
        turn.angle = _angle_for(reflector, beam, heading)
        turn.colors = beam.colors & reflector.reflects
        if not (_stand(space, reflector, beam, turn) and _cuts_nothing(space, leg.serving, reflector, turn)):
            turn.reflector = NOTHING


@helper
def _choose_heading(leg: Leg, beam: Row, turn: Row) -> float:
    """In radians. To follow a signpost, the spot slides onto its line."""
    post = _some_post(leg.to_receiver[turn.cell])
    if not post.length or random.random() > _CHANCE_OF_HEADING_FOR_THE_RECEIVER:
        post = _some_post(leg.to_new_ground[turn.cell])
        if not post.length or random.random() > _CHANCE_OF_HEADING_FOR_NEW_GROUND:
            post = _some_post(leg.to_doorways[turn.cell])
            if not post.length or random.random() > _CHANCE_OF_HEADING_FOR_A_DOORWAY:
                return random.random() * math.tau
    along = _distance_to_line(beam.x0, beam.y0, beam.dx, beam.dy, post.x0, post.y0, post.dx, post.dy)
    if abs(along - turn.along) < _LONGEST_SLIDE and 0 < along < beam.length:
        turn.along = along
    to_x = post.x0 + post.length * post.dx - (beam.x0 + turn.along * beam.dx)
    to_y = post.y0 + post.length * post.dy - (beam.y0 + turn.along * beam.dy)
    return math.atan2(to_y, to_x) + _MOST_STRAYING * (2 * random.random() - 1) ** 3


@helper
def _some_post(posts: Table) -> Row:
    """A blank only if all are."""
    at = pick(len(posts))
    for _ in range(len(posts)):
        if not posts[at].length:
            at = (at + 1) % len(posts)
    return posts[at]


@helper
def _distance_to_line(
    x: float, y: float, dx: float, dy: float, line_x: float, line_y: float, line_dx: float, line_dy: float
) -> float:
    """How far from x,y along dx,dy a line is crossed."""
    slant = dx * line_dy - dy * line_dx
    return ((line_x - x) * line_dy - (line_y - y) * line_dx) / slant if slant else math.inf


@helper
def _choose_reflector(space: Space, stock: Stock, leg: Leg, beam: Row, turn: Row) -> int:
    """One that is left, suits the light and can stand at the spot. The turn gets its position."""
    spot_x = beam.x0 + turn.along * beam.dx
    spot_y = beam.y0 + turn.along * beam.dy
    count_steps(space, len(stock.anchors))
    chosen = NOTHING
    total = 0.0
    for index in range(len(stock.reflectors)):
        reflector = stock.reflectors[index]
        if beam.used >> index & 1 or reflector.room != beam.room:
            continue
        if beam.serves & ~reflector.passes or not beam.colors & leg.colors & reflector.reflects:
            continue
        x, y = _nearest_place(stock.anchors, reflector, spot_x, spot_y)
        if (x - spot_x) ** 2 + (y - spot_y) ** 2 > reflector.half_length**2:
            continue
        weight = reflector.scarcity * (leg.splitter_appeal if reflector.passes else 1.0)
        total += weight
        if random.random() * total < weight:
            chosen = index
            turn.x, turn.y = x, y
    return chosen


@helper
def _nearest_place(anchors: Table, reflector: Row, x: float, y: float) -> tuple[float, float]:
    place_x = min(max(x, reflector.left), reflector.right)
    place_y = min(max(y, reflector.bottom), reflector.top)
    nearest = math.inf
    for at in range(reflector.first_anchor, reflector.last_anchor):
        anchor = anchors[at]
        squared = (anchor.x - x) ** 2 + (anchor.y - y) ** 2
        if squared < nearest:
            nearest = squared
            place_x, place_y = anchor.x, anchor.y
    return place_x, place_y


@helper
def _angle_for(reflector: Row, beam: Row, heading: float) -> float:
    """The angle that sends a beam off on a heading, or failing that any that the reflector may have."""
    facing = math.degrees(math.atan2(math.sin(heading) - beam.dy, math.cos(heading) - beam.dx))
    period = 360.0 if reflector.one_sided else 180.0
    step = reflector.angle_step
    # Each step stands for the angles that are within half a step of it.
    turned = (facing - 90 - reflector.first_angle + step / 2) % period
    if turned >= reflector.sweep + step:
        turned = random.random() * (reflector.sweep + step)
    if step:
        turned = math.floor(turned / step) * step
    return float(reflector.first_angle + turned)


@helper
def _stand(space: Space, reflector: Row, beam: Row, turn: Row) -> bool:
    """Say whether the reflector takes the beam and fits, and note the light that leaves it."""
    cos = math.cos(math.radians(turn.angle))
    sin = math.sin(math.radians(turn.angle))
    steepness = beam.dx * sin - beam.dy * cos
    if abs(steepness) < _LEAST_STEEPNESS or (reflector.one_sided and steepness < 0):
        return False
    turn.along = _distance_to_line(beam.x0, beam.y0, beam.dx, beam.dy, turn.x, turn.y, cos, sin)
    turn.x0 = beam.x0 + turn.along * beam.dx
    turn.y0 = beam.y0 + turn.along * beam.dy
    turn.dx = beam.dx - 2 * steepness * sin
    turn.dy = beam.dy + 2 * steepness * cos
    leeway = reflector.half_length * _FURTHEST_OFF_CENTRE
    roams = reflector.first_anchor == reflector.last_anchor
    # Where it is cramped, a reflector may still fit if it takes the light near one end.
    for _ in range(2 if roams else 1):
        off_centre = abs((turn.x - turn.x0) * cos + (turn.y - turn.y0) * sin)
        if off_centre <= leeway and 0 < turn.along < beam.length and _fits(space, reflector, turn):
            turn.aperture = min(beam.aperture, 2 * (reflector.half_length - off_centre) * abs(steepness))
            return True
        shift = leeway * (2 * random.random() - 1)
        turn.x = turn.x0 + shift * cos
        turn.y = turn.y0 + shift * sin
    return False


@helper
def _fits(space: Space, reflector: Row, turn: Row) -> bool:
    index = space.pieces[reflector.piece].body
    body = space.scene.bodies[index]
    place(space.scene, index, turn.x, turn.y, turn.angle, body.scale, True)
    fits = misfit(space, space.vectors[POSED], reflector.piece) == NOTHING
    body.placed = 0
    return fits


@helper
def _cuts_nothing(space: Space, serving: Table, reflector: Row, turn: Row) -> bool:
    cos = math.cos(math.radians(turn.angle))
    sin = math.sin(math.radians(turn.angle))
    count_steps(space, len(serving))
    for beam in serving:
        if beam.room == reflector.room and beam.serves & ~reflector.passes:
            aside = _distance_to_line(turn.x, turn.y, cos, sin, beam.x0, beam.y0, beam.dx, beam.dy)
            along = _distance_to_line(beam.x0, beam.y0, beam.dx, beam.dy, turn.x, turn.y, cos, sin)
            if abs(aside) < _BERTH * reflector.half_length and 0 < along < beam.length:
                return False
    return True
