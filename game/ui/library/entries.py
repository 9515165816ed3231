"""One pack in the library, as a row of the list and as the page beside that."""

from collections.abc import Callable
from functools import cached_property

import pygame

from game.geometry.points import Point
from game.saves.library.shelf import Card, Shelf
from game.ui.library.covers import Covers
from game.ui.widgets.plates import icon, plate
from game.ui.widgets.widget import Look, Widget
from game.view.lettering.headings import heading
from game.view.paint.lines import line_width
from game.view.paint.text import label, paragraph, put
from game.wording.library import byline, progress_words

_COVER_SHAPE = 16 / 9
_COVER_SHARE = 0.56  # of the page's height, at most
_DAMAGED = "Its files cannot be read. Drop the pack on the window again, or remove it. Your progress is safe."


class Entry(Widget):
    """A click chooses it, and another plays it."""

    def __init__(self, card: Card, shelf: Shelf, covers: Covers, on_click: Callable[["Entry"], None]) -> None:
        super().__init__(pygame.Rect())
        self.card = card
        self.is_chosen = False
        self._shelf = shelf
        self._covers = covers
        self._on_click = on_click

    @property
    def title(self) -> str:
        return "A damaged entry" if self.card.is_damaged else self.card.label.title

    @cached_property
    def solved(self) -> int:
        """Looked up only once it comes into view."""
        return self._shelf.solved(self.card)

    def pointer_down(self, spot: Point) -> None:
        self._on_click(self)

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        theme = look.theme
        unit = look.unit
        fill = theme.panel_hot if self.is_chosen or look.hovered is self else theme.panel
        surface.blit(plate(self.rect.size, fill, theme.brass if self.is_chosen else theme.line, unit), self.rect)
        inner = self.rect.inflate(-22 * unit, -22 * unit)
        cover = inner.move_to(width=inner.height * _COVER_SHAPE)
        self._draw_cover(surface, cover, look)
        words = inner.move_to(width=inner.width - cover.width - 18 * unit).move_to(left=cover.right + 14 * unit)
        color = theme.brass_bright if self.is_chosen else theme.text
        title = put(surface, heading(self.title, 19 * unit, color, theme, words.width), topleft=words.topleft)
        if not self.card.is_damaged:
            maker = label(byline(self.card.label), 13 * unit, theme.muted, width=words.width)
            put(surface, maker, topleft=title.bottomleft)
            self._draw_progress(surface, words, 13 * unit, look)

    def draw_page(self, surface: pygame.Surface, area: pygame.Rect, look: Look) -> None:
        theme = look.theme
        unit = look.unit
        cover_height = min(area.width / _COVER_SHAPE, area.height * _COVER_SHARE)
        cover = pygame.Rect(0, 0, cover_height * _COVER_SHAPE, cover_height).move_to(midtop=area.midtop)
        self._draw_cover(surface, cover, look)
        title = heading(self.title, 28 * unit, theme.brass, theme, area.width)
        above = put(surface, title, midtop=(area.centerx, cover.bottom + 10 * unit))
        if not self.card.is_damaged:
            maker = label(byline(self.card.label), 15 * unit, theme.muted, width=area.width)
            above = put(surface, maker, midtop=above.midbottom)
            self._draw_progress(surface, area, 15 * unit, look)
        top = above.bottom + 8 * unit
        room = pygame.Rect(area.left, top, area.width, area.bottom - 26 * unit - top)
        words = _DAMAGED if self.card.is_damaged else self.card.label.description
        put(surface, _fitted_paragraph(words, room, look), midtop=room.midtop)

    def _draw_cover(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        theme = look.theme
        if cover := self._covers.get(self._shelf.cover_file(self.card), rect.size):
            surface.blit(cover, rect)
        else:
            surface.fill(theme.backdrop, rect)
            put(surface, icon("spark", rect.height / 3, theme.faint), center=rect.center)
        pygame.draw.rect(surface, theme.brass_dark, rect, line_width(1, look.unit))

    def _draw_progress(self, surface: pygame.Surface, area: pygame.Rect, size: float, look: Look) -> None:
        """Along the foot of an area."""
        theme = look.theme
        share = self.solved / len(self.card.label.fingerprints)
        color = theme.good if share == 1 else theme.brass
        words = label(progress_words(self.solved, self.card.label), size, color if share else theme.muted)
        words_rect = put(surface, words, bottomright=area.bottomright)
        bar = pygame.Rect(0, 0, area.width - max(words.width + size, 8 * size), 4 * look.unit)
        bar.midleft = (area.left, words_rect.centery)
        pygame.draw.rect(surface, theme.line, bar, border_radius=bar.height)
        if share:
            pygame.draw.rect(surface, color, bar.move_to(width=bar.width * share), border_radius=bar.height)


def _fitted_paragraph(text: str, room: pygame.Rect, look: Look) -> pygame.Surface:
    """Smaller if need be, and then cut short."""
    words = paragraph(text, 16 * look.unit, look.theme.text, room.width)
    length = len(text)
    while words.height > room.height and length:
        ending = "…" if length < len(text) else ""
        words = paragraph(text[:length] + ending, 13 * look.unit, look.theme.text, room.width)
        length = length * 9 // 10
    return words
