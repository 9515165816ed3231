"""Pictures that are stretched to stand in for a view that is not ready."""

import math
from typing import NamedTuple

import pygame

from game.puzzle.model.revision import Revision
from game.view.camera import Camera
from game.view.emphasis import NO_EMPHASIS
from game.view.nesting import Shot
from game.view.room import RoomView
from game.view.style import Style

# Beyond this, a picture is a few flat squares.
_MOST_MAGNIFIED = 200
_SOFTENED_FROM = 2
_FAINTEST = 0.35


class Picture(NamedTuple):
    """What one camera showed in a rectangle of the screen."""

    image: pygame.Surface
    rect: pygame.Rect
    camera: Camera
    ground: str  # the colour toward which it fades when it is much enlarged

    def draw(self, surface: pygame.Surface, camera: Camera, clip: pygame.Rect) -> None:
        """As another camera on the same room would show it."""
        part = _carried(self.rect, self.camera, camera, within=clip.clip(surface.get_rect()))
        if not part:
            return
        source = _carried(part, camera, self.camera, within=self.rect)
        source.size = max(source.width, 1), max(source.height, 1)
        seen = self.image.subsurface(source.clamp(self.rect).move(-self.rect.left, -self.rect.top))
        magnification = camera.scale / self.camera.scale
        if seen.size == part.size:
            surface.blit(seen, part)
        elif magnification < _SOFTENED_FROM:
            pygame.transform.scale(seen, part.size, surface.subsurface(part))
        else:
            pygame.transform.smoothscale(self._faded(seen, magnification), part.size, surface.subsurface(part))

    def _faded(self, seen: pygame.Surface, magnification: float) -> pygame.Surface:
        """Or a thin beam would turn into a broad glare."""
        faded = pygame.Surface(seen.size, 0, seen)
        faded.fill(self.ground)
        seen.set_alpha(round(255 * max(_SOFTENED_FROM / magnification, _FAINTEST)))
        faded.blit(seen)
        return faded


class Still:
    """A view, whose picture is taken when it is first wanted, and again whenever the game has changed."""

    def __init__(self, view: RoomView, has_surroundings: bool, ground: str) -> None:
        """With `has_surroundings`, what lies round its room is part of the picture. Without, it is left to others."""
        self.view = view
        self.shot = Shot(view.room, view.camera)
        self.rect = view.area if has_surroundings else view.rect
        self._ground = ground
        self._image: pygame.Surface | None = None
        self._taken_of: object = None

    def revise(self, revision: Revision) -> None:
        self.view.revise(revision)
        self._taken_of = None

    def put_away(self) -> None:
        self._image = None

    def magnification(self, shot: Shot) -> float:
        return self._camera_in(shot).scale / self.view.camera.scale

    def place_in(self, shot: Shot) -> pygame.Rect:
        """The part of the area that it covers under another camera."""
        if not self.rect or self.magnification(shot) > _MOST_MAGNIFIED:
            return pygame.Rect()
        return _carried(self.rect, self.view.camera, self._camera_in(shot), within=self.view.area)

    def draw(self, surface: pygame.Surface, shot: Shot, part: pygame.Rect, seconds: float, style: Style) -> None:
        """On a part of its place."""
        is_to_scale = math.isclose(self.magnification(shot), 1)
        # As beams slide under the pointer, each would be picked out, and the picture taken again.
        calm = style._replace(text_scale=style.text_scale if is_to_scale else 0, emphasis=NO_EMPHASIS)
        image = self._picture(surface, seconds, calm)
        picture = Picture(image.subsurface(self.rect), self.rect, self.view.camera, self._ground)
        picture.draw(surface, self._camera_in(shot), part)

    def _camera_in(self, shot: Shot) -> Camera:
        return shot.camera_on(self.view.room, self.view.game)

    def _picture(self, like: pygame.Surface, seconds: float, style: Style) -> pygame.Surface:
        game = self.view.game
        state = game.board.changes, game.lighting.tree, game.machinery.version, game.hold, style
        if self._image is None or state != self._taken_of:
            is_first = self._image is None
            self._image = self._image or pygame.Surface(self.view.area.bottomright, 0, like)
            self.view.draw(self._image, seconds, style=style)
            if is_first:  # most are taken only once
                self.view.put_away()
            self._taken_of = state
        return self._image


def _carried(rect: pygame.Rect, old: Camera, new: Camera, within: pygame.Rect) -> pygame.Rect:
    """Where what one camera shows in a rectangle lies under another."""

    def corner(x: int, y: int) -> pygame.Vector2:
        x1, y1 = new.to_screen(*old.to_world(x, y))
        clamp = pygame.math.clamp
        return round(pygame.Vector2(clamp(x1, within.left, within.right), clamp(y1, within.top, within.bottom)))

    top_left = corner(*rect.topleft)
    return pygame.Rect(top_left, corner(*rect.bottomright) - top_left)
