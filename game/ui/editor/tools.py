"""What the editor's buttons and shortcuts do to the selection."""

from game.geometry.points import Point
from game.puzzle.errors import PuzzleError
from game.puzzle.model.piece import Piece
from game.puzzle.pieces.sensors import Sensor
from game.puzzle.pieces.tiles import Tiles
from game.ui.editor import commands, pasting
from game.ui.editor.canvas import Canvas
from game.ui.editor.panels import Kind
from game.ui.input.clipboard import from_clipboard, to_clipboard


class Tools:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._draft = canvas, canvas.draft
        self.placing: Kind | None = None
        self.wiring_from: str | None = None
        self._copied = ""

    @property
    def piece(self) -> Piece | None:
        """The selected piece, if there is just one and it is no grid."""
        selection = self._canvas.selection
        thing = self._draft.things[selection[0]] if len(selection) == 1 else None
        return thing if isinstance(thing, Piece) and not isinstance(thing, Tiles) else None

    def put_down(self) -> bool:
        held, self.placing, self.wiring_from = bool(self.placing or self.wiring_from), None, None
        return held

    def choose(self, kind: Kind) -> None:
        self.placing, self.wiring_from = None if kind is self.placing else kind, None

    def place(self, kind: Kind, spot: Point) -> None:
        canvas = self._canvas
        self.placing = kind if kind is Tiles or canvas.shared.fine else None
        if kind is not Tiles:
            sizes, name = self._draft.puzzle.size_of(canvas.viewport.room), self._draft.free_id(kind.tag)
            x, y = (min(max(value, 0), most) for value, most in zip(canvas.point_at(spot), sizes, strict=True))
            canvas.apply(commands.add(self._draft, kind, canvas.viewport.room, (x, y), name), [name])

    def start_wire(self) -> None:
        self.placing, self.wiring_from = None, self.piece.id if self.piece else None

    def finish_wire(self, other: str | None) -> None:
        ends, self.wiring_from = [name for name in (self.wiring_from, other) if name in self._draft.things], None
        ends.sort(key=lambda name: not isinstance(self._draft.things[name], Sensor))
        joins = len(ends) == 2 and isinstance(self._draft.things[ends[0]], Sensor)
        if joins and (splices := commands.toggle_wire(self._draft, *ends)):
            self._canvas.apply(splices)
        else:
            self._canvas.shared.notice = "A wire joins a switch or a cell to a door, a laser or a piece with a motor."

    def rail(self) -> None:
        if self.piece:
            self._canvas.apply(commands.toggle_rail(self._draft, self.piece.id))

    def zone(self) -> None:
        if self.piece:
            self._canvas.apply(commands.add_zone(self._draft, self.piece.id))

    def tray(self) -> None:
        if self.piece and not len(self._draft.sites[self.piece.id].node):
            self._canvas.apply(commands.toggle_tray(self._draft, self.piece.id))

    def repeat(self) -> None:
        if selection := self._canvas.selection:
            self._canvas.apply(commands.wrap_in_repeat(self._draft, selection), [f"{name}-1" for name in selection])

    def delete(self) -> None:
        self._canvas.apply(commands.delete(self._draft, self._canvas.selection), [])

    def select_all(self) -> None:
        self._canvas.select(list(self._draft.things))

    def copy(self) -> None:
        if self._canvas.selection:
            self._copied = pasting.copied(self._draft, self._canvas.selection)
            to_clipboard(self._copied)

    def cut(self) -> None:
        self.copy()
        self.delete()

    def paste(self) -> None:
        canvas, spot = self._canvas, self._canvas.shared.pointer
        self._paste(
            from_clipboard() or self._copied,
            canvas.point_at(spot) if canvas.viewport.view.rect.collidepoint(spot) else None,
        )

    def duplicate(self) -> None:
        if self._canvas.selection:
            self._paste(pasting.copied(self._draft, self._canvas.selection), None, self._canvas.leader)

    def _paste(self, text: str, at: Point | None, beside: str | None = None) -> None:
        try:
            splice, names = pasting.pasted(self._draft, text, self._canvas.viewport.room, at, beside)
        except (PuzzleError, ValueError):
            self._canvas.shared.notice = "The clipboard holds no pieces."
            return
        self._canvas.apply([splice], names)
