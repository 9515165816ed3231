"""The part of the screen that shows a room, and zooms into its chambers and out again."""

from dataclasses import dataclass

import pygame

from game.geometry.points import Point
from game.rules.game import Game
from game.ui.app.animation import Animation, Animator
from game.view.camera import Camera
from game.view.room import RoomView
from game.view.style import Style
from game.view.theme import Theme

ZOOM_SECONDS = 0.45


@dataclass
class _Zoom:
    """Still pictures of a chamber and of the room round it. `depth` is 0 outside the chamber and 1 inside."""

    outer_picture: pygame.Surface
    inner_picture: pygame.Surface
    box: pygame.Rect  # where the chamber is, seen from outside
    opened_box: pygame.Rect  # and from inside
    depth: float = 0.0

    def draw(self, surface: pygame.Surface, theme: Theme) -> None:
        full_scale = self.opened_box.width / max(self.box.width, 1)
        scale = full_scale**self.depth
        share = (scale - 1) / max(full_scale - 1, 1e-6)
        chamber = pygame.FRect(0, 0, self.box.width * scale, self.box.height * scale)
        chamber.center = pygame.Vector2(self.box.center).lerp(self.opened_box.center, min(max(share, 0), 1))
        surface.fill(theme.backdrop)
        outer_origin = pygame.Vector2(chamber.topleft) - pygame.Vector2(self.box.topleft) * scale
        self._draw_outer(surface, outer_origin, scale)
        surface.blit(
            pygame.transform.smoothscale(self.inner_picture.subsurface(self.opened_box), chamber.size), chamber
        )

    def _draw_outer(self, surface: pygame.Surface, origin: pygame.Vector2, scale: float) -> None:
        """Only the part that stays on the screen is enlarged."""
        whole = self.outer_picture.get_rect()
        seen = pygame.Rect(-origin / scale, pygame.Vector2(whole.size) / scale).inflate(4, 4).clip(whole)
        enlarged = pygame.transform.smoothscale_by(self.outer_picture.subsurface(seen), scale)
        enlarged.set_alpha(round(255 * (1 - self.depth**2)))
        surface.blit(enlarged, origin + pygame.Vector2(seen.topleft) * scale)


class RoomDisplay:
    view: RoomView  # from `lay_out` on

    def __init__(self, game: Game, hue: float) -> None:
        self._game = game
        self._hue = hue
        self.room = ""
        self.animator = Animator()
        self._zoom: _Zoom | None = None

    def lay_out(self, screen: pygame.Rect, area: pygame.Rect, theme: Theme) -> None:
        self._screen = screen
        self._area = area
        self._theme = theme
        self.animator.stop()
        self._zoom = None
        self.view = self._view_of(self.room)

    def go_to(self, room: str, seconds: float) -> None:
        if room == self.room:
            return
        start = self.room
        self.room = room
        self.view = self._view_of(room)
        if seconds:
            self.animator.start(self._travel(start, room, seconds))

    def chamber_at(self, spot: Point) -> str | None:
        for name, chamber in self._game.puzzle.chambers.items():
            if chamber.room == self.room and self.view.box_of(name).collidepoint(spot):
                return name
        return None

    def draw(self, surface: pygame.Surface, seconds: float, flare: float, style: Style) -> None:
        if self._zoom:
            self._zoom.draw(surface, self._theme)
        else:
            self.view.draw(surface, seconds, flare, style)

    def _view_of(self, room: str) -> RoomView:
        camera = Camera.fitting(*self._game.puzzle.size_of(room), self._area)
        return RoomView(self._game, camera, self._screen, room, self._hue, theme=self._theme)

    def _travel(self, start: str, end: str, seconds: float) -> Animation:
        """Out of chambers until a room that holds both, then in."""
        round_start = self._game.puzzle.ancestry(start)
        round_end = self._game.puzzle.ancestry(end)
        left = [room for room in round_start if room not in round_end]
        entered = [room for room in reversed(round_end) if room not in round_start]
        seconds_each = seconds / (len(left) + len(entered)) ** 0.5
        for chamber in left + entered:
            zoom = self._zoom_into(chamber)
            self._zoom = zoom
            for share in self.animator.over(seconds_each):
                zoom.depth = share if chamber in entered else 1 - share
                yield
        self._zoom = None

    def _zoom_into(self, chamber: str) -> _Zoom:
        outer = self._view_of(self._game.puzzle.chambers[chamber].room)
        inner = self._view_of(chamber)
        return _Zoom(self._still_of(outer), self._still_of(inner), box=outer.box_of(chamber), opened_box=inner.rect)

    def _still_of(self, view: RoomView) -> pygame.Surface:
        picture = pygame.Surface(self._screen.size, depth=32)
        view.draw(picture, style=Style(text_scale=0))
        return picture
