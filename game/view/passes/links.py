"""What joins pieces: wires, the tracks of machinery, and the routes from rings."""

import math
from collections.abc import Iterator
from itertools import pairwise

import pygame

from game.geometry.points import Point
from game.puzzle.model.drives import Hinge, Motor, Wired
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.chambers import TERMINAL_RADIUS
from game.puzzle.pieces.doors import Door
from game.rules.game import Game
from game.view.camera import Camera
from game.view.paint.sketch import Sketch, Sprite, arrowhead, circle, polar, polyline
from game.view.theme import ink


def spot_in(game: Game, room: str, home: str, point: Point) -> Point:
    """Where a point of the room `home` shows in `room`: inside a chamber's box, or at the top if it is further out."""
    puzzle = game.puzzle
    if room not in puzzle.ancestry(home):
        width, height = puzzle.size_of(room)
        return width / 2, height
    while home != room:
        chamber = puzzle.index_of[home]
        box, pose, (width, height) = puzzle.chambers[home], game.board.poses[chamber], puzzle.size_of(home)
        point = pose.x + (point[0] - width / 2) / box.zoom, pose.y + (point[1] - height / 2) / box.zoom
        home = box.room
    return point


def wires_of(puzzle: Puzzle) -> Iterator[tuple[int, int, bool]]:
    """Each wire's sensor, the piece that it drives, and whether it inverts."""
    for index, piece in enumerate(puzzle.pieces):
        for wired in (piece, piece.drive):
            if isinstance(wired, Wired):
                yield from (
                    (puzzle.index_of[name], index, wired.invert) for name in wired.wire if name in puzzle.index_of
                )


def wire_end(piece: Piece, now: Point) -> Point:
    """A wire stays put while a door or a motor runs."""
    if isinstance(piece, Door):
        return piece.start.to_world(-piece.width / 2, 0)
    return (piece.x, piece.y) if piece.drive and piece.drive.slides else now


def wire_sprite(start: Point, end: Point, on: bool, inverts: bool, camera: Camera, clip: pygame.Rect) -> Sprite:
    """It runs like a track on a circuit board: straight, then at 45 degrees."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    slant = min(abs(dx), abs(dy))
    bend = end[0] - math.copysign(slant, dx), end[1] - math.copysign(slant, dy)
    sketch, path = Sketch(1 / camera.scale), polyline([start, bend, end])
    tone = ink.power if on else ink.muted
    sketch.stroke(path, ink.hole, 0.17, 0.8)
    sketch.stroke(path, tone, 0.07, 0.8 if on else 0.6, dash=() if on else (0.3, 0.14))
    sketch.fill(circle(0.16, end), tone)
    if inverts:
        middle = ((start[0] + bend[0]) / 2, (start[1] + bend[1]) / 2) if math.dist(start, bend) > 2 else bend
        middle = middle if math.dist(start, middle) > 1 else ((bend[0] + end[0]) / 2, (bend[1] + end[1]) / 2)
        sketch.fill(circle(0.27, middle), ink.backdrop)
        sketch.stroke(
            circle(0.27, middle) + polyline([polar(0.27, 45, middle), polar(0.27, 225, middle)]), ink.bad, 0.06
        )
    return sketch.in_room(camera, [start, bend, end], 0.4, clip)


def track_sprite(piece: Piece, camera: Camera, clip: pygame.Rect) -> Sprite | None:
    """The marks on the floor that show where machinery will take a piece."""
    sketch, start, drive = Sketch(1 / camera.scale), piece.start, piece.drive
    if isinstance(piece, Door):
        points = [start.to_world(side * piece.width / 2, 0) for side in (-1, 1)]
        sketch.stroke(polyline(points), ink.power, 0.05, 0.35, dash=(0.08, 0.2))
    elif drive:
        poses = [drive.carry(start, start, step / 32) for step in range(33)]
        points = [pose[:2] if drive.slides else pose.to_world(0, 0.9) for pose in poses]
        heading = math.degrees(math.atan2(points[-1][1] - points[-2][1], points[-1][0] - points[-2][0]))
        tone = ink.power if isinstance(drive, Motor) else ink.steel
        coils = [polar(0.16 * (-1) ** at * (0 < at < 30), heading + 90, point) for at, point in enumerate(points)]
        sketch.stroke(polyline(points if drive.turn or isinstance(drive, Motor) else coils), tone, 0.06, 0.6)
        sketch.fill(arrowhead(polar(0.2, heading, points[-1]), heading, 0.35), tone, 0.8)
        pivot = piece.x + drive.pivot[0], piece.y + drive.pivot[1]
        sketch.fill(circle(0.3, pivot), ink.steel_dark)
        sketch.stroke(circle(0.3, pivot), tone, 0.09, dash=() if isinstance(drive, Hinge) else (0.05, 0.14))
        points.append(pivot)
    else:
        return None
    return sketch.in_room(camera, points, 0.5, clip)


def terminal_sprite(terminal: Point, camera: Camera, clip: pygame.Rect) -> Sprite:
    sketch = Sketch(1 / camera.scale)
    sketch.fill(circle(TERMINAL_RADIUS), ink.portal)
    sketch.stroke(circle(0.45), ink.portal, 0.05)
    for bearing in range(0, 360, 60):
        sketch.fill(arrowhead(polar(0.82, bearing), bearing, 0.24), ink.portal, 0.8)
    return sketch.around(camera.to_screen(*terminal), 0.9, clip)


def route_sprite(stops: tuple[Point, ...], camera: Camera, clip: pygame.Rect) -> Sprite:
    sketch = Sketch(1 / camera.scale)
    sketch.stroke(polyline(stops), ink.portal, 0.07, 0.55, dash=(0.02, 0.3))
    for (x0, y0), (x1, y1) in pairwise(stops):
        heading = math.degrees(math.atan2(y1 - y0, x1 - x0))
        sketch.fill(arrowhead(((x0 + x1) / 2, (y0 + y1) / 2), heading, 0.4), ink.portal, 0.8)
    return sketch.in_room(camera, stops, 0.5, clip)


def route_words(puzzle: Puzzle, room: str) -> str:
    route = puzzle.route_from(room)
    legs = [
        f"into {later}" if puzzle.rooms[earlier].down == later != "" else "out" for earlier, later in pairwise(route)
    ]
    return " › ".join([*legs, "terminal"]) if legs else "to the terminal"
