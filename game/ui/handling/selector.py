"""Which piece is selected, and which one the keys go to when none is."""

from game.puzzle.model.piece import Allow, Piece
from game.rules.game import Game


class Selector:
    """With nothing selected, keys go back to the piece that was selected last, and never to another."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.selected: int | None = None
        self._last_selected: int | None = None
        self._keys_may_choose = True  # until the first selection
        self._suggested: int | None = None

    def select(self, index: int | None) -> None:
        self.selected = index
        if index is not None:
            self._last_selected = index
            self._keys_may_choose = False
            self._suggested = None

    def suggest(self, index: int) -> None:
        """A hint points at a piece. It takes the keys only if no other piece has had them; else Tab goes to it."""
        if self._keys_may_choose or index == self._last_selected:
            self.select(index)
        else:
            self.select(None)
            self._suggested = index

    def carry_on_from(self, earlier: "Selector") -> None:
        """After the puzzle's file has been edited, when pieces may have other indices and other ids."""
        if earlier._keys_may_choose:
            return
        self.select(None)
        self._keys_may_choose = False
        self._last_selected = None
        if earlier._last_selected is not None:
            self._last_selected = self._index_of_same(earlier._game.puzzle.pieces[earlier._last_selected])
        if earlier.selected is not None:
            self.select(self._last_selected)

    def _index_of_same(self, old: Piece) -> int | None:
        pieces = self._game.puzzle.pieces

        def is_alike(piece: Piece) -> bool:
            return type(piece) is type(old) and (piece.room, piece.x, piece.y) == (old.room, old.x, old.y)

        alike = [index for index in self._game.puzzle.movable if is_alike(pieces[index])]
        if len(alike) > 1:
            alike = [index for index in alike if pieces[index].id == old.id]
        return alike[0] if alike else None

    def following(self, step: int, room: str) -> int | None:
        """The piece after the selected one, or before it. With none selected, it begins in this room."""
        selectable = self._selectable()
        if self.selected in selectable:
            return selectable[(selectable.index(self.selected) + step) % len(selectable)]
        if self._suggested in selectable:
            return self._suggested
        if candidates := self._selectable_in(room) or selectable:
            return candidates[0] if step > 0 else candidates[-1]
        return None

    def piece_for_keys(self, freedom: Allow, room: str) -> int | None:
        here = self._selectable_in(room)
        if self._keys_may_choose:
            return next((index for index in here if self._game.puzzle.pieces[index].allow & freedom), None)
        return self._last_selected if self._last_selected in here else None

    def _selectable(self) -> list[int]:
        """All that can be handled, but for those that have melted away."""
        pieces = self._game.puzzle.pieces
        poses = self._game.board.poses
        return [
            index
            for index in self._game.puzzle.movable
            if poses[index].placed or pieces[index].in_tray or index == self.selected
        ]

    def _selectable_in(self, room: str) -> list[int]:
        return [index for index in self._selectable() if self._game.puzzle.pieces[index].room == room]
