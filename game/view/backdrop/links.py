"""What joins pieces: wires from sensors, and the routes that light takes from rings."""

import math
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

import pygame

from game.geometry.points import Point
from game.puzzle.model.drives import Wired
from game.puzzle.model.piece import Piece
from game.rules.game import Game
from game.view.frame import Frame
from game.view.nesting import point_in
from game.view.paint.collage import Collage, Contribution, Layer, Slot
from game.view.paint.sketch import Sketch, Sprite, arrowhead, circle, polar, polyline
from game.view.pieces.painter import painter_of
from game.view.pieces.parts.metalwork import Metalwork, steel
from game.view.pieces.parts.silhouettes import thread_sprites
from game.view.theme import mix

_LINE_REACH = 0.4  # how far from its line a wire or a route is drawn on
_BAND = 128  # pixels high
_FURTHEST_END = 500  # units beyond the room


class _Wire(NamedTuple):
    """All that a wire's look depends on."""

    start: Point
    end: Point
    on: bool
    inverts: bool
    layer: Layer


class Wires:
    """A wire belongs to the piece that it drives. It runs on through the walls of chambers."""

    def __init__(self, collage: Collage) -> None:
        self._patches = Contribution(collage)
        self._drawn: dict[int, dict[_Wire, list[Sprite]]] = {}
        self._sources: dict[int, list[tuple[str, bool]]] = {}  # of each wired piece
        self._driven_by: defaultdict[str, set[int]] = defaultdict(set)
        # The id that each sensor had when a wire from it was drawn, in case it is removed or renamed.
        self._sensor_ids: dict[int, str] = {}

    def update(self, frame: Frame) -> None:
        for index in frame.changes.replaced:
            self._learn_sources(frame, index)
        if self._sources or self._drawn:
            for driven in self._affected(frame):
                self._redraw(frame, driven)

    def _learn_sources(self, frame: Frame, index: int) -> None:
        for name, _ in self._sources.pop(index, ()):
            self._driven_by[name].discard(index)
        pieces = frame.game.puzzle.pieces
        sources = sources_of(pieces[index]) if index < len(pieces) else []
        if sources:
            self._sources[index] = sources
        for name, _ in sources:
            self._driven_by[name].add(index)

    def _affected(self, frame: Frame) -> set[int]:
        if frame.a_chamber_changed:
            return {*self._sources, *self._drawn}
        pieces = frame.game.puzzle.pieces
        affected = set()
        for index in frame.changes.restated:
            if index in self._sources or index in self._drawn:
                affected.add(index)
            if index in self._sensor_ids:
                affected |= self._driven_by[self._sensor_ids.pop(index)]
            if index < len(pieces):
                affected.update(self._driven_by.get(pieces[index].id, ()))
        return affected

    def _redraw(self, frame: Frame, driven: int) -> None:
        before = self._drawn.pop(driven, {})
        sprites = {wire: before.get(wire) or _wire_sprites(wire, frame) for wire in self._wires_to(frame, driven)}
        if sprites:
            self._drawn[driven] = sprites
        layered = [(wire.layer, sprite) for wire in sprites for sprite in sprites[wire]]
        patches = {Slot(layer, driven, part): sprite for part, (layer, sprite) in enumerate(layered)}
        self._patches.show(driven, patches)

    def _wires_to(self, frame: Frame, driven: int) -> list[_Wire]:
        game = frame.game
        pieces = game.puzzle.pieces
        poses = game.board.poses
        wires = []
        for name, inverts in self._sources.get(driven, ()):
            # In a draft, a wire can name a piece that is missing or is no sensor.
            sensor = game.puzzle.index_of.get(name, -1)
            if sensor not in game.machinery.sensors:
                continue
            self._sensor_ids[sensor] = name
            if poses[sensor].placed and _leads_through(frame, pieces[sensor].room, pieces[driven].room):
                end = painter_of(pieces[driven], frame.theme).wire_end(poses[driven])
                is_raised = frame.can_move(sensor) or pieces[driven].allow
                wire = _Wire(
                    start=_seen_from(frame, pieces[sensor].room, (poses[sensor].x, poses[sensor].y)),
                    end=_seen_from(frame, pieces[driven].room, end),
                    on=game.machinery.sensors[sensor].on,
                    inverts=inverts,
                    layer=Layer.RAISED_WIRES if is_raised else Layer.WIRES,
                )
                wires.append(wire)
        return wires


class Routes:
    """A dotted line from each ring to where its light comes out, through any chambers on the way."""

    def __init__(self, collage: Collage) -> None:
        self._patches = Contribution(collage)
        self._routed: set[int] = set()

    def update(self, frame: Frame) -> None:
        affected = frame.changes.moved
        if self._routed and frame.a_chamber_changed:
            affected |= self._routed
        for index in self._routed & affected:
            self._routed.remove(index)
            self._patches.show(index, {})
        game = frame.game
        for index in affected:
            if not has_route(game, index) or not game.board.poses[index].placed:
                continue
            piece = game.puzzle.pieces[index]
            end = painter_of(piece, frame.theme).route_end(game)
            if end and _leads_through(frame, piece.room, end[0]):
                pose = game.board.poses[index]
                start = _seen_from(frame, piece.room, (pose.x, pose.y))
                sprites = _route_sprites(start, _seen_from(frame, *end), frame)
                layer = Layer.RAISED_ROUTES if frame.can_move(index) else Layer.ROUTES
                self._patches.show(index, {Slot(layer, index, part): each for part, each in enumerate(sprites)})
                self._routed.add(index)


def has_route(game: Game, index: int) -> bool:
    """After a revision, an index may lie past the end of the puzzle."""
    return index < len(game.puzzle.pieces) and game.puzzle.bodies[index].material.portal


def sources_of(piece: Piece) -> list[tuple[str, bool]]:
    """The id of each sensor that is wired to a piece or to its drive, and whether that wire inverts."""
    parts: tuple[object, ...] = (piece, piece.drive)
    return [(name, part.invert) for part in parts if isinstance(part, Wired) for name in part.wire]


def _leads_through(frame: Frame, start: str, end: str) -> bool:
    """Whether the way from one room to another passes through the frame's."""
    if frame.room in (start, end):
        return True
    round_start = frame.game.puzzle.ancestry(start)
    round_end = frame.game.puzzle.ancestry(end)
    round_both = next(room for room in round_start if room in round_end)
    return frame.room == round_both or (frame.room in round_start) != (frame.room in round_end)


def _seen_from(frame: Frame, home: str, point: Point) -> Point:
    """An end that lies very far beyond the room is brought nearer, since every dash on the way takes time to draw."""
    x, y = point_in(frame.game, frame.room, home, point)
    width, height = frame.game.puzzle.size_of(frame.room)
    clamp = pygame.math.clamp
    return clamp(x, -_FURTHEST_END, width + _FURTHEST_END), clamp(y, -_FURTHEST_END, height + _FURTHEST_END)


def wire_corners(start: Point, end: Point) -> list[Point]:
    """It runs like a track on a circuit board: straight, then at 45 degrees."""
    dx = end[0] - start[0]
    dy = end[1] - start[1]
    slant = min(abs(dx), abs(dy))
    return [start, (end[0] - math.copysign(slant, dx), end[1] - math.copysign(slant, dy)), end]


def _wire_sprites(wire: _Wire, frame: Frame) -> list[Sprite]:
    theme = frame.theme
    corners = wire_corners(wire.start, wire.end)
    if frame.is_distant:
        return thread_sprites(corners, frame.camera, frame.rect, theme.power if wire.on else theme.steel)
    sketch = Sketch(1 / frame.camera.scale)
    work = Metalwork(sketch, theme, steel(theme))
    # A braided cable in a channel, with a staple where it bends and a post at its end.
    cable = polyline(corners)
    sketch.stroke(cable, theme.shadow, 0.26, 0.35)
    sketch.stroke(cable, theme.hole, 0.17)
    sketch.stroke(cable, mix(theme.power, theme.hole, 0.35) if wire.on else theme.steel_dark, 0.11)
    if wire.on:
        sketch.stroke(cable, mix(theme.power, theme.highlight, 0.3), 0.04)
    else:
        sketch.stroke(cable, theme.steel_bright, 0.06, 0.7, dash=(0.12, 0.15))
    work.plate(circle(0.11, corners[1]), 0.14, corners[1])
    work.plate(circle(0.19, wire.end), 0.24, wire.end)
    sketch.fill(circle(0.1, wire.end), theme.power if wire.on else theme.hole)
    if wire.inverts:
        spot = _inverter_spot(*corners)
        slash = polyline([polar(0.27, 45, spot), polar(0.27, 225, spot)])
        sketch.fill(circle(0.27, spot), theme.backdrop)
        sketch.stroke(circle(0.27, spot) + slash, theme.bad, 0.06)
    return _bands_along(sketch, corners, frame)


def _bands_along(sketch: Sketch, corners: list[Point], frame: Frame) -> list[Sprite]:
    """The parts of a sketch that are near a path, so that a long line does not cost all of the box round it."""
    reach = _LINE_REACH * frame.camera.scale + 2
    path = [frame.camera.to_screen(*corner) for corner in corners]
    sprites = []
    for top in range(frame.rect.top, frame.rect.bottom, _BAND):
        band = frame.rect.clip(frame.rect.move_to(top=top, height=_BAND))
        near = pygame.FRect(band).inflate(2 * reach, 2 * reach)
        if ends := [end for leg in pairwise(path) for end in near.clipline(*leg)]:
            seen = sketch.bounds(ends, _LINE_REACH).clip(band)
            if seen:
                sprites.append(sketch.sprite(frame.camera.to_screen(0, 0), seen))
    return sprites


def _inverter_spot(start: Point, bend: Point, end: Point) -> Point:
    """On the wire, and clear of the sensor."""
    straight = math.dist(start, bend)
    if straight > 2:
        return _midway(start, bend)
    if straight > 1:
        return bend
    return _midway(bend, end)


def _route_sprites(start: Point, end: Point, frame: Frame) -> list[Sprite]:
    if frame.is_distant:
        return thread_sprites([start, end], frame.camera, frame.rect, frame.theme.portal_depth)
    heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    sketch = Sketch(1 / frame.camera.scale)
    sketch.stroke(polyline([start, end]), frame.theme.portal, 0.07, 0.55, dash=(0.02, 0.3))
    sketch.fill(arrowhead(_midway(start, end), heading, 0.4), frame.theme.portal, 0.8)
    return _bands_along(sketch, [start, end], frame)


def _midway(first: Point, second: Point) -> Point:
    return (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
