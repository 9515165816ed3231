"""A menu in front of living light."""

from collections.abc import Callable, Sequence

import pygame

from game.audio.music.music import Mood
from game.puzzle.packs.decor import Decor
from game.puzzle.xml.reader import load
from game.resources import ASSETS
from game.rules.game import Game
from game.rules.time.clock import Ticker
from game.ui.app.screen import Screen
from game.ui.menus.menu import Item, Menu
from game.view.camera import Camera
from game.view.lettering.logo import LOGO_HEIGHT, logo
from game.view.room import RoomView
from game.view.style import Style

_SHADE_LEVELS = (70, 70, 110, 255)  # from left to right, of 255
_DECOR = Decor("dome", 235)
_LIT_WIDTH = 13.8  # of the scene, at its right end


class TitleScene(Screen):
    """The living light. It keeps to the right of `left_edge`, if it must by showing the walls above and below."""

    def __init__(self) -> None:
        super().__init__()
        self.left_edge = 0
        self._game = Game(load(ASSETS / "title.xml"))
        self._ticker = Ticker()
        self._seconds = 0.0

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        room = self._game.puzzle
        width, height = size
        covering = max(width / room.width, height / room.height)
        scale = min(covering, max(width - self.left_edge, width / 3) / _LIT_WIDTH)
        camera = Camera(scale, left=width - room.width * scale, bottom=(height + room.height * scale) / 2)
        self._view = RoomView(self._game, camera, self.rect, decor=_DECOR, theme=self.context.theme)

    def update(self, seconds: float) -> None:
        if not self.context.settings.reduced_motion:
            self._seconds += seconds
            self._game.advance(self._ticker.ticks_in(seconds))

    def draw(self, surface: pygame.Surface) -> None:
        style = Style(text_scale=0, patterns=False, high_contrast=self.context.settings.high_contrast)
        self._view.draw(surface, self._seconds, style=style)


class Title(Menu):
    column_width = 380
    title_size = 50
    divides_its_column = True
    middle_share = 0.22

    def __init__(self, title: str, words: str, items: Sequence[Item], back: Callable[[], object]) -> None:
        super().__init__(title, items, back)
        self.words = words
        self.scene = TitleScene()

    @property
    def mood(self) -> Mood | None:
        return Mood()

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        self.scene.context = self.context
        self.scene.left_edge = self.rows[-1].rect.right
        self.scene.resize(size)
        self._shade = self._shade_under_menu()

    def update(self, seconds: float) -> None:
        self.scene.update(seconds)

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        self.scene.draw(surface)
        surface.blit(self._shade, special_flags=pygame.BLEND_RGB_MULT)

    def _shade_under_menu(self) -> pygame.Surface:
        """Light that strays under the menu dims, to let it be read."""
        ramp = pygame.Surface((len(_SHADE_LEVELS), 1), depth=32)
        for x, level in enumerate(_SHADE_LEVELS):
            ramp.set_at((x, 0), (level, level, level))
        return pygame.transform.smoothscale(ramp, (self.rows[-1].rect.right * 5 // 4, self.rect.height))


class PackTitle(Title):
    """A pack's first screen, under its name."""

    column_width = 440
    title_size = 36
    frames_every_row = False

    @property
    def mood(self) -> None:
        """It is set by how far the player has come."""


class FrontTitle(PackTitle):
    """The first screen, under the logo. No pack from the library gets it."""

    @property
    def title_height(self) -> float:
        return self.column_width * LOGO_HEIGHT

    def title_picture(self, widest: int) -> pygame.Surface:
        return logo(widest, self.context.theme)
