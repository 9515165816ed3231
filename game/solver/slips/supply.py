"""Which light could ever reach a piece. Where in doubt it could, so what is ruled out here is ruled out for certain.

No piece changes a colour, and walls that stand for good cut a room into regions that light cannot leave but by a ring.
"""

from collections import Counter, defaultdict
from functools import reduce
from operator import or_

import shapely

from game.geometry.jit.records import NOTHING
from game.optics.colors import members
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.sensors import Sensor
from game.puzzle.pieces.targets import Target
from game.rules.time.metering import charge
from game.rules.time.simulator import Simulator, with_poses
from game.solver.slips.walls import Walls, lasting_walls

# The tracer takes surfaces that are very near each other for one, so whatever is this near the floor counts as on it.
_MARGIN = 0.01
# A circle is drawn as a polygon inside it, which has to grow by less than this to hold the circle.
_POLYGON_GROWTH = 1.01
_LASER_LENGTH = 1.0

# In rays.
_FINDING_REGIONS = 200


class Supply:
    def __init__(self, simulator: Simulator) -> None:
        puzzle = simulator.puzzle
        self._puzzle = puzzle
        self._meter = simulator.meter
        walls = lasting_walls(simulator)
        lasers = {index: piece for index, piece in enumerate(puzzle.pieces) if isinstance(piece, Laser)}
        self.buried_lasers = _buried(simulator, lasers, walls)
        self._lasers = [laser for index, laser in lasers.items() if index not in self.buried_lasers]
        self.given = reduce(or_, (laser.color for laser in lasers.values()), 0)
        self.can_intensify = any(body.material.gain > 1 for body in puzzle.bodies)
        self._laser_counts = Counter(color for laser in self._lasers for color in members(laser.color))

        self.walls = Walls(puzzle, walls, self._meter)
        self._light_tight = self.walls
        if leaky := self._walls_with_light_inside():
            self._light_tight = Walls(puzzle, walls - leaky, self._meter)
        self._regions = {room: self._regions_of(room) for room in puzzle.rooms}

        # Colours that could be somewhere in a room, anywhere in it, and in one of its regions.
        self._somewhere: dict[str, int] = defaultdict(int)
        self._anywhere: dict[str, int] = defaultdict(int)
        self._in_region: dict[tuple[str, int], int] = defaultdict(int)
        self._spread_from_lasers()
        self._spread_through_rings()

    @property
    def can_start(self) -> bool:
        """Whether some laser shines out before any sensor is lit."""
        known = self._puzzle.index_of
        return any(laser.invert or not any(name in known for name in laser.wire) for laser in self._lasers)

    def lasers_giving(self, color: int) -> int:
        return self._laser_counts[color]

    def is_in_wall(self, receiver: Target | Sensor) -> bool:
        if not _stays_put(receiver):
            return False
        disc = shapely.Point(receiver.x, receiver.y).buffer(receiver.radius * _POLYGON_GROWTH + _MARGIN)
        return bool(shapely.area(self._light_tight.floor_within(receiver.room, disc)) == 0)

    def colors_at(self, receiver: Target | Sensor) -> int:
        if not _stays_put(receiver):
            return self._somewhere[receiver.room]
        colors = self._anywhere[receiver.room]
        for region in self._regions_near(receiver, receiver.radius):
            colors |= self._in_region[receiver.room, region]
        return colors

    def _walls_with_light_inside(self) -> set[int]:
        """Light that starts inside a wall reaches whatever else is sunk in it."""
        leaky = set()
        for laser in self._lasers:
            beam_start = shapely.Point(laser.start.to_world(_MARGIN, 0))
            # A drive can carry a laser through any wall that it touches at the start.
            reach = beam_start.buffer(2 * _LASER_LENGTH) if laser.drive else beam_start
            leaky |= self.walls.pieces_on(laser.room, reach)
        for name, room in self._puzzle.rooms.items():
            if room.terminal:
                leaky |= self.walls.pieces_on(name, shapely.Point(room.terminal))
        return leaky

    def _regions_of(self, room: str) -> shapely.STRtree:
        regions = shapely.get_parts(self._light_tight.floor_of(room))
        return shapely.STRtree(regions)

    def _regions_near(self, piece: Piece, radius: float) -> list[int]:
        spot = shapely.Point(piece.x, piece.y)
        regions: list[int] = self._regions[piece.room].query(spot, "dwithin", radius + 2 * _MARGIN).tolist()
        charge(self._meter, _FINDING_REGIONS + len(regions))
        return regions

    def _spread_from_lasers(self) -> None:
        for laser in self._lasers:
            self._somewhere[laser.room] |= laser.color
            if not _stays_put(laser):
                self._anywhere[laser.room] |= laser.color
                continue
            for region in self._regions_near(laser, 0):
                self._in_region[laser.room, region] |= laser.color

    def _spread_through_rings(self) -> None:
        puzzle = self._puzzle
        ringed = {piece.room for piece, body in zip(puzzle.pieces, puzzle.bodies, strict=True) if body.material.portal}
        exits = {room: puzzle.route_from(room)[-1] for room in ringed}
        # No chain of rings is longer than this.
        for _ in exits:
            for room, exit_room in exits.items():
                self._anywhere[exit_room] |= self._somewhere[room]
                self._somewhere[exit_room] |= self._somewhere[room]


def _stays_put(piece: Piece) -> bool:
    return not (piece.allow & (Allow.MOVE | Allow.RESIZE) or piece.drive)


def _buried(simulator: Simulator, lasers: dict[int, Laser], walls: set[int]) -> set[int]:
    """The fixed lasers whose beam meets a wall from the inside before anything else."""
    start = simulator.start
    switched_on = {index: simulator.pose_of(start, index)._replace(shining=True) for index in lasers}
    tree = simulator.light(with_poses(start, switched_on)).tree
    useful = {crossing.node.source for crossing in tree.passes}
    rays = tree.table
    walled = rays[(rays["parent"] == NOTHING) & (rays["frontal"] == 0)]
    # A drive could carry something into the beam, even inside a wall.
    restless_rooms = {piece.room for piece in simulator.puzzle.pieces if piece.drive}
    buried = {
        source
        for source, hit in walled[["source", "hit"]].tolist()
        if hit in walls and not lasers[source].allow and lasers[source].room not in restless_rooms
    }
    return buried - useful
