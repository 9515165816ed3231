"""The tray of spare pieces."""

from dataclasses import replace

import pygame

from game.geometry.points import Point
from game.puzzle.model.piece import Piece
from game.rules.game import Game
from game.ui.widgets.buttons import plate
from game.view.paint.text import label, put
from game.view.pieces.art import piece_icon
from game.view.theme import ink


class Tray:
    """Like pieces share a slot, which shows how many are left."""

    def __init__(self, game: Game, room: str) -> None:
        self._game = game
        kinds: dict[Piece, list[int]] = {}
        for index, piece in enumerate(game.puzzle.pieces):
            if piece.in_tray and piece.room == room:
                kinds.setdefault(replace(piece, id="", decoy=False), []).append(index)
        self.groups = list(kinds.values())
        # Larger pieces get larger pictures, though not to scale.
        reach = {
            first: game.puzzle.pieces[first].size / game.puzzle.bodies[first].size_per_length
            for first, *_ in self.groups
        }
        self._shares = {first: 0.55 + 0.45 * each / max(reach.values()) for first, each in reach.items()}
        self.slots: list[pygame.Rect] = []
        self.rect = pygame.Rect()

    def lay_out(self, area: pygame.Rect, unit: float) -> None:
        self._unit = unit
        pitch = min(area.height * 1.5, area.width / max(len(self.groups), 1))
        self.rect = pygame.Rect(area.topleft, (pitch * len(self.groups), area.height))
        size = max(pitch - 6 * unit, 4), area.height
        self.slots = [pygame.Rect((area.left + at * pitch, area.top), size) for at in range(len(self.groups))]

    def spares(self, group: list[int]) -> list[int]:
        return [index for index in group if not self._game.board.poses[index].placed]

    def spare_at(self, spot: Point) -> int | None:
        for slot, group in zip(self.slots, self.groups, strict=True):
            if slot.collidepoint(spot):
                return next(iter(self.spares(group)), None)
        return None

    def draw(self, surface: pygame.Surface, selected: int | None, highlight: str = ink.text) -> None:
        unit = self._unit
        for slot, group in zip(self.slots, self.groups, strict=True):
            spares = self.spares(group)
            edge = highlight if selected in spares else ink.brass_dark if spares else ink.line
            surface.blit(plate(slot.size, ink.panel if spares else ink.backdrop, edge, unit), slot)
            shown = selected if selected is not None and selected in spares else (spares or group)[0]
            piece = self._game.puzzle.pieces[shown]
            pose = self._game.board.poses[shown] if spares else piece.start
            picture = piece_icon(piece, pose, max(round((min(slot.size) - 8 * unit) * self._shares[group[0]]), 2))
            picture.set_alpha(255 if spares else 60)
            put(surface, picture, center=(slot.left + min(slot.size) / 2, slot.centery))
            count = label(f"×{len(spares)}", 14 * unit, ink.text if spares else ink.faint, True)
            put(surface, count, midright=(slot.right - 6 * unit, slot.centery))
