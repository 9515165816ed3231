"""The selected piece's outline and handles: where they are, and how they look."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.notches import Notches
from game.puzzle.model.piece import Allow, Piece
from game.view.camera import Camera
from game.view.paint.pills import pill
from game.view.paint.sketch import Sketch, Sprite, arc, arrowhead, box, circle, polar, polyline
from game.view.pieces.parts.metalwork import LIGHT_BEARING
from game.view.pieces.parts.mounts import resize_corner
from game.view.pieces.parts.shapes import outline_path, world_outline
from game.view.theme import Theme, mix

# Where a knob may go, best first: in degrees from the corner that is pulled, and from the piece's angle.
_RESIZE_BEARINGS = (0, 180, 90, 270)
_TURN_BEARINGS = (90, 270, 180, 0, 45, 135, 225, 315)
_LEAST_DIAL = 52
_LEAST_DIAL_IN_A_SOCKET = 36  # where the neighbours stand close
_LEAST_DETENT_GAP = 5  # pixels
_SIZE_DETENTS_EACH_WAY = 4
_STOP_REACH = 7  # pixels, at the interface's scale


class Handles(NamedTuple):
    """In screen pixels."""

    centre: Point
    dial: float  # its radius
    knob: float  # the radius of each
    turn: Point | None
    resize: Point | None


def handles_of(piece: Piece, pose: Pose, camera: Camera, area: pygame.Rect, unit: float) -> Handles:
    """`unit` is the interface's scale. Handles always end up inside `area` and apart from each other."""
    centre = camera.to_screen(pose.x, pose.y)
    knob = 12 * unit
    x, y = resize_corner(piece, pose)
    extent = math.hypot(x, y) * camera.scale
    least_dial = _LEAST_DIAL_IN_A_SOCKET if piece.sockets else _LEAST_DIAL
    dial = min(max(extent + 12 * unit, least_dial * unit), 110 * unit)
    taken = [centre]

    resize = None
    if piece.allow & Allow.RESIZE:
        radius = max(extent + 18 * unit, 34 * unit)
        corner = math.degrees(math.atan2(y, x))
        spots = [polar(radius, -(corner + bearing), centre) for bearing in _RESIZE_BEARINGS]
        resize = _first_reachable(spots, taken, area, knob)
        taken.append(resize)

    turn = None
    if piece.allow & Allow.ROTATE:
        spots = [polar(dial, -(pose.angle + bearing), centre) for bearing in _TURN_BEARINGS]
        turn = _first_reachable(spots, taken, area, knob)
    return Handles(centre, dial, knob, turn, resize)


def _first_reachable(spots: list[Point], taken: list[Point], area: pygame.Rect, knob: float) -> Point:
    """The first spot that is in the area and clear of those taken. Failing that, one that is pulled into the area."""
    inside = area.inflate(-2 * knob, -2 * knob)
    pulled_in = [(min(max(x, inside.left), inside.right), min(max(y, inside.top), inside.bottom)) for x, y in spots]
    for spot in spots + pulled_in:
        clear = all(math.dist(spot, other) > 2.2 * knob for other in taken)
        if clear and inside.inflate(4, 4).collidepoint(spot):
            return spot
    return pulled_in[-1]


def outline_sprite(piece: Piece, pose: Pose, camera: Camera, clip: pygame.Rect, color: str, strength: float) -> Sprite:
    """A piece's shape as a highlight or a ghost."""
    sketch = Sketch(1 / camera.scale)
    path = outline_path(piece, pose)
    with sketch.moved(turn=pose.angle):
        sketch.stroke(path, color, 0.42 if piece.thin else 0.2, 0.25 * strength)
        sketch.stroke(path, color, 0.05, 0.9 * strength)
    spots = (camera.to_screen(*point) for point in world_outline(piece, pose))
    return sketch.covering(camera.to_screen(pose.x, pose.y), spots, 0.25, clip)


def draw_handles(surface: pygame.Surface, handles: Handles, piece: Piece, hot: Allow | None, theme: Theme) -> None:
    """`hot` is the handle that the pointer is on."""
    x, y = round(handles.centre[0]), round(handles.centre[1])
    if handles.turn:
        image, rect = _dial(piece.angle_range, piece.angle_notches, round(handles.dial), handles.knob, theme)
        surface.blit(image, rect.move(x, y))
    for kind, spot in ((Allow.ROTATE, handles.turn), (Allow.RESIZE, handles.resize)):
        if spot:
            bearing = math.degrees(math.atan2(y - spot[1], spot[0] - x))
            color = theme.text if hot == kind else theme.brass
            # In steps of three degrees, so that a drag finds most knobs in the cache.
            image, rect = _knob(kind, handles.knob, 3 * round(bearing / 3), color, theme)
            surface.blit(image, rect.move(round(spot[0]), round(spot[1])))


def draw_size_detents(
    surface: pygame.Surface, piece: Piece, pose: Pose, camera: Camera, unit: float, theme: Theme
) -> None:
    """A mark at each of the nearest places that the piece's corner can be pulled to."""
    notches = piece.size_notches
    if not notches:
        return
    present = notches.number_of(pose.size)
    numbers = {notches.within(present + more) for more in range(-_SIZE_DETENTS_EACH_WAY, _SIZE_DETENTS_EACH_WAY + 1)}
    for number in numbers:
        x, y = resize_corner(piece, pose._replace(size=notches[number]))
        spot = camera.to_screen(pose.x + x, pose.y + y)
        pygame.draw.aacircle(surface, theme.backdrop, spot, 4.5 * unit)
        pygame.draw.aacircle(surface, theme.brass, spot, 3 * unit)


def draw_size_limits(
    surface: pygame.Surface, piece: Piece, pose: Pose, camera: Camera, unit: float, theme: Theme
) -> None:
    """The track along which the piece's corner can be pulled, with a stop at each end that has been set."""
    if not piece.min_size and not piece.max_size:
        return
    x, y = resize_corner(piece, pose)
    centre = pygame.Vector2(camera.to_screen(pose.x, pose.y))
    outward = pygame.Vector2(x, -y) * camera.scale
    across = outward.normalize().rotate(90) * _STOP_REACH * unit
    for size in filter(None, (piece.min_size, piece.max_size)):
        stop = centre + outward * size / pose.size
        pygame.draw.aaline(surface, theme.brass, centre + outward, stop, max(round(unit), 1))
        pygame.draw.aaline(surface, theme.brass, stop - across, stop + across, max(round(3 * unit), 1))


def draw_thin_outline(surface: pygame.Surface, piece: Piece, pose: Pose, camera: Camera, color: str) -> None:
    spots = [camera.to_screen(*point) for point in world_outline(piece, pose)]
    pygame.draw.aalines(surface, color, False, spots)


def draw_needle(surface: pygame.Surface, handles: Handles, angle: float, theme: Theme) -> None:
    """Where on its dial's arc a piece stands. The knob cannot say so, since it keeps out of the way."""
    inner = polar(handles.dial - 1.7 * handles.knob, -(angle + 90), handles.centre)
    outer = polar(handles.dial, -(angle + 90), handles.centre)
    pygame.draw.aaline(surface, theme.text, inner, outer, max(round(handles.knob / 6), 1))


def draw_swap_arrow(surface: pygame.Surface, first: Pose, second: Pose, camera: Camera, theme: Theme) -> None:
    """Between two pieces, with a head at each end."""
    heading = math.degrees(math.atan2(second.y - first.y, second.x - first.x))
    gap = min(0.7, math.dist((first.x, first.y), (second.x, second.y)) / 4)
    tips = {heading + 180: polar(gap, heading, (first.x, first.y)), heading: polar(-gap, heading, (second.x, second.y))}
    spots = [camera.to_screen(*tip) for tip in tips.values()]
    pygame.draw.aalines(surface, theme.text, False, spots)
    for bearing, spot in zip(tips, spots, strict=True):
        sketch = Sketch(1 / camera.scale)
        sketch.fill(arrowhead((0, 0), bearing, gap / 2), theme.text)
        sketch.around(spot, gap / 2, surface.get_rect()).draw(surface)


def draw_readout(
    surface: pygame.Surface, handles: Handles, text: str, color: str, area: pygame.Rect, theme: Theme
) -> None:
    """Words above the dial, or below it where there is no room."""
    image = pill(text, color, round(handles.knob * 1.15), theme)
    x, y = handles.centre
    gap = handles.dial + handles.knob * 1.3
    rect = image.get_rect(midbottom=(x, y - gap))
    if rect.top < area.top:
        rect.midtop = (round(x), round(y + gap))
    surface.blit(image, rect.clamp(area))


@lru_cache(maxsize=4)
def _dial(
    limits: tuple[float, float] | None, notches: Notches | None, radius: float, knob: float, theme: Theme
) -> Sprite:
    sketch = Sketch()
    sketch.stroke(circle(radius), theme.brass, knob / 9, 0.16 if limits else 0.5)
    if notches and math.radians(notches.spacing) * radius >= _LEAST_DETENT_GAP:
        stud = min(knob / 3.2, math.radians(notches.spacing) * radius / 3)
        sketch.fill("".join(circle(stud, polar(radius, angle + 90)) for angle in notches), theme.brass)
    else:
        ticks = ""
        for bearing in range(0, 360, 15):
            length = knob * (0.3 if bearing % 45 else 0.55)
            ticks += polyline([polar(radius - length, bearing), polar(radius, bearing)])
        sketch.stroke(ticks, theme.brass, knob / 11, 0.4)
    if limits:
        first, sweep = limits
        sketch.stroke(arc(radius, first + 90, sweep), theme.brass, knob / 3.5, 0.8)
        for end in (first + 90, first + sweep + 90):
            stop = polyline([polar(radius - 0.7 * knob, end), polar(radius + 0.7 * knob, end)])
            sketch.stroke(stop, theme.brass, knob / 4)
    return sketch.around((0, 0), radius + knob)


@lru_cache(maxsize=64)
def _knob(kind: Allow, radius: float, bearing: float, color: str, theme: Theme) -> Sprite:
    sketch = Sketch(1 / radius)
    with sketch.moved(turn=bearing):
        shape = circle(1) if kind == Allow.ROTATE else box(-0.88, -0.88, 0.88, 0.88, 0.25)
        sketch.stroke(shape, theme.backdrop, 0.3, 0.8)
        lit_from = polar(1, LIGHT_BEARING - bearing), polar(-1, LIGHT_BEARING - bearing)
        stops = (0, theme.brass_bright, 1), (0.45, color, 1), (1, mix(color, theme.brass_dark, 0.6), 1)
        sketch.fill(shape, sketch.linear(*lit_from, *stops))
        if kind == Allow.ROTATE:
            # Clockwise, as a click turns it.
            sketch.stroke(arc(0.5, -20, -250), theme.backdrop, 0.17)
            sketch.fill(arrowhead(polar(0.58, -325), -25, 0.52), theme.backdrop)
        else:
            sketch.stroke(polyline([(-0.4, 0), (0.4, 0)]), theme.backdrop, 0.17)
            sketch.fill(arrowhead((0.72, 0), 0, 0.48) + arrowhead((-0.72, 0), 180, 0.48), theme.backdrop)
    return sketch.around((0, 0), 1.5)
