"""The map."""

from collections.abc import Callable, Collection
from functools import partial

import pygame

from game.geometry.points import Point
from game.ui.app.animation import Animation, Animator
from game.ui.app.screen import Screen
from game.ui.input.controls import DIRECTIONS, TAB_STEPS, Action
from game.ui.input.dead_zone import DeadZone
from game.ui.widgets.button import Button
from game.ui.widgets.key_prompts import KeyPrompt, draw_prompts
from game.view.paint.pills import pill
from game.view.paint.text import label, put
from game.view.world import WorldView

_ROOM_WIDTHS = (120, 170, 240, 330)  # at each zoom
_ZOOM_STEPS = {Action.TURN_RIGHT: 1, Action.TURN_LEFT: -1}
_SIDEWAYS_COST = 2.5  # an arrow prefers a room straight ahead to a nearer one off to the side


class WorldMap(Screen):
    """Drag to look round, and click a room to enter it. Rooms go by their index. The `fresh` ones fade in."""

    def __init__(
        self,
        view: WorldView,
        title: str,
        rooms: Collection[int],
        current: int,
        enter: Callable[[int], None],
        back: Callable[[], object],
        won: Callable[[int], bool] = lambda _: False,
        given_away: Callable[[int], bool] = lambda _: False,
        fresh: Collection[int] = (),
        zoom: int = 2,
    ) -> None:
        super().__init__()
        self.view = view
        self.chosen = current
        self.shown = {room: 0.0 if room in fresh else 1.0 for room in rooms}  # each one's opacity
        self._title = title
        self._current = current
        self._enter = enter
        self._back = back
        self._won = won
        self._given_away = given_away
        self._zoom = zoom
        self._gliding = Animator()
        self._fading = Animator()
        self._press: DeadZone | None = None
        self._dragged_to: Point = (0, 0)
        view.look_at(current)
        self._fading.start(self._fade_in(fresh))

    @property
    def lively(self) -> bool:
        return self._gliding.busy or self._fading.busy

    def show_rooms(self, view: WorldView, rooms: Collection[int]) -> None:
        """The pack has changed. The map goes on looking at the same place."""
        view.centre = self.view.centre
        self.view = view
        self.shown = dict.fromkeys(rooms, 1.0)
        if self.chosen not in rooms:
            self.chosen = max(rooms)
        if self._current not in rooms:
            self._current = max(rooms)
        self._gliding.stop()
        self.resize(self.rect.size)

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        self.view.area = self.rect.inflate(0, -124 * self.unit)
        self.view.unit = self.unit
        self.view.width = round(_ROOM_WIDTHS[self._zoom] * self.unit / self.context.settings.text_scale**0.5)

    def widgets(self) -> list[Button]:
        side = round(40 * self.unit)
        corner = pygame.Rect(0, 0, side, side).move_to(topright=(self.rect.right - 20 * self.unit, 11 * self.unit))
        pitch = side * 1.15
        return [
            Button(corner, self._back, icon="back", tip="Back"),
            Button(corner.move(-pitch, 0), partial(self.scroll, 1), icon="plus", tip="Closer"),
            Button(corner.move(-2 * pitch, 0), partial(self.scroll, -1), icon="minus", tip="Further"),
        ]

    def prompts(self) -> list[KeyPrompt]:
        name_of = self.context.name_of
        return [
            (name_of(*DIRECTIONS), "choose"),
            (name_of(Action.CONFIRM), "play"),
            (name_of(Action.TURN_LEFT, Action.TURN_RIGHT), "zoom"),
        ]

    def press(self, action: Action) -> None:
        if action in (Action.BACK, Action.MAP):
            self._back()
        elif action == Action.CONFIRM:
            self._enter(self.chosen)
        elif action in _ZOOM_STEPS:
            self.scroll(_ZOOM_STEPS[action])
        elif action in TAB_STEPS:
            rooms = sorted(self.shown)
            at = rooms.index(self.chosen) + TAB_STEPS[action]
            self._go_to(rooms[at % len(rooms)])
        elif action in DIRECTIONS:
            self._go_to(self._room_toward(pygame.Vector2(DIRECTIONS[action])))

    def scroll(self, notches: float) -> None:
        self._zoom = min(max(self._zoom + round(notches), 0), len(_ROOM_WIDTHS) - 1)
        self.resize(self.rect.size)

    def room_at(self, spot: Point) -> int | None:
        map_spot = self.view.spot_at(spot)
        if not self.view.area.collidepoint(spot) or not self.view.rect_of(map_spot).collidepoint(spot):
            return None
        return next((room for room in self.shown if self.view.rooms[room].spot == map_spot), None)

    def pointer_down(self, spot: Point) -> None:
        self._gliding.stop()
        self._press = DeadZone(spot, self.unit)
        self._dragged_to = spot

    def pointer_moved(self, spot: Point) -> None:
        if self._press is None:
            room = self.room_at(spot)
            if room is not None:
                self.chosen = room
        elif self._press.is_left(spot):
            self.view.pan((spot[0] - self._dragged_to[0], spot[1] - self._dragged_to[1]))
            self._dragged_to = spot

    def pointer_up(self, spot: Point) -> None:
        was_click = self._press is not None and not self._press.is_left(spot)
        self._press = None
        room = self.room_at(spot)
        if was_click and room is not None:
            self._enter(room)

    def let_go(self) -> None:
        self._press = None

    def update(self, seconds: float) -> None:
        self._gliding.update(seconds)
        self._fading.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        view = self.view
        seconds = 0 if self.context.settings.reduced_motion else self._fading.seconds
        view.draw(surface, self.shown, self._won, seconds)
        view.draw_frame(surface, view.rooms[self.chosen].spot, self.context.theme.brass, 2.5)
        self._mark_rooms_given_away(surface)
        self._draw_you_are_here(surface)
        self._draw_bars(surface)
        self.draw_widgets(surface)

    def _mark_rooms_given_away(self, surface: pygame.Surface) -> None:
        theme = self.context.theme
        words = "shown, not yet earned" if self._zoom > 1 else "shown"
        for room in filter(self._given_away, self.shown):
            rect = self.view.rect_of(self.view.rooms[room].spot)
            mark = pill(words, theme.text, 12 * self.unit, theme=theme)
            put(surface, mark, midbottom=(rect.centerx, rect.bottom - 4 * self.unit))

    def _draw_you_are_here(self, surface: pygame.Surface) -> None:
        theme = self.context.theme
        words = "you are here" if self._zoom > 1 else "here"
        room = self.view.rect_of(self.view.rooms[self._current].spot)
        centre = room.move(-self.view.width * 0.1, 0).topright
        put(surface, pill(words, theme.brass, 12 * self.unit, theme=theme), center=centre)

    def _draw_bars(self, surface: pygame.Surface) -> None:
        theme = self.context.theme
        unit = self.unit
        header = self.rect.move_to(height=self.view.area.top)
        footer = self.rect.move_to(top=self.view.area.bottom).clip(self.rect)
        surface.fill(theme.bench_edge, header)
        surface.fill(theme.bench_edge, footer)
        title = label(self._title, 22 * unit, theme.text, bold=True, width=round(header.width - 190 * unit))
        put(surface, title, midleft=(20 * unit, header.centery))
        draw_prompts(surface, self.prompts(), footer.inflate(-40 * unit, 0), self.look)

    def _room_toward(self, direction: pygame.Vector2) -> int:
        here = pygame.Vector2(self.view.rooms[self.chosen].spot)
        costs = {}
        for room in self.shown:
            offset = self.view.rooms[room].spot - here
            ahead = offset.dot(direction)
            if ahead > 0:
                costs[room] = ahead + _SIDEWAYS_COST * abs(offset.cross(direction))
        return min(costs, key=lambda room: costs[room], default=self.chosen)

    def _go_to(self, room: int) -> None:
        self.chosen = room
        self.context.sounds.play("tick")
        self._gliding.start(self._glide(room))

    def _glide(self, room: int) -> Animation:
        start = self.view.centre.copy()
        self.view.look_at(room)
        end = self.view.centre.copy()
        for share in self._gliding.over(0 if self.context.settings.reduced_motion else 0.25):
            self.view.centre = start.lerp(end, share)
            yield

    def _fade_in(self, rooms: Collection[int]) -> Animation:
        for share in self._fading.over(0.9):
            self.shown |= dict.fromkeys(rooms, share)
            yield
