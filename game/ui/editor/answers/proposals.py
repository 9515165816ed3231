"""The solver's proposed changes, as they show in the room."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from game.editing.commands.remedies import apply_remedies, room_of
from game.geometry.points import Point
from game.puzzle.pieces.targets import Target
from game.puzzle.pieces.walls import Wall
from game.solver.remedies.changes import Fixing, Remedy, SocketLess
from game.ui.editor.canvas import Canvas
from game.ui.widgets.widget import Look, Widget
from game.view.paint.lines import line_width
from game.view.paint.pills import pill
from game.view.paint.text import put

_CHANGES = {
    Wall: ("add", "wall"),
    Target: ("add", "target"),
    SocketLess: ("remove", "socket"),
    Fixing: ("fix", "piece"),
}
_RING_RADIUS = 1.1
_LEAST_MARK_PIXELS = 14


def carry_out(canvas: Canvas, remedies: Sequence[Remedy]) -> None:
    """As one step to undo."""
    canvas.apply(partial(apply_remedies, canvas.contents, remedies))


@dataclass(eq=False)
class WallMark(Widget):
    """A place where a wall would stop the shortcut on show. A click builds it."""

    outline: pygame.Rect
    build: Callable[[], None]

    def pointer_down(self, spot: Point) -> None:
        self.build()

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        _draw_wall(surface, self.outline, look, is_hot=look.hovered is self)


def wall_marks(canvas: Canvas, walls: Sequence[Wall]) -> list[WallMark]:
    marks = []
    least = pygame.Rect(0, 0, _LEAST_MARK_PIXELS * canvas.unit, _LEAST_MARK_PIXELS * canvas.unit)
    for wall in walls:
        outline = _rect_of(canvas, wall).clip(canvas.viewport.area)
        if outline and room_of(canvas.contents, wall) == canvas.room:
            rect = outline.union(least.move_to(center=outline.center))
            marks.append(WallMark(rect, outline, partial(carry_out, canvas, [wall]), tip="Build a wall here"))
    return marks


def draw_remedies(surface: pygame.Surface, canvas: Canvas, remedies: Sequence[Remedy]) -> None:
    """Each is ringed and named, since it may lie under a piece or in bright light."""
    theme = canvas.context.theme
    camera = canvas.viewport.camera
    radius = _RING_RADIUS * camera.scale
    for remedy in remedies:
        if room_of(canvas.contents, remedy) != canvas.room:
            continue
        if isinstance(remedy, Wall):
            _draw_wall(surface, _rect_of(canvas, remedy), Look(theme, canvas.unit), is_hot=True)
        x, y = camera.to_screen(*_middle_of(remedy))
        pygame.draw.aacircle(surface, theme.backdrop, (x, y), radius + canvas.pixels(2), canvas.pixels(7))
        pygame.draw.aacircle(surface, theme.brass_bright, (x, y), radius, canvas.pixels(3))
        name = pill(name_of_change([remedy]), theme.brass_bright, 13 * canvas.unit, theme)
        put(surface, name, midbottom=(x, y - radius - canvas.pixels(4)))


def name_of_change(remedies: Sequence[Remedy]) -> str:
    counts = Counter(_CHANGES[type(remedy)] for remedy in remedies)
    parts = [f"{verb} a {noun}" if count == 1 else f"{verb} {count} {noun}s" for (verb, noun), count in counts.items()]
    return ", ".join(parts).capitalize()


def _middle_of(remedy: Remedy) -> Point:
    if isinstance(remedy, SocketLess):
        return remedy.point
    place = remedy.pose if isinstance(remedy, Fixing) else remedy
    return place.x, place.y


def _rect_of(canvas: Canvas, wall: Wall) -> pygame.Rect:
    camera = canvas.viewport.camera
    size = wall.width * camera.scale, wall.height * camera.scale
    return pygame.Rect((0, 0), size).move_to(center=camera.to_screen(wall.x, wall.y))


def _draw_wall(surface: pygame.Surface, rect: pygame.Rect, look: Look, is_hot: bool) -> None:
    theme = look.theme
    seen = rect.clip(surface.get_rect())
    pane = pygame.Surface(seen.size)
    pane.fill(theme.brass)
    pane.set_alpha(220 if is_hot else 70)
    surface.blit(pane, seen)
    pygame.draw.rect(surface, theme.brass_bright if is_hot else theme.brass, rect, line_width(1, look.unit))
