"""Where the parts of the pack's screen lie."""

import pygame

_HEADER = 54
_FOOTER = 28
_GAP = 8
_PADDING = 10
_CURVE = 112
_HEADER_BUTTONS = 410
_BUTTON_HEIGHT = 32


class Layout:
    def __init__(self, screen: pygame.Rect, unit: float) -> None:
        self._unit = unit
        gap = round(_GAP * unit)
        top = round(_HEADER * unit)
        body = pygame.Rect(gap, top, screen.width - 2 * gap, screen.height - top - round(_FOOTER * unit))
        self.left = body.move_to(width=min(260 * unit, 0.27 * body.width))
        self.right = body.move_to(width=min(350 * unit, 0.34 * body.width)).move_to(right=body.right)
        middle = body.move_to(left=self.left.right + gap, width=self.right.left - self.left.right - 2 * gap)
        self.curve = middle.move_to(height=min(_CURVE * unit, 0.3 * body.height)).move_to(bottom=body.bottom)
        self.map = middle.move_to(height=self.curve.top - gap - top)
        self.title = pygame.Rect(2 * gap, 0, screen.width - 2 * gap - _HEADER_BUTTONS * unit, top)
        self.help = pygame.Rect(2 * gap, body.bottom, screen.width - 4 * gap, screen.height - body.bottom)
        # Together they cover all but the map.
        self.panes = [
            screen.move_to(height=top),
            screen.move_to(width=self.map.left),
            screen.move(self.map.right, 0).clip(screen),
            screen.move(0, self.map.bottom).clip(screen),
        ]

    @property
    def outline(self) -> pygame.Rect:
        return self._above_buttons(self.left, 2)

    def details(self, with_button: bool) -> pygame.Rect:
        return self._above_buttons(self.right, int(with_button))

    def button_row(self, side: pygame.Rect, rows_below: int) -> pygame.Rect:
        inside = self._above_buttons(side, rows_below)
        return inside.move_to(height=_BUTTON_HEIGHT * self._unit).move_to(bottom=inside.bottom)

    def _above_buttons(self, side: pygame.Rect, rows: int) -> pygame.Rect:
        inside = side.inflate(-2 * _PADDING * self._unit, -2 * _PADDING * self._unit)
        return inside.move_to(height=inside.height - rows * (_BUTTON_HEIGHT + 4) * self._unit)
