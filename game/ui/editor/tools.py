"""What the editor's buttons and shortcuts do to the selection."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.editing.commands import confining, pasting, placing, removing, wiring
from game.editing.commands.placing import Kind
from game.editing.refusals import EditTrouble
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import Label
from game.geometry.points import Point
from game.problems import Problem, ProblemError
from game.puzzle.errors import PuzzleError
from game.puzzle.model.piece import Piece
from game.puzzle.model.sockets import SocketSet
from game.puzzle.pieces.tiles import Tiles
from game.puzzle.xml.parsing import Node
from game.puzzle.xml.reader import parse
from game.ui.editor.canvas import Canvas
from game.ui.editor.gestures.socket_brush import SocketBrush
from game.ui.input.clipboard import from_clipboard, to_clipboard
from game.ui.play.sharing import copy_puzzle
from game.wording.editing import for_designer, mend_first


class Tools:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.placing: Kind | None = None
        self.socket_brush = SocketBrush(canvas)
        self.is_wiring = False  # from the selected piece
        self._copied = ""  # for systems that have no clipboard

    @property
    def piece(self) -> Piece | None:
        """The selected piece, if there is just one and it is no grid."""
        leader = self._canvas.leader
        is_alone = len(self._canvas.selection) == 1
        return leader if is_alone and isinstance(leader, Piece) and not isinstance(leader, Tiles) else None

    @property
    def is_painting(self) -> bool:
        return self.placing is Tiles

    @property
    def is_laying_sockets(self) -> bool:
        return self.placing is SocketSet

    def put_down(self) -> bool:
        """Say whether a tool was in hand."""
        was_held = self.placing is not None or self.is_wiring
        self._hold(None)
        return was_held

    def choose(self, kind: Kind) -> None:
        self._hold(None if kind is self.placing else kind)

    def place(self, kind: Kind, spot: Point) -> None:
        canvas = self._canvas
        is_a_brush = kind in (Tiles, SocketSet)
        self._hold(kind if is_a_brush or canvas.context.fine else None)
        if not is_a_brush:
            width, height = canvas.preview.game.puzzle.size_of(canvas.room)
            x, y = canvas.point_at(spot)
            point = min(max(x, 0), width), min(max(y, 0), height)
            canvas.apply(partial(placing.add, canvas.contents, kind, canvas.room, point))

    def start_wire(self) -> None:
        self._hold(None)
        self.is_wiring = self.piece is not None

    def finish_wire(self, other: Label | None) -> None:
        canvas = self._canvas
        self.is_wiring = False
        if self.piece and other:
            canvas.apply(partial(wiring.toggle_wire, canvas.contents, self.piece.id, other))
        else:
            canvas.context.notice = for_designer(Problem(EditTrouble.CANNOT_BE_WIRED))

    def toggle_rail(self) -> None:
        self._apply_to_piece(confining.toggle_rail)

    def add_zone(self) -> None:
        self._apply_to_piece(confining.add_zone)

    def toggle_tray(self) -> None:
        """In an answer, a spare that stands in the room goes back to the tray in that answer only."""
        canvas = self._canvas
        if canvas.posed is None or not (self.piece and self.piece.in_tray):
            self._apply_to_piece(placing.toggle_tray)
            return
        pose = canvas.preview.game.board.poses[canvas.posed]
        with suppress(ProblemError):
            canvas.try_pose(self.piece.id, pose, pose._replace(placed=False))
        canvas.draft.keep()
        canvas.select(canvas.selection)

    def repeat(self) -> None:
        canvas = self._canvas
        if canvas.selection:
            canvas.apply(partial(placing.wrap_in_repeat, canvas.contents, canvas.selection))

    def delete(self) -> None:
        canvas = self._canvas
        canvas.apply(partial(removing.delete, canvas.contents, canvas.selection))

    def select_all(self) -> None:
        self._canvas.select(self._canvas.things_here())

    def copy(self) -> bool:
        """Say whether anything was copied."""
        if text := self._selection_as_text():
            self._copied = text
            to_clipboard(text)
        return bool(text)

    def copy_whole_puzzle(self) -> None:
        draft = self._canvas.draft
        try:
            notice = copy_puzzle(parse(draft.data, draft.path))
        except PuzzleError as error:
            notice = mend_first(error.problems[0])
        self._canvas.context.notice = notice

    def cut(self) -> None:
        if self.copy():
            self.delete()

    def paste(self) -> None:
        canvas = self._canvas
        spot = canvas.context.pointer
        point = canvas.point_at(spot) if canvas.viewport.shows_room_at(spot) else None
        canvas.apply(partial(pasting.paste, canvas.contents, from_clipboard() or self._copied, canvas.room, point))

    def duplicate(self) -> None:
        canvas = self._canvas
        if text := self._selection_as_text():
            tray = pasting.tray_among(canvas.contents, canvas.selection)
            canvas.apply(partial(pasting.paste, canvas.contents, text, canvas.room, None, tray))

    def _hold(self, kind: Kind | None) -> None:
        had_the_brush = self.is_laying_sockets
        self.placing = kind
        self.is_wiring = False
        if self.is_laying_sockets and not had_the_brush:
            self.socket_brush.take_up()
        elif had_the_brush:
            self._canvas.select(self._canvas.selection)  # the inspector drops the brush's rows

    def _apply_to_piece(self, command: Callable[[Contents, Label], list[Node] | None]) -> None:
        if self.piece:
            self._canvas.apply(partial(command, self._canvas.contents, self.piece.id))

    def _selection_as_text(self) -> str:
        canvas = self._canvas
        try:
            return pasting.copied(canvas.draft, canvas.selection) if canvas.selection else ""
        except ProblemError as error:
            canvas.context.notice = for_designer(error.problem)
            return ""
