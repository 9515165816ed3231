"""Which moves are legal. Only the pose that a move ends in matters."""

from functools import cached_property

import shapely

from game.optics.bodies import TOUCH, Point, Pose
from game.puzzle.areas import Pit, Zone
from game.puzzle.model import Puzzle
from game.puzzle.moves import Move, Stow
from game.puzzle.solids import Part, Solids, convex_parts, parts_of
from game.rules.board import Board
from game.text import quote


class Referee:
    def __init__(self, puzzle: Puzzle, board: Board) -> None:
        self._puzzle, self._board = puzzle, board
        self._moved: set[int] = set()
        board.on_moved.append(lambda index, _: self._moved.add(index))
        zones = (area for area in puzzle.areas if isinstance(area, Zone))
        self._zones = {zone.id: shapely.Polygon(zone.corners).buffer(TOUCH, join_style="mitre") for zone in zones}

    def objection(self, move: Move) -> str | None:
        """Why a move is illegal, as words that follow the piece's name; None if it is legal."""
        index = self._puzzle.index_of[move.piece]
        piece = self._puzzle.pieces[index]
        if isinstance(move, Stow) and not piece.in_tray:
            return "is not from the tray"
        if not piece.allow & move.needs:
            return f"may not {move.tag}"
        return self.pose_objection(index, move.applied_to(self._board.poses[index]))

    def pose_objection(self, index: int, pose: Pose) -> str | None:
        """Why a piece cannot stand like this, with the others where they are."""
        piece = self._puzzle.pieces[index]
        if (broken := piece.out_of_range(pose)) or not pose.placed:
            return broken
        parts = self._parts(index, pose)
        if not all(map(self._in_room, [Part(((pose.x, pose.y),)), *parts])):
            return "does not fit in the room"
        if piece.zone and not all(_covers(self._zones[piece.zone], part) for part in parts):
            return "is outside its zone"
        if (other := self._current_solids().overlapping(parts, ignore=piece.id)) is not None:
            return f"overlaps {quote(other)}"
        return None

    def pieces_near(self, point: Point, reach: float) -> dict[int, float]:
        """How far from a point each piece within reach is; negative from inside."""
        index_of = self._puzzle.index_of
        return {
            index_of[name]: gap for name, gap in self._current_solids().near(point, reach).items() if name in index_of
        }

    def _current_solids(self) -> Solids[str]:
        while self._moved:
            moved = self._moved.pop()
            self._solids.put(self._puzzle.pieces[moved].id, self._parts(moved, self._board.poses[moved]))
        return self._solids

    @cached_property
    def _solids(self) -> Solids[str]:
        pieces, poses = self._puzzle.pieces, self._board.poses
        pits = [(area.id, convex_parts(area.corners)) for area in self._puzzle.areas if isinstance(area, Pit)]
        return Solids([*pits, *((piece.id, self._parts(at, poses[at])) for at, piece in enumerate(pieces))])

    def _parts(self, index: int, pose: Pose) -> list[Part]:
        return parts_of(self._puzzle.bodies[index], self._puzzle.pieces[index].thin, pose) if pose.placed else []

    def _in_room(self, part: Part) -> bool:
        margin = _margin(part) - TOUCH
        right, top = self._puzzle.width - margin, self._puzzle.height - margin
        return all(margin <= x <= right and margin <= y <= top for x, y in part.points)


def _margin(part: Part) -> float:
    """A disc's radius counts against a boundary; a thin piece's thickness does not."""
    return part.radius if len(part.points) == 1 else 0.0


def _covers(zone: shapely.Polygon, part: Part) -> bool:
    core = shapely.convex_hull(shapely.multipoints(part.points))
    return bool(zone.covers(core)) and (not _margin(part) or zone.exterior.distance(core) >= part.radius)
