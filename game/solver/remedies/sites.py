"""Where a wall or a target could stand without disturbing the answer."""

from collections.abc import Iterable, Sequence
from itertools import compress

import shapely

from game.geometry.points import Point
from game.optics.needs import DARK
from game.puzzle.model.moves import Step, Wait
from game.puzzle.pieces.targets import Target
from game.puzzle.pieces.walls import Wall
from game.rules.history import Moment
from game.rules.time.simulator import Simulator
from game.solver.remedies.light_lines import LightLines, Shape, Spot
from game.solver.slips.walls import Walls, lasting_walls
from game.solver.written_stages import stages_of

_WALL_THICKNESS = 0.4
_TARGET_RADIUS = 0.4
# What is left between a new piece and the answer's light, so that the answer gets no harder to hit.
_CLEARANCE = 0.3
_GAP = 0.1  # round the pieces


def moments_of(simulator: Simulator, steps: Sequence[Step]) -> list[Moment]:
    """As each stage is set, after each wait, and at the end."""
    moments = []
    moment = simulator.start
    for stage in stages_of(steps):
        moment = simulator.play(moment, stage.moves).moment
        moments.append(moment)
        if stage.seconds:
            moment = simulator.play(moment, [Wait(stage.seconds)]).moment
            moments.append(moment)
    if simulator.has_machinery:
        moments.append(simulator.replay(moment, []).moment)
    return moments


def shape_of(piece: Wall | Target) -> Shape:
    """The walls that are proposed are never turned."""
    if isinstance(piece, Target):
        return Shape(piece.room, shapely.Point(piece.x, piece.y).buffer(piece.radius))
    across = piece.width / 2
    up = piece.height / 2
    return Shape(piece.room, shapely.box(piece.x - across, piece.y - up, piece.x + across, piece.y + up))


class Sites:
    def __init__(self, simulator: Simulator, answer: Sequence[Step], also_clear_of: Sequence[Moment] = ()) -> None:
        self._puzzle = simulator.puzzle
        moments = moments_of(simulator, answer)
        self.light = LightLines.all_in(simulator, moments)
        walls = lasting_walls(simulator)
        self.masonry = Walls(self._puzzle, walls, simulator.meter)
        self._taken = {
            room: shapely.STRtree(_taken_floor(simulator, room, [simulator.start, *moments, *also_clear_of], walls))
            for room in self._puzzle.rooms
        }

    def walls_across(self, spots: Iterable[Spot], lengths: Sequence[float]) -> list[Wall]:
        """At each spot, of the first length that there is room for."""
        found: dict[Spot, Wall] = {}
        spots = list(spots)
        for length in lengths:
            walls = {spot: _wall_across(spot, length) for spot in spots if spot not in found}
            shapes = [shape_of(wall) for wall in walls.values()]
            for spot, shape, colors in zip(walls, shapes, self.light.colors_on(shapes, _CLEARANCE), strict=True):
                if not colors and self._is_free(shape):
                    found[spot] = walls[spot]
        return list(found.values())

    def targets_at(self, spots: Iterable[Spot]) -> list[Target]:
        """Each asks for just what the answer gives it: a clear one for light, and a plain one for darkness."""
        points = list(dict.fromkeys((spot.room, spot.x, spot.y) for spot in spots))
        middles = [Shape(room, shapely.Point(x, y)) for room, x, y in points]
        squarely = self.light.colors_on(middles, _TARGET_RADIUS / 2)
        nearby = self.light.colors_on(middles, _TARGET_RADIUS + _CLEARANCE)
        targets = [
            Target(room=room, x=x, y=y, radius=_TARGET_RADIUS, needs=colors or DARK, clear=bool(colors))
            for (room, x, y), colors in zip(points, squarely.tolist(), strict=True)
        ]
        return [target for target in compress(targets, squarely == nearby) if self._is_in_the_open(shape_of(target))]

    def _is_in_the_open(self, shape: Shape) -> bool:
        return self._is_free(shape) and not self.masonry.pieces_on(*shape)

    def _is_free(self, shape: Shape) -> bool:
        floor = shapely.box(0, 0, *self._puzzle.size_of(shape.room))
        in_the_way = self._taken[shape.room].query(shape.outline, "intersects")
        return floor.covers(shape.outline) and not len(in_the_way)


def _wall_across(spot: Spot, length: float) -> Wall:
    if spot.is_level:
        return Wall(room=spot.room, x=spot.x, y=spot.y, width=_WALL_THICKNESS, height=length)
    return Wall(room=spot.room, x=spot.x, y=spot.y, width=length, height=_WALL_THICKNESS)


def _taken_floor(simulator: Simulator, room: str, moments: list[Moment], walls: set[int]) -> list[shapely.Geometry]:
    """By pieces other than walls, by rails, and by whatever might be put in a socket."""
    puzzle = simulator.puzzle
    parts = {part for moment in moments for owner, part in simulator.solids(moment, room) if owner not in walls}
    taken: list[shapely.Geometry] = [
        shapely.multipoints(part.points).convex_hull.buffer(part.radius + _GAP) for part in parts
    ]
    reach_at: dict[Point, float] = {}
    for index in puzzle.movable:
        piece = puzzle.pieces[index]
        if piece.room != room:
            continue
        if piece.track:
            taken.append(piece.track)
        for socket in puzzle.sockets_of(piece):
            reach_at[socket] = max(reach_at.get(socket, 0.0), piece.size / 2)
    return [*taken, *(shapely.Point(socket).buffer(reach) for socket, reach in reach_at.items())]
