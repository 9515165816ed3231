"""Ways from one screen to the next. Each draws from a picture of the one to a picture of the other."""

from collections.abc import Callable

import pygame

from game.geometry.points import Point
from game.ui.app.animation import Animation, Animator
from game.view.theme import LIGHT_RGB, ink

Transition = Callable[[Animator, pygame.Surface, pygame.Surface, pygame.Surface], Animation]


def fade(clock: Animator, before: pygame.Surface, after: pygame.Surface, canvas: pygame.Surface) -> Animation:
    for share in clock.over(0.18):
        canvas.blit(before)
        after.set_alpha(round(255 * share))
        canvas.blit(after)
        yield


def follow_light(start: Point, toward: Point, colors: int, unit: float) -> Transition:
    """A beam leaves the room that is won, and the camera follows it to the next. `toward` has y pointing down."""
    from game.view.light.glow import draw_glow, strokes  # it needs numba, which the first screen must not wait for

    def run(clock: Animator, before: pygame.Surface, after: pygame.Surface, canvas: pygame.Surface) -> Animation:
        way = pygame.Vector2(toward) / max(*map(abs, toward), 1e-9) if any(toward) else pygame.Vector2(1, 0)
        offset = way.elementwise() * pygame.Vector2(canvas.size) * 1.1
        end = offset + canvas.get_rect().center
        for share in clock.over(1.0):
            camera = offset * share
            canvas.fill(ink.backdrop)
            canvas.blit(before, -camera)
            canvas.blit(after, offset - camera)
            tail, head = (pygame.Vector2(start).lerp(end, part) - camera for part in (share**3, min(share * 1.15, 1)))
            glow = min(1.0, 5 * (1 - share))
            look = {"halo": 60 * unit, "core": 4 * unit, "gain0": 0.2 * glow, "gain1": 1.4 * glow}
            draw_glow(
                canvas,
                canvas.get_rect(),
                strokes(LIGHT_RGB[[colors]], x0=tail.x, y0=tail.y, x1=head.x, y1=head.y, **look),
            )
            yield

    return run
