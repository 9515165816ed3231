"""The map."""

import math
from collections.abc import Callable, Collection
from functools import partial

import pygame

from game.geometry.points import Point
from game.ui.app.animation import Animation, Animator
from game.ui.app.screen import Screen
from game.ui.input.controls import DIRECTIONS, Action
from game.ui.widgets.buttons import Button, button_at, draw_buttons
from game.ui.widgets.key_prompts import KeyPrompt, draw_hints
from game.view.paint.pills import pill
from game.view.paint.text import label, put
from game.view.theme import ink
from game.view.world import WorldView

_WIDTHS = (120, 170, 240, 330)


class WorldMap(Screen):
    """Drag to look round, and click a room to enter it. The `fresh` rooms fade in."""

    def __init__(
        self,
        view: WorldView,
        title: str,
        rooms: Collection[int],
        current: int,
        enter: Callable[[int], None],
        back: Callable[[], object],
        won: Callable[[int], bool] = lambda _: False,
        fresh: Collection[int] = (),
    ) -> None:
        super().__init__()
        self.view, self.chosen, self._current, self._title = view, current, current, title
        self._enter, self._back, self._won, self._fresh = enter, back, won, fresh
        self.shown = {at: float(at not in fresh) for at in rooms}
        self._zoom, self._camera, self._fading = 2, Animator(), Animator()
        self._grip: tuple[Point, Point] | None = None
        view.look_at(current)
        self._fading.start(self._fade_in())

    @property
    def lively(self) -> bool:
        return self._camera.busy or self._fading.busy

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        unit, side = self.unit, round(40 * self.unit)
        self.view.area, self.view.unit = self.rect.inflate(0, -124 * unit), unit
        self.view.width = round(_WIDTHS[self._zoom] * unit / self.shared.settings.text_scale**0.5)
        corner = pygame.Rect(0, 0, side, side).move_to(topright=(size[0] - 20 * unit, 11 * unit))
        tools = (
            ("back", "Back", Action.BACK),
            ("plus", "Closer", Action.TURN_RIGHT),
            ("minus", "Further", Action.TURN_LEFT),
        )
        self._buttons = [
            Button(corner.move(-at * side * 1.15, 0), partial(self.press, action), icon, tip=tip)
            for at, (icon, tip, action) in enumerate(tools)
        ]

    def press(self, action: Action) -> None:
        if action in (Action.BACK, Action.MAP):
            self._back()
        elif action == Action.CONFIRM:
            self._enter(self.chosen)
        elif action in (Action.TURN_LEFT, Action.TURN_RIGHT):
            self.scroll(1 if action == Action.TURN_RIGHT else -1)
        elif action in (Action.NEXT_PIECE, Action.PREVIOUS_PIECE):
            rooms = sorted(self.shown)
            self._go_to(rooms[(rooms.index(self.chosen) + (1 if action == Action.NEXT_PIECE else -1)) % len(rooms)])
        elif action in DIRECTIONS:
            here, way = pygame.Vector2(self.view.places[self.chosen].cell), pygame.Vector2(DIRECTIONS[action])
            offsets = {at: self.view.places[at].cell - here for at in self.shown}
            ahead = {
                at: offset.dot(way) + 2.5 * abs(offset.cross(way))
                for at, offset in offsets.items()
                if offset.dot(way) > 0
            }
            self._go_to(min(ahead, key=ahead.__getitem__, default=self.chosen))

    def scroll(self, notches: float) -> None:
        self._zoom = min(max(self._zoom + round(notches), 0), len(_WIDTHS) - 1)
        self.resize(self.rect.size)

    def room_at(self, spot: Point) -> int | None:
        cell = self.view.cell_at(spot)
        inside = self.view.area.collidepoint(spot) and self.view.rect_of(cell).collidepoint(spot)
        return next((at for at in self.shown if inside and self.view.places[at].cell == cell), None)

    def pointer_down(self, spot: Point) -> None:
        if button := button_at(self._buttons, spot):
            button.action()
        else:
            self._camera.stop()
            self._grip = spot, spot

    def pointer_moved(self, spot: Point) -> None:
        if self._grip:
            first, last = self._grip
            self.view.pan((spot[0] - last[0], spot[1] - last[1]))
            self._grip = first, spot
        elif (room := self.room_at(spot)) is not None:
            self.chosen = room

    def pointer_up(self, spot: Point) -> None:
        grip, self._grip = self._grip, None
        if grip and math.dist(grip[0], spot) < 8 * self.unit and (room := self.room_at(spot)) is not None:
            self._enter(room)

    def let_go(self) -> None:
        self._grip = None

    def update(self, seconds: float) -> None:
        self._camera.update(seconds)
        self._fading.update(seconds)

    def hints(self) -> list[KeyPrompt]:
        name = self.shared.name_of
        return [
            (name(*DIRECTIONS), "choose"),
            (name(Action.CONFIRM), "play"),
            (name(Action.TURN_LEFT, Action.TURN_RIGHT), "zoom"),
        ]

    def draw(self, surface: pygame.Surface) -> None:
        view, unit, area = self.view, self.unit, self.view.area
        view.draw(surface, self.shown, self._won, 0 if self.shared.settings.reduced_motion else self._fading.seconds)
        view.draw_frame(surface, view.places[self.chosen].cell, ink.brass, 2.5)
        put(
            surface,
            pill("you are here" if self._zoom > 1 else "here", ink.brass, 12 * unit),
            center=view.rect_of(view.places[self._current].cell).move(-view.width * 0.1, 0).topright,
        )
        for bar in (pygame.Rect(0, 0, self.rect.width, area.top), self.rect.clip(self.rect.move(0, area.bottom))):
            surface.fill(ink.bench_edge, bar)
        title = label(self._title, 22 * unit, ink.text, True, round(self.rect.width - 190 * unit))
        put(surface, title, midleft=(20 * unit, area.top / 2))
        footer = pygame.Rect(20 * unit, area.bottom, self.rect.width - 40 * unit, self.rect.bottom - area.bottom)
        draw_hints(surface, self.hints(), footer, unit)
        draw_buttons(surface, self._buttons, self.shared.pointer, unit)

    def _go_to(self, room: int) -> None:
        self.chosen = room
        self.shared.sounds.play("tick")
        self._camera.start(self._glide(room))

    def _glide(self, room: int) -> Animation:
        start = self.view.centre.copy()
        self.view.look_at(room)
        end = self.view.centre.copy()
        for share in self._camera.over(0 if self.shared.settings.reduced_motion else 0.25):
            self.view.centre = start.lerp(end, share)
            yield

    def _fade_in(self) -> Animation:
        for share in self._fading.over(0.9):
            self.shown |= dict.fromkeys(self._fresh, share)
            yield
