"""Ways from one screen to the next. Each draws on a canvas, from a picture of the one to a picture of the other."""

from collections.abc import Callable

import pygame

from game.geometry.points import Point
from game.ui.app.animation import Animation, Animator
from game.view.theme import Theme

Transition = Callable[[Animator, pygame.Surface, pygame.Surface, pygame.Surface], Animation]

# Blending at 255 takes a path in SDL that is several times as slow.
_MOST_ALPHA = 254


def fade(clock: Animator, before: pygame.Surface, after: pygame.Surface, canvas: pygame.Surface) -> Animation:
    for share in clock.over(0.18):
        canvas.blit(before)
        after.set_alpha(min(round(255 * share), _MOST_ALPHA))
        canvas.blit(after)
        after.set_alpha(None)
        yield


def follow_light(start: Point, toward: Point, colors: int, unit: float, theme: Theme) -> Transition:
    """A beam leaves the room that is won, and the camera follows it to the next. `toward` has y pointing down."""
    from game.view.light.glow import draw_glow, strokes  # it needs numba, which the first screen must not wait for

    def draw_beam(canvas: pygame.Surface, tail: pygame.Vector2, head: pygame.Vector2, brightness: float) -> None:
        beam = strokes(
            theme.light_rgb[[colors]],
            x0=tail.x,
            y0=tail.y,
            x1=head.x,
            y1=head.y,
            halo=60 * unit,
            core=4 * unit,
            gain0=0.2 * brightness,
            gain1=1.4 * brightness,
        )
        draw_glow(canvas, canvas.get_rect(), beam)

    def run(clock: Animator, before: pygame.Surface, after: pygame.Surface, canvas: pygame.Surface) -> Animation:
        next_room = _one_screen_away(toward).elementwise() * pygame.Vector2(canvas.size) * 1.1
        end = next_room + canvas.get_rect().center
        for share in clock.over(1.0):
            camera = next_room * share
            canvas.fill(theme.backdrop)
            canvas.blit(before, -camera)
            canvas.blit(after, next_room - camera)
            tail = pygame.Vector2(start).lerp(end, share**3)
            head = pygame.Vector2(start).lerp(end, min(share * 1.15, 1))
            draw_beam(canvas, tail - camera, head - camera, brightness=min(1.0, 5 * (1 - share)))
            yield

    return run


def _one_screen_away(direction: Point) -> pygame.Vector2:
    longer_side = max(abs(direction[0]), abs(direction[1]))
    return pygame.Vector2(direction) / longer_side if longer_side else pygame.Vector2(1, 0)
