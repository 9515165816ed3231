"""The tray of spare pieces."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import pygame

from game.geometry.points import Point
from game.puzzle.model.piece import Allow, Piece
from game.rules.game import Game
from game.ui.widgets.plates import plate
from game.ui.widgets.widget import Look, Widget
from game.view.paint.pills import glyph_row
from game.view.paint.text import label, put
from game.view.piece_icons import piece_icon
from game.view.pieces.painter import painter_of

# What to do when the piece with this index is pressed at this spot.
Take = Callable[[int, Point], object]

_SMALLEST_PICTURE = 0.6


@dataclass(frozen=True)
class Stock:
    """Like pieces, which share a slot."""

    game: Game
    indices: list[int]
    picture_share: float  # of the slot's height
    chamber_name: str  # of the one that they are for, where that needs saying
    difference: str  # from the others of its kind, where the picture would not show it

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

    gives_things_out = True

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
        right = self.rect.right - 7 * look.unit
        mark = None if self.stock.chamber_name else self._mark(look)
        if mark:
            put(surface, count, midright=(right, self.rect.centery - 9 * look.unit))
            put(surface, mark, midright=(right, self.rect.centery + 9 * look.unit))
        else:
            put(surface, count, midright=(right, self.rect.centery))
        if self.stock.chamber_name:
            name = label(self.stock.chamber_name, 11 * look.unit, theme.portal, width=self.rect.width - 8)
            put(surface, name, bottomright=(self.rect.right - 4 * look.unit, self.rect.bottom - look.unit))

    def _mark(self, look: Look) -> pygame.Surface | None:
        """What tells it from its neighbours."""
        if tint := painter_of(self.stock.game.puzzle.pieces[self.stock.indices[0]], look.theme).tint:
            return glyph_row(tint, min(16 * look.unit, self.rect.width / 2 / tint.bit_count()), look.theme)
        if self.stock.difference:
            return label(self.stock.difference, 12 * look.unit, look.theme.brass, width=self.rect.width - 8)
        return None

    def _picture(self, spares: list[int], look: Look) -> pygame.Surface:
        game = self.stock.game
        side = max(round((min(self.rect.size) - 4 * look.unit) * self.stock.picture_share), 2)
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
        pitch = min(area.height * 1.95, area.width / max(count, 1))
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
    stocks = []
    for piece, group in alike.items():
        kin = [other for other in alike if other.tag == piece.tag]
        # Pieces of one kind are drawn to scale, as far as they can still be made out.
        share = max(piece.size / max(other.size for other in kin), _SMALLEST_PICTURE)
        chamber = puzzle.chambers.get(piece.room) if room is None else None
        stocks.append(Stock(game, group, share, chamber.shown_name if chamber else "", _difference(piece, kin)))
    return stocks


def _difference(piece: Piece, kin: list[Piece]) -> str:
    if not piece.allow & Allow.ROTATE and any(other.allow & Allow.ROTATE for other in kin):
        return "no turn"
    if any(other.size != piece.size for other in kin):
        return f"size {piece.size:.2g}"
    return ""
