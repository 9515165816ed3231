"""The curve of difficulty, in the order of play."""

import math

import numpy as np
import pygame

from game.editing.pack.outline import Level, Part
from game.geometry.points import Point
from game.solver.analysis.verdict import Verdict
from game.ui.pack_editor.open_pack import OpenPack
from game.ui.pack_editor.verdicts import color_of
from game.ui.widgets.plates import plate
from game.ui.widgets.widget import Look, Widget
from game.view.paint.lines import draw_hairline, line_width
from game.view.paint.text import label, put
from game.view.theme import mix

_TEXT_SIZE = 12
_LEAST_TOP = 4
_NARROWEST_DOTTED = 4  # the pitch of the rooms
_ROOMS_REDRAWN_IN_A_FRAME = 100  # on average, so the curve of a large pack lags a little


class Curve(Widget):
    """Optional chapters stand apart from the line that joins the main route. A click selects a room."""

    holds_pointer = True

    def __init__(self, opened: OpenPack) -> None:
        super().__init__(pygame.Rect())
        self.unit = 1.0
        self._opened = opened
        self._picture = pygame.Surface((0, 0))
        self._pictured_revision = -1
        self._frames_since = 0

    def lay_out(self, rect: pygame.Rect, unit: float) -> None:
        if (rect, unit) != (self.rect, self.unit):
            self._picture = pygame.Surface((0, 0))
        self.rect = rect
        self.unit = unit

    def pointer_over(self, spot: Point) -> None:
        self.tip = self._opened.name_of(self._room_at(spot))

    def pointer_down(self, spot: Point) -> None:
        self._opened.select(self._room_at(spot))

    def pointer_dragged(self, spot: Point) -> None:
        self.pointer_over(spot)
        if self._room_at(spot) != self._opened.selected:
            self.pointer_down(spot)

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        opened = self._opened
        self._frames_since += 1
        is_due = self._frames_since * _ROOMS_REDRAWN_IN_A_FRAME >= len(opened.pack.rooms)
        if not self._picture.width or (is_due and self._pictured_revision != opened.survey.revision):
            self._picture = self._painted(look)
            self._pictured_revision = opened.survey.revision
            self._frames_since = 0
        surface.blit(self._picture, self.rect)
        plot = self._plot.move(self.rect.topleft)
        if opened.selected.level is Level.ROOM:
            x = self.rect.left + self._x_of(opened.selected.number + 0.5)
            draw_hairline(surface, look.theme.brass_bright, [(round(x), plot.top), (round(x), plot.bottom)], self.unit)
        if left := opened.survey.rooms_left:
            words = label(f"{left:,} still to check", _TEXT_SIZE * self.unit, look.theme.muted)
            put(surface, words, topright=(plot.right, self.rect.top + 8 * self.unit))

    @property
    def _plot(self) -> pygame.Rect:
        """Within its own picture."""
        unit = self.unit
        return pygame.Rect(34 * unit, 30 * unit, self.rect.width - 48 * unit, self.rect.height - 44 * unit)

    def _x_of(self, rooms_before: float) -> float:
        plot = self._plot
        return plot.left + plot.width * rooms_before / len(self._opened.pack.rooms)

    def _room_at(self, spot: Point) -> Part:
        count = len(self._opened.pack.rooms)
        share = (spot[0] - self.rect.left - self._plot.left) / self._plot.width
        return Part(Level.ROOM, min(max(int(share * count), 0), count - 1))

    def _painted(self, look: Look) -> pygame.Surface:
        theme = look.theme
        pack = self._opened.pack
        plot = self._plot
        figures = [self._opened.survey.figures_of(room.path) for room in pack.rooms]
        difficulties = np.array([each.difficulty or 0 for each in figures])
        top = math.ceil(max(_LEAST_TOP, difficulties.max()))
        xs = np.linspace(self._x_of(0.5), self._x_of(len(figures) - 0.5), len(figures))
        ys = plot.bottom - plot.height * difficulties / top
        points = np.column_stack((xs, ys)).tolist()
        picture = self._backing(top, look)
        for rooms in (pack.required, *(each for each in pack.chapters if pack.rooms[each.start].chapter.is_optional)):
            known = [points[at] for at in rooms if figures[at].difficulty is not None]
            if len(known) > 1:
                draw_hairline(picture, theme.brass if rooms is pack.required else theme.faint, known, self.unit)
        pitch = plot.width / len(points) / self.unit
        radius = round(pygame.math.clamp(pitch / 3, 2, 4) * self.unit)
        for point, each in zip(points, figures, strict=True):
            has_a_dot = pitch >= _NARROWEST_DOTTED and each.difficulty is not None
            if has_a_dot or each.verdict is Verdict.FAILED:
                pygame.draw.aacircle(picture, color_of(each.verdict, theme), point, radius)
        return picture

    def _backing(self, top: int, look: Look) -> pygame.Surface:
        """With a band for every other chapter, and the scale."""
        theme = look.theme
        plot = self._plot
        size = _TEXT_SIZE * self.unit
        picture = plate(self.rect.size, theme.panel, theme.line, self.unit).copy()
        for rooms in self._opened.pack.chapters[::2]:
            left = self._x_of(rooms.start)
            band = plot.move_to(left=left, width=self._x_of(rooms.stop) - left)
            picture.fill(mix(theme.panel, theme.backdrop, 0.6), band)
        for value, y in ((0, plot.bottom), (top, plot.top)):
            pygame.draw.line(picture, theme.line, (plot.left, y), (plot.right, y), line_width(1, self.unit))
            put(picture, label(str(value), size, theme.muted), midright=(plot.left - 6 * self.unit, y))
        put(picture, label("Difficulty", size, theme.brass, bold=True), topleft=(plot.left, 8 * self.unit))
        return picture
