"""The tray of spare pieces."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import pygame

from game.geometry.points import Point
from game.puzzle.model.piece import Piece
from game.rules.game import Game
from game.ui.widgets.plates import plate
from game.ui.widgets.widget import Look, Widget
from game.view.paint.text import label, put
from game.view.piece_icons import piece_icon

# What to do when the piece with this index is pressed at this spot.
Take = Callable[[int, Point], object]


@dataclass(frozen=True)
class Stock:
    """Like pieces, which share a slot."""

    game: Game
    indices: list[int]
    picture_share: float  # of the slot's height
    chamber_name: str  # of the one that they are for, where that needs saying

    @property
    def spares(self) -> list[int]:
        return [index for index in self.indices if not self.game.board.poses[index].placed]


@dataclass(eq=False)
class TraySlot(Widget):
    """It shows how many are left. While the selected piece is among them, its edge has the `highlight` colour."""

    stock: Stock
    selected: int | None
    take: Take
    highlight: str | None

    def pointer_down(self, spot: Point) -> None:
        if spares := self.stock.spares:
            self.take(spares[0], spot)

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        theme = look.theme
        spares = self.stock.spares
        if spares:
            edge = (self.highlight or theme.text) if self.selected in spares else theme.brass_dark
            surface.blit(plate(self.rect.size, theme.panel, edge, look.unit), self.rect)
        else:
            surface.blit(plate(self.rect.size, theme.backdrop, theme.line, look.unit), self.rect)
        put(surface, self._picture(spares, look), center=(self.rect.left + min(self.rect.size) / 2, self.rect.centery))
        count = label(f"×{len(spares)}", 14 * look.unit, theme.text if spares else theme.faint, bold=True)
        put(surface, count, midright=(self.rect.right - 6 * look.unit, self.rect.centery))
        if self.stock.chamber_name:
            name = label(self.stock.chamber_name, 11 * look.unit, theme.portal, width=self.rect.width - 8)
            put(surface, name, bottomright=(self.rect.right - 4 * look.unit, self.rect.bottom - look.unit))

    def _picture(self, spares: list[int], look: Look) -> pygame.Surface:
        game = self.stock.game
        side = max(round((min(self.rect.size) - 8 * look.unit) * self.stock.picture_share), 2)
        if not spares:
            piece = game.puzzle.pieces[self.stock.indices[0]]
            faded = piece_icon(piece, piece.start, side, theme=look.theme).copy()
            faded.set_alpha(60)
            return faded
        shown = self.selected if self.selected is not None and self.selected in spares else spares[0]
        return piece_icon(game.puzzle.pieces[shown], game.board.poses[shown], side, theme=look.theme)


class Tray:
    """It holds the spares of one room, or with none given, of all. Each spare goes only into its own."""

    def __init__(self, game: Game, room: str | None = None) -> None:
        self.stocks = _stocks_in(game, room)
        self.slots: list[pygame.Rect] = []
        self.rect = pygame.Rect()

    def lay_out(self, area: pygame.Rect, unit: float) -> None:
        count = len(self.stocks)
        pitch = min(area.height * 1.5, area.width / max(count, 1))
        size = max(pitch - 6 * unit, 4), area.height
        self.rect = area.move_to(width=pitch * count)
        self.slots = [pygame.Rect((area.left + at * pitch, area.top), size) for at in range(count)]

    def widgets(self, selected: int | None, take: Take, highlight: str | None = None) -> list[TraySlot]:
        places = zip(self.slots, self.stocks, strict=True)
        return [TraySlot(rect, stock, selected, take, highlight) for rect, stock in places]


def _stocks_in(game: Game, room: str | None) -> list[Stock]:
    puzzle = game.puzzle
    alike: dict[Piece, list[int]] = {}
    for index, piece in enumerate(puzzle.pieces):
        if piece.in_tray and room in (None, piece.room):
            alike.setdefault(replace(piece, id="", decoy=False), []).append(index)
    groups = list(alike.values())
    reaches = [puzzle.pieces[first].size / puzzle.bodies[first].size_per_length for first, *_ in groups]
    longest = max(reaches, default=1)
    # Larger pieces get larger pictures, though not to scale.
    stocks = []
    for group, reach in zip(groups, reaches, strict=True):
        chamber = puzzle.chambers.get(puzzle.pieces[group[0]].room) if room is None else None
        stocks.append(Stock(game, group, 0.55 + 0.45 * reach / longest, chamber.shown_name if chamber else ""))
    return stocks
