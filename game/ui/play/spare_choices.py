"""The tray's spares, as choices for a radial menu."""

from functools import partial

from game.geometry.points import Point
from game.ui.handling.piece_controller import PieceController
from game.ui.handling.tray import Tray
from game.ui.viewing.room_display import RoomDisplay
from game.ui.widgets.radial_menu import Choice
from game.view.piece_icons import piece_icon
from game.view.theme import Theme


def spare_choices(
    tray: Tray, controller: PieceController, display: RoomDisplay, spot: Point, theme: Theme
) -> list[Choice]:
    """Each puts its piece in its own room, as near a spot of the screen as it will go."""
    game = controller.game

    def place(index: int) -> None:
        controller.select(index)
        room = game.puzzle.pieces[index].room
        controller.bring_out(display.point_in(room, spot))

    def choice_of(spares: list[int]) -> Choice:
        index = spares[0]
        piece = game.puzzle.pieces[index]
        picture = partial(piece_icon, piece, game.board.poses[index], theme=theme)
        words = f"{piece.spoken()} ×{len(spares)}"
        if piece.room:
            words += f", for {game.puzzle.chambers[piece.room].shown_name}"
        return Choice(words, picture, partial(place, index))

    return [choice_of(stock.spares) for stock in tray.stocks if stock.spares]
