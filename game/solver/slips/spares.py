"""Whether a spare has anywhere to stand. Where in doubt it has."""

import shapely

from game.puzzle.model.areas import Area
from game.puzzle.model.footprints import placed_points
from game.puzzle.model.piece import Allow
from game.puzzle.model.puzzle import Puzzle
from game.solver.slips.walls import Walls

_SLACK = 0.01


class FloorSpace:
    def __init__(self, puzzle: Puzzle, walls: Walls) -> None:
        self._puzzle = puzzle
        self._walls = walls
        self._areas: dict[str, Area] = {area.id: area for area in puzzle.areas}
        self._spans: dict[tuple[str, str], float] = {}

    def has_room_for(self, index: int) -> bool:
        """False if even at its smallest it is wider than any stretch of the floor that it may use."""
        piece = self._puzzle.pieces[index]
        body = self._puzzle.bodies[index]
        size = piece.size_range[0] if piece.allow & Allow.RESIZE else piece.size
        outline = shapely.multipoints(placed_points(body, piece.start._replace(size=size), body.outline))
        return _span_of(outline) <= self._longest_span(piece.room, piece.zone) + _SLACK

    def _longest_span(self, room: str, zone: str) -> float:
        if (room, zone) not in self._spans:
            if zone in self._areas:
                floor = self._walls.floor_within(room, shapely.Polygon(self._areas[zone].corners))
            else:
                floor = self._walls.floor_of(room)
            self._spans[room, zone] = max(map(_span_of, shapely.get_parts(floor)), default=0.0)
        return self._spans[room, zone]


def _span_of(shape: shapely.Geometry) -> float:
    """The width of the least circle round it. What lies within another shape has no greater a span."""
    return 2 * float(shapely.minimum_bounding_radius(shape))
