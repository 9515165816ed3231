"""One piece that may do anything, and stands for the selection while it is handled as in play."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.editing.commands.moving import Motion, Selection, can_turn
from game.editing.contents import Contents
from game.editing.meanings import Label
from game.editing.preview import Preview
from game.editing.refusals import EditTrouble
from game.geometry.pose import Pose
from game.problems import Problem
from game.puzzle.model.drives import Wired
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.puzzle import FORMAT, Puzzle
from game.puzzle.pieces.walls import Wall
from game.puzzle.xml.layout import Thing
from game.rules.game import Game
from game.rules.moves.referee import Referee

_LIMITS = ("min_angle", "max_angle", "min_size", "max_size", "drive", "melts")
_AREA_HANDLE_SIZE = 0.2


class StandIn:
    """It takes the place of the last selected thing that stands in the room. `game` holds it alone."""

    def __init__(self, contents: Contents, preview: Preview, selection: Selection) -> None:
        self.selection = selection
        things = list(selection.things.values())
        placed = [thing for thing in things if not _is_spare(thing)]
        piece = _freed((placed or things)[-1], is_group=len(things) > 1)
        width, height = preview.game.puzzle.size_of(things[0].room)
        self.game = Game(Puzzle(format=FORMAT, width=width, height=height, pieces=(piece,)))
        self.game.referee = _DesignersReferee(self.game, contents, preview, placed)
        self._start = piece.start

    @property
    def motion(self) -> Motion:
        """What has been done to it."""
        return Motion.between(self._start, self.game.board.poses[0])


def _is_spare(thing: Thing) -> bool:
    return isinstance(thing, Piece) and thing.in_tray


def _freed(thing: Thing, is_group: bool) -> Piece:
    allow = Allow.MOVE
    if is_group or can_turn(thing):
        allow |= Allow.ROTATE
    if not isinstance(thing, Piece):
        side = _AREA_HANDLE_SIZE
        return Wall(id=thing.id, x=thing.x, y=thing.y, angle=thing.angle, width=side, height=side, allow=allow)
    if thing.sized_by:
        allow |= Allow.RESIZE
    changes: dict[str, Any] = dict.fromkeys(_LIMITS)
    if is_group:
        changes["rail"] = None
    if isinstance(thing, Wired):
        changes["wire"] = ()
    return replace(thing, allow=allow, zone="", room="", **changes)


class _DesignersReferee(Referee):
    """Designers may overlap pieces, to build walls and joints. Only what would not load is refused."""

    def __init__(self, game: Game, contents: Contents, preview: Preview, things: Sequence[Thing]) -> None:
        super().__init__(game.puzzle, game.board)
        self._preview = preview
        self._pieces = [thing for thing in things if isinstance(thing, Piece)]
        nodes = {contents.node_of(piece.id) for piece in self._pieces}
        self._moving: set[Label] = {label for node in nodes for label in contents.labels_at(node)}

    def pose_objection(self, index: int, pose: Pose) -> Problem | None:
        motion = Motion.between(self.puzzle.pieces[index].start, pose)
        for piece in self._pieces:
            moved = motion.pose(piece)
            if not (0 <= moved.x <= self.puzzle.width and 0 <= moved.y <= self.puzzle.height):
                return Problem(EditTrouble.LEAVES_THE_ROOM)
            if piece.stays_out_of_glass and self._runs_into_glass(piece, moved):
                return Problem(EditTrouble.GLASS_WOULD_OVERLAP)
        return None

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
