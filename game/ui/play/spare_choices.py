"""The tray's spares, as choices for a radial menu."""

from functools import partial

from game.geometry.points import Point
from game.ui.handling.piece_controller import PieceController
from game.ui.handling.tray import Tray
from game.ui.widgets.radial_menu import Choice
from game.view.piece_icons import piece_icon
from game.view.theme import Theme


def spare_choices(tray: Tray, controller: PieceController, near: Point, theme: Theme) -> list[Choice]:
    """Each puts its piece as near a point of the room as it will go."""
    game = controller.game

    def place(index: int) -> None:
        controller.select(index)
        controller.bring_out(near)

    def choice_of(spares: list[int]) -> Choice:
        index = spares[0]
        piece = game.puzzle.pieces[index]
        picture = partial(piece_icon, piece, game.board.poses[index], theme=theme)
        return Choice(f"{piece.spoken()} ×{len(spares)}", picture, partial(place, index))

    return [choice_of(stock.spares) for stock in tray.stocks if stock.spares]
