"""What shares the strip under a room: the tray, a tip, the key bar, buttons and the plaques of a win."""

import pygame

from game.ui.app.context import ScreenContext
from game.ui.handling.tray import Tray
from game.ui.play.explaining.pictures import draw_faded
from game.ui.play.explaining.teacher import Teacher
from game.ui.play.hud.piece_buttons import room_for_piece_buttons
from game.ui.play.winning.celebration import Celebration
from game.ui.play.winning.occasions import Occasion
from game.ui.play.winning.plaques import nameplate, plaque
from game.ui.widgets.widget import Look


class Footer:
    """It lays the tray and the tip out. `tip_height` is what the tip takes above it."""

    def __init__(self, rect: pygame.Rect, tray: Tray, teacher: Teacher, context: ScreenContext, unit: float) -> None:
        self.rect = rect
        self._teacher = teacher
        self._look = Look(context.theme, unit)
        # The tray has half, or for fingers as much more as its slots need and the piece's buttons leave.
        needed = len(tray.stocks) * (context.least_target + 8 * unit)
        most = rect.width - room_for_piece_buttons(rect.height)
        tray.lay_out(rect.move_to(width=max(rect.width / 2, min(needed, most))), unit)
        self._beside_tray = rect.move_to(left=tray.rect.right).clip(rect)
        self.tip_height = teacher.lay_out(self._beside_tray)

    def bar_beside(self, buttons: list[pygame.Rect]) -> pygame.Rect:
        """The part that the tray, a tip and these buttons leave."""
        unit = self._look.unit
        free = self._beside_tray
        left = free.left + self._teacher.width_in_footer + 8 * unit
        right = min((button.left - 12 * unit for button in buttons), default=free.right)
        return free.move_to(left=left, width=max(right - left, 0))

    def draw_nameplate(
        self, surface: pygame.Surface, bar: pygame.Rect, celebration: Celebration, occasion: Occasion
    ) -> None:
        if opacity := celebration.nameplate_opacity:
            picture = nameplate(occasion, bar.size, self._look.unit, self._look.theme)
            rect = picture.get_rect(center=self.rect.center).clamp(bar.inflate(0, picture.height))
            draw_faded(surface, picture, rect, opacity)

    def draw_plaque(
        self, surface: pygame.Surface, bar: pygame.Rect, celebration: Celebration, occasion: Occasion
    ) -> None:
        if opacity := celebration.plaque_opacity:
            unit = self._look.unit
            picture = plaque(occasion, bar.width, unit, self._look.theme)
            rect = picture.get_rect(midbottom=surface.get_rect().midbottom).clamp(bar.inflate(0, 2 * picture.height))
            draw_faded(surface, picture, rect.move(0, 14 * unit * (1 - opacity)), opacity)
