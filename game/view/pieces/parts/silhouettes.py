"""In a crowd that is seen from afar, a small piece is a silhouette: its plain shape, in one colour."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from game.geometry.outlines import Arc, Edge
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.optics.bodies import Body
from game.puzzle.model.footprints import reach_of
from game.puzzle.model.puzzle import Puzzle
from game.view.camera import Camera
from game.view.paint.sketch import Sprite, polar

CROWD = 2000  # pieces
# A crowd is distant if each piece has fewer pixels of floor than the first, or a unit fewer than the second.
_LEAST_FLOOR_EACH = 1000
_LEAST_SCALE = 4
_LARGEST_REACH = 16  # pixels
_DEGREES_A_CHORD = 30
_LONGEST_THREAD = 64  # pixels


def is_distant_crowd(puzzle: Puzzle, room: str, camera: Camera) -> bool:
    count = sum(piece.room == room for piece in puzzle.pieces)
    width, height = puzzle.size_of(room)
    floor = width * height * camera.scale**2
    return count >= CROWD and (floor < _LEAST_FLOOR_EACH * count or camera.scale < _LEAST_SCALE)


def is_small(body: Body, pose: Pose, camera: Camera) -> bool:
    has_more_to_show = body.blocks is not None or body.material.field
    return not has_more_to_show and reach_of(body, pose.size) * camera.scale <= _LARGEST_REACH


def silhouette_sprite(body: Body, pose: Pose, camera: Camera, fill: str | None, edge: str) -> Sprite:
    """With no `fill`, it is a line."""
    x, y = camera.to_screen(pose.x, pose.y)
    scale = camera.scale
    radius = math.ceil(reach_of(body, pose.size) * scale) + 2
    rect = pygame.Rect(math.floor(x) - radius, math.floor(y) - radius, 2 * radius, 2 * radius)
    # In the picture y points down, and pygame counts from the middle of a pixel.
    in_picture = Pose(x - rect.left - 0.5, y - rect.top - 0.5, -pose.angle, 1)
    length = pose.size * scale
    breadth = scale if body.stretches else length
    spots = in_picture.all_to_world(
        [(along * length, -across * breadth) for along, across in _rough_outline(body.edges)]
    )
    image = pygame.Surface(rect.size, pygame.SRCALPHA)
    if fill:
        pygame.draw.polygon(image, _color(fill), spots)
    _draw_path(image, edge, spots)
    return Sprite(image, rect)


def thread_sprites(path: Sequence[Point], camera: Camera, clip: pygame.Rect, color: str) -> list[Sprite]:
    """A rail or a wire as a plain line. A long one is cut up, so that it does not cost all of the box round it."""
    spots = [pygame.Vector2(camera.to_screen(*point)) for point in path]
    if max(_box_round(spots).size) <= _LONGEST_THREAD:
        stretches = [spots]
    else:
        stretches = [stretch for leg in pairwise(spots) for stretch in _cut_up(*leg, clip)]
    sprites = []
    for stretch in stretches:
        rect = _box_round(stretch)
        image = pygame.Surface(rect.size, pygame.SRCALPHA)
        _draw_path(image, color, [spot - rect.topleft - (0.5, 0.5) for spot in stretch])
        sprites.append(Sprite(image, rect))
    return sprites


def _draw_path(image: pygame.Surface, color: str, spots: Sequence[Point | pygame.Vector2]) -> None:
    """Given only two points, `aalines` does not always draw the same pixels."""
    if len(spots) == 2:
        pygame.draw.aaline(image, _color(color), spots[0], spots[1])
    else:
        pygame.draw.aalines(image, _color(color), False, spots)


def _cut_up(start: pygame.Vector2, end: pygame.Vector2, clip: pygame.Rect) -> list[list[pygame.Vector2]]:
    seen = pygame.FRect(clip).clipline(start, end)
    if not seen:
        return []
    first, last = map(pygame.Vector2, seen)
    count = int(first.distance_to(last) / _LONGEST_THREAD) + 1
    return [[first.lerp(last, part / count), first.lerp(last, (part + 1) / count)] for part in range(count)]


def _box_round(spots: Sequence[pygame.Vector2]) -> pygame.Rect:
    xs, ys = zip(*spots, strict=True)
    return pygame.Rect(min(xs) - 2, min(ys) - 2, max(xs) - min(xs) + 5, max(ys) - min(ys) + 5)


_color = lru_cache(maxsize=512)(pygame.Color)


@lru_cache(maxsize=256)
def _rough_outline(edges: tuple[Edge, ...]) -> list[Point]:
    points: list[Point] = []
    for edge in edges:
        along = _chords_of(edge) if isinstance(edge, Arc) else edge.points()
        points += along[1:] if points else along
    return points


def _chords_of(arc: Arc) -> list[Point]:
    count = max(math.ceil(arc.span / _DEGREES_A_CHORD), 2)
    points = [polar(arc.radius, arc.middle + arc.span * (at / count - 0.5), arc.centre) for at in range(count + 1)]
    return points[::-1] if arc.hollow else points
