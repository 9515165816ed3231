"""The part of the screen that shows a room, and zooms into its chambers and out again."""

import pygame

from game.geometry.points import Point
from game.rules.game import Game
from game.ui.app.animation import Animation, Animator
from game.view.camera import Camera
from game.view.room import RoomView, Style
from game.view.theme import ink

ZOOM_SECONDS = 0.45


class RoomDisplay:
    view: RoomView

    def __init__(self, game: Game, hue: float) -> None:
        self._game, self._hue, self.room = game, hue, ""
        self.zoom = Animator()
        self._zooming: tuple[pygame.Surface, pygame.Surface, pygame.Rect, pygame.Rect, float] | None = None

    def lay_out(self, screen: pygame.Rect, area: pygame.Rect) -> None:
        self._screen, self.area = screen, area
        self.zoom.stop()
        self._zooming, self.view = None, self._view_of(self.room)

    def go_to(self, room: str, seconds: float = ZOOM_SECONDS) -> None:
        if room != self.room:
            start, self.room, self.view = self.room, room, self._view_of(room)
            self.zoom.start(self._travel(start, room, seconds))

    def chamber_at(self, spot: Point) -> str | None:
        inside = (name for name, box in self._game.puzzle.chambers.items() if box.room == self.room)
        return next((name for name in inside if self.view.box_of(name).collidepoint(spot)), None)

    def draw(self, surface: pygame.Surface, seconds: float, flare: float, style: Style) -> None:
        if not self._zooming:
            self.view.draw(surface, seconds, flare, style)
            return
        outer, inner, box, full, depth = self._zooming
        scale = (full.width / max(box.width, 1)) ** depth
        share = (scale - 1) / max(full.width / max(box.width, 1) - 1, 1e-6)
        shown = pygame.FRect(0, 0, box.width * scale, box.height * scale)
        shown.center = pygame.Vector2(box.center).lerp(full.center, min(max(share, 0), 1))
        origin = pygame.Vector2(shown.topleft) - pygame.Vector2(box.topleft) * scale
        seen = (
            pygame.Rect(-origin / scale, pygame.Vector2(self._screen.size) / scale).inflate(4, 4).clip(outer.get_rect())
        )
        surface.fill(ink.backdrop)
        picture = pygame.transform.smoothscale_by(outer.subsurface(seen), scale)
        picture.set_alpha(round(255 * (1 - depth**2)))
        surface.blit(picture, origin + pygame.Vector2(seen.topleft) * scale)
        surface.blit(pygame.transform.smoothscale(inner.subsurface(full), shown.size), shown)

    def _view_of(self, room: str) -> RoomView:
        return RoomView(
            self._game, Camera.fitting(*self._game.puzzle.size_of(room), self.area), self._screen, room, self._hue
        )

    def _travel(self, start: str, end: str, seconds: float) -> Animation:
        up, down = self._game.puzzle.ancestry(start), self._game.puzzle.ancestry(end)
        legs = [(room, False) for room in up if room not in down] + [
            (room, True) for room in down[::-1] if room not in up
        ]
        for chamber, inward in legs if seconds else ():
            outer, inner = self._view_of(self._game.puzzle.chambers[chamber].room), self._view_of(chamber)
            pictures = [pygame.Surface(self._screen.size, depth=32) for _ in range(2)]
            for view, picture in zip((outer, inner), pictures, strict=True):
                view.draw(picture, style=Style(0))
            for share in self.zoom.over(seconds / len(legs) ** 0.5):
                self._zooming = (
                    pictures[0],
                    pictures[1],
                    outer.box_of(chamber),
                    inner.rect,
                    share if inward else 1 - share,
                )
                yield
        self._zooming = None
