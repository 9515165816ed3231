"""What stands where: the pieces and the floor that takes none, as solids that follow the board."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.geometry.parts import Part, Solid, convex_parts
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.geometry.solid_index import in_batches, shuffled
from game.geometry.solids import Solids
from game.puzzle.model.areas import Pit
from game.puzzle.model.footprints import placed_parts, unit_parts
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.revision import Revision
from game.puzzle.pieces.chambers import TERMINAL_RADIUS
from game.rules.board import Board

# A piece by its index, a pit by its id, or TERMINAL.
Occupant = int | str
TERMINAL = ""

# Machinery comes to the same poses again and again, so solids are kept, up to about 10 MB of them.
_MOST_PARTS_KEPT = 8000


class Occupancy:
    """A solid is made or moved only when there is a question to answer."""

    def __init__(self, puzzle: Puzzle, board: Board) -> None:
        self._puzzle = puzzle
        self._board = board
        self._rooms: dict[str, Solids[Occupant]] = defaultdict(Solids)
        self._unit_parts: dict[int, Sequence[Part]] = {}
        self._kept: dict[tuple[int, Pose], Solid] = {}
        self._parts_kept = 0
        self._floor_is_laid = False
        self._stale = set(range(len(puzzle.pieces)))  # the pieces whose solids are missing or out of date
        board.on_moved.append(self._note_move)

    def revise(self, revision: Revision) -> None:
        before = revision.before
        self._puzzle = revision.after
        self._forget_solids()
        for index in (*revision.changed, *revision.dropped):
            self._unit_parts.pop(index, None)
        for index in revision.dropped:
            self._rooms[before.pieces[index].room].discard(index)
            self._stale.discard(index)
        for index in revision.changed:
            self._stale.add(index)
            if index < len(before.pieces) and before.pieces[index].room != revision.after.pieces[index].room:
                self._rooms[before.pieces[index].room].discard(index)
        if self._floor_is_laid and before.areas != revision.after.areas:
            self._relay_pits(before, revision.after)

    def solid_at(self, index: int, pose: Pose) -> Solid:
        solid = self._kept.get((index, pose))
        if solid is None:
            solid = Solid(self.parts_at(index, pose))
            self._parts_kept += 1 + len(solid.parts)
            self._kept[index, pose] = solid
            if self._parts_kept > _MOST_PARTS_KEPT:
                self._forget_solids()
        return solid

    def _forget_solids(self) -> None:
        self._kept.clear()
        self._parts_kept = 0

    def parts_at(self, index: int, pose: Pose) -> list[Part]:
        if not pose.placed:
            return []
        return placed_parts(self._puzzle.bodies[index], pose, self._unit_parts_of(index))

    def _unit_parts_of(self, index: int) -> Sequence[Part]:
        if index not in self._unit_parts:
            self._unit_parts[index] = unit_parts(self._puzzle.bodies[index], self._puzzle.pieces[index].thin)
        return self._unit_parts[index]

    def overlapped(self, index: int, solid: Solid) -> Iterator[Occupant]:
        """What else a piece would overlap if it were this solid."""
        solids = self.solids_in(self._puzzle.pieces[index].room, ignoring=index)
        return solids.overlapped_by(solid, ignoring=index)

    def pieces_near(self, room: str, point: Point, reach: float) -> dict[int, float]:
        distances = self.solids_in(room).near(point, reach)
        return {index: distance for index, distance in distances.items() if isinstance(index, int)}

    def solids_in(self, room: str, ignoring: int | None = None) -> Solids[Occupant]:
        """Up to date, except for a piece that will be ignored anyway, such as the one being dragged."""
        if not self._floor_is_laid or not self._stale <= {ignoring}:
            for _ in self.catch_up(ignoring):
                pass
        return self._rooms[room]

    def catch_up(self, ignoring: int | None = None) -> Iterator[None]:
        """Bring the solids up to date in short steps. It may be left off at any of them."""
        if not self._floor_is_laid:
            self._lay_floor()
        for index in shuffled(self._stale - {ignoring}):
            yield from self._place(index)
            self._stale.remove(index)
        # A set that once was large stays slow to go through, so make a new one.
        self._stale = self._stale & {ignoring}

    def _place(self, index: int) -> Iterator[None]:
        pose = self._board.poses[index]
        solid = self._kept.get((index, pose))
        if solid is None:
            parts = []
            for batch in in_batches(self._unit_parts_of(index) if pose.placed else ()):
                parts += placed_parts(self._puzzle.bodies[index], pose, batch)
                yield
            solid = Solid(parts)
        yield from self._rooms[self._puzzle.pieces[index].room].put_in_steps(index, solid)

    def _note_move(self, index: int, _: Pose) -> None:
        self._stale.add(index)

    def _lay_floor(self) -> None:
        for pit in shuffled(_pits(self._puzzle)):
            self._put_pit(pit)
        for name, room in self._puzzle.rooms.items():
            if room.terminal:
                self._rooms[name].put(TERMINAL, [Part((room.terminal,), TERMINAL_RADIUS)])
        self._floor_is_laid = True

    def _relay_pits(self, before: Puzzle, after: Puzzle) -> None:
        old = {pit.id: pit for pit in _pits(before)}
        for pit in _pits(after):
            was = old.pop(pit.id, None)
            if was is pit:
                continue
            if was:
                self._rooms[was.room].discard(was.id)
            self._put_pit(pit)
        for pit in old.values():
            self._rooms[pit.room].discard(pit.id)

    def _put_pit(self, pit: Pit) -> None:
        self._rooms[pit.room].put(pit.id, convex_parts(pit.corners))


def _pits(puzzle: Puzzle) -> list[Pit]:
    return [area for area in puzzle.areas if isinstance(area, Pit)]
