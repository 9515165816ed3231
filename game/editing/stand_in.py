"""One piece that may do anything, and stands for the selection while it is handled as in play."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import shapely

from game.editing.commands.moving import Motion, MovingThings, can_turn
from game.editing.preview import Preview
from game.editing.refusals import EditTrouble
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import Label
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.problems import Problem
from game.puzzle.model.drives import Wired
from game.puzzle.model.moves import Move
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.puzzle import FORMAT, Puzzle
from game.puzzle.model.sockets import SocketSet
from game.puzzle.pieces.walls import Wall
from game.puzzle.xml.layout import Thing
from game.rules.game import Game
from game.rules.moves.referee import Referee

_HANDLE_SIZE = 0.2  # of the stand-in for what is no piece


class StandIn:
    """It takes the place of the last selected thing that stands in the room. `game` holds it alone.

    But if a piece must stay in a set of sockets that is not moving, it takes that piece's place, and hops as it would.
    """

    def __init__(self, contents: Contents, preview: Preview, moving: MovingThings) -> None:
        self.moving = moving
        things = list(moving.things.values())
        placed = [thing for thing in things if not _is_spare(thing)]
        hopping = [each for each in placed if isinstance(each, Piece) and _hops(each, moving)]
        model = (hopping or placed or things)[-1]
        piece = _freed(model, is_group=len(things) > 1)
        socket_sets: tuple[SocketSet, ...] = ()
        if hopping:
            piece = replace(piece, sockets=hopping[-1].sockets)
            socket_sets = (preview.game.puzzle.socket_set_named[piece.sockets],)
        width, height = contents.size_of(model.room)
        puzzle = Puzzle(format=FORMAT, width=width, height=height, pieces=(piece,), socket_sets=socket_sets)
        self.game = Game(puzzle, lit=False)
        self.game.referee = _DesignersReferee(self.game, contents, preview, placed, model.room)
        self._start = piece.start

    @property
    def motion(self) -> Motion:
        """What has been done to it."""
        return Motion.between(self._start, self.game.board.poses[0])


def _is_spare(thing: Thing) -> bool:
    return isinstance(thing, Piece) and thing.in_tray


def _hops(piece: Piece, moving: MovingThings) -> bool:
    return bool(piece.sockets) and piece.sockets not in moving.things


def _freed(thing: Thing, is_group: bool) -> Piece:
    allow = Allow.MOVE
    if is_group or can_turn(thing):
        allow |= Allow.ROTATE
    if not isinstance(thing, Piece):
        x, y = _middle_socket(thing) if isinstance(thing, SocketSet) else (thing.x, thing.y)
        angle = 0 if isinstance(thing, SocketSet) else thing.angle
        return Wall(id=thing.id, x=x, y=y, angle=angle, width=_HANDLE_SIZE, height=_HANDLE_SIZE, allow=allow)
    if thing.sized_by:
        allow |= Allow.RESIZE
    dropped = ["drive", "melts"]
    if is_group:
        dropped += ["rail", "angle_step", "size_step"]
    # A piece by itself goes by its steps, which end where its range does.
    if is_group or not thing.angle_step:
        dropped += ["min_angle", "max_angle"]
    if is_group or not thing.size_step:
        dropped += ["min_size", "max_size"]
    changes: dict[str, Any] = dict.fromkeys(dropped)
    if isinstance(thing, Wired):
        changes["wire"] = ()
    return replace(thing, allow=allow, zone="", sockets="", room="", **changes)


def _middle_socket(socket_set: SocketSet) -> Point:
    """A socket, and not the very middle, so that a grid which snaps or turns about it stays on whole numbers."""
    left, bottom, right, top = shapely.MultiPoint(socket_set.points).bounds
    middle = (left + right) / 2, (bottom + top) / 2
    return min(socket_set.points, key=lambda socket: math.dist(socket, middle))


class _DesignersReferee(Referee):
    """Designers may overlap pieces, to build walls and joints. Only what would not load is refused."""

    def __init__(self, game: Game, contents: Contents, preview: Preview, things: Sequence[Thing], room: Label) -> None:
        super().__init__(game.puzzle, game.board)
        self._preview = preview
        self._room = room
        self._pieces = [thing for thing in things if isinstance(thing, Piece)]
        sockets = [point for thing in things if isinstance(thing, SocketSet) for point in thing.points]
        outermost_sockets = shapely.get_coordinates(shapely.MultiPoint(sockets).convex_hull).tolist()
        self._points = [*((x, y) for x, y in outermost_sockets), *((piece.x, piece.y) for piece in self._pieces)]
        nodes = {contents.node_of(piece.id) for piece in self._pieces}
        self._moving: set[Label] = {label for node in nodes for label in contents.labels_at(node)}

    def objection(self, move: Move) -> Problem | None:
        return self.pose_objection(0, self.poses_after(move)[0])

    def pose_objection(self, index: int, pose: Pose) -> Problem | None:
        stand_in = self.puzzle.pieces[index]
        if stand_in.sockets and self._is_taken((pose.x, pose.y)):
            return Problem(EditTrouble.LEAVES_ITS_SOCKETS)
        motion = Motion.between(stand_in.start, pose)
        for x, y in map(motion.point, self._points):
            if not (0 <= round(x, 9) <= self.puzzle.width and 0 <= round(y, 9) <= self.puzzle.height):
                return Problem(EditTrouble.LEAVES_THE_ROOM)
        for piece in self._pieces:
            if piece.stays_out_of_glass and self._runs_into_glass(piece, motion.pose(piece)):
                return Problem(EditTrouble.GLASS_WOULD_OVERLAP)
        return None

    def _is_taken(self, socket: Point) -> bool:
        shown = self._preview.game
        holders = shown.referee.plugs.holders(self._room, socket)
        return any(shown.puzzle.pieces[index].id not in self._moving for index in holders)

    def _runs_into_glass(self, piece: Piece, pose: Pose) -> bool:
        """Or for glass, into a laser. What moves along with it is never in its way."""
        shown = self._preview.game
        for index in shown.referee.overlapped(shown.puzzle.index_of[piece.id], pose):
            if isinstance(index, int):
                other = shown.puzzle.pieces[index]
                clashes = other.is_glass or (piece.is_glass and other.stays_out_of_glass)
                if clashes and other.id not in self._moving:
                    return True
        return False
