"""The list of chapters and rooms, in the order of play."""

import math
from collections.abc import Callable

import pygame

from game.editing.pack.outline import Level, Part
from game.geometry.points import Point
from game.ui.input.dead_zone import DeadZone
from game.ui.pack_editor.open_pack import OpenPack
from game.ui.pack_editor.verdicts import seal
from game.ui.widgets.plates import plate
from game.ui.widgets.scroll_panel import ScrollPanel
from game.ui.widgets.widget import Look
from game.view.paint.text import label, put
from game.view.theme import mix

_ROW_HEIGHT = 26
_TEXT_SIZE = 13
_EDGE_SCROLL_SPEED = 12  # times the distance past its edge, in a second


class OutlinePanel(ScrollPanel):
    """Its rows are no widgets, and only those in sight are drawn, since there may be thousands."""

    def __init__(self, opened: OpenPack, enter: Callable[[int], None]) -> None:
        super().__init__()
        self._opened = opened
        self._enter = enter
        self._carried: tuple[Part, DeadZone] | None = None
        self._pointer: Point = (-1, -1)

    @property
    def is_carrying(self) -> bool:
        return self._carried is not None

    def refresh(self) -> None:
        self.content_height = len(self._parts) * self._pitch
        self.scroll_to(self.offset)

    def show_part(self, part: Part) -> None:
        row = self.rect_of(part)
        self.scroll_to(self.offset + row.top - row.clamp(self.rect).top)

    def rect_of(self, part: Part) -> pygame.Rect:
        return self._row(self._parts.index(part))

    def pointer_down(self, spot: Point) -> None:
        part = self._part_at(spot)
        if part is None:
            return
        if part.level is not Level.PACK and not self._opened.is_picking_a_gate:
            self._carried = part, DeadZone(spot, self.unit)
        self._opened.select(part)

    def double_click(self, spot: Point) -> None:
        part = self._part_at(spot)
        if part == self._opened.selected and part.level is Level.ROOM:
            self._enter(part.number)
        else:
            self.pointer_down(spot)

    def drop(self, spot: Point) -> None:
        carried = self._carried
        previous = self._landing(spot)
        self.let_go()
        if carried and previous:
            self._opened.apply(lambda command: command.move_after(carried[0], previous))

    def let_go(self) -> None:
        self._carried = None

    def update(self, seconds: float, pointer: Point) -> None:
        self._pointer = pointer
        if self._landing(pointer):
            calm = self.rect.inflate(0, -self._pitch)
            beyond = pointer[1] - pygame.math.clamp(pointer[1], calm.top, calm.bottom)
            self.scroll_to(self.offset + beyond * _EDGE_SCROLL_SPEED * seconds)

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        surface.set_clip(self.rect)
        first = int(self.offset // self._pitch)
        last = min(first + math.ceil(self.rect.height / self._pitch) + 1, len(self._parts))
        for at in range(first, last):
            self._draw_row(surface, self._parts[at], self._row(at), look)
        if previous := self._landing(self._pointer):
            row = self.rect_of(previous)
            surface.fill(look.theme.brass_bright, row.move_to(top=row.bottom - self.unit, height=2 * self.unit))
        surface.set_clip(None)
        super().draw(surface, look)

    @property
    def _parts(self) -> list[Part]:
        return self._opened.outline.parts

    @property
    def _pitch(self) -> int:
        return round(_ROW_HEIGHT * self.unit)

    def _row(self, at: int) -> pygame.Rect:
        across = self.inner if self.hidden_height else self.rect
        return across.move_to(top=self.rect.top + at * self._pitch - round(self.offset), height=self._pitch)

    def _rows_above(self, spot: Point) -> float:
        return (spot[1] - self.rect.top + self.offset) / self._pitch

    def _part_at(self, spot: Point) -> Part | None:
        at = int(self._rows_above(spot))
        return self._parts[at] if at < len(self._parts) else None

    def _landing(self, spot: Point) -> Part | None:
        """The row that what is carried would follow. None if it is not over the list, or has not been dragged."""
        if not self._carried or not self._carried[1].is_left(spot) or spot[0] > self.rect.right:
            return None
        outline = self._opened.outline
        is_a_room = self._carried[0].level is Level.ROOM
        at = round(self._rows_above(spot)) - 1
        previous = self._parts[min(max(at, 1 if is_a_room else 0), len(self._parts) - 1)]
        if is_a_room or previous.level is Level.PACK:
            return previous
        chapter = outline.chapter_of(previous)
        rooms = outline.headings[chapter].rooms
        return Part(Level.ROOM, rooms[-1]) if rooms else Part(Level.CHAPTER, chapter)

    def _draw_row(self, surface: pygame.Surface, part: Part, row: pygame.Rect, look: Look) -> None:
        theme = look.theme
        unit = self.unit
        opened = self._opened
        if part == opened.selected:
            surface.blit(plate(row.size, mix(theme.panel, theme.brass, 0.25), theme.brass, unit * 0.6), row)
        elif look.hovered is self and not self._carried and row.collidepoint(self._pointer):
            surface.blit(plate(row.size, theme.panel_hot, theme.line, unit * 0.6), row)
        left = row.left + 8 * unit
        color = theme.brass
        aside = ""
        if part.level is Level.ROOM:
            figures = opened.survey.figures_of(opened.pack.rooms[part.number].path)
            mark = seal(figures.verdict, round(17 * unit), theme)
            left = put(surface, mark, midleft=(left + 8 * unit, row.centery)).right + 7 * unit
            color = theme.text
            aside = "" if figures.difficulty is None else f"{figures.difficulty:.1f}"
        elif part.level is Level.CHAPTER:
            chapter = opened.outline.headings[part.number].chapter
            aside = "bonus" if chapter.bonus else ""
            if chapter.after:
                aside = "wing"
        else:
            color = theme.brass_bright
            aside = "pack"
        size = _TEXT_SIZE * unit
        right = put(surface, label(aside, size, theme.muted), midright=(row.right - 8 * unit, row.centery)).left
        name = label(opened.name_of(part), size, color, part.level is not Level.ROOM, round(right - left - 6 * unit))
        put(surface, name, midleft=(left, row.centery))
