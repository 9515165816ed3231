"""Which moves are legal. Only the pose that a move ends in matters."""

from collections.abc import Callable, Iterator
from functools import cached_property

import shapely

from game.geometry.points import TOUCH, Point
from game.geometry.pose import Pose
from game.geometry.solids import Part, Solids, convex_parts
from game.problems import Problem, unworded
from game.puzzle.model.areas import Pit, Zone
from game.puzzle.model.footprints import parts_of
from game.puzzle.model.moves import Move, Stow
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.chambers import TERMINAL_RADIUS
from game.puzzle.pieces.tiles import Tiles
from game.puzzle.pieces.walls import Wall
from game.rules.board import Board
from game.text import quote


class Referee:
    def __init__(self, puzzle: Puzzle, board: Board) -> None:
        self.puzzle, self._board = puzzle, board
        self._moved: set[int] = set()
        self._passable: dict[int, set[int | str]] = {}
        board.on_moved.append(lambda index, _: self._moved.add(index))
        zones = (area for area in puzzle.areas if isinstance(area, Zone))
        self._zones = {zone.id: shapely.Polygon(zone.corners).buffer(TOUCH, join_style="mitre") for zone in zones}

    def objection(self, move: Move) -> Problem | None:
        words = self._objection(move)
        return unworded(move.line, f"{quote(move.piece)} {words}") if words else None

    def pose_objection(self, index: int, pose: Pose) -> Problem | None:
        words, piece = self._pose_objection(index, pose), self.puzzle.pieces[index]
        return unworded(piece.line, f"{quote(piece.id)} {words}") if words else None

    def _objection(self, move: Move) -> str | None:
        """Why a move is illegal, as words that follow the piece's name; None if it is legal."""
        index = self.puzzle.index_of[move.piece]
        piece, pose = self.puzzle.pieces[index], self._board.poses[index]
        if isinstance(move, Stow) and not piece.in_tray:
            return "is not from the tray"
        if not piece.allow & move.needs:
            return f"may not {move.tag}"
        if not pose.placed and not piece.in_tray:
            return "has melted"
        return self._pose_objection(index, move.applied_to(pose))

    def _pose_objection(self, index: int, pose: Pose) -> str | None:
        """Why a piece cannot stand like this, with the others where they are."""
        piece = self.puzzle.pieces[index]
        if (broken := piece.out_of_range(pose)) or not pose.placed:
            return broken
        parts = self._parts(index, pose)
        if not self._in_room(piece.room, [Part(((pose.x, pose.y),)), *parts]):
            return "does not fit in the room"
        if piece.zone and not all(_covers(self._zones[piece.zone], part) for part in parts):
            return "is outside its zone"
        for other in self._overlapped(index, parts):
            return f"overlaps {quote(other if isinstance(other, str) else self.puzzle.pieces[other].id)}"
        return None

    def is_clear(self, index: int, pose: Pose) -> bool:
        """Whether machinery may carry a piece here. It crosses pits, and walls that it was built into."""
        piece = self.puzzle.pieces[index]
        if index not in self._passable:
            built_into = self.overlapped(index, piece.start)
            walls = {at for at in built_into if isinstance(at, int) and type(self.puzzle.pieces[at]) in (Wall, Tiles)}
            self._passable[index] = {*walls, *(area.id for area in self.puzzle.areas)}
        parts = self._parts(index, pose)
        in_room = self._in_room(piece.room, parts) or not self._in_room(piece.room, self._parts(index, piece.start))
        return in_room and all(other in self._passable[index] for other in self._overlapped(index, parts))

    def pieces_near(self, room: str, point: Point, reach: float) -> dict[int, float]:
        """How far from a point each piece within reach is; negative from inside."""
        return {at: gap for at, gap in self._solids_in(room).near(point, reach).items() if isinstance(at, int)}

    def overlapped(self, index: int, pose: Pose) -> Iterator[int | str]:
        """The pieces, by index, and the pits, by name, that a piece would overlap."""
        return self._overlapped(index, self._parts(index, pose))

    def _overlapped(self, index: int, parts: list[Part]) -> Iterator[int | str]:
        solids = self._solids_in(self.puzzle.pieces[index].room, ignoring=index)
        return (other for other in solids.overlapping(parts) if other != index)

    def _solids_in(self, room: str, ignoring: int | None = None) -> Solids[int | str]:
        """Brought up to date, except for a piece that will be ignored anyway, such as the one being dragged."""
        for moved in sorted(self._moved - {ignoring}):
            self._solids[self.puzzle.pieces[moved].room].put(moved, self._parts(moved, self._board.poses[moved]))
        self._moved &= {ignoring}
        return self._solids[room]

    @cached_property
    def _solids(self) -> dict[str, Solids[int | str]]:
        contents: dict[str, list[tuple[int | str, list[Part]]]] = {room: [] for room in self.puzzle.rooms}
        for room, name, parts in keep_clear(self.puzzle):
            contents[room].append((name, parts))
        for index, piece in enumerate(self.puzzle.pieces):
            contents[piece.room].append((index, self._parts(index, self._board.poses[index])))
        return {room: Solids(solids) for room, solids in contents.items()}

    def _parts(self, index: int, pose: Pose) -> list[Part]:
        return parts_of(self.puzzle.bodies[index], self.puzzle.pieces[index].thin, pose) if pose.placed else []

    def _in_room(self, room: str, parts: list[Part]) -> bool:
        width, height = self.puzzle.size_of(room)
        return all(min(x, y, width - x, height - y) >= _margin(p) - TOUCH for p in parts for x, y in p.points)


def keep_clear(puzzle: Puzzle) -> Iterator[tuple[str, str, list[Part]]]:
    """The floor that takes no pieces: its room, its name and its shape."""
    for area in puzzle.areas:
        if isinstance(area, Pit):
            yield area.room, area.id, list(convex_parts(area.corners))
    for name, room in puzzle.rooms.items():
        if room.terminal:
            yield name, "the terminal", [Part((room.terminal,), TERMINAL_RADIUS)]


def furthest_share(legal: Callable[[float], bool], length: float) -> float:
    """How much of a way that ends illegally a piece can go, to rest against the obstacle."""
    # A piece that already rests against something is the common case, and is settled at once.
    if length <= TOUCH or not legal(TOUCH / length):
        return 0.0
    good, bad = TOUCH / length, 1.0
    while (bad - good) * length > TOUCH / 2:
        middle = (good + bad) / 2
        good, bad = (middle, bad) if legal(middle) else (good, middle)
    return good


def _margin(part: Part) -> float:
    """A disc's radius counts against a boundary; a thin piece's thickness does not."""
    return part.radius if len(part.points) == 1 else 0.0


def _covers(zone: shapely.Polygon, part: Part) -> bool:
    core = shapely.convex_hull(shapely.multipoints(part.points))
    return bool(zone.covers(core)) and (not _margin(part) or zone.exterior.distance(core) >= part.radius)
