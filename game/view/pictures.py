"""Still pictures of rooms."""

import io
import math
from collections.abc import Iterable

import pygame

from game.rules.game import Game
from game.view.camera import Camera
from game.view.light.beams import STILL_MOMENT
from game.view.paint.text import label, put
from game.view.pieces.art import piece_icon
from game.view.room import RoomView, Style
from game.view.theme import ink

_WIDEST_SHEET = 8000


def picture(game: Game, size: tuple[int, int], hue: float) -> pygame.Surface:
    """The room under its name, with the tray's pieces beside the name."""
    surface = pygame.Surface(size, depth=32)
    margin = max(size[1] // 36, 6)
    header = pygame.Rect(margin, 0, size[0] - 2 * margin, max(size[1] // 13, 30))
    stage = pygame.Rect(margin, header.bottom, header.width, size[1] - header.bottom - margin)
    camera = Camera.fitting(game.puzzle.width, game.puzzle.height, stage)
    RoomView(game, camera, surface.get_rect(), hue=hue).draw(surface, STILL_MOMENT)
    spare = [
        piece
        for piece, pose in zip(game.puzzle.pieces, game.board.poses, strict=True)
        if piece.in_tray and not pose.placed
    ]
    for piece in spare[:12]:
        icon = piece_icon(piece, piece.start, header.height * 3 // 4)
        header.width -= put(surface, icon, midright=header.midright).width + margin // 2
    put(surface, label(game.puzzle.name, header.height * 0.45, ink.text, True, header.width), midleft=header.midleft)
    return surface


def miniature(game: Game, size: tuple[int, int], hue: float) -> pygame.Surface:
    surface = pygame.Surface(size, depth=32)
    camera = Camera.fitting(game.puzzle.width, game.puzzle.height, surface.get_rect().inflate(-6, -6))
    RoomView(game, camera, surface.get_rect(), hue=hue).draw(surface, STILL_MOMENT, style=Style(0, patterns=False))
    return surface


def contact_sheet(games: Iterable[tuple[Game, float]], count: int) -> pygame.Surface:
    columns = math.ceil(math.sqrt(count))
    width = min(720, _WIDEST_SHEET // columns)
    cell = width, width * 5 // 8
    sheet = pygame.Surface((cell[0] * columns, cell[1] * math.ceil(count / columns)), depth=32)
    sheet.fill(ink.backdrop)
    for at, (game, hue) in enumerate(games):
        sheet.blit(picture(game, cell, hue), (at % columns * cell[0], at // columns * cell[1]))
    return sheet


def png_bytes(image: pygame.Surface) -> bytes:
    buffer = io.BytesIO()
    pygame.image.save(image, buffer, "png")
    return buffer.getvalue()
