"""The room's name, and where the tools, the footer and the room between them lie."""

import pygame

from game.puzzle.model.puzzle import Puzzle
from game.ui.widgets.widget import Look
from game.view.lettering.headings import heading
from game.view.paint.text import label, paragraph, put

_TOOLS = 7
_CAPTION_GAP = 14
_BACKING_ALPHA = 200
_NARROWEST_NOTE = 640


class Hud:
    def __init__(self, puzzle: Puzzle, screen: pygame.Rect, look: Look, caption: str, least_target: int) -> None:
        self._look = look
        unit = look.unit
        inner = screen.inflate(-40 * unit, -16 * unit)
        side = max(round(40 * unit), least_target)
        self._tools_row = inner.move_to(height=max(52 * unit, least_target + 12 * unit))
        self.header = self._tools_row.copy()
        footer_height = max(46 * unit, least_target)
        self.footer = pygame.Rect(inner.left, inner.bottom - footer_height, inner.width, footer_height)

        last_tool = pygame.Rect(0, 0, side, side).move_to(midright=self._tools_row.midright)
        self.tool_rects = [last_tool.move(-round(at * side * 1.15), 0) for at in range(_TOOLS)]  # from the right
        self.go_on_rect = pygame.Rect(0, 0, 190 * unit, side).move_to(midright=self.footer.midright)

        beside_tools = round(inner.width - _TOOLS * side * 1.15 - 12 * unit)
        self._title = heading(puzzle.name, 25 * unit, look.theme.brass, look.theme, width=beside_tools)
        beside_title = beside_tools - self._title.width - round(_CAPTION_GAP * unit)
        self._caption = label(caption, 15 * unit, look.theme.brass)
        self._shows_caption = bool(caption) and self._caption.width <= beside_title
        self._intro = label(puzzle.intro, 15 * unit, look.theme.text) if puzzle.intro else None
        if self._intro and self._intro.width > beside_tools:
            wrapped = paragraph(puzzle.intro, 15 * unit, look.theme.text, inner.width)
            self._intro = wrapped.subsurface(wrapped.get_rect().clip(0, 0, inner.width, 64 * unit))
            self.header.height += self._intro.height
        self._backing = _backing(self._intro.size if self._intro else (0, 0), look)
        self.room_area = inner.move_to(top=self.header.bottom, height=self.footer.top - self.header.bottom)
        # A hint takes the place of the title, or in a narrow window lies under the tools.
        self.hint_area = self._tools_row.move_to(width=beside_tools)
        if beside_tools < _NARROWEST_NOTE * unit:
            self.hint_area = self._tools_row.move_to(top=self._tools_row.bottom)

    def draw_header(self, surface: pygame.Surface) -> None:
        intro_is_beside_tools = self._intro and self.header == self._tools_row
        if intro_is_beside_tools:
            title = put(surface, self._title, topleft=self._tools_row.move(0, -3 * self._look.unit).topleft)
        else:
            title = put(surface, self._title, midleft=self._tools_row.midleft)
        if self._shows_caption:
            unit = self._look.unit
            put(surface, self._caption, midleft=(title.right + _CAPTION_GAP * unit, title.centery + 2 * unit))
        if self._intro:
            put(surface, self._backing, center=self._intro.get_rect(bottomleft=self.header.bottomleft).center)
            put(surface, self._intro, bottomleft=self.header.bottomleft)


def _backing(size: tuple[int, int], look: Look) -> pygame.Surface:
    """Shade for words that may lie on the bright top of a wall."""
    backing = pygame.Surface((size[0] + 14 * look.unit, size[1]), pygame.SRCALPHA)
    shade = pygame.Color(look.theme.backdrop)
    shade.a = _BACKING_ALPHA
    pygame.draw.rect(backing, shade, backing.get_rect(), border_radius=round(5 * look.unit))
    return backing
