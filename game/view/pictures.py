"""Still pictures of rooms."""

import math
from collections.abc import Iterable

import pygame

from game.puzzle.packs.decor import Decor
from game.rules.game import Game
from game.view.camera import Camera
from game.view.lettering.headings import heading
from game.view.light.beams import STILL_MOMENT
from game.view.paint.scrim import draw_scrims
from game.view.paint.text import put
from game.view.piece_icons import piece_icon
from game.view.room import RoomView
from game.view.style import Style
from game.view.theme import Theme

_WIDEST_SHEET = 8000
_WIDEST_ON_A_SHEET = 720
_MOST_SPARES_SHOWN = 12


def picture(game: Game, size: tuple[int, int], decor: Decor, theme: Theme) -> pygame.Surface:
    """The room under its name, with the tray's pieces beside the name."""
    surface = pygame.Surface(size, depth=32)
    width, height = size
    margin = max(height // 36, 6)
    header = pygame.Rect(margin, 0, width - 2 * margin, max(height // 13, 30))
    below = pygame.Rect(margin, header.bottom, header.width, height - header.bottom - margin)
    camera = Camera.fitting(game.puzzle.width, game.puzzle.height, below)
    style = Style(alight=float(game.solved))
    RoomView(game, camera, surface.get_rect(), decor=decor, theme=theme).draw(surface, STILL_MOMENT, style=style)
    draw_scrims(surface, pygame.Rect(0, header.bottom, width, height), True, theme)
    _draw_header(surface, game, header, margin // 2, theme)
    return surface


def _draw_header(surface: pygame.Surface, game: Game, header: pygame.Rect, gap: int, theme: Theme) -> None:
    pieces = zip(game.puzzle.pieces, game.board.poses, strict=True)
    spares = [piece for piece, pose in pieces if piece.in_tray and not pose.placed]
    free = header.copy()
    for piece in spares[:_MOST_SPARES_SHOWN]:
        icon = piece_icon(piece, piece.start, header.height * 3 // 4, theme)
        put(surface, icon, midright=free.midright)
        free.width -= icon.width + gap
    name = heading(game.puzzle.name, header.height * 0.45, theme.text, theme, width=free.width)
    put(surface, name, midleft=free.midleft)


def miniature(game: Game, size: tuple[int, int], decor: Decor, theme: Theme) -> pygame.Surface:
    """The room alone, with no words or patterns."""
    surface = pygame.Surface(size, depth=32)
    camera = Camera.fitting(game.puzzle.width, game.puzzle.height, surface.get_rect().inflate(-6, -6))
    view = RoomView(game, camera, surface.get_rect(), decor=decor, theme=theme)
    view.draw(surface, STILL_MOMENT, style=Style(text_scale=0, patterns=False, alight=float(game.solved)))
    return surface


def contact_sheet(games: Iterable[tuple[Game, Decor]], count: int, theme: Theme) -> pygame.Surface:
    """Pictures of up to `count` rooms, each given with its decor, in a grid."""
    columns = math.ceil(math.sqrt(count))
    rows = math.ceil(count / columns)
    width = min(_WIDEST_ON_A_SHEET, _WIDEST_SHEET // columns)
    height = width * 5 // 8
    sheet = pygame.Surface((width * columns, height * rows), depth=32)
    sheet.fill(theme.backdrop)
    for at, (game, decor) in enumerate(games):
        row, column = divmod(at, columns)
        sheet.blit(picture(game, (width, height), decor, theme), (column * width, row * height))
    return sheet
